#import "locale/formatter.h"
#import "support/raise.h"

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSError.h>

// No date or number is longer, and ICU takes more than linear time over some texts that are.
enum { LONGEST_TEXT = 1024 };

void formatter_checkBehavior(NSUInteger behavior) {
  if (behavior != NSDateFormatterBehaviorDefault && behavior != NSDateFormatterBehavior10_4)
    raiseFormat(NSInvalidArgumentException,
                @"Orchard's formatters have only the behavior of Mac OS X 10.4 and later");
}

UDisplayContext formatter_capitalization(NSFormattingContext context) {
  switch (context) {
  case NSFormattingContextStandalone:
    return UDISPCTX_CAPITALIZATION_FOR_STANDALONE;
  case NSFormattingContextListItem:
    return UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU;
  case NSFormattingContextBeginningOfSentence:
    return UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE;
  case NSFormattingContextMiddleOfSentence:
    return UDISPCTX_CAPITALIZATION_FOR_MIDDLE_OF_SENTENCE;
  default:
    return UDISPCTX_CAPITALIZATION_NONE;
  }
}

static NSUInteger skipSpaces(NSString *string, NSUInteger index, NSUInteger end) {
  NSCharacterSet *spaces = NSCharacterSet.whitespaceCharacterSet;
  while (index < end && [spaces characterIsMember:[string characterAtIndex:index]])
    index++;
  return index;
}

BOOL formatter_read(id *result, NSString *string, NSRange *range, NSError **error,
                    NS_NOESCAPE formatter_reader_t read) {
  NSRange whole = range ? *range : NSMakeRange(0, string.length);
  if (!range_fits(whole, string.length))
    raiseFormat(NSRangeException, @"range %@ is out of bounds; string length %lu",
                NSStringFromRange(whole), string.length);
  NSUInteger end = NSMaxRange(whole), start = skipSpaces(string, whole.location, end);
  NSString *text =
      [string substringWithRange:NSMakeRange(start, MIN(end - start, (NSUInteger)LONGEST_TEXT))];
  int32_t length = 0;
  id value = text ? read(text, &length) : nil;
  NSUInteger stop = start + (NSUInteger)length;
  if (value && (range || skipSpaces(string, stop, end) == end)) {
    if (result)
      *result = value;
    if (range)
      range->length = stop - whole.location;
    return YES;
  }
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSFormattingError
                             userInfo:@{
                               NSLocalizedDescriptionKey : [NSString
                                   stringWithFormat:@"The value “%@” is invalid.", string],
                               @"NSInvalidValue" : string ?: @""
                             }];
  return NO;
}

BOOL formatter_readWhole(id formatter, id *value, NSString *string, NSString **description) {
  NSError *error = nil;
  BOOL isRead = [formatter getObjectValue:value
                                forString:string
                                    range:NULL
                                    error:description ? &error : NULL];
  if (!isRead && description)
    *description = error.localizedDescription;
  return isRead;
}

@implementation NSFormatter

- (NSString *)stringForObjectValue:(id)value {
  RAISE_ABSTRACT();
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
      errorDescription:(NSString **)error {
  RAISE_ABSTRACT();
}

- (NSAttributedString *)attributedStringForObjectValue:(id)value
                                 withDefaultAttributes:(NSDictionary<NSString *, id> *)attributes {
  return nil;
}

- (NSString *)editingStringForObjectValue:(id)value {
  return [self stringForObjectValue:value];
}

- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString **)replacement
            errorDescription:(NSString **)error {
  return YES;
}

- (id)copyWithZone:(NSZone *)zone {
  return [[[self class] alloc] init];
}

@end
