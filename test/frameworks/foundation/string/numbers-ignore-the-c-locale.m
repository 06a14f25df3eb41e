// A locale with a decimal comma and grouped thousands changes no result.
// localedef complains of the categories that the locale leaves out, and writes it all the same.
// REQUIRES: O0
// RUN: rm -rf %t.locales && mkdir %t.locales
// RUN: localedef -c -i %S/Inputs/comma.locale -f %S/Inputs/ascii.charmap %t.locales/comma 2>%t.log || true
// RUN: %objc -fobjc-arc %s -o %t && env LOCPATH=%t.locales %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    char own[16];
    EXPECT(setlocale(LC_NUMERIC, "comma"));
    EXPECT_TEXT("1.5 1234567", [NSString stringWithFormat:@"%g %'d", 1.5, 1234567]);
    EXPECT_TEXT("0.25", @0.25);
    EXPECT(@"2.5".doubleValue == 2.5 && @"2,5".doubleValue == 2);
    snprintf(own, sizeof own, "%g", 1.5);
    EXPECT(strcmp(own, "1,5") == 0); // the program keeps its locale
  }
  return failures;
}
