// Searching finds whole characters, whatever the direction and the options.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static bool found_at(NSString *text, NSString *pattern, NSStringCompareOptions options,
                     NSUInteger location, NSUInteger length) {
  return NSEqualRanges([text rangeOfString:pattern options:options], NSMakeRange(location, length));
}

static NSString *random_text(unsigned most) {
  NSMutableString *text = [NSMutableString string];
  for (unsigned count = 1 + next_random(most); count--;)
    [text appendString:next_random(2) ? @"a" : @"b"];
  return text;
}

int main(void) {
  @autoreleasepool {
    EXPECT(found_at(@"aabaabaaa", @"aabaaa", 0, 3, 6));
    EXPECT(found_at(@"abcabc", @"bc", NSBackwardsSearch, 4, 2));
    EXPECT(found_at(@"abc", @"bc", NSAnchoredSearch, NSNotFound, 0));
    EXPECT(found_at(@"abc", @"", 0, NSNotFound, 0));
    EXPECT(found_at(@"x Straße", @"SSE", NSCaseInsensitiveSearch, 6, 2));
    EXPECT(found_at(@"cafe\u0301 e", @"e", 0, 6, 1)); // not the base of an accented letter
    EXPECT(found_at(@"cafe\u0301 e", @"é", NSBackwardsSearch, 3, 2));
    EXPECT([@"😄x" hasPrefix:@"😄"] && [@"x😄" hasSuffix:@"😄"] && ![@"x" hasPrefix:@""]);
    EXPECT_RAISES(NSInvalidArgumentException, "nil argument", [@"a" rangeOfString:nothing()]);

    NSCharacterSet *digits = NSCharacterSet.decimalDigitCharacterSet;
    EXPECT([@"ab٣4" rangeOfCharacterFromSet:digits].location == 2);
    EXPECT([@"12a3" rangeOfCharacterFromSet:digits.invertedSet].location == 2);

    EXPECT(found_at(@"ab12c", @"[0-9]+", NSRegularExpressionSearch, 2, 2));
    EXPECT(found_at(@"a(", @"(", NSRegularExpressionSearch, NSNotFound, 0));
    EXPECT(found_at(@"xRésumé", @"resume", NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch,
                    1, 6));
    for (int round = 0; round < 2000; round++) {
      NSString *text = random_text(30), *pattern = random_text(6);
      const char *bytes = text.UTF8String;
      NSUInteger first = NSNotFound, last = NSNotFound;
      for (const char *at = bytes; (at = strstr(at, pattern.UTF8String)); at++) {
        last = at - bytes;
        first = MIN(first, last);
      }
      EXPECT([text rangeOfString:pattern].location == first);
      EXPECT([text rangeOfString:pattern options:NSBackwardsSearch].location == last);
      EXPECT(([text compare:pattern] < 0) == (strcmp(bytes, pattern.UTF8String) < 0));
    }
  }
  return failures;
}
