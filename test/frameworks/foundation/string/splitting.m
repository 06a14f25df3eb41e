// Strings are split, trimmed and replaced in.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    EXPECT([NSCharacterSet.letterCharacterSet isEqual:NSCharacterSet.letterCharacterSet]);
    EXPECT(NSEqualRanges([@"a\nb\r\nc" lineRangeForRange:NSMakeRange(3, 0)], NSMakeRange(2, 3)));
    EXPECT(NSEqualRanges([@"a\n" lineRangeForRange:NSMakeRange(2, 0)], NSMakeRange(2, 0)));
    EXPECT(NSEqualRanges([@"😄😄a" rangeOfComposedCharacterSequencesForRange:NSMakeRange(1, 2)],
                         NSMakeRange(0, 4)));
    EXPECT_LIST("|a||b|", [@", a, , b, " componentsSeparatedByString:@", "]);
    EXPECT([@"" componentsSeparatedByString:@","].count == 1);
    NSCharacterSet *marks = [NSCharacterSet characterSetWithCharactersInString:@"-😄"];
    EXPECT_LIST("a|b|😁", [@"a-b😄😁" componentsSeparatedByCharactersInSet:marks]);
    NSCharacterSet *space = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    EXPECT_TEXT("a b", [@"\t\u3000a b\r\n" stringByTrimmingCharactersInSet:space]);
    EXPECT_TEXT("", [@"  " stringByTrimmingCharactersInSet:space]);

    EXPECT_TEXT("aaaab", [@"aab" stringByReplacingOccurrencesOfString:@"a" withString:@"aa"]);
    NSMutableString *text = [@"xaaay" mutableCopy];
    EXPECT([text replaceOccurrencesOfString:@"AA"
                                 withString:@"<😄>"
                                    options:NSBackwardsSearch | NSCaseInsensitiveSearch
                                      range:NSMakeRange(1, 4)] == 1);
    EXPECT_TEXT("xa<😄>y", text);

    EXPECT_TEXT("a<1>b<22>",
                [@"a1b22" stringByReplacingOccurrencesOfString:@"(\\d+)"
                                                    withString:@"<$1>"
                                                       options:NSRegularExpressionSearch
                                                         range:NSMakeRange(0, 5)]);
  }
  return failures;
}
