#import "locale/calendar.h"
#import "support/raise.h"

#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>
#include <math.h>
#include <unicode/uloc.h>

// About 140,000 years. Foundation's calendars end there, and so do the first and last eras.
static const NSTimeInterval FARTHEST = 0x1p42;

UCalendar *calendar_openNamed(NSString *localeIdentifier, NSTimeZone *zone) {
  UErrorCode status = U_ZERO_ERROR;
  NSString *name = calendar_zoneIdentifier(zone);
  UCalendar *cursor = ucal_open(ICU_TEXT(name), localeIdentifier.UTF8String, UCAL_DEFAULT, &status);
  if (!cursor)
    raiseFormat(NSInvalidArgumentException, @"there is no calendar for the locale '%@': %s",
                localeIdentifier, u_errorName(status));
  ucal_setAttribute(cursor, UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
  return cursor;
}

NSString *calendar_localeIdentifier(NSLocale *locale, NSCalendarIdentifier identifier) {
  char name[2 * ULOC_FULLNAME_CAPACITY] = {0};
  UErrorCode status = U_ZERO_ERROR;
  uloc_getName(locale.localeIdentifier.UTF8String ?: "", name, ULOC_FULLNAME_CAPACITY, &status);
  uloc_setKeywordValue("calendar", identifier.UTF8String, name, sizeof name, &status);
  return (U_SUCCESS(status) ? @(name) : nil) ?: [@"@calendar=" stringByAppendingString:identifier];
}

void calendar_move(UCalendar *cursor, NSTimeInterval time) {
  UErrorCode status = U_ZERO_ERROR;
  ucal_setMillis(cursor, icu_millis(floor(fmax(-2 * FARTHEST, fmin(time, 2 * FARTHEST)))), &status);
}

NSTimeInterval calendar_time(const UCalendar *cursor) {
  UErrorCode status = U_ZERO_ERROR;
  UDate millis = ucal_getMillis(cursor, &status);
  return U_SUCCESS(status) ? millis / 1000 - NSTimeIntervalSince1970 : NAN;
}

int32_t calendar_get(const UCalendar *cursor, UCalendarDateFields field) {
  UErrorCode status = U_ZERO_ERROR;
  return ucal_get(cursor, field, &status);
}

void calendar_add(UCalendar *cursor, UCalendarDateFields field, int32_t amount) {
  UErrorCode status = U_ZERO_ERROR;
  ucal_add(cursor, field, amount, &status);
}

UCalendarDateFields calendar_field(NSCalendarUnit unit) {
  static const struct {
    NSCalendarUnit unit;
    UCalendarDateFields field;
  } fields[] = {
      {NSCalendarUnitEra, UCAL_ERA},
      {NSCalendarUnitYear, UCAL_YEAR},
      {NSCalendarUnitMonth, UCAL_MONTH},
      {NSCalendarUnitDay, UCAL_DAY_OF_MONTH},
      {NSCalendarUnitHour, UCAL_HOUR_OF_DAY},
      {NSCalendarUnitMinute, UCAL_MINUTE},
      {NSCalendarUnitSecond, UCAL_SECOND},
      {NSWeekCalendarUnit, UCAL_WEEK_OF_YEAR},
      {NSCalendarUnitWeekday, UCAL_DAY_OF_WEEK},
      {NSCalendarUnitWeekdayOrdinal, UCAL_DAY_OF_WEEK_IN_MONTH},
      {NSCalendarUnitWeekOfMonth, UCAL_WEEK_OF_MONTH},
      {NSCalendarUnitWeekOfYear, UCAL_WEEK_OF_YEAR},
      {NSCalendarUnitYearForWeekOfYear, UCAL_YEAR_WOY},
      {NSCalendarUnitDayOfYear, UCAL_DAY_OF_YEAR},
  };
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
    if (fields[i].unit == unit)
      return fields[i].field;
  return NO_FIELD;
}

NSInteger calendar_value(const UCalendar *cursor, NSCalendarUnit unit) {
  if (unit == NSCalendarUnitQuarter)
    return MIN(calendar_get(cursor, UCAL_MONTH) / 3 + 1, 4);
  UCalendarDateFields field = calendar_field(unit);
  return field == NO_FIELD ? NSDateComponentUndefined
                           : calendar_get(cursor, field) + (field == UCAL_MONTH);
}

// The first second of a later era than `era`, by bisection.
static NSTimeInterval endOfEra(UCalendar *cursor, int32_t era) {
  NSTimeInterval before = -FARTHEST - 1, after = FARTHEST;
  while (after - before > 1) {
    NSTimeInterval middle = floor((before + after) / 2);
    calendar_move(cursor, middle);
    *(calendar_get(cursor, UCAL_ERA) > era ? &after : &before) = middle;
  }
  return after;
}

// Where the day begins that has this number. That is not midnight if the clocks skipped it.
static NSTimeInterval startOfDay(UCalendar *cursor, int32_t julianDay) {
  ucal_clear(cursor);
  ucal_set(cursor, UCAL_JULIAN_DAY, julianDay);
  return calendar_time(cursor);
}

static int32_t daysIntoWeek(const UCalendar *cursor) {
  return (calendar_get(cursor, UCAL_DAY_OF_WEEK) -
          ucal_getAttribute(cursor, UCAL_FIRST_DAY_OF_WEEK) + 7) %
         7;
}

// The number of the first day of the unit that the cursor is in.
static int32_t firstDay(UCalendar *cursor, NSCalendarUnit unit) {
  int32_t today = calendar_get(cursor, UCAL_JULIAN_DAY);
  switch (unit) {
  case NSCalendarUnitYear:
    return today - calendar_get(cursor, UCAL_DAY_OF_YEAR) + 1;
  case NSCalendarUnitYearForWeekOfYear:
    return today - daysIntoWeek(cursor) - 7 * (calendar_get(cursor, UCAL_WEEK_OF_YEAR) - 1);
  case NSCalendarUnitQuarter:
    ucal_set(cursor, UCAL_MONTH, 3 * ((int32_t)calendar_value(cursor, unit) - 1));
    __attribute__((fallthrough));
  case NSCalendarUnitMonth:
    ucal_set(cursor, UCAL_DAY_OF_MONTH, 1);
    return calendar_get(cursor, UCAL_JULIAN_DAY);
  case NSWeekCalendarUnit:
  case NSCalendarUnitWeekOfMonth:
  case NSCalendarUnitWeekOfYear:
    return today - daysIntoWeek(cursor);
  default:
    return today;
  }
}

// A number of days that surely leads from the first day of a unit into the next unit.
static int32_t daysToNext(NSCalendarUnit unit) {
  if (unit & (NSCalendarUnitYear | NSCalendarUnitYearForWeekOfYear))
    return 400;
  if (unit == NSCalendarUnitQuarter)
    return 130;
  return unit & (NSWeekCalendarUnit | NSCalendarUnitWeekOfMonth | NSCalendarUnitWeekOfYear) ? 7 : 1;
}

span_t calendar_span(UCalendar *cursor, NSCalendarUnit unit, NSTimeInterval time) {
  if (unit == NSCalendarUnitNanosecond)
    return (span_t){time, time + 1e-9};
  calendar_move(cursor, time);
  if (calendar_value(cursor, unit) == NSDateComponentUndefined)
    return (span_t){NAN, NAN};
  if (unit == NSCalendarUnitEra) {
    int32_t era = calendar_get(cursor, UCAL_ERA);
    return (span_t){endOfEra(cursor, era - 1), endOfEra(cursor, era)};
  }
  if (unit & (NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond)) {
    int length = unit == NSCalendarUnitHour ? 3600 : unit == NSCalendarUnitMinute ? 60 : 1;
    NSTimeInterval start =
        floor(time) - calendar_get(cursor, UCAL_MILLISECONDS_IN_DAY) / 1000 % length;
    return (span_t){start, start + length};
  }
  int32_t first = firstDay(cursor, unit);
  NSTimeInterval start = startOfDay(cursor, first);
  if (unit == NSCalendarUnitMonth) // which may be as short as five days
    calendar_add(cursor, UCAL_MONTH, 1);
  else
    calendar_move(cursor, startOfDay(cursor, first + daysToNext(unit)));
  return (span_t){start, startOfDay(cursor, firstDay(cursor, unit))};
}
