// Strings as numbers, and in another case, normal form or script.
#include "string/concrete.h"
#include "string/search.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSLocale.h>
#include <unicode/uchar.h>

NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek/UNGEGN";
NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformHiraganaToKatakana = @"Hiragana-Katakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex = @"[^\\u0020-\\u007e] Any-Hex/XML (Hex-Any/XML)";
NSStringTransform const NSStringTransformToUnicodeName = @"[^\\u0020-\\u007e] Any-Name (Name-Any)";
NSStringTransform const NSStringTransformStripCombiningMarks = @"NFD; [:M:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics =
    @"NFD; [[:M:]&[:Diacritic:]] Remove; NFC";

// Gives the characters in `alphabet` that follow any white space, with the digits of any script as
// ASCII. Keeping to an alphabet stops libc from reading "inf", "nan" and hexadecimal, which Apple's
// classes do not.
static const char *readNumeral(NSString *string, const char *alphabet, text_buffer_t *numeral) {
  cursor_t cursor;
  cursor_init(&cursor, string);
  size_t index = 0;
  while (isWhitespace(cursor_at(&cursor, index)) || isNewline(cursor_at(&cursor, index)))
    index++;
  for (;; index++) {
    int unit = cursor_at(&cursor, index);
    if (unit >= 0x80 && u_isdigit(unit))
      unit = '0' + u_charDigitValue(unit);
    if (!ascii_isDigit(unit) && !ascii_isOneOf(unit, alphabet))
      break;
    buffer_appendPoint(numeral, unit);
  }
  buffer_appendPoint(numeral, 0);
  return buffer_text(numeral).units;
}

static NSString *mapped(NSString *string, mapping_t mapping, NSLocale *locale) {
  TEXT(text, string);
  STACK_BUFFER(buffer);
  if (mapping == MAP_TITLE)
    buffer_appendCapitalized(&buffer, text, string_localeName(locale));
  else
    buffer_appendMapped(&buffer, text, mapping, string_localeName(locale));
  return string_with(buffer_text(&buffer));
}

@implementation NSString (NSStringConversion)

- (double)doubleValue {
  STACK_BUFFER(buffer);
  const char *numeral = readNumeral(self, "+-.eE", &buffer);
  return strtod_l(numeral, NULL, cLocale());
}

- (float)floatValue {
  return (float)self.doubleValue;
}

- (long long)longLongValue {
  STACK_BUFFER(buffer);
  const char *numeral = readNumeral(self, "+-", &buffer);
  return strtoll_l(numeral, NULL, 10, cLocale());
}

- (NSInteger)integerValue {
  return self.longLongValue;
}

- (int)intValue {
  return (int)MAX(MIN(self.longLongValue, INT_MAX), INT_MIN);
}

- (BOOL)boolValue {
  STACK_BUFFER(buffer);
  const char *numeral = readNumeral(self, "+-YyTt", &buffer);
  const char *digits = numeral + (*numeral == '+' || *numeral == '-');
  char first = digits[strspn(digits, "0")];
  return (first >= '1' && first <= '9') || strspn(numeral, "YyTt") > 0;
}

- (NSString *)uppercaseString {
  return mapped(self, MAP_UPPER, nil);
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
  return mapped(self, MAP_UPPER, locale);
}

- (NSString *)localizedUppercaseString {
  return [self uppercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)lowercaseString {
  return mapped(self, MAP_LOWER, nil);
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
  return mapped(self, MAP_LOWER, locale);
}

- (NSString *)localizedLowercaseString {
  return [self lowercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)capitalizedString {
  return mapped(self, MAP_TITLE, nil);
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
  return mapped(self, MAP_TITLE, locale);
}

- (NSString *)localizedCapitalizedString {
  return [self capitalizedStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)precomposedStringWithCanonicalMapping {
  return mapped(self, MAP_COMPOSE, nil);
}

- (NSString *)decomposedStringWithCanonicalMapping {
  return mapped(self, MAP_DECOMPOSE, nil);
}

- (NSString *)precomposedStringWithCompatibilityMapping {
  return mapped(self, MAP_COMPOSE_COMPATIBLY, nil);
}

- (NSString *)decomposedStringWithCompatibilityMapping {
  return mapped(self, MAP_DECOMPOSE_COMPATIBLY, nil);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
  TEXT(text, self);
  STACK_BUFFER(buffer);
  buffer_appendFolded(&buffer, text,
                      options | (locale_isTurkic(string_localeName(locale)) ? SEARCH_TURKIC : 0));
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse {
  REQUIRE(transform);
  TEXT(text, self);
  TEXT(name, transform);
  STACK_BUFFER(buffer);
  return buffer_appendTransformed(&buffer, text, name, reverse) ? string_with(buffer_text(&buffer))
                                                                : nil;
}

@end
