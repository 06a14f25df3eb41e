// Numbers are written and read by styles and locales, with every digit kept.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    EXPECT_TEXT("1234", [formatter stringFromNumber:@1234.5]);
    EXPECT_TEXT("1.5", [formatter numberFromString:@" 1.5"]);
    EXPECT(![formatter numberFromString:@"1x"] && ![formatter numberFromString:@""]);
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    EXPECT_TEXT("18,446,744,073,709,551,615", [formatter stringFromNumber:@(UINT64_MAX)]);
    EXPECT_TEXT("9007199254740993", [formatter numberFromString:@"9,007,199,254,740,993"]);
    formatter.numberStyle = NSNumberFormatterPercentStyle;
    EXPECT_TEXT("12,340%", [formatter stringFromNumber:@123.4]);
    EXPECT_TEXT("0.25", [formatter numberFromString:@"25%"]);
    formatter.numberStyle = NSNumberFormatterSpellOutStyle;
    EXPECT_TEXT("forty-two", [formatter stringFromNumber:@42]);
    formatter.numberStyle = NSNumberFormatterCurrencyStyle;
    formatter.currencyCode = @"GBP";
    EXPECT_TEXT("£3.02", [formatter stringFromNumber:@3.02]);
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    formatter.minimumFractionDigits = 2;
    EXPECT_TEXT("1.234,50", [[formatter copy] stringFromNumber:@1234.5]);
  }
  return failures;
}
