// Walking a string by lines, words, or characters as a reader counts them.
#include "string/concrete.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include <unictype.h>

enum { SEGMENT_KIND_MASK = 0xff };

// Vertical tab and form feed are newlines to NSCharacterSet, but end no line.
static bool endsLine(unichar unit) { return isNewline(unit) && unit != '\v' && unit != '\f'; }

static bool beginsLine(text_t text, size_t index) {
  if (index == 0)
    return true;
  unichar before = text_at(text, index - 1);
  return endsLine(before) &&
         !(before == '\r' && index < text.length && text_at(text, index) == '\n');
}

static char *lineBreaks(text_t text) {
  char *breaks = allocateArray(text.length, 1);
  for (size_t i = 0; i < text.length; i++)
    breaks[i] = (char)beginsLine(text, i);
  return breaks;
}

static bool isWord(text_t segment) {
  for (size_t i = 0; i < segment.length;)
    if (uc_is_general_category_withtable(text_next(segment, &i),
                                         UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N))
      return true;
  return false;
}

// Each segment encloses one substring, and what separates it from the next.
typedef struct segment_t {
  NSRange substring;
  NSRange enclosing;
} segment_t;

// Fills `segments`, which has room for one a unit, and returns their number.
static size_t findSegments(text_t text, NSStringEnumerationOptions kind, const char *breaks,
                           segment_t *segments) {
  size_t count = 0;
  for (size_t begin = 0, end; begin < text.length; begin = end) {
    for (end = begin + 1; end < text.length && !breaks[end];)
      end++;
    size_t last = end;
    while (kind == NSStringEnumerationByLines && last > begin && endsLine(text_at(text, last - 1)))
      last--;
    if (kind != NSStringEnumerationByWords || isWord(text_slice(text, begin, end))) {
      segments[count] = (segment_t){{begin, last - begin}, {count ? begin : 0, 0}};
      count++;
    }
    if (count)
      segments[count - 1].enclosing.length = end - segments[count - 1].enclosing.location;
  }
  return count;
}

@implementation NSString (NSStringSegments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
  text_t text = text_of(self);
  if (index >= text.length)
    RAISE_RANGE(@"The index %lu is invalid", index);
  size_t begin, end;
  text_graphemeAround(text, index, &begin, &end);
  return NSMakeRange(begin, end - begin);
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
  string_checkRange(self, _cmd, range, self.length);
  if (range.location == self.length)
    return range;
  NSUInteger last = range.length ? NSMaxRange(range) - 1 : range.location;
  return NSUnionRange([self rangeOfComposedCharacterSequenceAtIndex:range.location],
                      [self rangeOfComposedCharacterSequenceAtIndex:last]);
}

- (NSRange)lineRangeForRange:(NSRange)range {
  text_t text = text_of(self);
  string_checkRange(self, _cmd, range, text.length);
  size_t begin = range.location;
  size_t end = MIN(range.location + MAX(range.length, 1U), text.length);
  while (!beginsLine(text, begin))
    begin--;
  while (end < text.length && !beginsLine(text, end))
    end++;
  return NSMakeRange(begin, end - begin);
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block {
  REQUIRE(block);
  AUTO_RELEASE NSString *snapshot = [self copy]; // the block may change a mutable receiver
  string_checkRange(self, _cmd, range, snapshot.length);
  text_t text = text_inRange(text_of(snapshot), range);
  NSStringEnumerationOptions kind = options & SEGMENT_KIND_MASK;
  AUTO_FREE char *breaks = kind == NSStringEnumerationByLines   ? lineBreaks(text)
                           : kind == NSStringEnumerationByWords ? text_wordBreaks(text)
                                                                : text_graphemeBreaks(text);
  size_t most = 0;
  for (size_t i = 0; i < text.length; i++)
    most += breaks[i] != 0;
  AUTO_FREE segment_t *segments = allocateArray(most, sizeof(segment_t));
  size_t count = findSegments(text, kind, breaks, segments);

  // Going forwards, an edit by the block moves all that is still to come.
  bool reverse = options & NSStringEnumerationReverse;
  BOOL stop = NO;
  for (size_t i = 0; i < count && !stop; i++) {
    segment_t segment = segments[reverse ? count - 1 - i : i];
    AUTO_RELEASE NSString *substring = options & NSStringEnumerationSubstringNotRequired
                                           ? nil
                                           : string_create(text_inRange(text, segment.substring));
    NSUInteger shift = range.location + (reverse ? 0 : self.length - snapshot.length);
    segment.substring.location += shift;
    segment.enclosing.location += shift;
    block(substring, segment.substring, segment.enclosing, &stop);
  }
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *, BOOL *))block {
  REQUIRE(block);
  [self enumerateSubstringsInRange:NSMakeRange(0, self.length)
                           options:NSStringEnumerationByLines
                        usingBlock:^(NSString *line, __unused NSRange range,
                                     __unused NSRange enclosing, BOOL *stop) {
                          block(line, stop);
                        }];
}

@end
