// Attributes stay with their characters through every edit.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSString *runs(NSAttributedString *text) {
  NSMutableString *found = [NSMutableString string];
  [text enumerateAttribute:@"k"
                   inRange:NSMakeRange(0, text.length)
                   options:0
                usingBlock:^(id value, NSRange range, BOOL *stop) {
                  [found appendFormat:@"%@=%@,", [text.string substringWithRange:range], value];
                }];
  return found;
}

int main(void) {
  @autoreleasepool {

    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"one two"];
    [text addAttribute:@"k" value:@1 range:NSMakeRange(0, 3)];
    [text addAttribute:@"other" value:@1 range:NSMakeRange(2, 3)];
    NSAttributedString *snapshot = [text copy];
    [text.mutableString insertString:@"!" atIndex:3];
    [text appendAttributedString:[text attributedSubstringFromRange:NSMakeRange(1, 2)]];
    EXPECT_TEXT("one!=1, two=(null),ne=1,", runs(text));
    [text.mutableString replaceOccurrencesOfString:@"n"
                                        withString:@"NN"
                                           options:0
                                             range:NSMakeRange(0, text.length)];
    EXPECT_TEXT("oNNe!=1, two=(null),NNe=1,", runs(text));
    EXPECT_TEXT("one=1, two=(null),", runs(snapshot));
    EXPECT([snapshot isEqual:[snapshot mutableCopy]] &&
           ![snapshot isEqual:[[NSAttributedString alloc] initWithString:@"one two"]]);
    EXPECT_RAISES(NSRangeException, "Out of bounds",
                  [snapshot attributesAtIndex:7 effectiveRange:NULL]);

    // Each digit has itself as its attribute.
    text = [NSMutableAttributedString new];
    for (int round = 0; round < 500; round++) {
      NSUInteger location = next_random(text.length + 1);
      NSRange range = {location, next_random(MIN(text.length - location, 3U) + 1)};
      NSString *digit = @(next_random(3)).stringValue;
      NSString *digits = [@"" stringByPaddingToLength:next_random(5)
                                           withString:digit
                                      startingAtIndex:0];
      [text replaceCharactersInRange:range
                withAttributedString:[[NSAttributedString alloc] initWithString:digits
                                                                     attributes:@{@"k" : digit}]];
    }
    for (NSUInteger i = 0; i < text.length; i++)
      EXPECT([[text attribute:@"k" atIndex:i
               effectiveRange:NULL] isEqual:[text.string substringWithRange:NSMakeRange(i, 1)]]);
  }
  return failures;
}
