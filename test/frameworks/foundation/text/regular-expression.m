// Regular expressions match, capture and replace.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSRegularExpression *compile(NSString *pattern) {
  return [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
}

int main(void) {
  @autoreleasepool {

    NSError *error;
    EXPECT(![NSRegularExpression regularExpressionWithPattern:@"(" options:0 error:&error] &&
           error.code == 2048);
    NSRegularExpression *pair = compile(@"(?<key>\\w+)=(\\d)?");
    NSTextCheckingResult *first = [pair firstMatchInString:@"😄é= b=2"
                                                   options:0
                                                     range:NSMakeRange(0, 8)];
    EXPECT(NSEqualRanges([first rangeWithName:@"key"], NSMakeRange(2, 1)));
    EXPECT(first.numberOfRanges == 3 && [first rangeAtIndex:2].location == NSNotFound);
    EXPECT_TEXT("$a 2$b", [pair stringByReplacingMatchesInString:@"a= b=2"
                                                         options:0
                                                           range:NSMakeRange(0, 6)
                                                    withTemplate:@"$2\\$$1"]);
    EXPECT([compile(@"a") numberOfMatchesInString:@"aaba"
                                          options:NSMatchingAnchored
                                            range:NSMakeRange(0, 4)] == 2);
    EXPECT([compile(@"^b") numberOfMatchesInString:@"ab" options:0 range:NSMakeRange(1, 1)] == 1);
    EXPECT([compile(@"^b") numberOfMatchesInString:@"ab"
                                           options:NSMatchingWithoutAnchoringBounds
                                             range:NSMakeRange(1, 1)] == 0);
    EXPECT([compile(@"a*") numberOfMatchesInString:@"" options:0 range:NSMakeRange(0, 0)] == 1);
    EXPECT_TEXT("a\\.\\*", [NSRegularExpression escapedPatternForString:@"a.*"]);

    // The text reaches ICU in chunks, whose edges must not show.
    NSRegularExpression *twice = compile(@"(?<=x)(.)\\1");
    for (NSUInteger count = 1; count < 150; count += 7) {
      NSMutableString *text = [[@"" stringByPaddingToLength:5 * count
                                                 withString:@"x😄😄"
                                            startingAtIndex:0] mutableCopy];
      EXPECT([twice numberOfMatchesInString:text options:0
                                      range:NSMakeRange(0, text.length)] == count);
      __block NSUInteger removed = 0;
      [twice enumerateMatchesInString:text
                              options:0
                                range:NSMakeRange(5, text.length - 5)
                           usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags,
                                        BOOL *stop) {
                             [text deleteCharactersInRange:NSMakeRange(
                                                               match.range.location - removed, 4)];
                             removed += 4;
                           }];
      EXPECT(text.length == count + 4);
    }
  }
  return failures;
}
