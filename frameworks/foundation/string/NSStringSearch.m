#include "string/concrete.h"
#include "string/search.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>

static const NSRange NO_RANGE = {NSNotFound, 0};

static NSRange whole(NSString *string) { return NSMakeRange(0, string.length); }

// Finds a code point that is in `set`, or if `member` is false, one that is not.
static bool findMember(text_t text, NSCharacterSet *set, bool member,
                       NSStringCompareOptions options, size_t *begin, size_t *end) {
  bool backwards = options & NSBackwardsSearch;
  for (size_t at = backwards ? text.length : 0; at != (backwards ? 0 : text.length);) {
    size_t from = at;
    uint32_t point = backwards ? text_previous(text, &at) : text_next(text, &at);
    if (!![set longCharacterIsMember:point] == member) {
      *begin = MIN(from, at);
      *end = MAX(from, at);
      return true;
    }
    if (options & NSAnchoredSearch)
      break;
  }
  return false;
}

static NSArray *split(text_t rest, bool (^findSeparator)(text_t text, size_t *begin, size_t *end)) {
  NSMutableArray *parts = [NSMutableArray array];
  for (size_t begin, end; findSeparator(rest, &begin, &end);) {
    [parts addObject:string_with(text_slice(rest, 0, begin))];
    rest = text_slice(rest, end, rest.length);
  }
  [parts addObject:string_with(rest)];
  return parts;
}

static NSComparisonResult collate(NSString *left, NSString *right, NSStringCompareOptions options) {
  NSStringCompareOptions caseless = options | NSCaseInsensitiveSearch;
  return [left compare:right options:caseless | NSDiacriticInsensitiveSearch]
             ?: [left compare:right options:caseless]
                ?: [right compare:left options:options]; // capitals have the lower codes
}

@implementation NSString (NSStringSearch)

- (NSComparisonResult)compare:(NSString *)string {
  return [self compare:string options:0];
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
  string_checkRange(self, _cmd, range, self.length);
  return text_compare(text_inRange(text_of(self), range), text_of(string), options);
}

- (NSComparisonResult)localizedCompare:(NSString *)string {
  return collate(self, string, 0);
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string {
  return collate(self, string, NSCaseInsensitiveSearch);
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string {
  return collate(self, string, NSNumericSearch);
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
  return [self rangeOfString:string options:NSCaseInsensitiveSearch].length != 0;
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
  NSStringCompareOptions loosely = NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch;
  return [self rangeOfString:string options:loosely].length != 0;
}

- (NSString *)commonPrefixWithString:(NSString *)string options:(NSStringCompareOptions)options {
  text_t text = text_of(self);
  return string_with(text_slice(text, 0, text_commonPrefix(text, text_of(string), options)));
}

- (BOOL)hasPrefix:(NSString *)string {
  REQUIRE(string);
  return [self rangeOfString:string options:NSLiteralSearch | NSAnchoredSearch].length != 0;
}

- (BOOL)hasSuffix:(NSString *)string {
  REQUIRE(string);
  NSStringCompareOptions atEnd = NSLiteralSearch | NSAnchoredSearch | NSBackwardsSearch;
  return [self rangeOfString:string options:atEnd].length != 0;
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
  REQUIRE(string);
  string_checkRange(self, _cmd, range, self.length);
  size_t begin, end;
  if (!text_find(text_inRange(text_of(self), range), text_of(string), options, &begin, &end))
    return NO_RANGE;
  return NSMakeRange(range.location + begin, end - begin);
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
  string_checkRange(self, _cmd, range, self.length);
  size_t begin, end;
  if (!findMember(text_inRange(text_of(self), range), set, true, options, &begin, &end))
    return NO_RANGE;
  return NSMakeRange(range.location + begin, end - begin);
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
  REQUIRE(separator);
  text_t pattern = text_of(separator);
  return split(text_of(self), ^(text_t text, size_t *begin, size_t *end) {
    return text_find(text, pattern, 0, begin, end);
  });
}

- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:(NSCharacterSet *)set {
  REQUIRE(set);
  return split(text_of(self), ^(text_t text, size_t *begin, size_t *end) {
    return findMember(text, set, true, 0, begin, end);
  });
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
  REQUIRE(set);
  text_t text = text_of(self);
  size_t begin, end, unused;
  if (!findMember(text, set, false, 0, &begin, &unused) ||
      !findMember(text, set, false, NSBackwardsSearch, &unused, &end))
    return @"";
  return string_with(text_slice(text, begin, end));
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
  string_checkRange(self, _cmd, range, self.length);
  text_t text = text_of(self);
  AUTO_BUFFER buffer = {0};
  buffer_append(&buffer, text_slice(text, 0, range.location));
  buffer_appendReplacing(&buffer, text_inRange(text, range), text_of(target), text_of(replacement),
                         options);
  buffer_append(&buffer, text_slice(text, NSMaxRange(range), text.length));
  return string_with(buffer_text(&buffer));
}

@end
