// Strings are UTF-16 inside, and become bytes in any encoding that can hold them.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static bool gives(NSString *text, NSStringEncoding encoding, const char *bytes, size_t size) {
  return [[text dataUsingEncoding:encoding
             allowLossyConversion:YES] isEqual:[NSData dataWithBytes:bytes length:size]];
}

int main(void) {
  @autoreleasepool {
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

    for (const NSStringEncoding *each = NSString.availableStringEncodings; *each; each++)
      for (NSString *text in @[ @"plain", @"é", @"Я", @"日本a", @"😄", @"" ]) {
        NSData *data = [text dataUsingEncoding:*each];
        EXPECT(!!data == [text canBeConvertedToEncoding:*each] &&
               (data || ![text isEqual:@"plain"]));
        EXPECT(!data || [text isEqual:[[NSString alloc] initWithData:data encoding:*each]]);
      }
    EXPECT(gives(@"a", NSUTF16StringEncoding,
                 "\xff\xfe"
                 "a\0",
                 4));
    EXPECT(gives(@"😄", NSUTF32BigEndianStringEncoding, "\0\x01\xf6\x04", 4));
    EXPECT(gives(@"日", NSShiftJISStringEncoding, "\x93\xfa", 2));
    EXPECT(gives(@"日", NSISO2022JPStringEncoding, "\x1b$BF|\x1b(B", 8));
    EXPECT(gives(@"é日", NSNonLossyASCIIStringEncoding, "\\351\\u65e5", 10));
    EXPECT(gives(@"é日", NSASCIIStringEncoding, "e?", 2));
    EXPECT_TEXT("a", [[NSString alloc] initWithBytes:"\0a"
                                              length:2
                                            encoding:NSUTF16StringEncoding]);
    EXPECT_TEXT("é", [NSString stringWithCString:"\xe9" encoding:NSASCIIStringEncoding]);

    NSUInteger used;
    NSRange rest;
    EXPECT([mixed getBytes:small
                 maxLength:4
                usedLength:&used
                  encoding:NSUTF8StringEncoding
                   options:0
                     range:NSMakeRange(0, 5)
            remainingRange:&rest]);
    EXPECT(used == 3 && rest.location == 2 && rest.length == 3);
  }
  return failures;
}
