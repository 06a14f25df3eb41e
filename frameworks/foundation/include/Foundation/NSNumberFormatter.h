// Numbers as text, in a locale's style or by a pattern of Unicode's standard 35. A property that
// was never set has the value that the style and the locale give it. Threads may share a formatter.
#ifndef ORCHARD_FOUNDATION_NSNUMBERFORMATTER_H
#define ORCHARD_FOUNDATION_NSNUMBERFORMATTER_H

#include <Foundation/NSFormatter.h>

@class NSError, NSLocale, NSNumber;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
  NSNumberFormatterNoStyle,
  NSNumberFormatterDecimalStyle,
  NSNumberFormatterCurrencyStyle,
  NSNumberFormatterPercentStyle,
  NSNumberFormatterScientificStyle,
  NSNumberFormatterSpellOutStyle,
  NSNumberFormatterOrdinalStyle,
  NSNumberFormatterCurrencyISOCodeStyle = 8,
  NSNumberFormatterCurrencyPluralStyle,
  NSNumberFormatterCurrencyAccountingStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
  NSNumberFormatterPadBeforePrefix,
  NSNumberFormatterPadAfterPrefix,
  NSNumberFormatterPadBeforeSuffix,
  NSNumberFormatterPadAfterSuffix,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
  NSNumberFormatterRoundCeiling,
  NSNumberFormatterRoundFloor,
  NSNumberFormatterRoundDown,
  NSNumberFormatterRoundUp,
  NSNumberFormatterRoundHalfEven,
  NSNumberFormatterRoundHalfDown,
  NSNumberFormatterRoundHalfUp,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
  NSNumberFormatterBehaviorDefault = 0,
  NSNumberFormatterBehavior10_4 = 1040,
};

OBJC_VISIBLE
@interface NSNumberFormatter : NSFormatter
- (nullable NSString *)stringFromNumber:(NSNumber *)number;
- (nullable NSNumber *)numberFromString:(NSString *)string;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)obj
             forString:(NSString *)string
                 range:(inout nullable NSRange *)rangep
                 error:(out NSError **)error;
+ (NSString *)localizedStringFromNumber:(NSNumber *)num numberStyle:(NSNumberFormatterStyle)nstyle;

@property NSNumberFormatterStyle numberStyle;
@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSString *positiveFormat;
@property(null_resettable, copy) NSString *negativeFormat;
// One, two or three patterns between semicolons: positive, then zero if there are three, then
// negative.
@property(copy) NSString *format;
@property(nullable, copy) NSNumber *multiplier;
@property(null_resettable, copy) NSNumber *roundingIncrement;
@property NSFormattingContext formattingContext;
@property NSNumberFormatterBehavior formatterBehavior;
@property(class) NSNumberFormatterBehavior defaultFormatterBehavior;
@property BOOL alwaysShowsDecimalSeparator;
@property BOOL usesGroupingSeparator;
@property BOOL usesSignificantDigits;
@property NSUInteger groupingSize;
@property NSUInteger secondaryGroupingSize;
@property NSUInteger formatWidth;
@property NSNumberFormatterPadPosition paddingPosition;
@property NSNumberFormatterRoundingMode roundingMode;
@property NSUInteger minimumIntegerDigits;
@property NSUInteger maximumIntegerDigits;
@property NSUInteger minimumFractionDigits;
@property NSUInteger maximumFractionDigits;
@property NSUInteger minimumSignificantDigits;
@property NSUInteger maximumSignificantDigits;
@property BOOL hasThousandSeparators;

@property(null_resettable, copy) NSString *decimalSeparator;
@property(null_resettable, copy) NSString *groupingSeparator;
@property(null_resettable, copy) NSString *currencyDecimalSeparator;
@property(null_resettable, copy) NSString *currencyGroupingSeparator;
@property(null_resettable, copy) NSString *currencySymbol;
@property(null_resettable, copy) NSString *internationalCurrencySymbol;
@property(null_resettable, copy) NSString *percentSymbol;
@property(null_resettable, copy) NSString *perMillSymbol;
@property(null_resettable, copy) NSString *minusSign;
@property(null_resettable, copy) NSString *plusSign;
@property(null_resettable, copy) NSString *exponentSymbol;
@property(null_resettable, copy) NSString *notANumberSymbol;
@property(null_resettable, copy) NSString *positivePrefix;
@property(null_resettable, copy) NSString *positiveSuffix;
@property(null_resettable, copy) NSString *negativePrefix;
@property(null_resettable, copy) NSString *negativeSuffix;
@property(null_resettable, copy) NSString *paddingCharacter;
@property(null_resettable, copy) NSString *currencyCode;
@property(null_resettable, copy) NSString *thousandSeparator;
@property(nullable, copy) NSString *zeroSymbol;
@property(copy) NSString *nilSymbol;
@property(copy) NSString *positiveInfinitySymbol;
@property(copy) NSString *negativeInfinitySymbol;

// These concern only reading.
@property(getter=isLenient) BOOL lenient;
@property BOOL allowsFloats;
@property BOOL generatesDecimalNumbers;
@property(nullable, copy) NSNumber *minimum;
@property(nullable, copy) NSNumber *maximum;
@end

NS_ASSUME_NONNULL_END

#endif
