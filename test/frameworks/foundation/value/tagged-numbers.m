// A small whole number is a tagged pointer unless they are disabled, and is the same number either way.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
// RUN: env OBJC_DISABLE_TAGGED_POINTERS=YES %run %t
#import "expect.h"

static uintptr_t bits(id object) { return (uintptr_t)(__bridge void *)object; }

int main(void) {
  @autoreleasepool {
    bool enabled = !getenv("OBJC_DISABLE_TAGGED_POINTERS");
    EXPECT((bits(@1) == 0xb000000000000012) == enabled &&
           (bits(@2.0) == 0xb000000000000025) == enabled);
    long limit = 1L << 55;
    EXPECT(bits(@(limit - 1)) >> 63 == enabled && bits(@(-limit)) >> 63 == enabled);
    EXPECT(!(bits(@(limit)) >> 63) && !(bits(@0.5) >> 63) && signbit((@-0.0).doubleValue));
    EXPECT(@(-limit).longValue == -limit && [@(limit - 1) compare:@(limit)] == NSOrderedAscending);
    EXPECT_TEXT("__NSCFNumber", [@1 class]);
    EXPECT(*(@3.0F).objCType == 'f' && (@3).hash == 3 * 2654435761UL &&
           (@-3.0F).hash == (@-3).hash);
    float single;
    [@-3.0F getValue:&single];
    EXPECT(single == -3 && [[NSNumber alloc] initWithBytes:&single objCType:"f"].intValue == -3);
    EXPECT([@3 isEqual:[NSDecimalNumber decimalNumberWithString:@"3"]]);
    EXPECT([@3 compare:[NSDecimalNumber decimalNumberWithString:@"3.00000000000000000001"]] ==
           NSOrderedAscending);
  }
  return failures;
}
