// Where days, weeks and months begin and end, and how one unit lies in another.
#import "locale/calendar.h"

#include <math.h>

static const NSRange NO_RANGE = {NSNotFound, NSNotFound};
static const NSCalendarUnit WEEKS =
    NSWeekCalendarUnit | NSCalendarUnitWeekOfMonth | NSCalendarUnitWeekOfYear;
static const NSCalendarUnit YEARS = NSCalendarUnitYear | NSCalendarUnitYearForWeekOfYear;
static const NSCalendarUnit DAYS = NSCalendarUnitDay | NSCalendarUnitDayOfYear |
                                   NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal;

// Greater for a longer unit, and 0 for what is no unit.
static int rank(NSCalendarUnit unit) {
  const NSCalendarUnit ranks[] = {NSCalendarUnitNanosecond,
                                  NSCalendarUnitSecond,
                                  NSCalendarUnitMinute,
                                  NSCalendarUnitHour,
                                  DAYS,
                                  WEEKS,
                                  NSCalendarUnitMonth,
                                  NSCalendarUnitQuarter,
                                  YEARS,
                                  NSCalendarUnitEra};
  for (int i = 0; i < (int)(sizeof ranks / sizeof *ranks); i++)
    if (ranks[i] & unit)
      return __builtin_popcountl(unit) == 1 ? i + 1 : 0;
  return 0;
}

static bool liesIn(NSCalendarUnit smaller, NSCalendarUnit larger) {
  return rank(smaller) && rank(smaller) < rank(larger);
}

static NSRange limits(NSCalendar *calendar, NSCalendarUnit unit, UCalendarLimitType lowest,
                      UCalendarLimitType highest) {
  if (unit == NSCalendarUnitQuarter)
    return NSMakeRange(1, 4);
  if (unit == NSCalendarUnitNanosecond)
    return NSMakeRange(0, 1000000000);
  UCalendarDateFields field = calendar_field(unit);
  if (field == NO_FIELD)
    return NO_RANGE;
  AUTO_CLOSE UCalendar *cursor = calendar_open(calendar);
  UErrorCode status = U_ZERO_ERROR;
  NSInteger low =
      field == UCAL_DAY_OF_WEEK_IN_MONTH ? 1 : ucal_getLimit(cursor, field, lowest, &status);
  NSInteger high = ucal_getLimit(cursor, field, highest, &status);
  return NSMakeRange((NSUInteger)(low + (field == UCAL_MONTH)), (NSUInteger)(high - low + 1));
}

static int32_t fieldAt(UCalendar *cursor, UCalendarDateFields field, NSTimeInterval time) {
  calendar_move(cursor, time);
  return calendar_get(cursor, field);
}

static NSInteger daysBetween(UCalendar *cursor, NSTimeInterval start, NSTimeInterval end) {
  return fieldAt(cursor, UCAL_JULIAN_DAY, end) - fieldAt(cursor, UCAL_JULIAN_DAY, start);
}

// The number, from 1, of the `smaller` unit that holds `time`, in the `larger` one that holds it.
static NSInteger ordinal(UCalendar *cursor, NSCalendarUnit smaller, NSCalendarUnit larger,
                         NSTimeInterval time) {
  NSTimeInterval start = calendar_span(cursor, larger, time).start;
  NSInteger days = daysBetween(cursor, start, time);
  if (smaller & YEARS)
    return fieldAt(cursor, calendar_field(smaller), time);
  if (smaller & (NSCalendarUnitQuarter | NSCalendarUnitMonth)) {
    UErrorCode status = U_ZERO_ERROR;
    calendar_move(cursor, start);
    return ucal_getFieldDifference(cursor, icu_millis(time), UCAL_MONTH, &status) /
               (smaller == NSCalendarUnitQuarter ? 3 : 1) +
           1;
  }
  if (smaller & WEEKS) { // a first week with too few days is number 0
    NSInteger missing = daysBetween(cursor, calendar_span(cursor, smaller, start).start, start);
    return (days + missing) / 7 +
           (7 - missing >= ucal_getAttribute(cursor, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK));
  }
  if (smaller & (NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal) && !(larger & WEEKS))
    return days / 7 + 1;
  if (smaller & DAYS)
    return days + 1;

  // Times go by the clock, whatever daylight saving has done to it.
  NSInteger seconds = days * 86400 + (fieldAt(cursor, UCAL_MILLISECONDS_IN_DAY, time) -
                                      fieldAt(cursor, UCAL_MILLISECONDS_IN_DAY, start)) /
                                         1000;
  if (smaller != NSCalendarUnitNanosecond)
    return seconds / (smaller == NSCalendarUnitHour     ? 3600
                      : smaller == NSCalendarUnitMinute ? 60
                                                        : 1) +
           1;
  return larger == NSCalendarUnitEra
             ? NSNotFound
             : seconds * 1000000000 + (NSInteger)((time - floor(time)) * 1e9) + 1;
}

static BOOL report(span_t span, NSDate **start, NSTimeInterval *interval) {
  if (isnan(span.start))
    return NO;
  if (start)
    *start = [NSDate dateWithTimeIntervalSinceReferenceDate:span.start];
  if (interval)
    *interval = span.end - span.start;
  return YES;
}

static bool isWeekend(const UCalendar *cursor, NSTimeInterval time) {
  UErrorCode status = U_ZERO_ERROR;
  return ucal_isWeekend(cursor, icu_millis(time), &status);
}

// The run of weekend days, or of working days, that holds `time`.
static span_t runOfDays(UCalendar *cursor, NSTimeInterval time) {
  bool kind = isWeekend(cursor, time);
  span_t run = calendar_span(cursor, NSCalendarUnitDay, time);
  for (int i = 0; i < 7 && isWeekend(cursor, run.start - 1) == kind; i++)
    run.start = calendar_span(cursor, NSCalendarUnitDay, run.start - 1).start;
  for (int i = 0; i < 7 && isWeekend(cursor, run.end) == kind; i++)
    run.end = calendar_span(cursor, NSCalendarUnitDay, run.end).end;
  return run;
}

static BOOL isDaysFromToday(NSCalendar *calendar, NSDate *date, NSInteger days) {
  AUTO_CLOSE UCalendar *cursor = calendar_open(calendar);
  return date && daysBetween(cursor, NSDate.timeIntervalSinceReferenceDate,
                             date.timeIntervalSinceReferenceDate) == days;
}

@implementation NSCalendar (NSCalendarRanges)

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
  return limits(self, unit, UCAL_GREATEST_MINIMUM, UCAL_LEAST_MAXIMUM);
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit {
  return limits(self, unit, UCAL_MINIMUM, UCAL_MAXIMUM);
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller
                inUnit:(NSCalendarUnit)larger
               forDate:(NSDate *)date {
  if (!liesIn(smaller, larger))
    return NO_RANGE;
  if (rank(smaller) < rank(NSCalendarUnitDay) || smaller == NSCalendarUnitWeekday ||
      larger == NSCalendarUnitEra || (smaller == NSCalendarUnitWeekOfMonth && larger & YEARS))
    return [self maximumRangeOfUnit:smaller];

  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  NSTimeInterval time = date.timeIntervalSinceReferenceDate;
  span_t span = calendar_span(cursor, larger, time);
  if (larger & WEEKS) { // the days of the week that are in this month
    span_t month = calendar_span(cursor, NSCalendarUnitMonth, time);
    span = (span_t){fmax(span.start, month.start), fmin(span.end, month.end)};
  }
  NSInteger first = ordinal(cursor, smaller, larger, span.start);
  NSInteger count = ordinal(cursor, smaller, larger, span.end - 1) - first + 1;
  // Units keep their own numbers in a part of the year, as April is 4 in its quarter.
  if (larger & WEEKS ||
      (!(larger & YEARS) &&
       smaller & (NSCalendarUnitMonth | NSCalendarUnitWeekOfYear | NSCalendarUnitDayOfYear))) {
    calendar_move(cursor, span.start);
    first = calendar_value(cursor, smaller);
  }
  return NSMakeRange((NSUInteger)first, (NSUInteger)count);
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date {
  if (!liesIn(smaller, larger) || !isfinite(date.timeIntervalSinceReferenceDate))
    return NSNotFound;
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  return (NSUInteger)ordinal(cursor, smaller, larger, date.timeIntervalSinceReferenceDate);
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  return report(calendar_span(cursor, unit, date.timeIntervalSinceReferenceDate), start, interval);
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
  NSDate *start = nil;
  [self rangeOfUnit:NSCalendarUnitDay startDate:&start interval:NULL forDate:date];
  return start;
}

// Of several units, the smallest counts.
- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)units {
  NSCalendarUnit smallest = NSCalendarUnitEra;
  FOR_EACH_UNIT(unit) {
    if (units & unit && rank(unit) < rank(smallest))
      smallest = unit;
  }
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  NSTimeInterval left = calendar_span(cursor, smallest, first.timeIntervalSinceReferenceDate).start;
  NSTimeInterval right =
      calendar_span(cursor, smallest, second.timeIntervalSinceReferenceDate).start;
  return (left > right) - (left < right);
}

- (BOOL)isDate:(NSDate *)first equalToDate:(NSDate *)second toUnitGranularity:(NSCalendarUnit)unit {
  return [self compareDate:first toDate:second toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second {
  return [self isDate:first equalToDate:second toUnitGranularity:NSCalendarUnitDay];
}

- (BOOL)isDateInToday:(NSDate *)date {
  return isDaysFromToday(self, date, 0);
}

- (BOOL)isDateInYesterday:(NSDate *)date {
  return isDaysFromToday(self, date, -1);
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
  return isDaysFromToday(self, date, 1);
}

- (BOOL)isDateInWeekend:(NSDate *)date {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  return isWeekend(cursor, date.timeIntervalSinceReferenceDate);
}

- (BOOL)rangeOfWeekendStartDate:(NSDate **)start
                       interval:(NSTimeInterval *)interval
                 containingDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  NSTimeInterval time = date.timeIntervalSinceReferenceDate;
  return isWeekend(cursor, time) && report(runOfDays(cursor, time), start, interval);
}

- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  span_t run = runOfDays(cursor, date.timeIntervalSinceReferenceDate);
  for (int steps = isWeekend(cursor, run.start) ? 2 : 1; steps > 0; steps--)
    run = runOfDays(cursor, options & NSCalendarSearchBackwards ? run.start - 1 : run.end);
  return report(run, start, interval);
}

@end
