// Decimal numbers are exact, round by their behavior, and raise on errors.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"

static NSDecimalNumber *D(NSString *text) { return [NSDecimalNumber decimalNumberWithString:text]; }

int main(void) {
  @autoreleasepool {
    EXPECT_TEXT("0.3", [D(@"0.1") decimalNumberByAdding:D(@".2")]);
    EXPECT_TEXT("-999.999", [D(@"1e-3") decimalNumberBySubtracting:D(@"1000")]);
    EXPECT_TEXT("0.66666666666666666666666666666666666666",
                [D(@"2") decimalNumberByDividingBy:D(@"3")]);
    EXPECT_TEXT("18446744073709551616", [D(@"2") decimalNumberByRaisingToPower:64]);
    EXPECT_TEXT("NaN", D(@"x"));
    EXPECT([D(@"12") isEqual:@12] && [@12 isEqual:D(@"12")] && D(@"0.5").hash == @(0.5).hash);
    EXPECT_RAISES(NSDecimalNumberDivideByZeroException, "zero",
                  [D(@"1") decimalNumberByDividingBy:D(@"0")]);
    EXPECT_RAISES(NSDecimalNumberOverflowException, "overflow",
                  [D(@"1e127") decimalNumberByMultiplyingBy:D(@"1e127")]);
    const char *rounded[] = {"-1.3", "-1.3", "-1.2", "-1.2"};
    for (NSRoundingMode mode = NSRoundPlain; mode <= NSRoundBankers; mode++) {
      NSDecimal value = D(@"-1.25").decimalValue;
      NSDecimalRound(&value, &value, 1, mode);
      EXPECT_TEXT(rounded[mode], NSDecimalString(&value, nil));
    }
    for (int i = 0; i < 500; i++) {
      long a = (long)next_random(2000000) - 1000000, b = next_random(1000000) + 1;
      NSDecimalNumber *left = D(@(a).stringValue), *right = D(@(b).stringValue);
      EXPECT([left decimalNumberByMultiplyingBy:right].longValue == a * b);
      EXPECT([left decimalNumberBySubtracting:right].longValue == a - b);
      EXPECT([left decimalNumberByDividingBy:right].longValue == a / b);
    }
  }
  return failures;
}
