// Dates are written and read by patterns, styles, locales and zones.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"

static void numbersMayLackTheirLeadingZeros(void) {
  NSDateFormatter *formatter = [[NSDateFormatter alloc] init];
  formatter.dateFormat = @"yyyy MM dd 'dd' HH:mm";
  EXPECT_TEXT("2014 02 03 dd 04:05",
              [formatter stringFromDate:[formatter dateFromString:@"2014 2 3 dd 4:5"]]);
  EXPECT(![formatter dateFromString:@"2014 2 30 dd 4:5"]);
}

int main(void) {
  @autoreleasepool {
    numbersMayLackTheirLeadingZeros();
    EXPECT_TEXT("en_US", NSLocale.currentLocale.localeIdentifier);
    EXPECT_TEXT("GMT+0530", [NSTimeZone timeZoneForSecondsFromGMT:19800].name);
    EXPECT_TEXT("GMT-0800", [NSTimeZone timeZoneWithName:@"GMT-8"].name);
    EXPECT(![NSTimeZone timeZoneWithName:@"Nowhere/Land"]);
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1600000000];
    EXPECT_TEXT("CST", [NSTimeZone timeZoneWithName:@"CST"].name);
    EXPECT_TEXT("CDT", [[NSTimeZone timeZoneWithName:@"CST"] abbreviationForDate:date]);
    EXPECT_TEXT("PDT", [[NSTimeZone timeZoneWithAbbreviation:@"PST"] abbreviationForDate:date]);

    NSDateFormatter *formatter = [NSDateFormatter new];
    EXPECT_TEXT("", [formatter stringFromDate:date]);
    formatter.dateFormat = @"yyyy-MM-dd h:mm:ss a";
    EXPECT_TEXT("2020-09-13 12:26:40 PM", [formatter stringFromDate:date]);
    EXPECT([[formatter dateFromString:@"2020-09-13 12:26:40 PM"] isEqual:date]);
    EXPECT(![formatter dateFromString:@"2020-02-30 1:00:00 AM"] &&
           ![formatter dateFromString:@"2020-02-03 1:00:00 AM x"]);
    formatter.dateFormat = @"yyyy-MM-dd HH:mm";
    EXPECT_TEXT("2020-01-02 03:04:00 +0000", [formatter dateFromString:@"2020-1-2 3:4"]);
    EXPECT_TEXT("2020-01-02 03:04:00 +0000", [formatter dateFromString:@"2020/01/02 03.04"]);
    EXPECT(![formatter dateFromString:@"2020 01 02 03:04"] &&
           ![formatter dateFromString:@"2020-01-02T03:04"]);
    NSDateFormatter *styled = [NSDateFormatter new];
    styled.dateStyle = styled.timeStyle = NSDateFormatterMediumStyle;
    EXPECT_TEXT("Sep 13, 2020 at 12:26:40 PM", [styled stringFromDate:date]);
    EXPECT([[styled dateFromString:@"Sep 13, 2020 at 12:26:40\u202fPM"] isEqual:date]);
    EXPECT([[styled dateFromString:@"Sep 13, 2020 at 12:26:40 PM"] isEqual:date]);
    formatter.dateFormat = @"HH:mm";
    EXPECT_TEXT("2000-01-01 09:30:00 +0000", [formatter dateFromString:@"09:30"]);
    formatter.dateFormat = @"yy";
    EXPECT_TEXT("1950-01-01 00:00:00 +0000", [formatter dateFromString:@"50"]);
    formatter.dateStyle = NSDateFormatterLongStyle;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    EXPECT_TEXT("13. September 2020", [[formatter copy] stringFromDate:date]);
    EXPECT_TEXT("Sonntag", formatter.weekdaySymbols[0]);

    NSISO8601DateFormatter *iso = [NSISO8601DateFormatter new];
    EXPECT_TEXT("2020-09-13T12:26:40Z", [iso stringFromDate:date]);
    EXPECT([[iso dateFromString:@"2020-09-13T14:26:40+02:00"] isEqual:date] &&
           ![iso dateFromString:@"2020-09-13"]);
  }
  return failures;
}
