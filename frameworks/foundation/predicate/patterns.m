#include "predicate/patterns.h"

#include "support/memory.h"
#include "support/raise.h"
#include <unicode/uregex.h>
#include <unicode/utf16.h>

// The caller frees the result, which ends in a zero.
static unichar *copyUnits(NSString *text) {
  unichar *units = allocateZeroedArray(text.length + 1, sizeof(unichar));
  [text getCharacters:units range:NSMakeRange(0, text.length)];
  return units;
}

static size_t characterLength(const unichar *units) {
  return U16_IS_LEAD(units[0]) && U16_IS_TRAIL(units[1]) ? 2 : 1;
}

// On a mismatch, only the latest '*' needs to take one more character.
bool pattern_isLike(NSString *text, NSString *pattern) {
  AUTO_FREE unichar *units = copyUnits(text);
  AUTO_FREE unichar *wanted = copyUnits(pattern);
  size_t length = text.length, patternLength = pattern.length;
  size_t at = 0, next = 0, afterStar = 0, endOfStar = 0;
  while (at < length) {
    size_t escaped = wanted[next] == '\\' && next + 1 < patternLength;
    if (wanted[next] == '*') {
      afterStar = ++next;
      endOfStar = at;
    } else if (wanted[next] == '?') {
      at += characterLength(units + at);
      next++;
    } else if (next < patternLength && wanted[next + escaped] == units[at]) {
      at++;
      next += 1 + escaped;
    } else if (afterStar) {
      endOfStar += characterLength(units + endOfStar);
      at = endOfStar;
      next = afterStar;
    } else {
      return false;
    }
  }
  while (wanted[next] == '*')
    next++;
  return next == patternLength;
}

@implementation NSPredicatePattern {
  URegularExpression *_compiled;
}

+ (instancetype)patternWithSource:(NSString *)source ignoringCase:(bool)ignoresCase {
  NSPredicatePattern *pattern = [[self new] autorelease];
  pattern->_source = [source copy];
  NSString *accepted = source.length ? source : @"(?:)"; // ICU refuses an empty one
  AUTO_FREE unichar *units = copyUnits(accepted);
  UErrorCode status = U_ZERO_ERROR;
  uint32_t flags = UREGEX_DOTALL | UREGEX_MULTILINE | (ignoresCase ? UREGEX_CASE_INSENSITIVE : 0);
  pattern->_compiled = uregex_open(units, (int32_t)accepted.length, flags, NULL, &status);
  if (U_FAILURE(status))
    raiseFormat(NSInternalInconsistencyException,
                @"Can't do regex matching, reason: Can't open pattern %s (pattern %@)",
                u_errorName(status), source);
  return pattern;
}

- (void)dealloc {
  uregex_close(_compiled);
  [_source release];
  [super dealloc];
}

- (bool)matches:(NSString *)text {
  AUTO_FREE unichar *units = copyUnits(text);
  UErrorCode status = U_ZERO_ERROR;
  URegularExpression *matcher = uregex_clone(_compiled, &status);
  uregex_setText(matcher, units, (int32_t)text.length, &status);
  bool matches = uregex_matches(matcher, 0, &status);
  uregex_close(matcher);
  if (U_FAILURE(status))
    raiseFormat(NSInternalInconsistencyException,
                @"Can't do regex matching, reason: %s (pattern %@)", u_errorName(status), _source);
  return matches;
}

@end
