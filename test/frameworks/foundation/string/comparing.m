// Comparing ignores what its options say, as Core Foundation does, and a locale collates.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && env LC_ALL=C %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSArray *names = @[ @"B", @"a10", @"é", @"b", @"f", @"a9", @"E" ];
    EXPECT_LIST("a10|a9|b|B|E|é|f", [names sortedArrayUsingSelector:@selector(localizedCompare:)]);
    EXPECT_LIST("a9|a10|b|B|E|é|f",
                [names sortedArrayUsingSelector:@selector(localizedStandardCompare:)]);
    EXPECT([@"É" localizedCaseInsensitiveCompare:@"é"] == NSOrderedSame);
    EXPECT([@"CAFÉ" localizedStandardContainsString:@"fe"]);
    EXPECT(![@"CAFÉ" localizedCaseInsensitiveContainsString:@"fe"]);
    EXPECT_TEXT("Caf", [@"Café" commonPrefixWithString:@"cafe" options:NSCaseInsensitiveSearch]);
    EXPECT_TEXT("a", [@"a😄" commonPrefixWithString:@"a😀" options:0]);
    EXPECT(![@"1" isEqualToString:(id) @1]);
    EXPECT([@"a" compare:@"b"] == NSOrderedAscending &&
           [@"ab" compare:@"a"] == NSOrderedDescending);
    EXPECT([@"Z" compare:@"a"] == NSOrderedAscending);
    EXPECT([@"STRASSE" caseInsensitiveCompare:@"straße"] == NSOrderedSame);
    EXPECT([@"é한" compare:@"e\u0301\u1112\u1161\u11ab"] == NSOrderedSame);
    EXPECT([@"é" compare:@"e\u0301" options:NSLiteralSearch] != NSOrderedSame);
    EXPECT(![@"é" isEqualToString:@"e\u0301"]);
    EXPECT([@"résumé" compare:@"resume" options:NSDiacriticInsensitiveSearch] == NSOrderedSame);
    EXPECT([@"v9" compare:@"v10"] == NSOrderedDescending);
    EXPECT([@"v9" compare:@"v10" options:NSNumericSearch] == NSOrderedAscending);
    EXPECT([@"1.10.2" compare:@"1.010.1" options:NSNumericSearch] == NSOrderedDescending);

    EXPECT([@"01" compare:@"1" options:NSNumericSearch] == NSOrderedSame);
    EXPECT([@"01" compare:@"1"
                  options:NSNumericSearch | NSForcedOrderingSearch] == NSOrderedDescending);
    EXPECT([@"A" compare:@"a"
                 options:NSCaseInsensitiveSearch | NSForcedOrderingSearch] == NSOrderedAscending);
    EXPECT([@"が" compare:@"か" options:NSDiacriticInsensitiveSearch] != NSOrderedSame);
    EXPECT([@"ａ" compare:@"a" options:NSWidthInsensitiveSearch] == NSOrderedSame);
    EXPECT([@"\u1f80\u0301" caseInsensitiveCompare:@"\u03b1\u0313\u0301\u0345"] == NSOrderedSame);
    NSRange one = {0, 1};
    EXPECT([@"ä" compare:@"z"
                 options:0
                   range:one
                  locale:[NSLocale localeWithLocaleIdentifier:@"sv"]] == NSOrderedDescending);
    EXPECT([@"ä" compare:@"z"
                 options:0
                   range:one
                  locale:[NSLocale localeWithLocaleIdentifier:@"de"]] == NSOrderedAscending);
  }
  return failures;
}
