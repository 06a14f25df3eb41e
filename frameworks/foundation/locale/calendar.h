// ICU's calendar is a cursor: it is moved to a time, and then its fields are read, set or added to.
// Each operation opens its own, so threads share nothing.
//
// Times here are seconds from the reference date. The cursor holds whole seconds, and callers carry
// the fraction themselves, as ICU would cut it to milliseconds.
#ifndef ORCHARD_FOUNDATION_LOCALE_CALENDAR_H
#define ORCHARD_FOUNDATION_LOCALE_CALENDAR_H

#import "locale/icu.h"

#import <Foundation/NSCalendar.h>
#include <unicode/ucal.h>

// These raise instead of giving NULL.
UCalendar *calendar_open(NSCalendar *self);
UCalendar *calendar_openNamed(NSString *localeIdentifier, NSTimeZone *zone);

static inline void calendar_closeVariable(UCalendar **cursor) { ucal_close(*cursor); }
#define AUTO_CLOSE __attribute__((cleanup(calendar_closeVariable)))

// The identifier of `locale`, with the keyword that selects a calendar.
NSString *calendar_localeIdentifier(NSLocale *locale, NSCalendarIdentifier identifier);

void calendar_move(UCalendar *cursor, NSTimeInterval time);
NSTimeInterval calendar_time(const UCalendar *cursor); // NaN if the fields are out of range
int32_t calendar_get(const UCalendar *cursor, UCalendarDateFields field);
void calendar_add(UCalendar *cursor, UCalendarDateFields field, int32_t amount);

// ICU's field for a unit, or NO_FIELD: it has none for quarters and nanoseconds.
#define NO_FIELD UCAL_MILLISECOND
UCalendarDateFields calendar_field(NSCalendarUnit unit);

// The value as Foundation counts it, with January as 1.
NSInteger calendar_value(const UCalendar *cursor, NSCalendarUnit unit);

// The day, month or other unit that holds a time, which ends where the next begins.
typedef struct span_t {
  NSTimeInterval start, end;
} span_t;

// This moves the cursor. Both ends are NaN for a unit that has no extent.
span_t calendar_span(UCalendar *cursor, NSCalendarUnit unit, NSTimeInterval time);

// Loops over the units that have numbers for values.
#define FOR_EACH_UNIT(unit)                                                                        \
  for (NSCalendarUnit unit = NSCalendarUnitEra; unit <= NSCalendarUnitDayOfYear; unit <<= 1)

// X(getter, setter, ICU's type) for each list of names that calendars and date formatters have.
#define DATE_SYMBOLS(X)                                                                            \
  X(eraSymbols, setEraSymbols, UDAT_ERAS)                                                          \
  X(longEraSymbols, setLongEraSymbols, UDAT_ERA_NAMES)                                             \
  X(monthSymbols, setMonthSymbols, UDAT_MONTHS)                                                    \
  X(shortMonthSymbols, setShortMonthSymbols, UDAT_SHORT_MONTHS)                                    \
  X(veryShortMonthSymbols, setVeryShortMonthSymbols, UDAT_NARROW_MONTHS)                           \
  X(standaloneMonthSymbols, setStandaloneMonthSymbols, UDAT_STANDALONE_MONTHS)                     \
  X(shortStandaloneMonthSymbols, setShortStandaloneMonthSymbols, UDAT_STANDALONE_SHORT_MONTHS)     \
  X(veryShortStandaloneMonthSymbols, setVeryShortStandaloneMonthSymbols,                           \
    UDAT_STANDALONE_NARROW_MONTHS)                                                                 \
  X(weekdaySymbols, setWeekdaySymbols, UDAT_WEEKDAYS)                                              \
  X(shortWeekdaySymbols, setShortWeekdaySymbols, UDAT_SHORT_WEEKDAYS)                              \
  X(veryShortWeekdaySymbols, setVeryShortWeekdaySymbols, UDAT_NARROW_WEEKDAYS)                     \
  X(standaloneWeekdaySymbols, setStandaloneWeekdaySymbols, UDAT_STANDALONE_WEEKDAYS)               \
  X(shortStandaloneWeekdaySymbols, setShortStandaloneWeekdaySymbols,                               \
    UDAT_STANDALONE_SHORT_WEEKDAYS)                                                                \
  X(veryShortStandaloneWeekdaySymbols, setVeryShortStandaloneWeekdaySymbols,                       \
    UDAT_STANDALONE_NARROW_WEEKDAYS)                                                               \
  X(quarterSymbols, setQuarterSymbols, UDAT_QUARTERS)                                              \
  X(shortQuarterSymbols, setShortQuarterSymbols, UDAT_SHORT_QUARTERS)                              \
  X(standaloneQuarterSymbols, setStandaloneQuarterSymbols, UDAT_STANDALONE_QUARTERS)               \
  X(shortStandaloneQuarterSymbols, setShortStandaloneQuarterSymbols, UDAT_STANDALONE_SHORT_QUARTERS)

// What ICU calls the zone, whose own name may be an abbreviation.
NSString *calendar_zoneIdentifier(NSTimeZone *zone);

#endif
