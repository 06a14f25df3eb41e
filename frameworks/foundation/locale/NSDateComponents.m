#import "locale/calendar.h"
#import "support/hash.h"

#import <Foundation/NSTimeZone.h>
#include <string.h>

// A unit is one bit, whose position is the index of its value.
enum { UNIT_COUNT = __builtin_ctzl(NSCalendarUnitDayOfYear) + 1 };

static bool isNumbered(NSCalendarUnit unit) {
  return __builtin_popcountl(unit) == 1 && unit >= NSCalendarUnitEra &&
         unit <= NSCalendarUnitDayOfYear;
}

static bool bothNilOrEqual(id left, id right) { return left == right || [left isEqual:right]; }

@implementation NSDateComponents {
  NSInteger _values[UNIT_COUNT];
}

- (instancetype)init {
  if ((self = [super init]))
    for (int i = 0; i < UNIT_COUNT; i++)
      _values[i] = NSDateComponentUndefined;
  return self;
}

- (void)dealloc {
  [_calendar release];
  [_timeZone release];
  [super dealloc];
}

// clang-format off
#define COMPONENT(name, Name)                                                                      \
  - (NSInteger)name { return _values[__builtin_ctzl(NSCalendarUnit##Name)]; }                      \
  - (void)set##Name:(NSInteger)value { _values[__builtin_ctzl(NSCalendarUnit##Name)] = value; }

COMPONENT(era, Era)
COMPONENT(year, Year)
COMPONENT(month, Month)
COMPONENT(day, Day)
COMPONENT(hour, Hour)
COMPONENT(minute, Minute)
COMPONENT(second, Second)
COMPONENT(weekday, Weekday)
COMPONENT(weekdayOrdinal, WeekdayOrdinal)
COMPONENT(quarter, Quarter)
COMPONENT(weekOfMonth, WeekOfMonth)
COMPONENT(weekOfYear, WeekOfYear)
COMPONENT(yearForWeekOfYear, YearForWeekOfYear)
COMPONENT(nanosecond, Nanosecond)
COMPONENT(dayOfYear, DayOfYear)

- (NSInteger)week { return [self valueForComponent:NSWeekCalendarUnit]; }
- (void)setWeek:(NSInteger)value { [self setValue:value forComponent:NSWeekCalendarUnit]; }
// clang-format on

- (NSInteger)valueForComponent:(NSCalendarUnit)unit {
  return isNumbered(unit) ? _values[__builtin_ctzl(unit)] : NSDateComponentUndefined;
}

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit {
  if (isNumbered(unit))
    _values[__builtin_ctzl(unit)] = value;
}

- (NSDate *)date {
  return [self.calendar dateFromComponents:self];
}

- (BOOL)isValidDate {
  return self.calendar && [self isValidDateInCalendar:self.calendar];
}

// Valid parts come back as they were from the date that they make.
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
  NSDateComponents *whole = [[self copy] autorelease];
  whole.nanosecond = NSDateComponentUndefined;
  if (self.nanosecond != NSDateComponentUndefined &&
      (self.nanosecond < 0 || self.nanosecond >= 1000000000))
    return NO;
  NSDate *date = [calendar dateFromComponents:whole];
  calendar = [[calendar copy] autorelease];
  calendar.timeZone = self.timeZone ?: calendar.timeZone;
  return date && [calendar date:date matchesComponents:whole];
}

- (id)copyWithZone:(NSZone *)zone {
  NSDateComponents *copy = [[[self class] alloc] init];
  memcpy(copy->_values, _values, sizeof _values);
  copy.calendar = self.calendar;
  copy.timeZone = self.timeZone;
  copy.leapMonth = self.leapMonth;
  return copy;
}

- (BOOL)isEqual:(id)object {
  NSDateComponents *other = object;
  return [other isKindOfClass:[NSDateComponents class]] &&
         memcmp(_values, other->_values, sizeof _values) == 0 &&
         self.leapMonth == other.leapMonth && bothNilOrEqual(self.calendar, other.calendar) &&
         bothNilOrEqual(self.timeZone, other.timeZone);
}

- (NSUInteger)hash {
  return hash_bytes(_values, sizeof _values);
}

- (NSString *)description {
  static const char *const labels[UNIT_COUNT] = {NULL,
                                                 "Era",
                                                 "Calendar Year",
                                                 "Month",
                                                 "Day",
                                                 "Hour",
                                                 "Minute",
                                                 "Second",
                                                 "Week (obsolete)",
                                                 "Weekday",
                                                 "Weekday Ordinal",
                                                 "Quarter",
                                                 "Week of Month",
                                                 "Week of Year",
                                                 "Year for Week of Year",
                                                 "Nanosecond",
                                                 "Day of Year"};
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {", [super description]];
  if (self.calendar)
    [text appendFormat:@"\n    Calendar: %@", self.calendar];
  if (self.timeZone)
    [text appendFormat:@"\n    TimeZone: %@", self.timeZone];
  for (int i = 1; i < UNIT_COUNT; i++)
    if (_values[i] != NSDateComponentUndefined)
      [text appendFormat:@"\n    %s: %ld", labels[i], _values[i]];
  return text;
}

@end
