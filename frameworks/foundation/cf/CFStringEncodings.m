// Strings to and from bytes, and the two ways of numbering encodings.
#include "cf/bridge.h"
#include "string/concrete.h"
#include "string/encoding.h"
#include "support/memory.h"
#include <CoreFoundation/CFString.h>
#include <Foundation/NSData.h>
#include <Foundation/NSString.h>
#include <dispatch/dispatch.h>
#include <objc/runtime.h>
#include <string.h>
#include <unicode/ucnv.h>

// An encoding that has no number of Foundation's is Core Foundation's with this bit.
#define FOREIGN_BIT 0x80000000UL

static const struct encoding_t {
  CFStringEncoding cf;
  NSStringEncoding ns; // or zero
  NSString *name;      // IANA's, or nil
} ENCODINGS[] = {
    {kCFStringEncodingUTF8, NSUTF8StringEncoding, @"utf-8"},
    {kCFStringEncodingASCII, NSASCIIStringEncoding, @"us-ascii"},
    {kCFStringEncodingISOLatin1, NSISOLatin1StringEncoding, @"iso-8859-1"},
    {kCFStringEncodingISOLatin2, NSISOLatin2StringEncoding, @"iso-8859-2"},
    {kCFStringEncodingMacRoman, NSMacOSRomanStringEncoding, @"macintosh"},
    {kCFStringEncodingMacSymbol, NSSymbolStringEncoding, @"x-mac-symbol"},
    {kCFStringEncodingNextStepLatin, NSNEXTSTEPStringEncoding, @"x-nextstep"},
    {kCFStringEncodingNonLossyASCII, NSNonLossyASCIIStringEncoding, nil},
    {kCFStringEncodingWindowsLatin1, NSWindowsCP1252StringEncoding, @"windows-1252"},
    {kCFStringEncodingWindowsLatin2, NSWindowsCP1250StringEncoding, @"windows-1250"},
    {kCFStringEncodingWindowsCyrillic, NSWindowsCP1251StringEncoding, @"windows-1251"},
    {kCFStringEncodingWindowsGreek, NSWindowsCP1253StringEncoding, @"windows-1253"},
    {kCFStringEncodingWindowsLatin5, NSWindowsCP1254StringEncoding, @"windows-1254"},
    {kCFStringEncodingEUC_JP, NSJapaneseEUCStringEncoding, @"euc-jp"},
    {kCFStringEncodingDOSJapanese, NSShiftJISStringEncoding, @"cp932"},
    {kCFStringEncodingISO_2022_JP, NSISO2022JPStringEncoding, @"iso-2022-jp"},
    {kCFStringEncodingUTF16, NSUTF16StringEncoding, @"utf-16"},
    {kCFStringEncodingUTF16BE, 0, @"utf-16be"},
    {kCFStringEncodingUTF16LE, 0, @"utf-16le"},
    {kCFStringEncodingUTF32, 0, @"utf-32"},
    {kCFStringEncodingUTF32BE, 0, @"utf-32be"},
    {kCFStringEncodingUTF32LE, 0, @"utf-32le"},
    {kCFStringEncodingISOLatinCyrillic, 0, @"iso-8859-5"},
    {kCFStringEncodingISOLatinGreek, 0, @"iso-8859-7"},
    {kCFStringEncodingISOLatin5, 0, @"iso-8859-9"},
    {kCFStringEncodingISOLatin9, 0, @"iso-8859-15"},
    {kCFStringEncodingDOSLatinUS, 0, @"cp437"},
    {kCFStringEncodingWindowsHebrew, 0, @"windows-1255"},
    {kCFStringEncodingWindowsArabic, 0, @"windows-1256"},
    {kCFStringEncodingGBK_95, 0, @"gbk"},
    {kCFStringEncodingGB_18030_2000, 0, @"gb18030"},
    {kCFStringEncodingISO_2022_CN, 0, @"iso-2022-cn"},
    {kCFStringEncodingISO_2022_KR, 0, @"iso-2022-kr"},
    {kCFStringEncodingEUC_CN, 0, @"gb2312"},
    {kCFStringEncodingEUC_KR, 0, @"euc-kr"},
    {kCFStringEncodingShiftJIS, 0, @"shift_jis"},
    {kCFStringEncodingKOI8_R, 0, @"koi8-r"},
    {kCFStringEncodingBig5, 0, @"big5"},
};

#define FOR_EACH_ENCODING(row)                                                                     \
  for (const struct encoding_t *row = ENCODINGS;                                                   \
       row < ENCODINGS + sizeof ENCODINGS / sizeof *ENCODINGS; row++)

// ---- Encodings ----

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
  FOR_EACH_ENCODING(row)
  if (row->cf == encoding && row->ns)
    return row->ns;
  return encoding | FOREIGN_BIT;
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
  FOR_EACH_ENCODING(row)
  if (row->ns && row->ns == encoding)
    return row->cf;
  return encoding & FOREIGN_BIT && encoding < kCFStringEncodingInvalidId
             ? encoding & ~FOREIGN_BIT
             : kCFStringEncodingInvalidId;
}

CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
  FOR_EACH_ENCODING(row)
  if (row->cf == encoding)
    return (CFStringRef)row->name;
  return NULL;
}

// ICU knows the other names of each encoding, such as "latin1" and "UTF8".
CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef theString) {
  char name[UCNV_MAX_CONVERTER_NAME_LENGTH];
  if (!CFStringGetCString(theString, name, sizeof name, kCFStringEncodingASCII))
    return kCFStringEncodingInvalidId;
  UErrorCode error = U_ZERO_ERROR;
  const char *alias = name;
  for (uint16_t next = 0; alias && U_SUCCESS(error); alias = ucnv_getAlias(name, next++, &error))
    FOR_EACH_ENCODING(row)
  if (row->name && ucnv_compareNames(alias, row->name.UTF8String) == 0)
    return row->cf;
  return kCFStringEncodingInvalidId;
}

// The caller owns no reference and may have no pool, so each name is kept for good.
CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
  static NSString *names[sizeof ENCODINGS / sizeof *ENCODINGS];
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    @autoreleasepool {
      FOR_EACH_ENCODING(row)
      names[row - ENCODINGS] = [[NSString
          localizedNameOfStringEncoding:CFStringConvertEncodingToNSStringEncoding(row->cf)] retain];
    }
  });
  FOR_EACH_ENCODING(row)
  if (row->cf == encoding && names[row - ENCODINGS].length)
    return (CFStringRef)names[row - ENCODINGS];
  return NULL;
}

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) {
  static CFStringEncoding list[(sizeof ENCODINGS / sizeof *ENCODINGS) + 1];
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    CFStringEncoding *end = list;
    FOR_EACH_ENCODING(row)
    if (CFStringGetNameOfEncoding(row->cf)) // only those that can be converted have one
      *end++ = row->cf;
    *end = kCFStringEncodingInvalidId;
  });
  return list;
}

CFStringEncoding CFStringGetSystemEncoding(void) {
  return CFStringConvertNSStringEncodingToEncoding(NSString.defaultCStringEncoding);
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef theString) {
  return CFStringConvertNSStringEncodingToEncoding(POOLED([(NSString *)theString fastestEncoding]));
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef theString) {
  return CFStringConvertNSStringEncodingToEncoding(
      POOLED([(NSString *)theString smallestEncoding]));
}

Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding) {
  return encoding_maxBytesPerUnit(CFStringConvertEncodingToNSStringEncoding(encoding)) != 0;
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
  CFIndex size;
  size_t each = encoding_maxBytesPerUnit(CFStringConvertEncodingToNSStringEncoding(encoding));
  return __builtin_mul_overflow(length, each, &size) ? kCFNotFound : size;
}

// ---- From bytes ----

// Bytes that are not an external representation are in the machine's order, unless they have a
// mark.
CFStringRef CFStringCreateWithBytes(__unused CFAllocatorRef alloc, const UInt8 *bytes,
                                    CFIndex numBytes, CFStringEncoding encoding,
                                    Boolean isExternalRepresentation) {
  if (!isExternalRepresentation && !encoding_fromMark(bytes, numBytes)) {
    if (encoding == kCFStringEncodingUTF16)
      encoding = kCFStringEncodingUTF16LE;
    else if (encoding == kCFStringEncodingUTF32)
      encoding = kCFStringEncodingUTF32LE;
  }
  return (CFStringRef)POOLED([[NSString alloc]
      initWithBytes:bytes
             length:numBytes
           encoding:CFStringConvertEncodingToNSStringEncoding(encoding)]);
}

// As the documentation allows, the string is a copy, and the bytes are freed at once.
CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef alloc, const UInt8 *bytes,
                                          CFIndex numBytes, CFStringEncoding encoding,
                                          Boolean isExternalRepresentation,
                                          CFAllocatorRef contentsDeallocator) {
  CFStringRef string =
      CFStringCreateWithBytes(alloc, bytes, numBytes, encoding, isExternalRepresentation);
  if (string)
    CFAllocatorDeallocate(contentsDeallocator, (void *)bytes);
  return string;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef alloc, const char *cStr,
                                      CFStringEncoding encoding) {
  return CFStringCreateWithBytes(alloc, (const UInt8 *)cStr, (CFIndex)strlen(cStr), encoding,
                                 false);
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef alloc, const char *cStr,
                                            CFStringEncoding encoding,
                                            CFAllocatorRef contentsDeallocator) {
  return CFStringCreateWithBytesNoCopy(alloc, (const UInt8 *)cStr, (CFIndex)strlen(cStr), encoding,
                                       false, contentsDeallocator);
}

CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef alloc, CFDataRef data,
                                                     CFStringEncoding encoding) {
  return CFStringCreateWithBytes(alloc, CFDataGetBytePtr(data), CFDataGetLength(data), encoding,
                                 true);
}

// ---- To bytes ----

Boolean CFStringGetCString(CFStringRef theString, char *buffer, CFIndex bufferSize,
                           CFStringEncoding encoding) {
  return bufferSize > 0 && POOLED([(NSString *)theString
                               getCString:buffer
                                maxLength:bufferSize
                                 encoding:CFStringConvertEncodingToNSStringEncoding(encoding)]);
}

// A program must be ready for null. Many are not when the string is a literal, so that is served.
const char *CFStringGetCStringPtr(CFStringRef theString, CFStringEncoding encoding) {
  NSString *string = (NSString *)theString;
  bool extendsASCII = encoding == kCFStringEncodingUTF8 || encoding == kCFStringEncodingASCII ||
                      encoding == kCFStringEncodingMacRoman ||
                      encoding == kCFStringEncodingISOLatin1;
  if (!extendsASCII || object_getClass(string) != object_getClass(@""))
    return NULL;
  return POOLED([string canBeConvertedToEncoding:NSASCIIStringEncoding]) ? string.UTF8String : NULL;
}

const UniChar *CFStringGetCharactersPtr(__unused CFStringRef theString) { return NULL; }

// Converts what it can, puts `lossByte` for the character that stopped it, and goes on.
CFIndex CFStringGetBytes(CFStringRef theString, CFRange range, CFStringEncoding encoding,
                         UInt8 lossByte, Boolean isExternalRepresentation, UInt8 *buffer,
                         CFIndex maxBufLen, CFIndex *usedBufLen) {
  NSStringEncoding target = CFStringConvertEncodingToNSStringEncoding(encoding);
  NSStringEncodingConversionOptions options =
      isExternalRepresentation ? NSStringEncodingConversionExternalRepresentation : 0;
  size_t room = buffer ? (size_t)maxBufLen : NSIntegerMax;
  size_t size = 0, done = 0;
  @autoreleasepool {
    text_t text = text_of([(NSString *)theString substringWithRange:range_fromCF(range)]);
    for (;; options = 0) {
      encoded_t part = text_encode(text_slice(text, done, text.length), target, options,
                                   buffer ? buffer + size : NULL, room - size);
      done += part.units;
      size += part.size;
      if (done == text.length || !lossByte || size == room)
        break;
      bool pair = done + 1 < text.length && CFStringIsSurrogateHighCharacter(text_at(text, done)) &&
                  CFStringIsSurrogateLowCharacter(text_at(text, done + 1));
      if (text_encode(text_slice(text, done, done + 1 + pair), target, 0, NULL, NSIntegerMax).units)
        break; // it has a form, but no room
      if (buffer)
        buffer[size] = lossByte;
      size++;
      done += 1 + pair;
    }
  }
  if (usedBufLen)
    *usedBufLen = (CFIndex)size;
  return (CFIndex)done;
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef alloc, CFStringRef theString,
                                               CFStringEncoding encoding, UInt8 lossByte) {
  CFRange whole = {0, CFStringGetLength(theString)};
  CFIndex size;
  if (CFStringGetBytes(theString, whole, encoding, lossByte, true, NULL, 0, &size) != whole.length)
    return NULL;
  AUTO_FREE UInt8 *bytes = allocateArray(size, 1);
  CFStringGetBytes(theString, whole, encoding, lossByte, true, bytes, size, &size);
  return CFDataCreate(alloc, bytes, size);
}
