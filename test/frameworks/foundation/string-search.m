// Comparing, searching, splitting and replacing.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static bool found_at(NSString *text, NSString *pattern, NSStringCompareOptions options,
                     NSUInteger location, NSUInteger length) {
  return NSEqualRanges([text rangeOfString:pattern options:options], NSMakeRange(location, length));
}

static void comparing(void) {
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
  EXPECT([@"a" compare:@"b"] == NSOrderedAscending && [@"ab" compare:@"a"] == NSOrderedDescending);
  EXPECT([@"Z" compare:@"a"] == NSOrderedAscending);
  EXPECT([@"STRASSE" caseInsensitiveCompare:@"straße"] == NSOrderedSame);
  EXPECT([@"é한" compare:@"e\u0301\u1112\u1161\u11ab"] == NSOrderedSame);
  EXPECT([@"é" compare:@"e\u0301" options:NSLiteralSearch] != NSOrderedSame);
  EXPECT(![@"é" isEqualToString:@"e\u0301"]);
  EXPECT([@"résumé" compare:@"resume" options:NSDiacriticInsensitiveSearch] == NSOrderedSame);
  EXPECT([@"v9" compare:@"v10"] == NSOrderedDescending);
  EXPECT([@"v9" compare:@"v10" options:NSNumericSearch] == NSOrderedAscending);
  EXPECT([@"1.10.2" compare:@"1.010.1" options:NSNumericSearch] == NSOrderedDescending);
}

static void searching(void) {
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
}

static void paths(void) {
  NSArray *paths = @[ @"/a//b.tar.gz", @"a/b.c/", @"/a", @"/", @".rc", @"" ];
  EXPECT_LIST("b.tar.gz|b.c|a|/|.rc|", [paths valueForKey:@"lastPathComponent"]);
  EXPECT_LIST("gz|c||||", [paths valueForKey:@"pathExtension"]);
  EXPECT_LIST("/a|a|/|/||", [paths valueForKey:@"stringByDeletingLastPathComponent"]);
  EXPECT_LIST("/a//b.tar|a/b|/a|/|.rc|", [paths valueForKey:@"stringByDeletingPathExtension"]);
  EXPECT_TEXT("/a/b", [@"/a/" stringByAppendingPathComponent:@"/b/"]);
  EXPECT_TEXT("b", [@"" stringByAppendingPathComponent:@"b"]);
}

static void splitting(void) {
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
}

static NSString *random_text(unsigned most) {
  NSMutableString *text = [NSMutableString string];
  for (unsigned count = 1 + next_random(most); count--;)
    [text appendString:next_random(2) ? @"a" : @"b"];
  return text;
}

static void agrees_with_libc(void) {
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

int main(void) {
  @autoreleasepool {
    comparing();
    searching();
    splitting();
    paths();
    agrees_with_libc();
  }
  return failures;
}
