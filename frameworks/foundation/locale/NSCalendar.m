// A calendar's settings, the way between dates and their parts, and adding and subtracting.
#import "locale/calendar.h"
#import "support/raise.h"

#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>
#include <math.h>
#include <stdatomic.h>

NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierBuddhist = @"buddhist";
NSCalendarIdentifier const NSCalendarIdentifierChinese = @"chinese";
NSCalendarIdentifier const NSCalendarIdentifierCoptic = @"coptic";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret = @"ethiopic";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem = @"ethiopic-amete-alem";
NSCalendarIdentifier const NSCalendarIdentifierHebrew = @"hebrew";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSCalendarIdentifierIndian = @"indian";
NSCalendarIdentifier const NSCalendarIdentifierIslamic = @"islamic";
NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil = @"islamic-civil";
NSCalendarIdentifier const NSCalendarIdentifierJapanese = @"japanese";
NSCalendarIdentifier const NSCalendarIdentifierPersian = @"persian";
NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina = @"roc";
NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular = @"islamic-tbla";
NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura = @"islamic-umalqura";

NSString *const NSGregorianCalendar = @"gregorian";
NSString *const NSBuddhistCalendar = @"buddhist";
NSString *const NSChineseCalendar = @"chinese";
NSString *const NSHebrewCalendar = @"hebrew";
NSString *const NSIslamicCalendar = @"islamic";
NSString *const NSIslamicCivilCalendar = @"islamic-civil";
NSString *const NSJapaneseCalendar = @"japanese";
NSString *const NSRepublicOfChinaCalendar = @"roc";
NSString *const NSPersianCalendar = @"persian";
NSString *const NSIndianCalendar = @"indian";
NSString *const NSISO8601Calendar = @"iso8601";

// The order in which parts are set, added and measured. Where two that are set disagree, as a day
// and a weekday can, ICU believes the later.
static const NSCalendarUnit unitsInOrder[] = {
    NSCalendarUnitEra,        NSCalendarUnitYear,        NSCalendarUnitYearForWeekOfYear,
    NSCalendarUnitQuarter,    NSCalendarUnitMonth,       NSWeekCalendarUnit,
    NSCalendarUnitWeekOfYear, NSCalendarUnitWeekOfMonth, NSCalendarUnitWeekdayOrdinal,
    NSCalendarUnitWeekday,    NSCalendarUnitDayOfYear,   NSCalendarUnitDay,
    NSCalendarUnitHour,       NSCalendarUnitMinute,      NSCalendarUnitSecond,
    NSCalendarUnitNanosecond};
enum { UNIT_COUNT = sizeof unitsInOrder / sizeof *unitsInOrder };

// The seconds in a unit whose length never varies, or else 0.
static NSTimeInterval fixedLength(NSCalendarUnit unit) {
  if (unit == NSCalendarUnitNanosecond)
    return 1e-9;
  return unit == NSCalendarUnitHour     ? 3600
         : unit == NSCalendarUnitMinute ? 60
                                        : unit == NSCalendarUnitSecond;
}

static NSDate *dateAt(NSTimeInterval time) {
  return isnan(time) ? nil : [NSDate dateWithTimeIntervalSinceReferenceDate:time];
}

static NSTimeInterval fractionOf(NSDate *date) {
  return date.timeIntervalSinceReferenceDate - floor(date.timeIntervalSinceReferenceDate);
}

// The calendar, or a copy of it in another zone.
static NSCalendar *inZone(NSCalendar *calendar, NSTimeZone *zone) {
  if (zone) {
    calendar = [[calendar copy] autorelease];
    calendar.timeZone = zone;
  }
  return calendar;
}

static NSDateFormatter *formatterFor(NSCalendar *calendar) {
  NSDateFormatter *formatter = [[[NSDateFormatter alloc] init] autorelease];
  formatter.locale = calendar.locale;
  formatter.calendar = calendar;
  return formatter;
}

static void store(NSInteger *destination, NSInteger value) {
  if (destination)
    *destination = value;
}

@implementation NSCalendar {
  // 0 leaves each to the locale.
  _Atomic NSUInteger _firstWeekday, _minimumDaysInFirstWeek;
}

UCalendar *calendar_open(NSCalendar *self) {
  UCalendar *cursor =
      calendar_openNamed(calendar_localeIdentifier(self.locale, self.calendarIdentifier),
                         self.timeZone ?: NSTimeZone.defaultTimeZone);
  if (self->_firstWeekday)
    ucal_setAttribute(cursor, UCAL_FIRST_DAY_OF_WEEK, (int32_t)((self->_firstWeekday - 1) % 7 + 1));
  if (self->_minimumDaysInFirstWeek)
    ucal_setAttribute(cursor, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK,
                      (int32_t)MIN((NSUInteger)self->_minimumDaysInFirstWeek, 7UL));
  return cursor;
}

+ (NSCalendar *)currentCalendar {
  return [NSLocale.currentLocale objectForKey:NSLocaleCalendar];
}

+ (NSCalendar *)autoupdatingCurrentCalendar {
  NSCalendar *calendar = self.currentCalendar;
  calendar.timeZone = NSTimeZone.localTimeZone;
  return calendar;
}

+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier {
  return [[[self alloc] initWithCalendarIdentifier:identifier] autorelease];
}

- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier {
  if (!(self = [super init]))
    return nil;
  UErrorCode status = U_ZERO_ERROR;
  if (![identifier isEqual:NSCalendarIdentifierGregorian] &&
      ![icu_list(ucal_getKeywordValuesForLocale("calendar", "", false, &status))
          containsObject:identifier]) {
    [self release];
    return nil;
  }
  _calendarIdentifier = [identifier copy];
  _locale = [NSLocale.systemLocale retain];
  _timeZone = [NSTimeZone.defaultTimeZone retain];
  return self;
}

- (void)dealloc {
  [_calendarIdentifier release];
  [_locale release];
  [_timeZone release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSCalendar *copy = [[[self class] alloc] initWithCalendarIdentifier:self.calendarIdentifier];
  copy.locale = self.locale;
  copy.timeZone = self.timeZone;
  copy.firstWeekday = _firstWeekday;
  copy.minimumDaysInFirstWeek = _minimumDaysInFirstWeek;
  return copy;
}

- (BOOL)isEqual:(id)object {
  NSCalendar *other = object;
  return [other isKindOfClass:[NSCalendar class]] &&
         [self.calendarIdentifier isEqual:other.calendarIdentifier] &&
         [self.timeZone isEqual:other.timeZone] &&
         (self.locale == other.locale || [self.locale isEqual:other.locale]) &&
         self.firstWeekday == other.firstWeekday &&
         self.minimumDaysInFirstWeek == other.minimumDaysInFirstWeek;
}

- (NSUInteger)hash {
  return self.calendarIdentifier.hash;
}

- (NSUInteger)firstWeekday {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  return (NSUInteger)ucal_getAttribute(cursor, UCAL_FIRST_DAY_OF_WEEK);
}

- (void)setFirstWeekday:(NSUInteger)weekday {
  _firstWeekday = weekday;
}

- (NSUInteger)minimumDaysInFirstWeek {
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  return (NSUInteger)ucal_getAttribute(cursor, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
}

- (void)setMinimumDaysInFirstWeek:(NSUInteger)days {
  _minimumDaysInFirstWeek = days;
}

// clang-format off
#define SYMBOLS(name, setter, type) - (NSArray<NSString *> *)name { return formatterFor(self).name; }
DATE_SYMBOLS(SYMBOLS)
- (NSString *)AMSymbol { return formatterFor(self).AMSymbol; }
- (NSString *)PMSymbol { return formatterFor(self).PMSymbol; }
// clang-format on

// What is not given is that of the first moment of the year 1. A part that is too large carries
// over.
- (NSDate *)dateFromComponents:(NSDateComponents *)parts {
  if (!parts)
    return nil;
  AUTO_CLOSE UCalendar *cursor = calendar_open(inZone(self, parts.timeZone));
  ucal_clear(cursor);
  ucal_set(cursor, UCAL_YEAR, 1);
  ucal_set(cursor, UCAL_IS_LEAP_MONTH, parts.leapMonth);
  ucal_set(cursor, UCAL_DAY_OF_MONTH, 1);
  for (int i = 0; i < UNIT_COUNT; i++) {
    NSInteger value = [parts valueForComponent:unitsInOrder[i]];
    UCalendarDateFields field = calendar_field(unitsInOrder[i]);
    // With both years, a day of the month belongs to the plain one.
    bool isOverruled = field == UCAL_YEAR_WOY && parts.year != NSDateComponentUndefined &&
                       parts.day != NSDateComponentUndefined;
    if (value == NSDateComponentUndefined || field == NO_FIELD || isOverruled)
      continue;
    if (value <= INT32_MIN || value > INT32_MAX)
      return nil;
    ucal_set(cursor, field, (int32_t)value - (field == UCAL_MONTH));
  }
  // The old `week` names a date even with no weekday.
  if (parts.week != NSDateComponentUndefined && parts.day == NSDateComponentUndefined &&
      parts.weekday == NSDateComponentUndefined)
    ucal_set(cursor, UCAL_DAY_OF_WEEK, ucal_getAttribute(cursor, UCAL_FIRST_DAY_OF_WEEK));
  return dateAt(calendar_time(cursor) + (parts.nanosecond == NSDateComponentUndefined
                                             ? 0
                                             : (double)parts.nanosecond * 1e-9));
}

static NSDateComponents *timeParts(NSInteger era, NSInteger hour, NSInteger minute,
                                   NSInteger second, NSInteger nanosecond) {
  NSDateComponents *parts = [[[NSDateComponents alloc] init] autorelease];
  parts.era = era;
  parts.hour = hour;
  parts.minute = minute;
  parts.second = second;
  parts.nanosecond = nanosecond;
  return parts;
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  NSDateComponents *parts = timeParts(era, hour, minute, second, nanosecond);
  parts.year = year;
  parts.month = month;
  parts.day = day;
  return [self dateFromComponents:parts];
}

- (NSDate *)dateWithEra:(NSInteger)era
      yearForWeekOfYear:(NSInteger)year
             weekOfYear:(NSInteger)week
                weekday:(NSInteger)weekday
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  NSDateComponents *parts = timeParts(era, hour, minute, second, nanosecond);
  parts.yearForWeekOfYear = year;
  parts.weekOfYear = week;
  parts.weekday = weekday;
  return [self dateFromComponents:parts];
}

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
  return [[self components:unit fromDate:date] valueForComponent:unit];
}

static NSDateComponents *emptyParts(NSCalendar *calendar, NSCalendarUnit units) {
  NSDateComponents *parts = [[[NSDateComponents alloc] init] autorelease];
  if (units & NSCalendarUnitCalendar)
    parts.calendar = calendar;
  if (units & NSCalendarUnitTimeZone)
    parts.timeZone = calendar.timeZone;
  return parts;
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
  NSDateComponents *parts = emptyParts(self, units);
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  calendar_move(cursor, date.timeIntervalSinceReferenceDate);
  FOR_EACH_UNIT(unit) {
    if (units & unit)
      [parts setValue:calendar_value(cursor, unit) forComponent:unit];
  }
  if (units & NSCalendarUnitMonth)
    parts.leapMonth = calendar_get(cursor, UCAL_IS_LEAP_MONTH) != 0;
  if (units & NSCalendarUnitNanosecond)
    parts.nanosecond = (NSInteger)fmax(fractionOf(date) * 1e9, 0);
  return parts;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
  return [inZone(self, zone) components:~(NSWeekCalendarUnit | NSCalendarUnitDayOfYear)
                               fromDate:date];
}

- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date {
  NSDateComponents *parts = [self components:~NSCalendarUnitCalendar fromDate:date];
  store(era, parts.era);
  store(year, parts.year);
  store(month, parts.month);
  store(day, parts.day);
}

- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)weekday
             fromDate:(NSDate *)date {
  NSDateComponents *parts = [self components:~NSCalendarUnitCalendar fromDate:date];
  store(era, parts.era);
  store(year, parts.yearForWeekOfYear);
  store(week, parts.weekOfYear);
  store(weekday, parts.weekday);
}

- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date {
  NSDateComponents *parts = [self components:~NSCalendarUnitCalendar fromDate:date];
  store(hour, parts.hour);
  store(minute, parts.minute);
  store(second, parts.second);
  store(nanosecond, parts.nanosecond);
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)parts
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
  if (!date)
    return nil;
  AUTO_CLOSE UCalendar *cursor = calendar_open(inZone(self, parts.timeZone));
  calendar_move(cursor, date.timeIntervalSinceReferenceDate);
  bool wraps = options & NSCalendarWrapComponents;
  NSTimeInterval rest = fractionOf(date);
  UErrorCode status = U_ZERO_ERROR;
  for (int i = 0; i < UNIT_COUNT; i++) {
    NSCalendarUnit unit = unitsInOrder[i];
    NSInteger amount = [parts valueForComponent:unit];
    // A Mac does not add quarters.
    if (amount == NSDateComponentUndefined || amount == 0 || unit == NSCalendarUnitQuarter)
      continue;
    if (unit == NSCalendarUnitNanosecond || (fixedLength(unit) && !wraps))
      rest += (double)amount * fixedLength(unit);
    else if (amount < INT32_MIN || amount > INT32_MAX)
      return nil;
    else
      (wraps ? ucal_roll : ucal_add)(cursor, calendar_field(unit), (int32_t)amount, &status);
  }
  return U_SUCCESS(status) ? dateAt(calendar_time(cursor) + rest) : nil;
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
  NSDateComponents *parts = emptyParts(self, 0);
  [parts setValue:value forComponent:unit];
  return [self dateByAddingComponents:parts toDate:date options:options];
}

// Moves the cursor towards `goal` by as many whole units as fit, and gives their number.
static NSInteger advance(UCalendar *cursor, NSCalendarUnit unit, NSTimeInterval goal) {
  UErrorCode status = U_ZERO_ERROR;
  NSTimeInterval start = calendar_time(cursor);
  if (fixedLength(unit)) {
    NSTimeInterval count = trunc((goal - start) / fixedLength(unit));
    if (unit != NSCalendarUnitNanosecond)
      calendar_move(cursor, start + count * fixedLength(unit));
    return fabs(count) < 0x1p63 ? (NSInteger)count : NSDateComponentUndefined;
  }
  // An era has no length to step by, and a Mac does not count quarters either.
  if (unit == NSCalendarUnitEra || unit == NSCalendarUnitQuarter)
    return 0;
  int32_t count = ucal_getFieldDifference(cursor, icu_millis(goal), calendar_field(unit), &status);
  return U_SUCCESS(status) ? count : NSDateComponentUndefined;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
  NSDateComponents *parts = emptyParts(self, units);
  AUTO_CLOSE UCalendar *cursor = calendar_open(self);
  calendar_move(cursor, start.timeIntervalSinceReferenceDate);
  NSTimeInterval goal = end.timeIntervalSinceReferenceDate - fractionOf(start);
  // Two dates a whole number of seconds apart can differ by a rounding error more or less.
  if (fabs(goal - round(goal)) < 5e-7)
    goal = round(goal);
  for (int i = 0; i < UNIT_COUNT && isfinite(goal); i++)
    if (units & unitsInOrder[i])
      [parts setValue:advance(cursor, unitsInOrder[i], goal) forComponent:unitsInOrder[i]];
  return parts;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options {
  return [self components:units
                 fromDate:[start.calendar ?: self dateFromComponents:start]
                   toDate:[end.calendar ?: self dateFromComponents:end]
                  options:options];
}

@end
