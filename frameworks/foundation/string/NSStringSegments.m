// Walking a string by lines, paragraphs, sentences, words, or characters as a reader counts them.
#include "string/concrete.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSLocale.h>
#include <stdatomic.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>

enum { SEGMENT_KIND_MASK = 0xff, FIRST_MARK = 0x300, LONG_RUN = 64, FLAG_LENGTH = 4 };

// Each segment encloses one substring, and what separates it from the next.
typedef struct segment_t {
  NSRange substring;
  NSRange enclosing;
} segment_t;

static NSRange between(size_t begin, size_t end) { return NSMakeRange(begin, end - begin); }

// ---- Lines and paragraphs ----

static bool isTerminator(unichar unit, bool lines) {
  return unit == '\n' || unit == '\r' || unit == 0x2029 ||
         (lines && (unit == 0x85 || unit == 0x2028));
}

static bool splitsPair(cursor_t *cursor, size_t index) {
  return index > 0 && cursor_at(cursor, index - 1) == '\r' && cursor_at(cursor, index) == '\n';
}

// The lines or paragraphs that `range` touches, as far as they lie within `bounds`.
static segment_t linesAround(cursor_t *cursor, NSRange range, NSRange bounds, bool lines) {
  size_t begin = range.location;
  if (begin > bounds.location && splitsPair(cursor, begin))
    begin--;
  while (begin > bounds.location && !isTerminator(cursor_at(cursor, begin - 1), lines))
    begin--;
  size_t limit = NSMaxRange(bounds);
  size_t last = range.length ? NSMaxRange(range) - 1 : range.location;
  if (last > begin && splitsPair(cursor, last))
    last--;
  while (last < limit && !isTerminator(cursor_at(cursor, last), lines))
    last++;
  size_t end = MIN(last + 1 + splitsPair(cursor, last + 1), limit);
  return (segment_t){between(begin, last), between(begin, end)};
}

static void getLines(NSString *self, SEL _cmd, NSRange range, bool lines, NSUInteger *begin,
                     NSUInteger *end, NSUInteger *contentsEnd) {
  cursor_t cursor;
  cursor_init(&cursor, self);
  string_checkRange(self, _cmd, range, cursor.length);
  segment_t found = linesAround(&cursor, range, NSMakeRange(0, cursor.length), lines);
  if (begin)
    *begin = found.enclosing.location;
  if (end)
    *end = NSMaxRange(found.enclosing);
  if (contentsEnd)
    *contentsEnd = NSMaxRange(found.substring);
}

// ---- Composed characters ----
//
// ICU is shown only the few code points between two places where a character is sure to begin, so
// that a walk over a long string stays linear.

static UBreakIterator *openIterator(UBreakIteratorType type, const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *iterator = ubrk_open(type, locale, NULL, 0, &status);
  if (U_FAILURE(status))
    raiseOutOfMemory();
  return iterator;
}

static void setText(UBreakIterator *iterator, text_t text, text_buffer_t *scratch) {
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(iterator, text_widen(text, scratch), icuLength(text.length), &status);
}

static int breakProperty(uint32_t point) {
  return u_getIntPropertyValue((UChar32)point, UCHAR_GRAPHEME_CLUSTER_BREAK);
}

// Flags are pairs of regional indicators, counted from the start of their run. The last long run
// is remembered, or walking over it would count it again at each step.
static size_t startOfFlags(cursor_t *cursor, size_t index) {
  static _Thread_local struct {
    size_t fingerprint, begin, end;
  } known;
  size_t begin = index;
  size_t fingerprint = 0;
  for (size_t before = begin; before > 0; begin = before) {
    if (breakProperty(cursor_previous(cursor, &before, 0)) != U_GCB_REGIONAL_INDICATOR)
      break;
    if (index - before == LONG_RUN)
      fingerprint = string_fingerprint(cursor->string);
    if (fingerprint && fingerprint == known.fingerprint && before >= known.begin &&
        before <= known.end) {
      known.end = MAX(known.end, index);
      return known.begin;
    }
  }
  if (fingerprint)
    known = (typeof(known)){fingerprint, begin, index};
  return begin;
}

// Whether `index`, which lies between two regional indicators, lies between two flags. A walk knows
// a place nearby where a character begins, and so need not count.
static bool isBetweenFlags(cursor_t *cursor, size_t index, size_t boundary) {
  size_t distance = MAX(index, boundary) - MIN(index, boundary), next = boundary;
  bool isInRun =
      distance <= FLAG_LENGTH && boundary < cursor->length &&
      breakProperty(cursor_next(cursor, &next, cursor->length)) == U_GCB_REGIONAL_INDICATOR;
  return (isInRun ? distance : index - startOfFlags(cursor, index)) % FLAG_LENGTH == 0;
}

// As in Core Foundation, a carriage return and a line feed are two characters.
static bool surelyBreaks(cursor_t *cursor, size_t index, size_t boundary) {
  if (index == 0 || index == cursor->length ||
      (cursor_at(cursor, index - 1) < FIRST_MARK && cursor_at(cursor, index) < FIRST_MARK))
    return true;
  if (U16_IS_TRAIL(cursor_at(cursor, index)) && U16_IS_LEAD(cursor_at(cursor, index - 1)))
    return false;
  size_t left = index;
  size_t right = index;
  uint32_t previous = cursor_previous(cursor, &left, 0);
  int before = breakProperty(previous);
  int after = breakProperty(cursor_next(cursor, &right, cursor->length));
  if (before == U_GCB_REGIONAL_INDICATOR && after == U_GCB_REGIONAL_INDICATOR)
    return isBetweenFlags(cursor, index, boundary);
  bool virama = u_getCombiningClass((UChar32)previous) == 9;
  bool joinsNext = before == U_GCB_ZWJ || before == U_GCB_PREPEND || before == U_GCB_L || virama;
  return !joinsNext && after != U_GCB_EXTEND && after != U_GCB_ZWJ && after != U_GCB_SPACING_MARK &&
         after != U_GCB_V && after != U_GCB_T;
}

// `boundary` is where some character is known to begin, or NSNotFound.
static NSRange characterAround(cursor_t *cursor, size_t index, size_t boundary) {
  static UBreakIterator *_Atomic spare;
  size_t low = index;
  size_t high = index + 1;
  while (!surelyBreaks(cursor, low, boundary))
    low--;
  while (!surelyBreaks(cursor, high, boundary))
    high++;
  if (high - low == 1)
    return between(low, high);
  TEXT_IN_RANGE(window, cursor->string, between(low, high));
  STACK_BUFFER(scratch);
  UBreakIterator *iterator = atomic_exchange(&spare, NULL) ?: openIterator(UBRK_CHARACTER, "");
  setText(iterator, window, &scratch);
  size_t end = ubrk_following(iterator, (int32_t)(index - low));
  size_t begin = ubrk_previous(iterator);
  ubrk_close(atomic_exchange(&spare, iterator));
  return between(low + begin, low + end);
}

// ---- Enumerating ----

typedef void (^visitor_t)(NSString *substring, NSRange range, NSRange enclosing, BOOL *stop);

// Returns whether to go on.
static bool visit(NSString *string, segment_t segment, NSStringEnumerationOptions options,
                  visitor_t block) {
  BOOL stop = NO;
  NSString *substring = nil; // autoreleased, as code without ARC keeps it past the block
  if (!(options & NSStringEnumerationSubstringNotRequired)) {
    TEXT_IN_RANGE(text, string, segment.substring);
    substring = string_with(text);
  }
  block(substring, segment.substring, segment.enclosing, &stop);
  return !stop;
}

// Each segment is found in the string as it is by then, since the block may edit the one before.
static void enumerateInPlace(NSString *string, NSRange rest, NSStringEnumerationOptions options,
                             visitor_t block) {
  NSStringEnumerationOptions kind = options & SEGMENT_KIND_MASK;
  bool reverse = options & NSStringEnumerationReverse;
  size_t boundary = NSNotFound;
  while (rest.length && NSMaxRange(rest) <= string.length) {
    cursor_t cursor;
    cursor_init(&cursor, string);
    size_t index = reverse ? NSMaxRange(rest) - 1 : rest.location;
    segment_t segment;
    if (kind == NSStringEnumerationByComposedCharacterSequences)
      segment.substring = segment.enclosing =
          NSIntersectionRange(characterAround(&cursor, index, boundary), rest);
    else
      segment =
          linesAround(&cursor, NSMakeRange(index, 1), rest, kind == NSStringEnumerationByLines);
    if (!visit(string, segment, options, block))
      return;
    rest.length -= segment.enclosing.length;
    if (!reverse)
      rest.location = NSMaxRange(segment.enclosing) + string.length - cursor.length;
    boundary = reverse ? NSMaxRange(rest) : rest.location;
  }
}

static void closeIterator(UBreakIterator **iterator) { ubrk_close(*iterator); }

// Moves to the next word or sentence in the direction of travel. Its length is 0 if there is none.
static NSRange nextToken(UBreakIterator *iterator, bool words, bool reverse) {
  while (true) {
    int32_t from = ubrk_current(iterator);
    int32_t kind = ubrk_getRuleStatus(iterator); // of the text that ends here
    int32_t to = reverse ? ubrk_previous(iterator) : ubrk_next(iterator);
    if (to == UBRK_DONE)
      return NSMakeRange(from, 0);
    if (!words || (reverse ? kind : ubrk_getRuleStatus(iterator)) >= UBRK_WORD_NONE_LIMIT)
      return between(MIN(from, to), MAX(from, to));
  }
}

// A token encloses what follows it, and the first one also what comes before.
static void enumerateTokens(NSString *string, NSRange range, NSStringEnumerationOptions options,
                            visitor_t block) {
  bool words = (options & SEGMENT_KIND_MASK) == NSStringEnumerationByWords;
  bool reverse = options & NSStringEnumerationReverse;
  const char *locale =
      options & NSStringEnumerationLocalized ? string_localeName(NSLocale.currentLocale) : "";
  __attribute__((cleanup(closeIterator))) UBreakIterator *iterator =
      openIterator(words ? UBRK_WORD : UBRK_SENTENCE, locale);
  AUTO_BUFFER snapshot = {0};
  [string getCharacters:buffer_extend(&snapshot, range.length) range:range];
  setText(iterator, buffer_text(&snapshot), &snapshot);
  size_t edge = reverse ? ubrk_last(iterator) : ubrk_first(iterator);
  size_t length = string.length;
  for (NSRange token = nextToken(iterator, words, reverse), next; token.length; token = next) {
    next = nextToken(iterator, words, reverse);
    size_t far = reverse       ? (next.length ? token.location : 0)
                 : next.length ? next.location
                               : range.length;
    segment_t segment = {token, between(MIN(edge, far), MAX(edge, far))};
    edge = far;
    size_t shift = range.location + (reverse ? 0 : string.length - length);
    segment.substring.location += shift;
    segment.enclosing.location += shift;
    if (!range_fits(segment.substring, string.length) || !visit(string, segment, options, block))
      return;
  }
}

@implementation NSString (NSStringSegments)

- (NSRange)rangeOfComposedCharacterSequenceAtIndex:(NSUInteger)index {
  cursor_t cursor;
  cursor_init(&cursor, self);
  if (index >= cursor.length)
    RAISE_RANGE(@"The index %lu is invalid", index);
  return characterAround(&cursor, index, NSNotFound);
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
  string_checkRange(self, _cmd, range, self.length);
  if (range.location == self.length)
    return range;
  NSUInteger last = range.length ? NSMaxRange(range) - 1 : range.location;
  return NSUnionRange([self rangeOfComposedCharacterSequenceAtIndex:range.location],
                      [self rangeOfComposedCharacterSequenceAtIndex:last]);
}

- (void)getLineStart:(NSUInteger *)begin
                 end:(NSUInteger *)end
         contentsEnd:(NSUInteger *)contentsEnd
            forRange:(NSRange)range {
  getLines(self, _cmd, range, true, begin, end, contentsEnd);
}

- (void)getParagraphStart:(NSUInteger *)begin
                      end:(NSUInteger *)end
              contentsEnd:(NSUInteger *)contentsEnd
                 forRange:(NSRange)range {
  getLines(self, _cmd, range, false, begin, end, contentsEnd);
}

- (NSRange)lineRangeForRange:(NSRange)range {
  NSUInteger begin, end;
  [self getLineStart:&begin end:&end contentsEnd:NULL forRange:range];
  return between(begin, end);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
  NSUInteger begin, end;
  [self getParagraphStart:&begin end:&end contentsEnd:NULL forRange:range];
  return between(begin, end);
}

- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(visitor_t)block {
  REQUIRE(block);
  string_checkRange(self, _cmd, range, self.length);
  AUTO_RELEASE NSString *kept = [self retain];
  if ((options & SEGMENT_KIND_MASK) >= NSStringEnumerationByWords)
    enumerateTokens(kept, range, options, block);
  else
    enumerateInPlace(kept, range, options, block);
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
