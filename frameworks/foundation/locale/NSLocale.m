// A locale is only its identifier. Each fact about it is asked of ICU when it is wanted.
#import "locale/icu.h"
#import "support/raise.h"

#import <Foundation/NSCalendar.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSValue.h>
#include <dispatch/dispatch.h>
#include <string.h>
#include <unicode/ucal.h>
#include <unicode/ucurr.h>
#include <unicode/uldnames.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>
#include <unicode/unum.h>

NSString *const NSCurrentLocaleDidChangeNotification =
    @"kCFLocaleCurrentLocaleDidChangeNotification";
NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey";
NSLocaleKey const NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey";
NSLocaleKey const NSLocaleCountryCode = @"kCFLocaleCountryCodeKey";
NSLocaleKey const NSLocaleScriptCode = @"kCFLocaleScriptCodeKey";
NSLocaleKey const NSLocaleVariantCode = @"kCFLocaleVariantCodeKey";
NSLocaleKey const NSLocaleExemplarCharacterSet = @"kCFLocaleExemplarCharacterSetKey";
NSLocaleKey const NSLocaleCalendar = @"kCFLocaleCalendarKey";
NSLocaleKey const NSLocaleCollationIdentifier = @"collation";
NSLocaleKey const NSLocaleUsesMetricSystem = @"kCFLocaleUsesMetricSystemKey";
NSLocaleKey const NSLocaleMeasurementSystem = @"kCFLocaleMeasurementSystemKey";
NSLocaleKey const NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey";
NSLocaleKey const NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";
NSLocaleKey const NSLocaleCurrencySymbol = @"kCFLocaleCurrencySymbolKey";
NSLocaleKey const NSLocaleCurrencyCode = @"currency";
NSLocaleKey const NSLocaleCollatorIdentifier = @"kCFLocaleCollatorIdentifierKey";
NSLocaleKey const NSLocaleQuotationBeginDelimiterKey = @"kCFLocaleQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleQuotationEndDelimiterKey = @"kCFLocaleQuotationEndDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey =
    @"kCFLocaleAlternateQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey =
    @"kCFLocaleAlternateQuotationEndDelimiterKey";

static NSString *nilIfEmpty(NSString *string) { return string.length ? string : nil; }

// To ICU, a null name means the default locale.
static const char *nameOf(NSString *identifier) { return identifier.UTF8String ?: ""; }

// uloc_getLanguage and its kin.
typedef int32_t (*part_reader_t)(const char *, char *, int32_t, UErrorCode *);

static NSString *part(NSString *identifier, part_reader_t read) {
  return nilIfEmpty(ICU_NAME(read(nameOf(identifier), buffer, capacity, status)));
}

static NSString *keyword(NSString *identifier, const char *key) {
  return nilIfEmpty(
      ICU_NAME(uloc_getKeywordValue(nameOf(identifier), key, buffer, capacity, status)));
}

static NSString *numberSymbol(NSString *identifier, UNumberFormatSymbol symbol) {
  UErrorCode opened = U_ZERO_ERROR;
  UNumberFormat *format = unum_open(UNUM_DECIMAL, NULL, 0, nameOf(identifier), NULL, &opened);
  if (!format)
    return nil;
  NSString *text = ICU_STRING(unum_getSymbol(format, symbol, buffer, capacity, status));
  unum_close(format);
  return text;
}

static NSString *delimiter(NSString *identifier, ULocaleDataDelimiterType type) {
  UErrorCode opened = U_ZERO_ERROR;
  ULocaleData *data = ulocdata_open(nameOf(identifier), &opened);
  if (!data)
    return nil;
  NSString *text = ICU_STRING(ulocdata_getDelimiter(data, type, buffer, capacity, status));
  ulocdata_close(data);
  return text;
}

static NSString *measurementSystem(NSString *identifier) {
  UErrorCode status = U_ZERO_ERROR;
  UMeasurementSystem system = ulocdata_getMeasurementSystem(nameOf(identifier), &status);
  return system == UMS_US ? @"U.S." : system == UMS_UK ? @"U.K." : @"Metric";
}

// uldn_languageDisplayName and its kin.
typedef int32_t (*namer_t)(const ULocaleDisplayNames *, const char *, UChar *, int32_t,
                           UErrorCode *);

static NSString *displayName(NSString *identifier, namer_t name, NSString *code) {
  UErrorCode opened = U_ZERO_ERROR;
  UDisplayContext context = UDISPCTX_NO_SUBSTITUTE;
  ULocaleDisplayNames *names = uldn_openForContext(nameOf(identifier), &context, 1, &opened);
  NSString *text =
      names && code ? ICU_STRING(name(names, nameOf(code), buffer, capacity, status)) : nil;
  uldn_close(names);
  return nilIfEmpty(text);
}

static int32_t nameCalendar(const ULocaleDisplayNames *names, const char *code, UChar *buffer,
                            int32_t capacity, UErrorCode *status) {
  return uldn_keyValueDisplayName(names, "calendar", code, buffer, capacity, status);
}

static int32_t nameCollation(const ULocaleDisplayNames *names, const char *code, UChar *buffer,
                             int32_t capacity, UErrorCode *status) {
  return uldn_keyValueDisplayName(names, "collation", code, buffer, capacity, status);
}

static NSString *currencyName(NSString *identifier, NSString *code, UCurrNameStyle style) {
  if (code.length != 3)
    return nil;
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = 0;
  const UChar *name =
      ucurr_getName(icu_characters(code), nameOf(identifier), style, NULL, &length, &status);
  if (U_FAILURE(status) || (status == U_USING_DEFAULT_WARNING && style == UCURR_LONG_NAME))
    return nil;
  return [NSString stringWithCharacters:name length:(NSUInteger)length];
}

@implementation NSLocale {
  NSString *_identifier;
}

- (instancetype)init {
  return [self initWithLocaleIdentifier:@""];
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
  if ((self = [super init]))
    _identifier = [[NSLocale canonicalLocaleIdentifierFromString:identifier ?: @""] copy];
  return self;
}

- (void)dealloc {
  [_identifier release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return self.localeIdentifier.hash;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSLocale class]] &&
         [self.localeIdentifier isEqual:[other localeIdentifier]];
}

- (id)objectForKey:(NSLocaleKey)key {
  if ([key isEqual:NSLocaleIdentifier])
    return _identifier;
  if ([key isEqual:NSLocaleMeasurementSystem])
    return measurementSystem(self.localeIdentifier);
  if ([key isEqual:NSLocaleUsesMetricSystem])
    return @(self.usesMetricSystem);
  if ([key isEqual:NSLocaleCalendar]) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:self.calendarIdentifier]
                               ?: [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.locale = self;
    return calendar;
  }
  const struct {
    NSLocaleKey key;
    SEL getter;
  } properties[] = {
      {NSLocaleLanguageCode, @selector(languageCode)},
      {NSLocaleCountryCode, @selector(countryCode)},
      {NSLocaleScriptCode, @selector(scriptCode)},
      {NSLocaleVariantCode, @selector(variantCode)},
      {NSLocaleExemplarCharacterSet, @selector(exemplarCharacterSet)},
      {NSLocaleCollationIdentifier, @selector(collationIdentifier)},
      {NSLocaleCollatorIdentifier, @selector(collatorIdentifier)},
      {NSLocaleDecimalSeparator, @selector(decimalSeparator)},
      {NSLocaleGroupingSeparator, @selector(groupingSeparator)},
      {NSLocaleCurrencySymbol, @selector(currencySymbol)},
      {NSLocaleCurrencyCode, @selector(currencyCode)},
      {NSLocaleQuotationBeginDelimiterKey, @selector(quotationBeginDelimiter)},
      {NSLocaleQuotationEndDelimiterKey, @selector(quotationEndDelimiter)},
      {NSLocaleAlternateQuotationBeginDelimiterKey, @selector(alternateQuotationBeginDelimiter)},
      {NSLocaleAlternateQuotationEndDelimiterKey, @selector(alternateQuotationEndDelimiter)},
  };
  for (size_t i = 0; i < sizeof properties / sizeof *properties; i++)
    if ([key isEqual:properties[i].key])
      return [self performSelector:properties[i].getter];
  return nil;
}

- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value {
  if (![value isKindOfClass:[NSString class]])
    return nil;
  if ([key isEqual:NSLocaleIdentifier])
    return [self localizedStringForLocaleIdentifier:value];
  if ([key isEqual:NSLocaleLanguageCode])
    return [self localizedStringForLanguageCode:value];
  if ([key isEqual:NSLocaleCountryCode])
    return [self localizedStringForCountryCode:value];
  if ([key isEqual:NSLocaleScriptCode])
    return [self localizedStringForScriptCode:value];
  if ([key isEqual:NSLocaleVariantCode])
    return [self localizedStringForVariantCode:value];
  if ([key isEqual:NSLocaleCalendar])
    return [self localizedStringForCalendarIdentifier:value];
  if ([key isEqual:NSLocaleCollationIdentifier])
    return [self localizedStringForCollationIdentifier:value];
  if ([key isEqual:NSLocaleCurrencyCode])
    return [self localizedStringForCurrencyCode:value];
  if ([key isEqual:NSLocaleCurrencySymbol])
    return currencyName(self.localeIdentifier, value, UCURR_SYMBOL_NAME);
  return nil;
}

@end

@implementation NSLocale (NSExtendedLocale)

- (NSString *)localeIdentifier {
  return [self objectForKey:NSLocaleIdentifier];
}

- (NSString *)languageCode {
  return part(self.localeIdentifier, uloc_getLanguage);
}

- (NSString *)countryCode {
  return part(self.localeIdentifier, uloc_getCountry);
}

- (NSString *)regionCode {
  return self.countryCode;
}

- (NSString *)scriptCode {
  return part(self.localeIdentifier, uloc_getScript);
}

- (NSString *)variantCode {
  return part(self.localeIdentifier, uloc_getVariant);
}

- (NSString *)collationIdentifier {
  return keyword(self.localeIdentifier, "collation");
}

- (NSString *)collatorIdentifier {
  return self.localeIdentifier;
}

- (NSString *)calendarIdentifier {
  UErrorCode status = U_ZERO_ERROR;
  return keyword(self.localeIdentifier, "calendar") ?: icu_list(ucal_getKeywordValuesForLocale("calendar", nameOf(self.localeIdentifier), true, &status)).firstObject ?: @"gregorian";
}

- (NSString *)decimalSeparator {
  return numberSymbol(self.localeIdentifier, UNUM_DECIMAL_SEPARATOR_SYMBOL);
}

- (NSString *)groupingSeparator {
  return numberSymbol(self.localeIdentifier, UNUM_GROUPING_SEPARATOR_SYMBOL);
}

- (NSString *)currencySymbol {
  return numberSymbol(self.localeIdentifier, UNUM_CURRENCY_SYMBOL);
}

- (NSString *)currencyCode {
  return nilIfEmpty(
      ICU_STRING(ucurr_forLocale(nameOf(self.localeIdentifier), buffer, capacity, status)));
}

- (NSString *)quotationBeginDelimiter {
  return delimiter(self.localeIdentifier, ULOCDATA_QUOTATION_START);
}

- (NSString *)quotationEndDelimiter {
  return delimiter(self.localeIdentifier, ULOCDATA_QUOTATION_END);
}

- (NSString *)alternateQuotationBeginDelimiter {
  return delimiter(self.localeIdentifier, ULOCDATA_ALT_QUOTATION_START);
}

- (NSString *)alternateQuotationEndDelimiter {
  return delimiter(self.localeIdentifier, ULOCDATA_ALT_QUOTATION_END);
}

- (BOOL)usesMetricSystem {
  return ![measurementSystem(self.localeIdentifier) isEqual:@"U.S."];
}

- (NSCharacterSet *)exemplarCharacterSet {
  UErrorCode status = U_ZERO_ERROR;
  ULocaleData *data = ulocdata_open(nameOf(self.localeIdentifier), &status);
  if (!data)
    return nil;
  USet *set =
      ulocdata_getExemplarSet(data, NULL, USET_ADD_CASE_MAPPINGS, ULOCDATA_ES_STANDARD, &status);
  ulocdata_close(data);
  if (!set)
    return nil;
  uset_removeAllStrings(set);
  NSMutableString *members = [NSMutableString string];
  for (int32_t i = 0, count = uset_size(set); i < count; i++) {
    UChar units[2];
    NSUInteger length = 0;
    UChar32 member = uset_charAt(set, i);
    U16_APPEND_UNSAFE(units, length, member);
    [members appendString:[NSString stringWithCharacters:units length:length]];
  }
  uset_close(set);
  return [NSCharacterSet characterSetWithCharactersInString:members];
}

- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier {
  return displayName(self.localeIdentifier, uldn_localeDisplayName, identifier);
}

- (NSString *)localizedStringForLanguageCode:(NSString *)code {
  return displayName(self.localeIdentifier, uldn_languageDisplayName, part(code, uloc_getLanguage));
}

- (NSString *)localizedStringForCountryCode:(NSString *)code {
  return displayName(self.localeIdentifier, uldn_regionDisplayName, code.uppercaseString);
}

- (NSString *)localizedStringForScriptCode:(NSString *)code {
  return displayName(self.localeIdentifier, uldn_scriptDisplayName, code);
}

- (NSString *)localizedStringForVariantCode:(NSString *)code {
  return displayName(self.localeIdentifier, uldn_variantDisplayName, code);
}

- (NSString *)localizedStringForCalendarIdentifier:(NSString *)identifier {
  return displayName(self.localeIdentifier, nameCalendar, identifier);
}

- (NSString *)localizedStringForCollationIdentifier:(NSString *)identifier {
  return displayName(self.localeIdentifier, nameCollation, identifier);
}

- (NSString *)localizedStringForCurrencyCode:(NSString *)code {
  return currencyName(self.localeIdentifier, code, UCURR_LONG_NAME);
}

@end

@implementation NSLocale (NSLocaleCreation)

// A Mac always has a language and a region, so "C" stands for its factory setting.
+ (NSLocale *)currentLocale {
  static NSLocale *current;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    const char *name = uloc_getDefault();
    bool isPlain = strlen(name) < 2 || strcmp(name, "en_US_POSIX") == 0;
    current = [[NSLocale alloc] initWithLocaleIdentifier:isPlain ? @"en_US" : @(name)];
  });
  return current;
}

+ (NSLocale *)autoupdatingCurrentLocale {
  return self.currentLocale;
}

+ (NSLocale *)systemLocale {
  return [self localeWithLocaleIdentifier:@""];
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
  return [[[self alloc] initWithLocaleIdentifier:identifier] autorelease];
}

@end

static NSArray *listOfCodes(const char *const *codes) {
  NSMutableArray *list = [NSMutableArray array];
  for (; *codes; codes++)
    [list addObject:@(*codes)];
  return list;
}

static NSLocaleLanguageDirection direction(ULayoutType (*read)(const char *, UErrorCode *),
                                           NSString *language) {
  UErrorCode status = U_ZERO_ERROR;
  ULayoutType layout = read(nameOf(language), &status);
  return layout == ULOC_LAYOUT_UNKNOWN
             ? NSLocaleLanguageDirectionUnknown
             : NSLocaleLanguageDirectionLeftToRight + (layout - ULOC_LAYOUT_LTR);
}

@implementation NSLocale (NSLocaleGeneralInfo)

+ (NSArray<NSString *> *)availableLocaleIdentifiers {
  UErrorCode status = U_ZERO_ERROR;
  return icu_list(uloc_openAvailableByType(ULOC_AVAILABLE_DEFAULT, &status));
}

+ (NSArray<NSString *> *)ISOLanguageCodes {
  return listOfCodes(uloc_getISOLanguages());
}

+ (NSArray<NSString *> *)ISOCountryCodes {
  return listOfCodes(uloc_getISOCountries());
}

+ (NSArray<NSString *> *)ISOCurrencyCodes {
  UErrorCode status = U_ZERO_ERROR;
  return icu_list(ucurr_openISOCurrencies(UCURR_ALL, &status));
}

+ (NSArray<NSString *> *)commonISOCurrencyCodes {
  UErrorCode status = U_ZERO_ERROR;
  return icu_list(ucurr_openISOCurrencies(UCURR_COMMON | UCURR_NON_DEPRECATED, &status));
}

+ (NSArray<NSString *> *)preferredLanguages {
  return @[ [self canonicalLanguageIdentifierFromString:self.currentLocale.localeIdentifier] ];
}

+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier {
  NSMutableDictionary *components = [NSMutableDictionary dictionary];
  components[NSLocaleLanguageCode] = part(identifier, uloc_getLanguage);
  components[NSLocaleScriptCode] = part(identifier, uloc_getScript);
  components[NSLocaleCountryCode] = part(identifier, uloc_getCountry);
  components[NSLocaleVariantCode] = part(identifier, uloc_getVariant);
  UErrorCode status = U_ZERO_ERROR;
  for (NSString *key in icu_list(uloc_openKeywords(nameOf(identifier), &status)))
    components[key] = keyword(identifier, key.UTF8String);
  return components;
}

+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components {
  NSString *script = components[NSLocaleScriptCode], *country = components[NSLocaleCountryCode],
           *variant = components[NSLocaleVariantCode];
  NSMutableString *identifier =
      [NSMutableString stringWithString:components[NSLocaleLanguageCode] ?: @""];
  if (script)
    [identifier appendFormat:@"_%@", script];
  if (country || variant)
    [identifier appendFormat:@"_%@", country ?: @""];
  if (variant)
    [identifier appendFormat:@"_%@", variant];
  char separator = '@';
  for (NSString *key in [components.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
    id value = components[key];
    if ([key isEqual:NSLocaleCalendar])
      [identifier appendFormat:@"%ccalendar=%@", separator, [value calendarIdentifier]];
    else if (![key hasPrefix:@"kCFLocale"])
      [identifier appendFormat:@"%c%@=%@", separator, key, value];
    else
      continue;
    separator = ';';
  }
  return identifier;
}

// ICU mends the case of each part, but writes "_" everywhere. A Mac keeps the separators that it
// was given, except that a script follows a "-".
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)identifier {
  NSString *name = part(identifier, uloc_getName);
  if (name.length != identifier.length)
    return identifier;
  NSMutableString *canonical = [NSMutableString stringWithString:name ?: @""];
  NSUInteger beforeScript =
      part(name, uloc_getScript) ? part(name, uloc_getLanguage).length : NSNotFound;
  for (NSUInteger i = 0; i < name.length; i++)
    if ([name characterAtIndex:i] == '_' &&
        (i == beforeScript || [identifier characterAtIndex:i] == '-'))
      [canonical replaceCharactersInRange:NSMakeRange(i, 1) withString:@"-"];
  return canonical;
}

+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)identifier {
  return [part(identifier, uloc_getBaseName) ?: @"" stringByReplacingOccurrencesOfString:@"_"
                                                                              withString:@"-"];
}

+ (NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code {
  return nilIfEmpty(ICU_NAME(uloc_getLocaleForLCID(code, buffer, capacity, status)));
}

+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier {
  return uloc_getLCID(nameOf(part(identifier, uloc_getName)));
}

+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)language {
  return direction(uloc_getCharacterOrientation, language);
}

+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)language {
  return direction(uloc_getLineOrientation, language);
}

@end
