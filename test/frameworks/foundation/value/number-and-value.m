// Numbers are equal by value across types, and NSValue holds any C value.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

typedef struct __attribute__((objc_boxable)) Padded {
  char tag;
  long double amount;
} Padded;

static void numbers(void) {
  EXPECT([NSNumber numberWithInt:-7] == [NSNumber numberWithInt:-7] && *(@7L).objCType == 'q');
  NSArray *ones = @[ @1, @1U, @1L, @1.0, @1.0F, @YES, @((char)1), @((unsigned short)1), @1ULL ];
  EXPECT([NSSet setWithArray:ones].count == 1);
  EXPECT([@0.0 isEqual:@-0.0] && (@0.0).hash == (@-0.0).hash);
  EXPECT([@0.5F isEqual:@0.5] && (@0.5F).hash == (@0.5).hash && ![@0.1F isEqual:@0.1]);
  EXPECT(![@-1 isEqual:@(ULLONG_MAX)] && [@-1 compare:@(ULLONG_MAX)] == NSOrderedAscending);
  EXPECT([@(0x1p53) compare:@((1LL << 53) + 1)] == NSOrderedAscending);
  EXPECT([@(0x1p63) isEqual:@(1ULL << 63)] && @(0x1p63).hash == @(1ULL << 63).hash);
  EXPECT([@(NAN) compare:@-1] == NSOrderedDescending && [@0 compare:@(NAN)] == NSOrderedDescending);
  EXPECT([@(NAN) isEqual:@(NAN)] && ![@(NAN) isEqual:@0] && ![@1 isEqual:@"1"]);

  EXPECT((@-3.9).intValue == -3 && (@300).unsignedCharValue == 44 && (@0.1).boolValue);
  EXPECT((@-1).unsignedLongLongValue == ULLONG_MAX && @(ULLONG_MAX).longLongValue == -1);
  EXPECT((@1e30).longLongValue == LLONG_MAX && @(NAN).intValue == 0);
  EXPECT([[NSNumber alloc] initWithShort:-7].doubleValue == -7);
  EXPECT([NSNumber numberWithBool:(BOOL)ones.count] == [NSNumber numberWithBool:YES]);

  EXPECT_LIST("1|65|-7|3.14|0.1|2|1e+20|18446744073709551615",
              @[ @YES, @'A', @-7, @3.14, @0.1F, @2.0, @1e20, @(ULLONG_MAX) ]);
  char types[8] = "";
  for (NSNumber *number in @[ @NO, @1, @1L, @1.F, @1., @(ULLONG_MAX) ])
    types[strlen(types)] = *number.objCType;
  EXPECT(strcmp(types, "ciqfdQ") == 0);
  short narrow = 0;
  [@((short)-2) getValue:&narrow size:sizeof narrow];
  EXPECT(narrow == -2);
}

static NSValue *padded_with(int filler) {
  Padded padded;
  memset(&padded, filler, sizeof padded);
  padded.tag = 'x';
  padded.amount = 2.5L;
  return [NSValue valueWithBytes:&padded objCType:@encode(Padded)];
}

static void values(void) {
  EXPECT([padded_with(0) isEqual:padded_with(0xff)] && padded_with(0).hash == padded_with(1).hash);
  Padded out;
  [padded_with(1) getValue:&out size:sizeof out];
  EXPECT(out.tag == 'x' && out.amount == 2.5L && [@(out) isEqual:padded_with(0)]);
  EXPECT_RAISES(NSInvalidArgumentException, "expected to be 32 bytes", [padded_with(0) rangeValue]);

  EXPECT_TEXT("NSRange: {1, 2}", @(NSMakeRange(1, 2)));
  EXPECT_TEXT("NSRect: {{0, 1.5}, {2, 3}}", [NSValue valueWithRect:NSMakeRect(0, 1.5, 2, 3)]);
  EXPECT(NSEqualRects(@(CGRectZero).rectValue, (NSRect){CGPointZero, CGSizeZero}));
  EXPECT(!NSEqualRects(NSZeroRect, NSMakeRect(0, 1, 0, 0)));
  EXPECT(!NSEqualRects(NSZeroRect, NSMakeRect(0, 0, 0, 1)));
  EXPECT_TEXT("{length = 4, bytes = 0x01000000}", [NSValue valueWithBytes:&(int){1} objCType:"i"]);
  EXPECT(![@(NSMakePoint(1, 2)) isEqual:@(NSMakeSize(1, 2))]);
  EXPECT([NSValue valueWithPointer:&out].pointerValue == &out);
  EXPECT(NSEqualRanges(NSRangeFromString(@"{3, 14}"), NSMakeRange(3, 14)));
  EXPECT(NSEqualRanges(NSUnionRange(NSMakeRange(1, 2), NSMakeRange(5, 1)), NSMakeRange(1, 5)));
  EXPECT(
      NSEqualRanges(NSIntersectionRange(NSMakeRange(1, 4), NSMakeRange(3, 9)), NSMakeRange(3, 2)));

  EXPECT([NSNull null] == [NSNull new] && [[NSNull null] copy] == [NSNull null]);
  EXPECT_TEXT("<null>", [NSNull null]);
}

static void valueEqualsNumberWithItsTypeAndBytes(void) {
  EXPECT([[NSValue valueWithBytes:&(int){42} objCType:"i"] isEqual:@42]);
  EXPECT(![[NSValue valueWithBytes:&(int){42} objCType:"i"] isEqual:@43]);
}

int main(void) {
  @autoreleasepool {
    valueEqualsNumberWithItsTypeAndBytes();
    numbers();
    values();
  }
  return failures;
}
