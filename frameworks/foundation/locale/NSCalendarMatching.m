// Finding the next date that has given parts.
//
// The search walks over the days, and leaps over each era, year or month that cannot match. On a
// day that does, it tries the times that can. A part that is not given is free if a smaller one is
// given, and otherwise is as low as it can be: asking for 9 o'clock finds 9:00:00 on any day.
#import "locale/calendar.h"

#include <math.h>

// The rarest date, a 29th of February on a given weekday, takes under 2,000 steps, and a year one
// step for each year that it is away.
enum { MOST_STEPS = 20000 };

// From the longest to the shortest.
static const NSCalendarUnit dateUnits[] = {
    NSCalendarUnitEra,        NSCalendarUnitYear,        NSCalendarUnitYearForWeekOfYear,
    NSCalendarUnitQuarter,    NSCalendarUnitMonth,       NSWeekCalendarUnit,
    NSCalendarUnitWeekOfYear, NSCalendarUnitWeekOfMonth, NSCalendarUnitWeekdayOrdinal,
    NSCalendarUnitWeekday,    NSCalendarUnitDayOfYear,   NSCalendarUnitDay};
static const NSCalendarUnit timeUnits[] = {NSCalendarUnitHour, NSCalendarUnitMinute,
                                           NSCalendarUnitSecond, NSCalendarUnitNanosecond};

typedef struct search_t {
  UCalendar *cursor;
  NSDateComponents *parts;
  NSCalendarOptions options;
  NSTimeInterval origin;
  NSUInteger smallest; // the unit, of the parts that are given
  int low[3], high[3]; // the hours, minutes and seconds to try
  NSTimeInterval best; // NaN until there is a match
  bool isExact;
} search_t;

static bool isGiven(NSDateComponents *parts, NSCalendarUnit unit) {
  return [parts valueForComponent:unit] != NSDateComponentUndefined;
}

static bool goesBack(const search_t *search) { return search->options & NSCalendarSearchBackwards; }

// Keeps `time` if it is the nearest so far on the right side of the origin.
static void offer(search_t *search, NSTimeInterval time, bool isExact) {
  if (isGiven(search->parts, NSCalendarUnitNanosecond))
    time += (double)search->parts.nanosecond * 1e-9;
  double sign = goesBack(search) ? -1 : 1;
  if (sign * time > sign * search->origin && !(sign * time >= sign * search->best)) {
    search->best = time;
    search->isExact = isExact;
  }
}

static NSTimeInterval resolve(UCalendar *cursor, int32_t day, int second,
                              UCalendarWallTimeOption ifSkipped,
                              UCalendarWallTimeOption ifRepeated) {
  ucal_clear(cursor);
  ucal_setAttribute(cursor, UCAL_SKIPPED_WALL_TIME, ifSkipped);
  ucal_setAttribute(cursor, UCAL_REPEATED_WALL_TIME, ifRepeated);
  ucal_set(cursor, UCAL_JULIAN_DAY, day);
  ucal_set(cursor, UCAL_MILLISECONDS_IN_DAY, second * 1000);
  NSTimeInterval time = calendar_time(cursor);
  ucal_setAttribute(cursor, UCAL_SKIPPED_WALL_TIME, UCAL_WALLTIME_LAST);
  ucal_setAttribute(cursor, UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
  calendar_move(cursor, time);
  return time;
}

// Offers one time on the clock, which daylight saving may skip or repeat.
static void tryTime(search_t *search, int32_t day, int second, bool isExact) {
  UCalendarWallTimeOption ifSkipped = UCAL_WALLTIME_NEXT_VALID;
  if (search->options & NSCalendarMatchPreviousTimePreservingSmallerUnits)
    ifSkipped = UCAL_WALLTIME_FIRST;
  else if (search->options & NSCalendarMatchNextTimePreservingSmallerUnits)
    ifSkipped = UCAL_WALLTIME_LAST;
  bool hasHour = isGiven(search->parts, NSCalendarUnitHour),
       isAnyHour = search->low[0] < search->high[0];
  bool takesLast = search->options & NSCalendarMatchLast;

  NSTimeInterval time = resolve(search->cursor, day, second,
                                isAnyHour || hasHour ? ifSkipped : UCAL_WALLTIME_NEXT_VALID,
                                takesLast ? UCAL_WALLTIME_LAST : UCAL_WALLTIME_FIRST);
  bool isSkipped = calendar_get(search->cursor, UCAL_MILLISECONDS_IN_DAY) != second * 1000;
  if (isSkipped && (isAnyHour || (hasHour && search->options & NSCalendarMatchStrictly)))
    return;
  offer(search, time, isExact && !(isSkipped && hasHour));
  if (isAnyHour)
    offer(search,
          resolve(search->cursor, day, second, ifSkipped,
                  takesLast ? UCAL_WALLTIME_FIRST : UCAL_WALLTIME_LAST),
          isExact);
}

static void tryDay(search_t *search, int32_t day, bool isExact) {
  const NSTimeInterval SLACK = 3 * 3600; // more than an hour and any change of the clocks
  for (int i = search->low[0]; i <= search->high[0]; i++) {
    int hour = goesBack(search) ? search->high[0] + search->low[0] - i : i;
    NSTimeInterval start =
        resolve(search->cursor, day, hour * 3600, UCAL_WALLTIME_LAST, UCAL_WALLTIME_FIRST);
    bool isBehind = (goesBack(search) ? start - search->origin : search->origin - start) > SLACK;
    if (isBehind || fabs(start - search->best) > SLACK)
      continue;
    for (int minute = search->low[1]; minute <= search->high[1]; minute++)
      for (int second = search->low[2]; second <= search->high[2]; second++)
        tryTime(search, day, hour * 3600 + minute * 60 + second, isExact);
  }
}

// Offers a day in place of one that does not exist. Unless a time is given, it has the origin's.
static void tryInstead(search_t *search, int32_t day) {
  if (search->smallest != NSCalendarUnitDay)
    return tryDay(search, day, false);
  calendar_move(search->cursor, search->origin);
  tryTime(search, day, calendar_get(search->cursor, UCAL_MILLISECONDS_IN_DAY) / 1000, false);
}

// The longest unit in which the cursor's day differs from the parts, or 0.
static NSCalendarUnit mismatch(const search_t *search) {
  for (size_t i = 0; i < sizeof dateUnits / sizeof *dateUnits; i++) {
    NSCalendarUnit unit = dateUnits[i];
    if (!isGiven(search->parts, unit))
      continue;
    if ([search->parts valueForComponent:unit] != calendar_value(search->cursor, unit) ||
        (unit == NSCalendarUnitMonth &&
         search->parts.leapMonth != calendar_get(search->cursor, UCAL_IS_LEAP_MONTH)))
      return unit;
  }
  return 0;
}

// Whether the cursor is on the last day of a month that is too short for the day that is wanted.
static bool endsShortMonth(const search_t *search) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t last = ucal_getLimit(search->cursor, UCAL_DAY_OF_MONTH, UCAL_ACTUAL_MAXIMUM, &status);
  return calendar_get(search->cursor, UCAL_DAY_OF_MONTH) == last && search->parts.day > last &&
         search->parts.day <=
             ucal_getLimit(search->cursor, UCAL_DAY_OF_MONTH, UCAL_MAXIMUM, &status);
}

// Looks at the day that holds `time`, and gives the unit to step over.
static NSCalendarUnit visit(search_t *search, NSTimeInterval time) {
  calendar_move(search->cursor, time);
  int32_t day = calendar_get(search->cursor, UCAL_JULIAN_DAY);
  NSCalendarUnit wrong = mismatch(search);
  if (!wrong && search->smallest & (NSCalendarUnitHour | NSCalendarUnitMinute |
                                    NSCalendarUnitSecond | NSCalendarUnitNanosecond)) {
    tryDay(search, day, true);
  } else if (!wrong) {
    NSTimeInterval start = calendar_span(search->cursor, search->smallest, time).start;
    if (search->smallest == NSCalendarUnitWeekOfMonth)
      start = fmax(start, calendar_span(search->cursor, NSCalendarUnitMonth, time).start);
    offer(search, start, true);
  } else if (wrong == NSCalendarUnitDay && !(search->options & NSCalendarMatchStrictly) &&
             endsShortMonth(search)) {
    if (search->options & NSCalendarMatchPreviousTimePreservingSmallerUnits)
      tryInstead(search, day);
    else if (search->options & NSCalendarMatchNextTimePreservingSmallerUnits)
      tryInstead(search, day + 1);
    else
      offer(search, calendar_span(search->cursor, NSCalendarUnitDay, time).end, false);
  }
  // A week can run on into a month or year in which it has another number.
  return wrong && wrong != NSCalendarUnitWeekOfMonth ? wrong : NSCalendarUnitDay;
}

// False if no time can match.
static bool prepare(search_t *search) {
  for (size_t i = 0; i < sizeof dateUnits / sizeof *dateUnits; i++)
    if (isGiven(search->parts, dateUnits[i]))
      search->smallest = dateUnits[i];
  bool hasSmaller = false;
  for (int i = 3; i >= 0; i--) {
    NSInteger value = [search->parts valueForComponent:timeUnits[i]];
    int highest = i == 0 ? 23 : i < 3 ? 59 : 999999999;
    bool given = value != NSDateComponentUndefined;
    if (given && (value < 0 || value > highest))
      return false;
    if (i < 3) {
      search->low[i] = given ? (int)value : 0;
      search->high[i] = given ? (int)value : hasSmaller ? highest : 0;
    }
    if (given && !hasSmaller)
      search->smallest = timeUnits[i];
    hasSmaller |= given;
  }
  return search->smallest != 0;
}

static NSDate *findNext(NSCalendar *calendar, NSDate *date, NSDateComponents *parts,
                        NSCalendarOptions options, BOOL *isExact) {
  AUTO_CLOSE UCalendar *cursor = calendar_open(calendar);
  search_t search = {.cursor = cursor,
                     .parts = parts,
                     .options = options,
                     .origin = date.timeIntervalSinceReferenceDate,
                     .best = NAN};
  if (!date || !parts || !prepare(&search))
    return nil;
  // The day before may stand in for a missing one, with a time on this day.
  NSTimeInterval time = goesBack(&search)
                            ? search.origin
                            : calendar_span(cursor, NSCalendarUnitDay, search.origin).start - 1;
  for (int step = 0; step < MOST_STEPS && isnan(search.best); step++) {
    span_t span = calendar_span(cursor, visit(&search, time), time);
    NSTimeInterval next = goesBack(&search) ? span.start - 1 : span.end;
    if (next == time)
      break;
    time = next;
  }
  *isExact = search.isExact;
  return isnan(search.best) ? nil : [NSDate dateWithTimeIntervalSinceReferenceDate:search.best];
}

@implementation NSCalendar (NSCalendarMatching)

- (void)enumerateDatesStartingAfterDate:(NSDate *)date
                     matchingComponents:(NSDateComponents *)parts
                                options:(NSCalendarOptions)options
                             usingBlock:(void(NS_NOESCAPE ^)(NSDate *, BOOL, BOOL *))block {
  BOOL isExact = NO, stop = NO;
  while (!stop && (date = findNext(self, date, parts, options, &isExact)))
    block(date, isExact, &stop);
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)parts
                      options:(NSCalendarOptions)options {
  return findNext(self, date, parts, options, &(BOOL){NO});
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options {
  NSDateComponents *parts = [[[NSDateComponents alloc] init] autorelease];
  [parts setValue:value forComponent:unit];
  return [self nextDateAfterDate:date matchingComponents:parts options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options {
  NSDateComponents *parts = [[[NSDateComponents alloc] init] autorelease];
  parts.hour = hour;
  parts.minute = minute;
  parts.second = second;
  return [self nextDateAfterDate:date matchingComponents:parts options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  if ([self component:unit fromDate:date] == value)
    return date;
  return [self nextDateAfterDate:date matchingUnit:unit value:value options:options];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  return [self nextDateAfterDate:[[self startOfDayForDate:date] dateByAddingTimeInterval:-0.5]
                    matchingHour:hour
                          minute:minute
                          second:second
                         options:options & ~NSCalendarSearchBackwards];
}

// A date has less precision than a nanosecond, so those need only be near.
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)parts {
  NSDateComponents *actual = [self components:~NSCalendarUnitCalendar fromDate:date];
  FOR_EACH_UNIT(unit) {
    double error = (double)[parts valueForComponent:unit] - (double)[actual valueForComponent:unit];
    if (isGiven(parts, unit) && fabs(error) > (unit == NSCalendarUnitNanosecond ? 500 : 0))
      return NO;
  }
  return !parts.leapMonth || actual.leapMonth;
}

@end
