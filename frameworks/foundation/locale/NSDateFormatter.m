#import "locale/calendar.h"
#import "locale/formatter.h"
#import "locale/relaxed_pattern.h"
#import "support/raise.h"

#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>
#include <math.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>

// A year of two digits is one of the hundred from 1950.
static const NSTimeInterval START_OF_1950 = -1609459200;

static UDateFormatStyle icuStyle(NSDateFormatterStyle style) {
  static const UDateFormatStyle styles[] = {UDAT_NONE, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG,
                                            UDAT_FULL};
  return styles[MIN(style, NSDateFormatterFullStyle)];
}

// ICU's lists of weekdays have an empty first entry, so that Sunday is 1.
static int32_t firstIndex(UDateFormatSymbolType type) {
  return type == UDAT_WEEKDAYS || type == UDAT_SHORT_WEEKDAYS || type == UDAT_NARROW_WEEKDAYS ||
         type == UDAT_STANDALONE_WEEKDAYS || type == UDAT_STANDALONE_SHORT_WEEKDAYS ||
         type == UDAT_STANDALONE_NARROW_WEEKDAYS;
}

static void setSymbol(UDateFormat *format, UDateFormatSymbolType type, int32_t index,
                      NSString *symbol) {
  UErrorCode status = U_ZERO_ERROR;
  if (symbol)
    udat_setSymbols(format, type, index, (UChar *)ICU_TEXT(symbol), &status);
}

static void setSymbols(UDateFormat *format, UDateFormatSymbolType type, NSArray *symbols) {
  int32_t index = firstIndex(type);
  for (NSString *symbol in symbols)
    setSymbol(format, type, index++, symbol);
}

@implementation NSDateFormatter {
  NSMutableDictionary *_settings;
  UDateFormat *_format;
  UDateFormat *_relaxed; // made from `_format` when a text first fails to be read
  NSString *_zoneName;   // the one that `_format` has, as the default zone can change
}

static id setting(NSDateFormatter *self, NSString *key) {
  @synchronized(self) {
    return [[self->_settings[key] retain] autorelease];
  }
}

static void change(NSDateFormatter *self, NSString *key, id value) {
  @synchronized(self) {
    if (!self->_settings)
      self->_settings = [[NSMutableDictionary alloc] init];
    self->_settings[key] = [[value copy] autorelease];
    udat_close(self->_format);
    self->_format = NULL;
  }
}

static NSCalendar *calendarOf(NSDateFormatter *self) {
  NSCalendar *calendar = [[setting(self, @"calendar") copy] autorelease]
                             ?: [self.locale objectForKey:NSLocaleCalendar];
  calendar.timeZone = self.timeZone;
  return calendar;
}

// Nil for a relative format.
static NSString *patternOf(const UDateFormat *format) {
  return ICU_STRING(udat_toPattern(format, false, buffer, capacity, status));
}

// Since version 72, ICU has a narrow space before AM and PM. macOS 11 has a plain one.
static NSString *withPlainSpaces(NSString *text) {
  return [text stringByReplacingOccurrencesOfString:@"\u202f" withString:@" "];
}

// In English, a Mac puts "at" between a medium date and its time, where ICU has a comma.
static void joinAsOnAMac(UDateFormat *format, NSString *locale) {
  UErrorCode status = U_ZERO_ERROR;
  UDateFormat *dateAlone =
      udat_open(UDAT_NONE, UDAT_MEDIUM, locale.UTF8String, u"GMT", -1, NULL, 0, &status);
  NSString *date = dateAlone ? patternOf(dateAlone) : nil, *whole = patternOf(format);
  udat_close(dateAlone);
  if (!date || ![whole hasPrefix:[date stringByAppendingString:@", "]])
    return;
  whole = [whole stringByReplacingCharactersInRange:NSMakeRange(date.length, 1)
                                         withString:@" 'at'"];
  udat_applyPattern(format, false, ICU_TEXT(whole));
}

static UDateFormat *openFormat(NSDateFormatter *self, NSCalendar *calendar) {
  NSString *pattern =
      setting(self, @"dateFormat") ?: (self.dateStyle || self.timeStyle ? nil : @"");
  UDateFormatStyle dateStyle = pattern ? UDAT_PATTERN : icuStyle(self.dateStyle);
  UDateFormatStyle timeStyle = pattern ? UDAT_PATTERN : icuStyle(self.timeStyle);
  if (!pattern && self.dateStyle && self.doesRelativeDateFormatting)
    dateStyle |= UDAT_RELATIVE;
  UErrorCode status = U_ZERO_ERROR;
  NSString *locale = calendar_localeIdentifier(self.locale, calendar.calendarIdentifier),
           *zone = calendar_zoneIdentifier(calendar.timeZone);
  UDateFormat *format = udat_open(timeStyle, dateStyle, locale.UTF8String, ICU_TEXT(zone),
                                  ICU_TEXT(pattern), &status);
  if (!format)
    raiseFormat(NSInvalidArgumentException, @"dates cannot be formatted for the locale '%@': %s",
                locale, u_errorName(status));
  if (dateStyle == UDAT_MEDIUM && [[self.locale objectForKey:NSLocaleLanguageCode] isEqual:@"en"])
    joinAsOnAMac(format, locale);
  NSString *styled = pattern ? nil : withPlainSpaces(patternOf(format));
  if (styled)
    udat_applyPattern(format, false, ICU_TEXT(styled));
  NSFormattingContext context = self.formattingContext;
  if (self.doesRelativeDateFormatting && context == NSFormattingContextUnknown)
    context = NSFormattingContextStandalone; // "Today", as on a Mac
  udat_setContext(format, formatter_capitalization(context), &status);
  return format;
}

// The caller holds the lock.
static UDateFormat *formatOf(NSDateFormatter *self) {
  NSString *zoneName = calendar_zoneIdentifier(self.timeZone);
  if (self->_format && [zoneName isEqual:self->_zoneName])
    return self->_format;
  NSCalendar *calendar = calendarOf(self);
  AUTO_CLOSE UCalendar *cursor = calendar_open(calendar);
  UDateFormat *format = openFormat(self, calendar);
  udat_close(self->_format);
  udat_close(self->_relaxed);
  self->_format = format;
  self->_relaxed = NULL;
  [self->_zoneName release];
  self->_zoneName = [zoneName retain];

  UErrorCode status = U_ZERO_ERROR;
  if (self.gregorianStartDate)
    ucal_setGregorianChange(
        cursor, icu_millis(self.gregorianStartDate.timeIntervalSinceReferenceDate), &status);
  udat_setCalendar(format, cursor);
  udat_setLenient(format, self.lenient);
  status = U_ZERO_ERROR;
  udat_setBooleanAttribute(format, UDAT_PARSE_ALLOW_WHITESPACE, true, &status);
  udat_set2DigitYearStart(format, icu_millis(self.twoDigitStartDate.timeIntervalSinceReferenceDate),
                          &status);
#define APPLY(name, setter, type) setSymbols(format, type, self->_settings[@ #name]);
  DATE_SYMBOLS(APPLY)
  setSymbol(format, UDAT_AM_PMS, 0, self->_settings[@"AMSymbol"]);
  setSymbol(format, UDAT_AM_PMS, 1, self->_settings[@"PMSymbol"]);
  return format;
}

static NSArray<NSString *> *symbolsOf(NSDateFormatter *self, UDateFormatSymbolType type) {
  @synchronized(self) {
    UDateFormat *format = formatOf(self);
    NSMutableArray *symbols = [NSMutableArray array];
    for (int32_t i = firstIndex(type); i < udat_countSymbols(format, type); i++)
      [symbols
          addObject:ICU_STRING(udat_getSymbols(format, type, i, buffer, capacity, status)) ?: @""];
    return symbols;
  }
}

- (void)dealloc {
  udat_close(_format);
  udat_close(_relaxed);
  [_settings release];
  [_zoneName release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSDateFormatter *copy = [super copyWithZone:zone];
  @synchronized(self) {
    for (NSString *key in _settings)
      change(copy, key, _settings[key]);
  }
  return copy;
}

// clang-format off
#define SYMBOLS(name, setter, type) OBJECT_SETTING(NSArray<NSString *> *, name, setter, symbolsOf(self, type))
DATE_SYMBOLS(SYMBOLS)
OBJECT_SETTING(NSString *, AMSymbol, setAMSymbol, symbolsOf(self, UDAT_AM_PMS).firstObject)
OBJECT_SETTING(NSString *, PMSymbol, setPMSymbol, symbolsOf(self, UDAT_AM_PMS).lastObject)
OBJECT_SETTING(NSLocale *, locale, setLocale, NSLocale.currentLocale)
OBJECT_SETTING(NSTimeZone *, timeZone, setTimeZone, NSTimeZone.defaultTimeZone)
OBJECT_SETTING(NSCalendar *, calendar, setCalendar, calendarOf(self))
OBJECT_SETTING(NSDate *, defaultDate, setDefaultDate, nil)
OBJECT_SETTING(NSDate *, gregorianStartDate, setGregorianStartDate, nil)
OBJECT_SETTING(NSDate *, twoDigitStartDate, setTwoDigitStartDate,
               [NSDate dateWithTimeIntervalSinceReferenceDate:START_OF_1950])
SCALAR_SETTING(BOOL, isLenient, setLenient, NO)
SCALAR_SETTING(BOOL, doesRelativeDateFormatting, setDoesRelativeDateFormatting, NO)
SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, 0)
BEHAVIOR_METHODS(NSDateFormatterBehavior)
// clang-format on

- (NSDateFormatterStyle)dateStyle {
  return [setting(self, @"dateStyle") unsignedIntegerValue];
}

- (void)setDateStyle:(NSDateFormatterStyle)style {
  change(self, @"dateStyle", @(style));
  change(self, @"dateFormat", nil);
}

- (NSDateFormatterStyle)timeStyle {
  return [setting(self, @"timeStyle") unsignedIntegerValue];
}

- (void)setTimeStyle:(NSDateFormatterStyle)style {
  change(self, @"timeStyle", @(style));
  change(self, @"dateFormat", nil);
}

- (NSString *)dateFormat {
  @synchronized(self) {
    return setting(self, @"dateFormat") ?: patternOf(formatOf(self));
  }
}

- (void)setDateFormat:(NSString *)format {
  change(self, @"dateFormat", format);
}

+ (NSString *)dateFormatFromTemplate:(NSString *)skeleton
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale {
  UErrorCode opened = U_ZERO_ERROR;
  UDateTimePatternGenerator *generator =
      udatpg_open(locale.localeIdentifier.UTF8String ?: "", &opened);
  NSString *pattern = generator && skeleton
                          ? ICU_STRING(udatpg_getBestPattern(generator, ICU_TEXT(skeleton), buffer,
                                                             capacity, status))
                          : nil;
  udatpg_close(generator);
  return withPlainSpaces(pattern);
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)skeleton {
  self.dateFormat = [NSDateFormatter dateFormatFromTemplate:skeleton options:0 locale:self.locale];
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
  NSDateFormatter *formatter = [[[self alloc] init] autorelease];
  formatter.dateStyle = dateStyle;
  formatter.timeStyle = timeStyle;
  return [formatter stringFromDate:date];
}

- (NSString *)stringFromDate:(NSDate *)date {
  return [self stringForObjectValue:date];
}

- (NSString *)stringForObjectValue:(id)date {
  if (![date isKindOfClass:[NSDate class]])
    return nil;
  UDate millis = floor(icu_millis([date timeIntervalSinceReferenceDate]) + 0.5);
  @synchronized(self) {
    NSString *text =
        ICU_STRING(udat_format(formatOf(self), millis, buffer, capacity, NULL, status));
    return (self.doesRelativeDateFormatting ? withPlainSpaces(text) : text) ?: @"";
  }
}

- (NSDate *)dateFromString:(NSString *)string {
  NSDate *date = nil;
  return [self getObjectValue:&date forString:string errorDescription:NULL] ? date : nil;
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
      errorDescription:(NSString **)error {
  return formatter_readWhole(self, value, string, error);
}

// What the text leaves out comes from the default date, or else from the start of 2000.
static NSDate *parseBy(NSDateFormatter *self, UDateFormat *format, NSString *text,
                       int32_t *length) {
  *length = 0;
  UErrorCode status = U_ZERO_ERROR;
  AUTO_CLOSE UCalendar *cursor = ucal_clone(udat_getCalendar(format), &status);
  if (!cursor)
    return nil;
  NSDate *defaultDate = self.defaultDate;
  if (defaultDate) {
    calendar_move(cursor, defaultDate.timeIntervalSinceReferenceDate);
  } else {
    calendar_move(cursor, -183 * 86400.0);
    int32_t year = calendar_get(cursor, UCAL_YEAR);
    ucal_clear(cursor);
    ucal_set(cursor, UCAL_YEAR, year);
  }
  udat_parseCalendar(format, cursor, ICU_TEXT(text), length, &status);
  UDate millis = ucal_getMillis(cursor, &status);
  return U_SUCCESS(status) ? icu_date(millis) : nil;
}

static NSDate *parse(NSDateFormatter *self, NSString *text, int32_t *length) {
  UDateFormat *format = formatOf(self);
  NSDate *date = parseBy(self, format, text, length);
  NSString *pattern = date ? nil : patternOf(format);
  if (!pattern)
    return date;
  UErrorCode status = U_ZERO_ERROR;
  if (!self->_relaxed && (self->_relaxed = udat_clone(format, &status))) {
    NSString *relaxed = pattern_relax(pattern);
    udat_applyPattern(self->_relaxed, false, ICU_TEXT(relaxed));
  }
  return self->_relaxed && pattern_findsItsSeparators(pattern, text)
             ? parseBy(self, self->_relaxed, text, length)
             : nil;
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
                 range:(NSRange *)range
                 error:(NSError **)error {
  @synchronized(self) {
    return formatter_read(value, string, range, error, ^(NSString *text, int32_t *length) {
      return parse(self, text, length);
    });
  }
}

@end

@implementation NSDate (NSLocalizedDate)

- (NSString *)descriptionWithLocale:(id)locale {
  if (!locale)
    return self.description;
  NSDateFormatter *formatter = [[[NSDateFormatter alloc] init] autorelease];
  formatter.locale = [locale isKindOfClass:[NSLocale class]] ? locale : nil;
  formatter.dateStyle = formatter.timeStyle = NSDateFormatterFullStyle;
  return [formatter stringFromDate:self];
}

@end
