// The conventions of a language and a region, from ICU's data.
#ifndef ORCHARD_FOUNDATION_NSLOCALE_H
#define ORCHARD_FOUNDATION_NSLOCALE_H

#include <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSCalendar, NSCharacterSet, NSDictionary<KeyType, ObjectType>, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSLocaleKey NS_TYPED_ENUM;

typedef NS_ENUM(NSUInteger, NSLocaleLanguageDirection) {
  NSLocaleLanguageDirectionUnknown,
  NSLocaleLanguageDirectionLeftToRight,
  NSLocaleLanguageDirectionRightToLeft,
  NSLocaleLanguageDirectionTopToBottom,
  NSLocaleLanguageDirectionBottomToTop,
};

OBJC_VISIBLE
@interface NSLocale : NSObject <NSCopying>
- (instancetype)initWithLocaleIdentifier:(NSString *)string NS_DESIGNATED_INITIALIZER;
- (nullable id)objectForKey:(NSLocaleKey)key;
- (nullable NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value;
@end

@interface NSLocale (NSExtendedLocale)
@property(readonly, copy) NSString *localeIdentifier;
@property(readonly, copy) NSString *languageCode;
@property(nullable, readonly, copy) NSString *countryCode;
@property(nullable, readonly, copy) NSString *regionCode;
@property(nullable, readonly, copy) NSString *scriptCode;
@property(nullable, readonly, copy) NSString *variantCode;
@property(readonly, copy) NSString *calendarIdentifier;
@property(nullable, readonly, copy) NSString *collationIdentifier;
@property(readonly, copy) NSString *collatorIdentifier;
@property(readonly, copy) NSString *decimalSeparator;
@property(readonly, copy) NSString *groupingSeparator;
@property(readonly, copy) NSString *currencySymbol;
@property(nullable, readonly, copy) NSString *currencyCode;
@property(readonly, copy) NSString *quotationBeginDelimiter;
@property(readonly, copy) NSString *quotationEndDelimiter;
@property(readonly, copy) NSString *alternateQuotationBeginDelimiter;
@property(readonly, copy) NSString *alternateQuotationEndDelimiter;
@property(readonly, copy) NSCharacterSet *exemplarCharacterSet;
@property(readonly) BOOL usesMetricSystem;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)localeIdentifier;
- (nullable NSString *)localizedStringForLanguageCode:(NSString *)languageCode;
- (nullable NSString *)localizedStringForCountryCode:(NSString *)countryCode;
- (nullable NSString *)localizedStringForScriptCode:(NSString *)scriptCode;
- (nullable NSString *)localizedStringForVariantCode:(NSString *)variantCode;
- (nullable NSString *)localizedStringForCalendarIdentifier:(NSString *)calendarIdentifier;
- (nullable NSString *)localizedStringForCollationIdentifier:(NSString *)collationIdentifier;
- (nullable NSString *)localizedStringForCurrencyCode:(NSString *)currencyCode;
@end

@interface NSLocale (NSLocaleCreation)
// From LC_ALL, LC_MESSAGES or LANG. Where they name no language, it is en_US.
@property(class, readonly, copy) NSLocale *currentLocale;
@property(class, readonly, strong) NSLocale *autoupdatingCurrentLocale;
@property(class, readonly, copy) NSLocale *systemLocale;
+ (instancetype)localeWithLocaleIdentifier:(NSString *)ident;
@end

@interface NSLocale (NSLocaleGeneralInfo)
@property(class, readonly, copy) NSArray<NSString *> *availableLocaleIdentifiers;
@property(class, readonly, copy) NSArray<NSString *> *ISOLanguageCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCountryCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCurrencyCodes;
@property(class, readonly, copy) NSArray<NSString *> *commonISOCurrencyCodes;
@property(class, readonly, copy) NSArray<NSString *> *preferredLanguages;
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)string;
+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)dict;
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string;
+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string;
+ (nullable NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)lcid;
+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)localeIdentifier;
+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)isoLangCode;
+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)isoLangCode;
@end

// The current locale is fixed when it is first asked for, so nothing posts this.
FOUNDATION_EXPORT NSString *const NSCurrentLocaleDidChangeNotification;

FOUNDATION_EXPORT NSLocaleKey const NSLocaleIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleLanguageCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCountryCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleScriptCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleVariantCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleExemplarCharacterSet;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCalendar;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollationIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleUsesMetricSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleMeasurementSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleDecimalSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleGroupingSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencySymbol;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencyCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollatorIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationEndDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey;

NS_ASSUME_NONNULL_END

#endif
