// Comparing, searching, splitting and replacing.
#include "string/concrete.h"
#include "string/search.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSRegularExpression.h>

static const NSRange NO_RANGE = {NSNotFound, 0};

static NSRange whole(NSString *string) { return NSMakeRange(0, string_length(string)); }

// Finds a code point that is in `set`, or if `member` is false, one that is not.
static NSRange findMember(NSString *string, NSRange range, NSCharacterSet *set, bool member,
                          NSStringCompareOptions options) {
  cursor_t cursor;
  cursor_init(&cursor, string);
  bool backwards = options & NSBackwardsSearch;
  size_t limit = backwards ? range.location : NSMaxRange(range);
  for (size_t at = backwards ? NSMaxRange(range) : range.location; at != limit;) {
    size_t from = at;
    uint32_t point =
        backwards ? cursor_previous(&cursor, &at, limit) : cursor_next(&cursor, &at, limit);
    if (!![set longCharacterIsMember:point] == member)
      return backwards ? NSMakeRange(at, from - at) : NSMakeRange(from, at - from);
    if (options & NSAnchoredSearch)
      break;
  }
  return NO_RANGE;
}

// A subclass's characters must be copied to be searched. So that a search costs only as much as it
// reads, it looks at a window that doubles until it holds a match that its edge cannot have cut.
static NSRange findText(NSString *string, NSRange range, text_t pattern, unsigned long options) {
  bool backwards = options & NSBackwardsSearch;
  text_t inPlace;
  size_t size = text_inPlace(string, &inPlace) ? range.length : 4 * pattern.length + 32;
  for (;; size *= 2) {
    bool complete = size >= range.length;
    NSRange window =
        complete ? range : NSMakeRange(backwards ? NSMaxRange(range) - size : range.location, size);
    TEXT_IN_RANGE(text, string, window);
    size_t begin, end;
    if (text_find(text, pattern, options, &begin, &end) &&
        (complete || (backwards ? begin > 1 : end + 1 < size)))
      return NSMakeRange(window.location + begin, end - begin);
    if (complete)
      return NO_RANGE;
    // An anchored search has failed for good once it has seen more than the pattern can match.
    if (options & NSAnchoredSearch && !(options & NSDiacriticInsensitiveSearch) &&
        size > 4 * pattern.length + 32)
      return NO_RANGE;
  }
}

NSRegularExpression *string_asExpression(NSString *pattern, NSStringCompareOptions options) {
  return [NSRegularExpression regularExpressionWithPattern:pattern
                                                   options:options & NSCaseInsensitiveSearch
                                                               ? NSRegularExpressionCaseInsensitive
                                                               : 0
                                                     error:NULL];
}

static NSMatchingOptions matchingOptions(NSStringCompareOptions options) {
  return options & NSAnchoredSearch ? NSMatchingAnchored : 0;
}

size_t buffer_appendReplacingInString(text_buffer_t *buffer, NSString *string, NSRange range,
                                      NSString *target, NSString *replacement,
                                      NSStringCompareOptions options) {
  if (options & NSRegularExpressionSearch) {
    AUTO_RELEASE NSMutableString *part = [[string substringWithRange:range] mutableCopy];
    size_t count =
        [string_asExpression(target, options) replaceMatchesInString:part
                                                             options:matchingOptions(options)
                                                               range:whole(part)
                                                        withTemplate:replacement];
    buffer_appendString(buffer, part);
    return count;
  }
  TEXT_IN_RANGE(text, string, range);
  TEXT(pattern, target);
  TEXT(substitute, replacement);
  return buffer_appendReplacing(buffer, text, pattern, substitute, options);
}

static NSArray *split(text_t text, NSRange (^findSeparator)(NSRange rest)) {
  NSMutableArray *parts = [NSMutableArray array];
  for (size_t begin = 0;;) {
    NSRange separator = findSeparator(NSMakeRange(begin, text.length - begin));
    AUTO_RELEASE NSString *part =
        string_create(text_slice(text, begin, MIN(separator.location, (size_t)text.length)));
    [parts addObject:part];
    if (separator.length == 0)
      return parts;
    begin = NSMaxRange(separator);
  }
}

static NSComparisonResult compareInCurrentLocale(NSString *left, NSString *right,
                                                 NSStringCompareOptions options) {
  return [left compare:right options:options range:whole(left) locale:NSLocale.currentLocale];
}

@implementation NSString (NSStringSearch)

- (NSComparisonResult)compare:(NSString *)string {
  TEXT(left, self);
  TEXT(right, string);
  return text_compare(left, right, 0);
}

- (NSComparisonResult)caseInsensitiveCompare:(NSString *)string {
  return [self compare:string options:NSCaseInsensitiveSearch];
}

- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)options {
  return [self compare:string options:options range:whole(self)];
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range {
  return [self compare:string options:options range:range locale:nil];
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(id)locale {
  string_checkRange(self, _cmd, range, string_length(self));
  TEXT_IN_RANGE(left, self, range);
  TEXT(right, string);
  return locale ? text_collate(left, right, options, string_localeName(locale))
                : text_compare(left, right, options);
}

- (NSComparisonResult)localizedCompare:(NSString *)string {
  return compareInCurrentLocale(self, string, 0);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string {
  return compareInCurrentLocale(self, string, NSCaseInsensitiveSearch);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string {
  return compareInCurrentLocale(self, string,
                                NSCaseInsensitiveSearch | NSNumericSearch |
                                    NSWidthInsensitiveSearch | NSForcedOrderingSearch);
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
  return [self rangeOfString:string
                     options:NSCaseInsensitiveSearch
                       range:whole(self)
                      locale:NSLocale.currentLocale]
             .length != 0;
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
  return [self localizedStandardRangeOfString:string].length != 0;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string {
  NSStringCompareOptions loosely = NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch;
  return [self rangeOfString:string
                     options:loosely
                       range:whole(self)
                      locale:NSLocale.currentLocale];
}

- (NSString *)commonPrefixWithString:(NSString *)string options:(NSStringCompareOptions)options {
  TEXT(text, self);
  TEXT(other, string);
  return string_with(text_slice(text, 0, text_commonPrefix(text, other, options)));
}

static BOOL hasAtEdge(NSString *self, NSString *string, bool atEnd) {
  TEXT(pattern, string);
  NSUInteger length = string_length(self);
  if (pattern.length == 0 || pattern.length > length)
    return NO;
  TEXT_IN_RANGE(edge, self, NSMakeRange(atEnd ? length - pattern.length : 0, pattern.length));
  return text_equal(edge, pattern);
}

- (BOOL)hasPrefix:(NSString *)string {
  REQUIRE(string);
  return hasAtEdge(self, string, false);
}

- (BOOL)hasSuffix:(NSString *)string {
  REQUIRE(string);
  return hasAtEdge(self, string, true);
}

- (BOOL)containsString:(NSString *)string {
  return [self rangeOfString:string].length != 0;
}

- (NSRange)rangeOfString:(NSString *)string {
  return [self rangeOfString:string options:0];
}

- (NSRange)rangeOfString:(NSString *)string options:(NSStringCompareOptions)options {
  return [self rangeOfString:string options:options range:whole(self)];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range {
  return [self rangeOfString:string options:options range:range locale:nil];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale {
  REQUIRE(string);
  string_checkRange(self, _cmd, range, string_length(self));
  if (options & NSRegularExpressionSearch) {
    NSRegularExpression *expression = string_asExpression(string, options);
    return expression ? [expression rangeOfFirstMatchInString:self
                                                      options:matchingOptions(options)
                                                        range:range]
                      : NO_RANGE;
  }
  TEXT(pattern, string);
  bool turkic = locale && locale_isTurkic(string_localeName(locale));
  return findText(self, range, pattern, options | (turkic ? SEARCH_TURKIC : 0));
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set {
  return [self rangeOfCharacterFromSet:set options:0];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set options:(NSStringCompareOptions)options {
  return [self rangeOfCharacterFromSet:set options:options range:whole(self)];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range {
  REQUIRE(set);
  string_checkRange(self, _cmd, range, string_length(self));
  return findMember(self, range, set, true, options);
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
  REQUIRE(separator);
  TEXT(text, self);
  TEXT(pattern, separator);
  return split(text, ^(NSRange rest) {
    size_t begin, end;
    return text_find(text_inRange(text, rest), pattern, 0, &begin, &end)
               ? NSMakeRange(rest.location + begin, end - begin)
               : NO_RANGE;
  });
}

- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)set {
  REQUIRE(set);
  TEXT(text, self);
  return split(text, ^(NSRange rest) {
    return findMember(self, rest, set, true, 0);
  });
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
  REQUIRE(set);
  NSRange first = findMember(self, whole(self), set, false, 0);
  if (first.length == 0)
    return @"";
  return [self substringWithRange:NSUnionRange(first, findMember(self, whole(self), set, false,
                                                                 NSBackwardsSearch))];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement {
  return [self stringByReplacingOccurrencesOfString:target
                                         withString:replacement
                                            options:0
                                              range:whole(self)];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:(NSStringCompareOptions)options
                                             range:(NSRange)range {
  REQUIRE(target && replacement);
  string_checkRange(self, _cmd, range, string_length(self));
  TEXT(text, self);
  STACK_BUFFER(buffer);
  buffer_append(&buffer, text_slice(text, 0, range.location));
  buffer_appendReplacingInString(&buffer, self, range, target, replacement, options);
  buffer_append(&buffer, text_slice(text, NSMaxRange(range), text.length));
  return string_with(buffer_text(&buffer));
}

@end
