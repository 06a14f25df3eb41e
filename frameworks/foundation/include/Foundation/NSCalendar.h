// Between dates and their years, months, days and times, in a calendar and a time zone.
#ifndef ORCHARD_FOUNDATION_NSCALENDAR_H
#define ORCHARD_FOUNDATION_NSCALENDAR_H

#include <Foundation/NSDate.h>
#include <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSDateComponents, NSLocale, NSString, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSCalendarIdentifier NS_TYPED_EXTENSIBLE_ENUM;

FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierGregorian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierBuddhist;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierChinese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierCoptic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierHebrew;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierISO8601;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIndian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierJapanese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierPersian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura;

// The older names of the identifiers.
FOUNDATION_EXPORT NSString *const NSGregorianCalendar;
FOUNDATION_EXPORT NSString *const NSBuddhistCalendar;
FOUNDATION_EXPORT NSString *const NSChineseCalendar;
FOUNDATION_EXPORT NSString *const NSHebrewCalendar;
FOUNDATION_EXPORT NSString *const NSIslamicCalendar;
FOUNDATION_EXPORT NSString *const NSIslamicCivilCalendar;
FOUNDATION_EXPORT NSString *const NSJapaneseCalendar;
FOUNDATION_EXPORT NSString *const NSRepublicOfChinaCalendar;
FOUNDATION_EXPORT NSString *const NSPersianCalendar;
FOUNDATION_EXPORT NSString *const NSIndianCalendar;
FOUNDATION_EXPORT NSString *const NSISO8601Calendar;

typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
  NSCalendarUnitEra = 1UL << 1,
  NSCalendarUnitYear = 1UL << 2,
  NSCalendarUnitMonth = 1UL << 3,
  NSCalendarUnitDay = 1UL << 4,
  NSCalendarUnitHour = 1UL << 5,
  NSCalendarUnitMinute = 1UL << 6,
  NSCalendarUnitSecond = 1UL << 7,
  NSCalendarUnitWeekday = 1UL << 9,
  NSCalendarUnitWeekdayOrdinal = 1UL << 10,
  NSCalendarUnitQuarter = 1UL << 11,
  NSCalendarUnitWeekOfMonth = 1UL << 12,
  NSCalendarUnitWeekOfYear = 1UL << 13,
  NSCalendarUnitYearForWeekOfYear = 1UL << 14,
  NSCalendarUnitNanosecond = 1UL << 15,
  NSCalendarUnitDayOfYear = 1UL << 16,
  NSCalendarUnitCalendar = 1UL << 20,
  NSCalendarUnitTimeZone = 1UL << 21,

  // The older names of the units.
  NSWeekCalendarUnit = 1UL << 8,
  NSEraCalendarUnit = NSCalendarUnitEra,
  NSYearCalendarUnit = NSCalendarUnitYear,
  NSMonthCalendarUnit = NSCalendarUnitMonth,
  NSDayCalendarUnit = NSCalendarUnitDay,
  NSHourCalendarUnit = NSCalendarUnitHour,
  NSMinuteCalendarUnit = NSCalendarUnitMinute,
  NSSecondCalendarUnit = NSCalendarUnitSecond,
  NSWeekdayCalendarUnit = NSCalendarUnitWeekday,
  NSWeekdayOrdinalCalendarUnit = NSCalendarUnitWeekdayOrdinal,
  NSQuarterCalendarUnit = NSCalendarUnitQuarter,
  NSWeekOfMonthCalendarUnit = NSCalendarUnitWeekOfMonth,
  NSWeekOfYearCalendarUnit = NSCalendarUnitWeekOfYear,
  NSYearForWeekOfYearCalendarUnit = NSCalendarUnitYearForWeekOfYear,
  NSCalendarCalendarUnit = NSCalendarUnitCalendar,
  NSTimeZoneCalendarUnit = NSCalendarUnitTimeZone,
};

typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
  NSCalendarWrapComponents = 1UL << 0,
  NSCalendarMatchStrictly = 1UL << 1,
  NSCalendarSearchBackwards = 1UL << 2,
  // What to give for a time that does not exist.
  NSCalendarMatchPreviousTimePreservingSmallerUnits = 1UL << 8,
  NSCalendarMatchNextTimePreservingSmallerUnits = 1UL << 9,
  NSCalendarMatchNextTime = 1UL << 10,
  // What to give for a time that comes twice.
  NSCalendarMatchFirst = 1UL << 12,
  NSCalendarMatchLast = 1UL << 13,
};
enum { NSWrapCalendarComponents = NSCalendarWrapComponents };

NS_ENUM(NSInteger){NSDateComponentUndefined = NSIntegerMax,
                   NSUndefinedDateComponent = NSDateComponentUndefined};

OBJC_VISIBLE
@interface NSCalendar : NSObject <NSCopying>
@property(class, readonly, copy) NSCalendar *currentCalendar;
@property(class, readonly, strong) NSCalendar *autoupdatingCurrentCalendar;
+ (nullable NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)calendarIdentifierConstant;
- (instancetype)init NS_UNAVAILABLE;
- (nullable id)initWithCalendarIdentifier:(NSCalendarIdentifier)ident NS_DESIGNATED_INITIALIZER;

@property(readonly, copy) NSCalendarIdentifier calendarIdentifier;
@property(nullable, copy) NSLocale *locale;
@property(copy) NSTimeZone *timeZone;
@property NSUInteger firstWeekday;
@property NSUInteger minimumDaysInFirstWeek;

@property(readonly, copy) NSArray<NSString *> *eraSymbols;
@property(readonly, copy) NSArray<NSString *> *longEraSymbols;
@property(readonly, copy) NSArray<NSString *> *monthSymbols;
@property(readonly, copy) NSArray<NSString *> *shortMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortStandaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *weekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *shortWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortStandaloneWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *quarterSymbols;
@property(readonly, copy) NSArray<NSString *> *shortQuarterSymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneQuarterSymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneQuarterSymbols;
@property(readonly, copy) NSString *AMSymbol;
@property(readonly, copy) NSString *PMSymbol;

- (nullable NSDate *)dateFromComponents:(NSDateComponents *)comps;
- (nullable NSDate *)dateWithEra:(NSInteger)eraValue
                            year:(NSInteger)yearValue
                           month:(NSInteger)monthValue
                             day:(NSInteger)dayValue
                            hour:(NSInteger)hourValue
                          minute:(NSInteger)minuteValue
                          second:(NSInteger)secondValue
                      nanosecond:(NSInteger)nanosecondValue;
- (nullable NSDate *)dateWithEra:(NSInteger)eraValue
               yearForWeekOfYear:(NSInteger)yearValue
                      weekOfYear:(NSInteger)weekValue
                         weekday:(NSInteger)weekdayValue
                            hour:(NSInteger)hourValue
                          minute:(NSInteger)minuteValue
                          second:(NSInteger)secondValue
                      nanosecond:(NSInteger)nanosecondValue;

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags fromDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)timezone fromDate:(NSDate *)date;
- (void)getEra:(out nullable NSInteger *)era
          year:(out nullable NSInteger *)year
         month:(out nullable NSInteger *)month
           day:(out nullable NSInteger *)day
      fromDate:(NSDate *)date;
- (void)getEra:(out nullable NSInteger *)era
    yearForWeekOfYear:(out nullable NSInteger *)year
           weekOfYear:(out nullable NSInteger *)week
              weekday:(out nullable NSInteger *)weekday
             fromDate:(NSDate *)date;
- (void)getHour:(out nullable NSInteger *)hour
         minute:(out nullable NSInteger *)minute
         second:(out nullable NSInteger *)second
     nanosecond:(out nullable NSInteger *)nanosecond
       fromDate:(NSDate *)date;

- (nullable NSDate *)dateByAddingComponents:(NSDateComponents *)comps
                                     toDate:(NSDate *)date
                                    options:(NSCalendarOptions)opts;
- (nullable NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                                value:(NSInteger)value
                               toDate:(NSDate *)date
                              options:(NSCalendarOptions)opts;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags
                        fromDate:(NSDate *)startingDate
                          toDate:(NSDate *)resultDate
                         options:(NSCalendarOptions)opts;
- (NSDateComponents *)components:(NSCalendarUnit)unitFlags
              fromDateComponents:(NSDateComponents *)startingDateComp
                toDateComponents:(NSDateComponents *)resultDateComp
                         options:(NSCalendarOptions)opts;
@end

@interface NSCalendar (NSCalendarRanges)
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date;
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(out NSDate *_Nullable *_Nullable)datep
           interval:(out nullable NSTimeInterval *)tip
            forDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;

- (NSComparisonResult)compareDate:(NSDate *)date1
                           toDate:(NSDate *)date2
                toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date1 equalToDate:(NSDate *)date2 toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date1 inSameDayAsDate:(NSDate *)date2;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;

- (BOOL)isDateInWeekend:(NSDate *)date;
- (BOOL)rangeOfWeekendStartDate:(out NSDate *_Nullable *_Nullable)datep
                       interval:(out nullable NSTimeInterval *)tip
                 containingDate:(NSDate *)date;
- (BOOL)nextWeekendStartDate:(out NSDate *_Nullable *_Nullable)datep
                    interval:(out nullable NSTimeInterval *)tip
                     options:(NSCalendarOptions)opts
                   afterDate:(NSDate *)date;
@end

@interface NSCalendar (NSCalendarMatching)
- (void)enumerateDatesStartingAfterDate:(NSDate *)start
                     matchingComponents:(NSDateComponents *)comps
                                options:(NSCalendarOptions)opts
                             usingBlock:(void(NS_NOESCAPE ^)(NSDate *_Nullable date,
                                                             BOOL exactMatch, BOOL *stop))block;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                    matchingComponents:(NSDateComponents *)comps
                               options:(NSCalendarOptions)opts;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)value
                               options:(NSCalendarOptions)opts;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingHour:(NSInteger)hourValue
                                minute:(NSInteger)minuteValue
                                second:(NSInteger)secondValue
                               options:(NSCalendarOptions)opts;
- (nullable NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)v
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)opts;
- (nullable NSDate *)dateBySettingHour:(NSInteger)h
                                minute:(NSInteger)m
                                second:(NSInteger)s
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)opts;
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components;
@end

// A date or an amount of time, in parts. A part that is not set is NSDateComponentUndefined.
OBJC_VISIBLE
@interface NSDateComponents : NSObject <NSCopying>
@property(nullable, copy) NSCalendar *calendar;
@property(nullable, copy) NSTimeZone *timeZone;
@property NSInteger era;
@property NSInteger year;
@property NSInteger month;
@property NSInteger day;
@property NSInteger hour;
@property NSInteger minute;
@property NSInteger second;
@property NSInteger weekday;
@property NSInteger weekdayOrdinal;
@property NSInteger quarter;
@property NSInteger weekOfMonth;
@property NSInteger weekOfYear;
@property NSInteger yearForWeekOfYear;
@property NSInteger nanosecond;
@property NSInteger dayOfYear;
@property(getter=isLeapMonth) BOOL leapMonth;
@property(nullable, readonly, copy) NSDate *date;
@property(readonly, getter=isValidDate) BOOL validDate;
- (NSInteger)week;
- (void)setWeek:(NSInteger)v;
- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;
@end

NS_ASSUME_NONNULL_END

#endif
