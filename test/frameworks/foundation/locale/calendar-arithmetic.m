// A calendar counts by the clock, through short months and daylight saving.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"

static NSCalendar *calendar;

static NSDate *at(NSInteger year, NSInteger month, NSInteger day, NSInteger hour) {
  return [calendar dateWithEra:1
                          year:year
                         month:month
                           day:day
                          hour:hour
                        minute:0
                        second:0
                    nanosecond:0];
}

static void quartersTakeNoMonthsFromADifference(void) {
  NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
  NSDateComponents *parts = [calendar components:NSCalendarUnitQuarter | NSCalendarUnitMonth
                                        fromDate:[NSDate dateWithTimeIntervalSince1970:0]
                                          toDate:[NSDate dateWithTimeIntervalSince1970:350 * 86400]
                                         options:0];
  EXPECT(parts.quarter == 0 && parts.month == 11);
}

int main(void) {
  @autoreleasepool {
    quartersTakeNoMonthsFromADifference();
    calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
    EXPECT_TEXT("2021-03-14 05:00:00 +0000", [calendar startOfDayForDate:at(2021, 3, 14, 12)]);
    EXPECT_TEXT("2021-11-07 05:00:00 +0000", at(2021, 11, 7, 1));
    EXPECT([[calendar dateByAddingUnit:NSCalendarUnitMonth
                                 value:1
                                toDate:at(2020, 1, 31, 9)
                               options:0] isEqual:at(2020, 2, 29, 9)]);
    NSDateComponents *age =
        [calendar components:NSCalendarUnitYear | NSCalendarUnitDay | NSCalendarUnitHour
                    fromDate:at(2000, 3, 1, 0)
                      toDate:at(2021, 3, 20, 5)
                     options:0];
    EXPECT(age.year == 21 && age.day == 19 && age.hour == 5);
    NSTimeInterval length;
    [calendar rangeOfUnit:NSCalendarUnitDay
                startDate:NULL
                 interval:&length
                  forDate:at(2021, 3, 14, 12)];
    EXPECT(length == 23 * 3600);
    EXPECT_TEXT("{1, 29}", NSStringFromRange([calendar rangeOfUnit:NSCalendarUnitDay
                                                            inUnit:NSCalendarUnitMonth
                                                           forDate:at(2020, 2, 3, 0)]));
    EXPECT([calendar ordinalityOfUnit:NSCalendarUnitDay
                               inUnit:NSCalendarUnitYear
                              forDate:at(2020, 12, 31, 0)] == 366);
    EXPECT_TEXT("2021-03-14 07:00:00 +0000", [calendar dateBySettingHour:2
                                                                  minute:30
                                                                  second:0
                                                                  ofDate:at(2021, 3, 14, 12)
                                                                 options:0]);

    NSDateComponents *parts = [NSDateComponents new];
    parts.month = 2;
    parts.day = 29;
    EXPECT([[calendar nextDateAfterDate:at(2021, 1, 1, 0)
                     matchingComponents:parts
                                options:NSCalendarMatchStrictly] isEqual:at(2024, 2, 29, 0)]);
    EXPECT([[calendar nextDateAfterDate:at(2021, 1, 1, 0)
                     matchingComponents:parts
                                options:NSCalendarMatchNextTime] isEqual:at(2021, 3, 1, 0)]);
    parts.year = 2021;
    EXPECT(![parts isValidDateInCalendar:calendar]);

    // Each of these gives back the date that it was taken from.
    for (int i = 0; i < 200; i++) {
      NSDate *date = at(1900 + next_random(200), 1, 1 + next_random(366), 12);
      EXPECT([[calendar dateFromComponents:[calendar componentsInTimeZone:calendar.timeZone
                                                                 fromDate:date]] isEqual:date]);
      NSCalendarUnit week = NSCalendarUnitYearForWeekOfYear | NSCalendarUnitWeekOfYear;
      EXPECT([[calendar
          dateFromComponents:[calendar components:week | NSCalendarUnitWeekday | NSCalendarUnitHour
                                         fromDate:date]] isEqual:date]);
      NSDate *start;
      [calendar rangeOfUnit:NSCalendarUnitWeekOfYear startDate:&start interval:NULL forDate:date];
      EXPECT([[calendar dateFromComponents:[calendar components:week
                                                       fromDate:date]] isEqual:start]);
    }

    NSCalendar *plain = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    plain.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:0];
    NSDate *february = [plain dateWithEra:1
                                     year:2010
                                    month:2
                                      day:20
                                     hour:3
                                   minute:4
                                   second:5
                               nanosecond:0];
    EXPECT_TEXT("2010-02-28 03:04:05 +0000",
                [plain nextDateAfterDate:february
                            matchingUnit:NSCalendarUnitDay
                                   value:31
                                 options:NSCalendarMatchPreviousTimePreservingSmallerUnits]);
    EXPECT([plain rangeOfUnit:NSCalendarUnitWeekOfMonth inUnit:NSCalendarUnitYear forDate:february]
               .length == 6);
    NSDateComponents *third = [NSDateComponents new];
    third.year = 2000;
    third.week = 3;
    EXPECT_TEXT("2000-01-09 00:00:00 +0000", [plain dateFromComponents:third]);
  }
  return failures;
}
