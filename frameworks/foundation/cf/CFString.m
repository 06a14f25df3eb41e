// Making, searching and changing strings. CFStringEncodings.m has what goes to and from bytes.
#include "cf/bridge.h"
#include "support/memory.h"
#include <CoreFoundation/CFString.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSString.h>

// X(Core Foundation's name, Foundation's name)
#define TRANSFORMS(X)                                                                              \
  X(StripCombiningMarks, StripCombiningMarks)                                                      \
  X(StripDiacritics, StripDiacritics)                                                              \
  X(ToLatin, ToLatin)                                                                              \
  X(MandarinLatin, MandarinToLatin)                                                                \
  X(FullwidthHalfwidth, FullwidthToHalfwidth)                                                      \
  X(HiraganaKatakana, HiraganaToKatakana)                                                          \
  X(ToXMLHex, ToXMLHex)                                                                            \
  X(ToUnicodeName, ToUnicodeName)                                                                  \
  X(LatinKatakana, LatinToKatakana)                                                                \
  X(LatinHiragana, LatinToHiragana)                                                                \
  X(LatinHangul, LatinToHangul)                                                                    \
  X(LatinArabic, LatinToArabic)                                                                    \
  X(LatinHebrew, LatinToHebrew)                                                                    \
  X(LatinThai, LatinToThai)                                                                        \
  X(LatinCyrillic, LatinToCyrillic)                                                                \
  X(LatinGreek, LatinToGreek)

#define DEFINE_TRANSFORM(cf, ns)                                                                   \
  const CFStringRef kCFStringTransform##cf = (CFStringRef) @")kCFStringTransform" #cf;
TRANSFORMS(DEFINE_TRANSFORM)

static NSStringTransform transformOf(CFStringRef transform) {
#define MATCH_TRANSFORM(cf, ns)                                                                    \
  if (CFEqual(transform, kCFStringTransform##cf))                                                  \
    return NSStringTransform##ns;
  TRANSFORMS(MATCH_TRANSFORM)
  return (NSString *)transform;
}

// Core Foundation is literal unless it is told otherwise, and Foundation the other way round.
static NSStringCompareOptions optionsOf(CFStringCompareFlags flags) {
  NSStringCompareOptions shared = flags & ~(kCFCompareNonliteral | kCFCompareLocalized);
  return flags & kCFCompareNonliteral ? shared : shared | NSLiteralSearch;
}

static NSLocale *localeOf(CFStringCompareFlags flags, CFLocaleRef locale) {
  return (NSLocale *)locale ?: flags & kCFCompareLocalized ? NSLocale.currentLocale : nil;
}

static CFRange wholeOf(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

static Boolean reportFound(NSRange found, CFRange *result) {
  if (found.location != NSNotFound && result)
    *result = range_toCF(found);
  return found.location != NSNotFound;
}

// ---- Making strings ----

CFTypeID CFStringGetTypeID(void) { return TYPE_STRING; }

CFStringRef CFStringCreateWithCharacters(__unused CFAllocatorRef alloc, const UniChar *chars,
                                         CFIndex numChars) {
  return (CFStringRef)[[NSString alloc] initWithCharacters:chars length:numChars];
}

CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef alloc, const UniChar *chars,
                                               CFIndex numChars,
                                               CFAllocatorRef contentsDeallocator) {
  return CFStringCreateWithBytesNoCopy(alloc, (const UInt8 *)chars,
                                       numChars * (CFIndex)sizeof *chars, kCFStringEncodingUTF16LE,
                                       false, contentsDeallocator);
}

CFStringRef CFStringCreateWithSubstring(__unused CFAllocatorRef alloc, CFStringRef str,
                                        CFRange range) {
  return CREATED([(NSString *)str substringWithRange:range_fromCF(range)]);
}

CFStringRef CFStringCreateCopy(__unused CFAllocatorRef alloc, CFStringRef theString) {
  return (CFStringRef)[(id)theString copy];
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef alloc, CFDictionaryRef formatOptions,
                                     CFStringRef format, ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringRef string =
      CFStringCreateWithFormatAndArguments(alloc, formatOptions, format, arguments);
  va_end(arguments);
  return string;
}

CFStringRef CFStringCreateWithFormatAndArguments(__unused CFAllocatorRef alloc,
                                                 CFDictionaryRef formatOptions, CFStringRef format,
                                                 va_list arguments) {
  @autoreleasepool {
    return (CFStringRef)[[NSString alloc] initWithFormat:(NSString *)format
                                                  locale:(id)formatOptions
                                               arguments:arguments];
  }
}

CFStringRef CFStringCreateByCombiningStrings(__unused CFAllocatorRef alloc, CFArrayRef theArray,
                                             CFStringRef separatorString) {
  return CREATED([(NSArray *)theArray componentsJoinedByString:(NSString *)separatorString]);
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(__unused CFAllocatorRef alloc,
                                                  CFStringRef theString,
                                                  CFStringRef separatorString) {
  return CREATED([(NSString *)theString componentsSeparatedByString:(NSString *)separatorString]);
}

CFMutableStringRef CFStringCreateMutable(__unused CFAllocatorRef alloc,
                                         __unused CFIndex maxLength) {
  return (CFMutableStringRef)[NSMutableString new];
}

CFMutableStringRef CFStringCreateMutableCopy(__unused CFAllocatorRef alloc,
                                             __unused CFIndex maxLength, CFStringRef theString) {
  return (CFMutableStringRef)[(id)theString mutableCopy];
}

// ---- Reading ----

CFIndex CFStringGetLength(CFStringRef theString) { return [(NSString *)theString length]; }

UniChar CFStringGetCharacterAtIndex(CFStringRef theString, CFIndex idx) {
  return [(NSString *)theString characterAtIndex:idx];
}

void CFStringGetCharacters(CFStringRef theString, CFRange range, UniChar *buffer) {
  [(NSString *)theString getCharacters:buffer range:range_fromCF(range)];
}

SInt32 CFStringGetIntValue(CFStringRef str) { return POOLED([(NSString *)str intValue]); }

double CFStringGetDoubleValue(CFStringRef str) { return POOLED([(NSString *)str doubleValue]); }

CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef theString, CFIndex theIndex) {
  return range_toCF(
      POOLED([(NSString *)theString rangeOfComposedCharacterSequenceAtIndex:theIndex]));
}

void CFStringGetLineBounds(CFStringRef theString, CFRange range, CFIndex *lineBeginIndex,
                           CFIndex *lineEndIndex, CFIndex *contentsEndIndex) {
  [(NSString *)theString getLineStart:(NSUInteger *)lineBeginIndex
                                  end:(NSUInteger *)lineEndIndex
                          contentsEnd:(NSUInteger *)contentsEndIndex
                             forRange:range_fromCF(range)];
}

// ---- Comparing and searching ----

CFComparisonResult CFStringCompare(CFStringRef theString1, CFStringRef theString2,
                                   CFStringCompareFlags compareOptions) {
  return CFStringCompareWithOptions(theString1, theString2, wholeOf(theString1), compareOptions);
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef theString1, CFStringRef theString2,
                                              CFRange rangeToCompare,
                                              CFStringCompareFlags compareOptions) {
  return CFStringCompareWithOptionsAndLocale(theString1, theString2, rangeToCompare, compareOptions,
                                             NULL);
}

CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef theString1,
                                                       CFStringRef theString2,
                                                       CFRange rangeToCompare,
                                                       CFStringCompareFlags compareOptions,
                                                       CFLocaleRef locale) {
  return (CFComparisonResult)POOLED([(NSString *)theString1
      compare:(NSString *)theString2
      options:optionsOf(compareOptions)
        range:range_fromCF(rangeToCompare)
       locale:localeOf(compareOptions, locale)]);
}

CFRange CFStringFind(CFStringRef theString, CFStringRef stringToFind,
                     CFStringCompareFlags compareOptions) {
  CFRange found = {kCFNotFound, 0};
  CFStringFindWithOptions(theString, stringToFind, wholeOf(theString), compareOptions, &found);
  return found;
}

Boolean CFStringFindWithOptions(CFStringRef theString, CFStringRef stringToFind,
                                CFRange rangeToSearch, CFStringCompareFlags searchOptions,
                                CFRange *result) {
  return CFStringFindWithOptionsAndLocale(theString, stringToFind, rangeToSearch, searchOptions,
                                          NULL, result);
}

Boolean CFStringFindWithOptionsAndLocale(CFStringRef theString, CFStringRef stringToFind,
                                         CFRange rangeToSearch, CFStringCompareFlags searchOptions,
                                         CFLocaleRef locale, CFRange *result) {
  return reportFound(POOLED([(NSString *)theString rangeOfString:(NSString *)stringToFind
                                                         options:optionsOf(searchOptions)
                                                           range:range_fromCF(rangeToSearch)
                                                          locale:localeOf(searchOptions, locale)]),
                     result);
}

Boolean CFStringFindCharacterFromSet(CFStringRef theString, CFCharacterSetRef theSet,
                                     CFRange rangeToSearch, CFStringCompareFlags searchOptions,
                                     CFRange *result) {
  return reportFound(
      POOLED([(NSString *)theString rangeOfCharacterFromSet:(NSCharacterSet *)theSet
                                                    options:optionsOf(searchOptions)
                                                      range:range_fromCF(rangeToSearch)]),
      result);
}

Boolean CFStringHasPrefix(CFStringRef theString, CFStringRef prefix) {
  return POOLED([(NSString *)theString hasPrefix:(NSString *)prefix]);
}

Boolean CFStringHasSuffix(CFStringRef theString, CFStringRef suffix) {
  return POOLED([(NSString *)theString hasSuffix:(NSString *)suffix]);
}

// ---- Changing ----

#define REPLACE_ALL(string, ...)                                                                   \
  @autoreleasepool {                                                                               \
    [(NSMutableString *)(string) setString:[(NSString *)(string) __VA_ARGS__]];                    \
  }

void CFStringReplace(CFMutableStringRef theString, CFRange range, CFStringRef replacement) {
  @autoreleasepool {
    [(NSMutableString *)theString replaceCharactersInRange:range_fromCF(range)
                                                withString:(NSString *)replacement];
  }
}

void CFStringReplaceAll(CFMutableStringRef theString, CFStringRef replacement) {
  CFStringReplace(theString, wholeOf(theString), replacement);
}

void CFStringInsert(CFMutableStringRef str, CFIndex idx, CFStringRef insertedStr) {
  CFStringReplace(str, CFRangeMake(idx, 0), insertedStr);
}

void CFStringDelete(CFMutableStringRef theString, CFRange range) {
  CFStringReplace(theString, range, (CFStringRef) @"");
}

void CFStringAppend(CFMutableStringRef theString, CFStringRef appendedString) {
  CFStringInsert(theString, CFStringGetLength(theString), appendedString);
}

static void appendAndRelease(CFMutableStringRef string, CFStringRef created) {
  AUTO_RELEASE id owner = (id)created;
  if (owner)
    CFStringAppend(string, created);
}

void CFStringAppendCharacters(CFMutableStringRef theString, const UniChar *chars,
                              CFIndex numChars) {
  appendAndRelease(theString, CFStringCreateWithCharacters(NULL, chars, numChars));
}

void CFStringAppendCString(CFMutableStringRef theString, const char *cStr,
                           CFStringEncoding encoding) {
  appendAndRelease(theString, CFStringCreateWithCString(NULL, cStr, encoding));
}

void CFStringAppendFormat(CFMutableStringRef theString, CFDictionaryRef formatOptions,
                          CFStringRef format, ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringAppendFormatAndArguments(theString, formatOptions, format, arguments);
  va_end(arguments);
}

void CFStringAppendFormatAndArguments(CFMutableStringRef theString, CFDictionaryRef formatOptions,
                                      CFStringRef format, va_list arguments) {
  appendAndRelease(theString,
                   CFStringCreateWithFormatAndArguments(NULL, formatOptions, format, arguments));
}

CFIndex CFStringFindAndReplace(CFMutableStringRef theString, CFStringRef stringToFind,
                               CFStringRef replacementString, CFRange rangeToSearch,
                               CFStringCompareFlags compareOptions) {
  return POOLED([(NSMutableString *)theString
      replaceOccurrencesOfString:(NSString *)stringToFind
                      withString:(NSString *)replacementString
                         options:optionsOf(compareOptions)
                           range:range_fromCF(rangeToSearch)]);
}

void CFStringPad(CFMutableStringRef theString, CFStringRef padString, CFIndex length,
                 CFIndex indexIntoPad) {
  if (length <= CFStringGetLength(theString))
    return CFStringDelete(theString, CFRangeMake(length, CFStringGetLength(theString) - length));
  REPLACE_ALL(theString, stringByPaddingToLength : length withString : (
                             NSString *)padString startingAtIndex : indexIntoPad)
}

void CFStringTrim(CFMutableStringRef theString, CFStringRef trimString) {
  CFIndex step = CFStringGetLength(trimString);
  CFRange kept = wholeOf(theString);
  while (CFStringFindWithOptions(theString, trimString, kept, kCFCompareAnchored, NULL))
    kept = CFRangeMake(kept.location + step, kept.length - step);
  while (CFStringFindWithOptions(theString, trimString, kept,
                                 kCFCompareAnchored | kCFCompareBackwards, NULL))
    kept.length -= step;
  REPLACE_ALL(theString, substringWithRange : range_fromCF(kept))
}

void CFStringTrimWhitespace(CFMutableStringRef theString) {
  REPLACE_ALL(theString,
              stringByTrimmingCharactersInSet : NSCharacterSet.whitespaceAndNewlineCharacterSet)
}

void CFStringLowercase(CFMutableStringRef theString, CFLocaleRef locale) {
  REPLACE_ALL(theString, lowercaseStringWithLocale : (NSLocale *)locale)
}

void CFStringUppercase(CFMutableStringRef theString, CFLocaleRef locale) {
  REPLACE_ALL(theString, uppercaseStringWithLocale : (NSLocale *)locale)
}

void CFStringCapitalize(CFMutableStringRef theString, CFLocaleRef locale) {
  REPLACE_ALL(theString, capitalizedStringWithLocale : (NSLocale *)locale)
}

void CFStringFold(CFMutableStringRef theString, CFStringCompareFlags theFlags,
                  CFLocaleRef theLocale) {
  REPLACE_ALL(theString,
              stringByFoldingWithOptions : optionsOf(theFlags) locale : (NSLocale *)theLocale)
}

void CFStringNormalize(CFMutableStringRef theString, CFStringNormalizationForm theForm) {
  switch (theForm) {
  case kCFStringNormalizationFormD:
    REPLACE_ALL(theString, decomposedStringWithCanonicalMapping)
    break;
  case kCFStringNormalizationFormKD:
    REPLACE_ALL(theString, decomposedStringWithCompatibilityMapping)
    break;
  case kCFStringNormalizationFormC:
    REPLACE_ALL(theString, precomposedStringWithCanonicalMapping)
    break;
  case kCFStringNormalizationFormKC:
    REPLACE_ALL(theString, precomposedStringWithCompatibilityMapping)
    break;
  }
}

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform,
                          Boolean reverse) {
  CFRange part = range ? *range : wholeOf(string);
  @autoreleasepool {
    NSString *before = [(NSString *)string substringWithRange:range_fromCF(part)];
    NSString *after = [before stringByApplyingTransform:transformOf(transform) reverse:reverse];
    if (!after)
      return false;
    CFStringReplace(string, part, (CFStringRef)after);
    if (range)
      range->length = after.length;
    return true;
  }
}
