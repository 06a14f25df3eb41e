// A tokenizer finds all the tokens of its range at once, and then steps through them.
#include "cf/bridge.h"
#include "support/raise.h"
#include <CoreFoundation/CFStringTokenizer.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>

@interface __NSCFStringTokenizer : NSObject {
@public
  NSStringEnumerationOptions _unit;
  NSString *_string;
  NSMutableArray<NSValue *> *_tokens;
  NSUInteger _next;
  CFRange _current;
}
@end

@implementation __NSCFStringTokenizer

- (void)dealloc {
  [_string release];
  [_tokens release];
  [super dealloc];
}

@end

static CFStringTokenizerTokenType moveTo(__NSCFStringTokenizer *tokenizer, NSUInteger index) {
  tokenizer->_current = CFRangeMake(kCFNotFound, 0);
  if (index >= tokenizer->_tokens.count)
    return kCFStringTokenizerTokenNone;
  NSRange range = tokenizer->_tokens[index].rangeValue;
  tokenizer->_current = range_toCF(range);
  tokenizer->_next = index + 1;
  NSRange digit =
      POOLED([tokenizer->_string rangeOfCharacterFromSet:NSCharacterSet.decimalDigitCharacterSet
                                                 options:0
                                                   range:range]);
  bool numeric = digit.length && tokenizer->_unit == NSStringEnumerationByWords;
  return kCFStringTokenizerTokenNormal | (numeric ? kCFStringTokenizerTokenHasHasNumbersMask : 0);
}

CFTypeID CFStringTokenizerGetTypeID(void) { return TYPE_STRING_TOKENIZER; }

CFStringTokenizerRef CFStringTokenizerCreate(__unused CFAllocatorRef alloc, CFStringRef string,
                                             CFRange range, CFOptionFlags options,
                                             __unused CFLocaleRef locale) {
  static const NSStringEnumerationOptions units[] = {
      NSStringEnumerationByWords, NSStringEnumerationBySentences, NSStringEnumerationByParagraphs};
  if (options > kCFStringTokenizerUnitParagraph)
    raiseFormat(NSInvalidArgumentException,
                @"CFStringTokenizerCreate: options %#lx are not supported", options);
  __NSCFStringTokenizer *tokenizer = [__NSCFStringTokenizer new];
  tokenizer->_unit = units[options];
  tokenizer->_tokens = [NSMutableArray new];
  CFStringTokenizerSetString((CFStringTokenizerRef)tokenizer, string, range);
  return (CFStringTokenizerRef)tokenizer;
}

void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string, CFRange range) {
  __NSCFStringTokenizer *object = (id)tokenizer;
  @autoreleasepool {
    [object->_string autorelease];
    object->_string = [(id)string copy];
    object->_next = 0;
    object->_current = CFRangeMake(kCFNotFound, 0);
    [object->_tokens removeAllObjects];
    [object->_string
        enumerateSubstringsInRange:range_fromCF(range)
                           options:object->_unit | NSStringEnumerationSubstringNotRequired
                        usingBlock:^(__unused NSString *text, NSRange token, NSRange enclosing,
                                     __unused BOOL *stop) {
                          [object->_tokens
                              addObject:@(object->_unit == NSStringEnumerationByWords ? token
                                                                                      : enclosing)];
                        }];
  }
}

CFStringTokenizerTokenType CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer) {
  __NSCFStringTokenizer *object = (id)tokenizer;
  return moveTo(object, object->_next);
}

CFStringTokenizerTokenType CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer,
                                                             CFIndex index) {
  __NSCFStringTokenizer *object = (id)tokenizer;
  return moveTo(object, [object->_tokens
                            indexOfObjectPassingTest:^(NSValue *token, __unused NSUInteger position,
                                                       __unused BOOL *stop) {
                              return NSLocationInRange(index, token.rangeValue);
                            }]);
}

CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer) {
  return ((__NSCFStringTokenizer *)tokenizer)->_current;
}
