#include "cf/bridge.h"
#include "support/memory.h"
#include <CoreFoundation/CFURL.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURL.h>

CFTypeID CFURLGetTypeID(void) { return TYPE_URL; }

CFURLRef CFURLCreateWithString(__unused CFAllocatorRef allocator, CFStringRef URLString,
                               CFURLRef baseURL) {
  return CREATED([NSURL URLWithString:(NSString *)URLString relativeToURL:(NSURL *)baseURL]);
}

CFURLRef CFURLCopyAbsoluteURL(CFURLRef relativeURL) {
  return CREATED(((NSURL *)relativeURL).absoluteURL);
}
CFStringRef CFURLGetString(CFURLRef anURL) { return (CFStringRef)((NSURL *)anURL).relativeString; }
CFURLRef CFURLGetBaseURL(CFURLRef anURL) { return (CFURLRef)((NSURL *)anURL).baseURL; }
CFStringRef CFURLCopyScheme(CFURLRef anURL) { return CREATED(((NSURL *)anURL).scheme); }
CFStringRef CFURLCopyHostName(CFURLRef anURL) { return CREATED(((NSURL *)anURL).host); }

CFStringRef CFURLCreateStringByAddingPercentEscapes(__unused CFAllocatorRef allocator,
                                                    CFStringRef originalString,
                                                    CFStringRef charactersToLeaveUnescaped,
                                                    CFStringRef legalURLCharactersToBeEscaped,
                                                    CFStringEncoding encoding) {
  NSString *original = (NSString *)originalString;
  @autoreleasepool {
    NSMutableCharacterSet *legal =
        [NSMutableCharacterSet characterSetWithCharactersInString:@"!$&'()*+,-./0123456789:;=?@_~"];
    [legal addCharactersInRange:NSMakeRange('A', 26)];
    [legal addCharactersInRange:NSMakeRange('a', 26)];
    NSCharacterSet *escaped = [NSCharacterSet
        characterSetWithCharactersInString:(NSString *)legalURLCharactersToBeEscaped ?: @""];
    NSCharacterSet *left = [NSCharacterSet
        characterSetWithCharactersInString:(NSString *)charactersToLeaveUnescaped ?: @""];
    NSMutableString *result = original ? [NSMutableString string] : nil;
    for (NSUInteger i = 0; i < original.length; i++) {
      unichar unit = [original characterAtIndex:i];
      if ([legal characterIsMember:unit] ? ![escaped characterIsMember:unit]
                                         : [left characterIsMember:unit]) {
        CFStringAppendCharacters((CFMutableStringRef)result, &unit, 1);
        continue;
      }
      CFRange character = {
          i, CFStringIsSurrogateHighCharacter(unit) && i + 1 < original.length ? 2 : 1};
      UInt8 bytes[16];
      CFIndex size;
      if (CFStringGetBytes(originalString, character, encoding, 0, false, bytes, sizeof bytes,
                           &size) != character.length)
        return NULL;
      for (CFIndex byte = 0; byte < size; byte++)
        [result appendFormat:@"%%%02X", bytes[byte]];
      i += character.length - 1;
    }
    return (CFStringRef)[result copy];
  }
}
