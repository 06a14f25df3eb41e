#import "locale/formatter.h"
#import "support/raise.h"

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSNumberFormatter.h>
#include <math.h>
#include <string.h>
#include <unicode/unum.h>

// A setting that ICU holds has a number for its key: one of these, plus ICU's constant.
enum { ATTRIBUTE_KEY = 0, TEXT_KEY = 0x10000, SYMBOL_KEY = 0x20000 };

static UNumberFormatStyle icuStyle(NSNumberFormatterStyle style) {
  static const UNumberFormatStyle styles[] = {UNUM_DECIMAL,
                                              UNUM_DECIMAL,
                                              UNUM_CURRENCY,
                                              UNUM_PERCENT,
                                              UNUM_SCIENTIFIC,
                                              UNUM_SPELLOUT,
                                              UNUM_ORDINAL,
                                              UNUM_DURATION,
                                              UNUM_CURRENCY_ISO,
                                              UNUM_CURRENCY_PLURAL,
                                              UNUM_CURRENCY_ACCOUNTING};
  return style <= NSNumberFormatterCurrencyAccountingStyle ? styles[style] : UNUM_DECIMAL;
}

// Words are made by rules, which have no pattern, digits or symbols.
static bool isRuleBased(NSNumberFormatterStyle style) {
  return style >= NSNumberFormatterSpellOutStyle && style < NSNumberFormatterCurrencyISOCodeStyle;
}

static void apply(UNumberFormat *format, int key, id value) {
  UErrorCode status = U_ZERO_ERROR;
  NSString *text = value;
  if (key >= SYMBOL_KEY)
    unum_setSymbol(format, key - SYMBOL_KEY, ICU_TEXT(text), &status);
  else if (key < TEXT_KEY)
    unum_setAttribute(format, key,
                      (int32_t)MIN([value unsignedIntegerValue], (NSUInteger)INT32_MAX));
  else if (key != TEXT_KEY + UNUM_CURRENCY_CODE || text.length == 3)
    unum_setTextAttribute(format, key - TEXT_KEY, ICU_TEXT(text), &status);
}

static bool isBinaryFraction(NSNumber *number) {
  return strchr("fd", *number.objCType) && ![number isKindOfClass:[NSDecimalNumber class]];
}

// The number that ICU's digits, such as 1.5E+3, stand for. An integer that fits 64 bits is exact.
static NSNumber *numberFromDigits(NSString *digits, NSNumber *divisor, bool asDecimal) {
  if ([digits hasSuffix:@"Infinity"] || [digits hasSuffix:@"NaN"])
    return @([digits hasSuffix:@"NaN"] ? NAN : [digits hasPrefix:@"-"] ? -HUGE_VAL : HUGE_VAL);
  NSDecimal decimal = [NSDecimalNumber decimalNumberWithString:digits].decimalValue;
  NSDecimal by = divisor.decimalValue;
  if (divisor)
    NSDecimalDivide(&decimal, &decimal, &by, NSRoundPlain);
  NSDecimalNumber *exact = [NSDecimalNumber decimalNumberWithDecimal:decimal];
  if (asDecimal)
    return exact;
  if (NSDecimalIsNotANumber(&decimal))
    return @(digits.doubleValue / (divisor ? divisor.doubleValue : 1));
  NSNumber *integer = decimal._isNegative ? @(exact.longLongValue) : @(exact.unsignedLongLongValue);
  return [exact isEqual:integer] ? integer : @(exact.doubleValue);
}

@implementation NSNumberFormatter {
  NSMutableDictionary *_settings;
  NSMutableArray *_keys; // in the order of setting, as a minimum can move a maximum
  UNumberFormat *_icu;
}

static id setting(NSNumberFormatter *self, id key) {
  @synchronized(self) {
    return [[self->_settings[key] retain] autorelease];
  }
}

static void change(NSNumberFormatter *self, id key, id value) {
  @synchronized(self) {
    if (!self->_settings) {
      self->_settings = [[NSMutableDictionary alloc] init];
      self->_keys = [[NSMutableArray alloc] init];
    }
    self->_settings[key] = [[value copy] autorelease];
    [self->_keys removeObject:key];
    if (value)
      [self->_keys addObject:key];
    unum_close(self->_icu);
    self->_icu = NULL;
  }
}

static NSArray<NSString *> *patternsOf(UNumberFormat *format) {
  return [ICU_STRING(unum_toPattern(format, false, buffer, capacity, status))
      componentsSeparatedByString:@";"];
}

static void applyPatterns(NSNumberFormatter *self, UNumberFormat *format) {
  UErrorCode status = U_ZERO_ERROR;
  if (self.numberStyle == NSNumberFormatterNoStyle) {
    unum_applyPattern(format, false, u"0", -1, NULL, &status);
    unum_setAttribute(format, UNUM_MAX_INTEGER_DIGITS, 42);
  }
  NSString *positive = self->_settings[@"positiveFormat"],
           *negative = self->_settings[@"negativeFormat"];
  if (!positive && !negative)
    return;
  NSString *pattern = positive ?: patternsOf(format).firstObject;
  if (negative)
    pattern = [NSString stringWithFormat:@"%@;%@", pattern, negative];
  unum_applyPattern(format, false, ICU_TEXT(pattern), NULL, &status);
}

// The caller holds the lock.
static UNumberFormat *formatOf(NSNumberFormatter *self) {
  if (self->_icu)
    return self->_icu;
  UErrorCode status = U_ZERO_ERROR;
  NSString *locale = self.locale.localeIdentifier;
  UNumberFormat *format =
      unum_open(icuStyle(self.numberStyle), NULL, 0, locale.UTF8String, NULL, &status);
  if (!format)
    raiseFormat(NSInvalidArgumentException, @"numbers cannot be formatted for the locale '%@': %s",
                locale, u_errorName(status));
  self->_icu = format;
  unum_setContext(format, formatter_capitalization(self.formattingContext), &status);
  unum_setAttribute(format, UNUM_LENIENT_PARSE, self.lenient);
  if (isRuleBased(self.numberStyle))
    return format;

  applyPatterns(self, format);
  // A currency brings its symbol, so it goes before any symbol that was set.
  NSNumber *currency = @(TEXT_KEY + UNUM_CURRENCY_CODE);
  if (self->_settings[currency])
    apply(format, currency.intValue, self->_settings[currency]);
  for (id key in self->_keys)
    if ([key isKindOfClass:[NSNumber class]] && ![key isEqual:currency])
      apply(format, [key intValue], self->_settings[key]);
  if (self->_settings[@"roundingIncrement"])
    unum_setDoubleAttribute(format, UNUM_ROUNDING_INCREMENT, self.roundingIncrement.doubleValue);
  if (self->_settings[@"multiplier"]) // which ICU could hold only as an integer
    unum_setAttribute(format, UNUM_MULTIPLIER, 1);
  return format;
}

static NSInteger attribute(NSNumberFormatter *self, UNumberFormatAttribute name) {
  @synchronized(self) {
    if (isRuleBased(self.numberStyle))
      return [setting(self, @(ATTRIBUTE_KEY + name)) integerValue];
    return unum_getAttribute(formatOf(self), name);
  }
}

static NSString *text(NSNumberFormatter *self, int key) {
  @synchronized(self) {
    UNumberFormat *format = formatOf(self);
    if (key >= SYMBOL_KEY)
      return setting(self, @(key))
                 ?: ICU_STRING(unum_getSymbol(format, key - SYMBOL_KEY, buffer, capacity, status));
    return setting(self, @(key))
               ?: ICU_STRING(
                      unum_getTextAttribute(format, key - TEXT_KEY, buffer, capacity, status));
  }
}

static NSArray<NSString *> *patterns(NSNumberFormatter *self) {
  @synchronized(self) {
    return isRuleBased(self.numberStyle) ? nil : patternsOf(formatOf(self));
  }
}

static NSNumber *patternMultiplier(NSNumberFormatter *self) {
  NSInteger multiplier = attribute(self, UNUM_MULTIPLIER);
  return multiplier > 1 ? @(multiplier) : nil;
}

- (void)dealloc {
  unum_close(_icu);
  [_settings release];
  [_keys release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSNumberFormatter *copy = [super copyWithZone:zone];
  @synchronized(self) {
    for (id key in _keys)
      change(copy, key, _settings[key]);
  }
  return copy;
}

// clang-format off
#define ATTRIBUTE(type, name, setter, constant)                                                    \
  - (type)name { return (type)attribute(self, constant); }                                         \
  - (void)setter:(type)value { change(self, @(ATTRIBUTE_KEY + (constant)), @(value)); }
#define TEXT_SETTING(name, setter, key)                                                            \
  - (NSString *)name { return text(self, key); }                                                   \
  - (void)setter:(NSString *)value { change(self, @(key), value); }
#define TEXT_ATTRIBUTE(name, setter, constant) TEXT_SETTING(name, setter, TEXT_KEY + (constant))
#define SYMBOL(name, setter, constant) TEXT_SETTING(name, setter, SYMBOL_KEY + (constant))

SYMBOL(decimalSeparator, setDecimalSeparator, UNUM_DECIMAL_SEPARATOR_SYMBOL)
SYMBOL(groupingSeparator, setGroupingSeparator, UNUM_GROUPING_SEPARATOR_SYMBOL)
SYMBOL(currencyDecimalSeparator, setCurrencyDecimalSeparator, UNUM_MONETARY_SEPARATOR_SYMBOL)
SYMBOL(currencyGroupingSeparator, setCurrencyGroupingSeparator, UNUM_MONETARY_GROUPING_SEPARATOR_SYMBOL)
SYMBOL(currencySymbol, setCurrencySymbol, UNUM_CURRENCY_SYMBOL)
SYMBOL(internationalCurrencySymbol, setInternationalCurrencySymbol, UNUM_INTL_CURRENCY_SYMBOL)
SYMBOL(percentSymbol, setPercentSymbol, UNUM_PERCENT_SYMBOL)
SYMBOL(perMillSymbol, setPerMillSymbol, UNUM_PERMILL_SYMBOL)
SYMBOL(minusSign, setMinusSign, UNUM_MINUS_SIGN_SYMBOL)
SYMBOL(plusSign, setPlusSign, UNUM_PLUS_SIGN_SYMBOL)
SYMBOL(exponentSymbol, setExponentSymbol, UNUM_EXPONENTIAL_SYMBOL)
SYMBOL(notANumberSymbol, setNotANumberSymbol, UNUM_NAN_SYMBOL)

TEXT_ATTRIBUTE(positivePrefix, setPositivePrefix, UNUM_POSITIVE_PREFIX)
TEXT_ATTRIBUTE(positiveSuffix, setPositiveSuffix, UNUM_POSITIVE_SUFFIX)
TEXT_ATTRIBUTE(negativePrefix, setNegativePrefix, UNUM_NEGATIVE_PREFIX)
TEXT_ATTRIBUTE(negativeSuffix, setNegativeSuffix, UNUM_NEGATIVE_SUFFIX)
TEXT_ATTRIBUTE(paddingCharacter, setPaddingCharacter, UNUM_PADDING_CHARACTER)
TEXT_ATTRIBUTE(currencyCode, setCurrencyCode, UNUM_CURRENCY_CODE)

ATTRIBUTE(BOOL, alwaysShowsDecimalSeparator, setAlwaysShowsDecimalSeparator, UNUM_DECIMAL_ALWAYS_SHOWN)
ATTRIBUTE(BOOL, usesGroupingSeparator, setUsesGroupingSeparator, UNUM_GROUPING_USED)
ATTRIBUTE(BOOL, usesSignificantDigits, setUsesSignificantDigits, UNUM_SIGNIFICANT_DIGITS_USED)
ATTRIBUTE(NSUInteger, groupingSize, setGroupingSize, UNUM_GROUPING_SIZE)
ATTRIBUTE(NSUInteger, secondaryGroupingSize, setSecondaryGroupingSize, UNUM_SECONDARY_GROUPING_SIZE)
ATTRIBUTE(NSUInteger, formatWidth, setFormatWidth, UNUM_FORMAT_WIDTH)
ATTRIBUTE(NSNumberFormatterPadPosition, paddingPosition, setPaddingPosition, UNUM_PADDING_POSITION)
ATTRIBUTE(NSNumberFormatterRoundingMode, roundingMode, setRoundingMode, UNUM_ROUNDING_MODE)
ATTRIBUTE(NSUInteger, minimumIntegerDigits, setMinimumIntegerDigits, UNUM_MIN_INTEGER_DIGITS)
ATTRIBUTE(NSUInteger, maximumIntegerDigits, setMaximumIntegerDigits, UNUM_MAX_INTEGER_DIGITS)
ATTRIBUTE(NSUInteger, minimumFractionDigits, setMinimumFractionDigits, UNUM_MIN_FRACTION_DIGITS)
ATTRIBUTE(NSUInteger, maximumFractionDigits, setMaximumFractionDigits, UNUM_MAX_FRACTION_DIGITS)
ATTRIBUTE(NSUInteger, minimumSignificantDigits, setMinimumSignificantDigits, UNUM_MIN_SIGNIFICANT_DIGITS)
ATTRIBUTE(NSUInteger, maximumSignificantDigits, setMaximumSignificantDigits, UNUM_MAX_SIGNIFICANT_DIGITS)
ATTRIBUTE(BOOL, hasThousandSeparators, setHasThousandSeparators, UNUM_GROUPING_USED)
SYMBOL(thousandSeparator, setThousandSeparator, UNUM_GROUPING_SEPARATOR_SYMBOL)

OBJECT_SETTING(NSLocale *, locale, setLocale, NSLocale.currentLocale)
OBJECT_SETTING(NSString *, positiveFormat, setPositiveFormat, patterns(self).firstObject)
OBJECT_SETTING(NSString *, negativeFormat, setNegativeFormat, patterns(self).lastObject)
OBJECT_SETTING(NSString *, zeroSymbol, setZeroSymbol, nil)
OBJECT_SETTING(NSString *, nilSymbol, setNilSymbol, @"")
OBJECT_SETTING(NSString *, positiveInfinitySymbol, setPositiveInfinitySymbol, @"+∞")
OBJECT_SETTING(NSString *, negativeInfinitySymbol, setNegativeInfinitySymbol, @"-∞")
OBJECT_SETTING(NSNumber *, multiplier, setMultiplier, patternMultiplier(self))
OBJECT_SETTING(NSNumber *, roundingIncrement, setRoundingIncrement, @0)
OBJECT_SETTING(NSNumber *, minimum, setMinimum, nil)
OBJECT_SETTING(NSNumber *, maximum, setMaximum, nil)
SCALAR_SETTING(NSNumberFormatterStyle, numberStyle, setNumberStyle, 0)
SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, 0)
SCALAR_SETTING(BOOL, isLenient, setLenient, NO)
SCALAR_SETTING(BOOL, allowsFloats, setAllowsFloats, YES)
SCALAR_SETTING(BOOL, generatesDecimalNumbers, setGeneratesDecimalNumbers, NO)
BEHAVIOR_METHODS(NSNumberFormatterBehavior)
// clang-format on

- (NSString *)format {
  return [NSString stringWithFormat:@"%@;%@;%@", self.positiveFormat, [self stringFromNumber:@0],
                                    self.negativeFormat];
}

- (void)setFormat:(NSString *)format {
  NSArray<NSString *> *parts = [format componentsSeparatedByString:@";"];
  self.positiveFormat = parts.firstObject;
  self.negativeFormat = parts.count > 1 ? parts.lastObject
                        : format        ? [@"-" stringByAppendingString:format]
                                        : nil;
  self.zeroSymbol = parts.count > 2 ? parts[1] : nil;
}

+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style {
  NSNumberFormatter *formatter = [[[self alloc] init] autorelease];
  formatter.numberStyle = style;
  return [formatter stringFromNumber:number];
}

- (NSString *)stringFromNumber:(NSNumber *)number {
  return number ? [self stringForObjectValue:number] : nil;
}

- (NSString *)stringForObjectValue:(id)object {
  if (![object isKindOfClass:[NSNumber class]])
    return object ? nil : self.nilSymbol;
  NSNumber *number = object, *multiplier = setting(self, @"multiplier");
  double value = number.doubleValue * (multiplier ? multiplier.doubleValue : 1);
  if (isinf(value))
    return value > 0 ? self.positiveInfinitySymbol : self.negativeInfinitySymbol;
  if (value == 0 && self.zeroSymbol)
    return self.zeroSymbol;
  @synchronized(self) {
    UNumberFormat *format = formatOf(self);
    if (isBinaryFraction(number) || isnan(value))
      return ICU_STRING(unum_formatDouble(format, value, buffer, capacity, NULL, status));
    // Integers and decimals go as digits, of which a double would lose some.
    NSDecimal decimal = number.decimalValue, factor = multiplier.decimalValue;
    if (multiplier)
      NSDecimalMultiply(&decimal, &decimal, &factor, NSRoundPlain);
    const char *digits = NSDecimalString(&decimal, nil).UTF8String;
    return ICU_STRING(unum_formatDecimal(format, digits, -1, buffer, capacity, NULL, status));
  }
}

- (NSNumber *)numberFromString:(NSString *)string {
  NSNumber *number = nil;
  return [self getObjectValue:&number forString:string errorDescription:NULL] ? number : nil;
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
      errorDescription:(NSString **)error {
  return formatter_readWhole(self, value, string, error);
}

static NSNumber *parse(NSNumberFormatter *self, NSString *string, int32_t *length) {
  NSString *digits = @"0";
  *length = (int32_t)string.length;
  if (![string isEqual:self.zeroSymbol])
    digits = ICU_NAME(unum_parseDecimal(formatOf(self), ICU_TEXT(string), (*length = 0, length),
                                        buffer, capacity, status));
  if (!digits)
    return nil;
  NSNumber *number =
      numberFromDigits(digits, setting(self, @"multiplier"), self.generatesDecimalNumbers);
  bool isRefused = (!self.allowsFloats && number.doubleValue != trunc(number.doubleValue)) ||
                   (self.minimum && [number compare:self.minimum] == NSOrderedAscending) ||
                   (self.maximum && [number compare:self.maximum] == NSOrderedDescending);
  return isRefused ? nil : number;
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
                 range:(NSRange *)range
                 error:(NSError **)error {
  @synchronized(self) {
    return formatter_read(value, string, range, error, ^(NSString *rest, int32_t *length) {
      return parse(self, rest, length);
    });
  }
}

@end
