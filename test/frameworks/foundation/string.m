// Strings are UTF-16 inside and UTF-8 outside, and copies are snapshots.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static void units_and_bytes(void) {
  NSString *mixed = @"aé鹦😄";
  EXPECT(mixed.length == 5 && [mixed characterAtIndex:2] == 0x9e66);
  EXPECT([mixed characterAtIndex:3] == 0xd83d && [mixed characterAtIndex:4] == 0xde04);
  EXPECT(strcmp(mixed.UTF8String, "aé鹦😄") == 0);
  EXPECT([mixed lengthOfBytesUsingEncoding:NSUTF8StringEncoding] == 10);
  EXPECT([mixed isEqual:[NSString stringWithUTF8String:"aé鹦😄"]]);
  EXPECT(@"a\0b".length == 3 && ![@"a\0b" isEqual:@"a"]);
  EXPECT([mixed substringToIndex:4].UTF8String == NULL); // half a pair

  const char *invalid[] = {"\xff",          "\xc0\x80",     "\xe9",
                           "a\xf0\x9f\x98", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
  for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
    EXPECT(![NSString stringWithUTF8String:invalid[i]] &&
           ![[NSMutableString alloc] initWithUTF8String:invalid[i]]);
  EXPECT_TEXT("é", [NSString stringWithCString:"\xe9" encoding:NSISOLatin1StringEncoding]);
  EXPECT_TEXT("x", [NSString stringWithUTF8String:"\xef\xbb\xbfx"]);
  EXPECT(![mixed cStringUsingEncoding:NSASCIIStringEncoding]);

  char small[4];
  EXPECT(![@"four" getCString:small maxLength:sizeof small encoding:NSUTF8StringEncoding]);
  EXPECT([@"鹦" getCString:small maxLength:sizeof small encoding:NSUTF8StringEncoding] &&
         strcmp(small, "鹦") == 0);
  EXPECT_RAISES(NSRangeException, "out of bounds", [mixed characterAtIndex:5]);
  EXPECT_RAISES(NSRangeException, "substringFromIndex:]: Index 6 out of bounds; string length 5",
                [mixed substringFromIndex:6]);
  EXPECT_RAISES(NSRangeException, "Range {1, ", [mixed substringWithRange:NSMakeRange(1, -1)]);
  EXPECT_RAISES(NSInvalidArgumentException, "nil argument",
                [mixed stringByAppendingString:nothing()]);
}

static void copies(void) {
  NSString *built = [NSString stringWithFormat:@"%d", 42];
  NSString *literal = @"42";
  NSMutableString *changing = [built mutableCopy];
  EXPECT([built copy] == built && [literal copy] == literal);
  EXPECT([built isEqual:literal] && [changing isEqual:literal] && ![literal isEqual:@42]);
  EXPECT(built.hash == literal.hash && changing.hash == literal.hash);

  NSString *snapshot = [changing copy];
  [changing appendString:changing];
  [changing insertString:@"é" atIndex:1];
  [changing deleteCharactersInRange:NSMakeRange(2, 1)];
  [changing appendFormat:@"<%@>", changing];
  EXPECT_TEXT("4é42<4é42>", changing);
  EXPECT_TEXT("42", snapshot);
  EXPECT(![snapshot isKindOfClass:[NSMutableString class]]);
  EXPECT_RAISES(NSInvalidArgumentException, "unrecognized selector", [(id)snapshot setString:@""]);

  __weak NSString *weak = literal;
  EXPECT(weak == literal);
}

static void cases(void) {
  EXPECT_TEXT("STRASSE İ I 𐐀", @"straße İ i 𐐨".uppercaseString);
  EXPECT_TEXT("οδος i", @"ΟΔΟΣ I".lowercaseString);
  EXPECT_TEXT("Élan O'neil A-B", @"éLAN o'NEIL a-b".capitalizedString);
  EXPECT(@"é".decomposedStringWithCanonicalMapping.length == 2);
  EXPECT_TEXT("é", @"e\u0301".precomposedStringWithCanonicalMapping);
  EXPECT([[@"a😄" substringToIndex:2].uppercaseString characterAtIndex:1] == 0xd83d);
  EXPECT_TEXT("", @"".uppercaseString);
}

static void numbers(void) {
  EXPECT(@" -12abc".intValue == -12 && @"abc".intValue == 0 && @"3.9".integerValue == 3);
  EXPECT(@"99999999999".intValue == INT_MAX && @"-99999999999999999999".longLongValue == LLONG_MIN);
  EXPECT(@"1.5e2x".doubleValue == 150 && @".25".floatValue == 0.25F);
  EXPECT(@"0x10".doubleValue == 0 && @"inf".doubleValue == 0 && @"nan".doubleValue == 0);
  EXPECT(@"YES".boolValue && @"true".boolValue && @" -007".boolValue);
  EXPECT(!@"NO".boolValue && !@"000".boolValue && !@"".boolValue);
}

static NSArray *segments(NSString *string, NSStringEnumerationOptions options) {
  NSMutableArray *found = [NSMutableArray array];
  [string enumerateSubstringsInRange:NSMakeRange(0, string.length)
                             options:options
                          usingBlock:^(NSString *part, NSRange range, NSRange around, BOOL *stop) {
                            EXPECT([[string substringWithRange:range] isEqual:part]);
                            [found addObject:part];
                          }];
  return found;
}

static void pieces(void) {
  NSString *family = @"a👨‍👩‍👧🇫🇷🇩🇪e\u0301";
  EXPECT_LIST("a|👨‍👩‍👧|🇫🇷|🇩🇪|e\u0301",
              segments(family, NSStringEnumerationByComposedCharacterSequences));
  EXPECT(NSEqualRanges([family rangeOfComposedCharacterSequenceAtIndex:5], NSMakeRange(1, 8)));
  EXPECT(NSEqualRanges([family rangeOfComposedCharacterSequenceAtIndex:14], NSMakeRange(13, 4)));
  EXPECT_LIST("a||b|c", segments(@"a\r\n\nb\rc\n", NSStringEnumerationByLines));
  EXPECT_LIST("go|don't|Hi",
              segments(@" Hi, don't go!", NSStringEnumerationByWords | NSStringEnumerationReverse));
  EXPECT_LIST("", segments(@"", NSStringEnumerationByWords));
  EXPECT_TEXT("abyxy", [@"ab" stringByPaddingToLength:5 withString:@"xy" startingAtIndex:1]);
}

int main(void) {
  @autoreleasepool {
    units_and_bytes();
    copies();
    cases();
    numbers();
    pieces();
  }
  return failures;
}
