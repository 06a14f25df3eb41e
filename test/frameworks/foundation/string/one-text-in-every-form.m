// A text has one hash and equals itself, whether it is tagged, on the heap or held as UTF-16.
// RUN: %objc -fobjc-arc -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static void check(const char *letters, int length) {
  NSString *plain = [NSString stringWithFormat:@"%.*s", length, letters];
  NSMutableString *narrow = [plain mutableCopy];
  NSMutableString *wide = [NSMutableString stringWithFormat:@"%@é", plain];
  [wide deleteCharactersInRange:NSMakeRange(length, 1)];
  NSArray *forms = @[ plain, narrow, wide, [wide copy] ];
  for (NSString *one in forms) {
    EXPECT(strlen(one.UTF8String) == (size_t)length && !strncmp(one.UTF8String, letters, length));
    for (int i = 0; i < length; i++)
      EXPECT([one characterAtIndex:i] == letters[i]);
    for (NSString *other in forms) {
      EXPECT([one isEqual:other] && one.hash == other.hash);
      EXPECT([one caseInsensitiveCompare:other.uppercaseString] == NSOrderedSame);
      EXPECT(![one isEqual:[other stringByAppendingString:@"e"]]);
    }
  }
}

int main(void) {
  @autoreleasepool {
    for (int length = 0; length <= 20; length++) {
      check("eilotrm.apdnsIc ufkMS", length); // these pack into five bits
      check("bDNvwyUL2O856P-B79AFK", length); // into six
      check("q~Z{q~Z{q~Z{q~Z{q~Z{q", length); // and into neither
    }
  }
  return failures;
}
