// Numbers and pieces of text are read from a string, and a failed scan moves nothing.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    EXPECT(@" -12abc".intValue == -12 && @"abc".intValue == 0 && @"3.9".integerValue == 3);
    EXPECT(@"99999999999".intValue == INT_MAX &&
           @"-99999999999999999999".longLongValue == LLONG_MIN);
    EXPECT(@"1.5e2x".doubleValue == 150 && @".25".floatValue == 0.25F);
    EXPECT(@"0x10".doubleValue == 0 && @"inf".doubleValue == 0 && @"nan".doubleValue == 0);
    EXPECT(@"YES".boolValue && @"true".boolValue && @" -007".boolValue);
    EXPECT(!@"NO".boolValue && !@"000".boolValue && !@"".boolValue);

    NSScanner *scanner =
        [NSScanner scannerWithString:@" -99999999999 4.e-1e 0xFFg 0x1.8p1 KEY = é😄;rest  "];
    int integer;
    unsigned hex;
    double real;
    NSString *text;
    EXPECT(![scanner scanString:@"x" intoString:NULL] && ![scanner scanUnsignedLongLong:NULL] &&
           scanner.scanLocation == 0);
    EXPECT([scanner scanInt:&integer] && integer == INT_MIN);
    EXPECT([scanner scanDouble:&real] && real == 0.4 && [scanner scanString:@"e" intoString:NULL]);
    EXPECT([scanner scanHexInt:&hex] && hex == 255 && [scanner scanString:@"g" intoString:NULL]);
    EXPECT([scanner scanHexDouble:&real] && real == 3);
    EXPECT([scanner scanString:@"key" intoString:&text] && [text isEqual:@"KEY"]);
    EXPECT(![scanner scanUpToString:@"=" intoString:NULL]);
    EXPECT([scanner scanCharactersFromSet:NSCharacterSet.symbolCharacterSet intoString:NULL]);
    EXPECT([scanner scanUpToString:@";" intoString:&text] && [text isEqual:@"é😄"] &&
           !scanner.atEnd);
    EXPECT([scanner scanUpToCharactersFromSet:NSCharacterSet.whitespaceCharacterSet
                                   intoString:&text]);
    EXPECT([text isEqual:@";rest"] && scanner.atEnd);
    EXPECT_RAISES(NSRangeException, "out of bounds", scanner.scanLocation = 99);

    scanner = [NSScanner scannerWithString:@"1,5"];
    scanner.locale = [NSLocale localeWithLocaleIdentifier:@"fr_FR"];
    NSDecimal decimal;
    EXPECT([scanner scanDecimal:&decimal]);
    EXPECT_TEXT("1.5", [NSDecimalNumber decimalNumberWithDecimal:decimal]);
    EXPECT(![[NSScanner scannerWithString:@"1p-10"] scanHexDouble:NULL] &&
           ![[NSScanner scannerWithString:@"0x"] scanHexDouble:NULL]);
  }
  return failures;
}
