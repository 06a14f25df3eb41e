#include "string/search.h"

#include "string/unicode.h"
#include "support/memory.h"
#include <string.h>
#include <unictype.h>
#include <unigbrk.h>
#include <uninorm.h>

enum { END = -1, FIRST_DECOMPOSABLE = 0xc0, FIRST_MARK = 0x300 };

// Yields the folded units of a text, one cluster at a time: a base and the marks that follow it.
typedef struct reader_t {
  text_t text;
  unsigned long options;
  size_t from; // the edge by which the reader entered the current cluster
  size_t to;   // and the edge by which it will leave
  text_buffer_t folded;
  size_t unread; // units of `folded`
  bool entered;  // the last unit read was its cluster's first
} reader_t;

static void reader_destroy(reader_t *reader) { buffer_destroy(&reader->folded); }
#define AUTO_READER __attribute__((cleanup(reader_destroy))) reader_t

static reader_t reader_make(text_t text, unsigned long options) {
  return (reader_t){
      .text = text, .options = options, .to = options & SEARCH_BACKWARDS ? text.length : 0};
}

static bool joinsPrevious(uint32_t point) {
  if (point < FIRST_MARK)
    return false;
  int property = uc_graphemeclusterbreak_property(point); // for the parts of a Hangul syllable
  return property == GBP_V || property == GBP_T ||
         uc_is_general_category_withtable(point, UC_CATEGORY_MASK_M);
}

static text_t stepCluster(reader_t *reader) {
  text_t text = reader->text;
  unsigned long options = reader->options;
  bool marks = !(options & SEARCH_LITERAL) || options & SEARCH_IGNORE_DIACRITICS;
  bool points = marks || options & SEARCH_IGNORE_CASE;
  reader->from = reader->to;
  if (options & SEARCH_BACKWARDS) {
    if (!points)
      reader->to--;
    else
      while (joinsPrevious(text_previous(text, &reader->to)) && marks && reader->to > 0) {
      }
    return text_slice(text, reader->to, reader->from);
  }
  if (!points)
    reader->to++;
  else
    text_next(text, &reader->to);
  for (size_t next = reader->to;
       marks && next < text.length && joinsPrevious(text_next(text, &next));)
    reader->to = next;
  return text_slice(text, reader->from, reader->to);
}

// A cluster keeps its first code point, so it never folds to nothing.
static void dropDiacritics(text_buffer_t *buffer) {
  size_t kept = 1;
  for (size_t i = 1; i < buffer->length; i++)
    if (!uc_is_general_category_withtable(buffer->units[i], UC_CATEGORY_MASK_Mn))
      buffer->units[kept++] = buffer->units[i];
  buffer->length = kept;
}

// Most clusters are one unit that folds to one unit, which needs no buffer.
static int foldSimply(text_t cluster, unsigned long options) {
  if (cluster.length != 1)
    return END;
  uint16_t unit = text_at(cluster, 0);
  if (unit < 0x80)
    return options & SEARCH_IGNORE_CASE && unit >= 'A' && unit <= 'Z' ? unit + ('a' - 'A') : unit;
  if (options & SEARCH_IGNORE_CASE)
    return END;
  bool exact = (options & (SEARCH_LITERAL | SEARCH_IGNORE_DIACRITICS)) == SEARCH_LITERAL;
  ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
  return exact || unit < FIRST_DECOMPOSABLE || uc_canonical_decomposition(unit, parts) < 0 ? unit
                                                                                           : END;
}

static int readUnit(reader_t *reader) {
  unsigned long options = reader->options;
  bool backwards = options & SEARCH_BACKWARDS;
  text_buffer_t *folded = &reader->folded;
  reader->entered = reader->unread == 0;
  if (reader->entered) {
    if (reader->to == (backwards ? 0 : reader->text.length))
      return END;
    text_t cluster = stepCluster(reader);
    int unit = foldSimply(cluster, options);
    if (unit != END)
      return unit;
    folded->length = 0;
    buffer_appendMapped(folded, cluster,
                        options & SEARCH_IGNORE_CASE ? MAP_FOLD_CASE : MAP_DECOMPOSE);
    if (options & SEARCH_IGNORE_DIACRITICS)
      dropDiacritics(folded);
    reader->unread = folded->length;
  }
  reader->unread--;
  return folded->units[backwards ? reader->unread : folded->length - 1 - reader->unread];
}

static bool isDigit(int unit) { return unit >= '0' && unit <= '9'; }
static int orderOf(long left, long right) { return (left > right) - (left < right); }

// Reads a run of digits from each side, and orders them by value. `zeros` is the first difference
// in leading zeros, which decides only if nothing else does.
static int compareNumbers(reader_t *left, int *a, reader_t *right, int *b, long *zeros) {
  long extra = 0;
  for (; *a == '0'; *a = readUnit(left))
    extra++;
  for (; *b == '0'; *b = readUnit(right))
    extra--;
  *zeros = *zeros ?: extra;
  int order = 0;
  for (; isDigit(*a) && isDigit(*b); *a = readUnit(left), *b = readUnit(right))
    order = order ?: orderOf(*a, *b);
  return orderOf(isDigit(*a), isDigit(*b)) ?: order;
}

static int compareAscii(text_t left, text_t right) {
  size_t shorter = left.length < right.length ? left.length : right.length;
  return orderOf(memcmp(left.units, right.units, shorter), 0)
             ?: orderOf((long)left.length, (long)right.length);
}

int text_compare(text_t leftText, text_t rightText, unsigned long options) {
  if (leftText.narrow && rightText.narrow && !(options & (SEARCH_IGNORE_CASE | SEARCH_NUMERIC)))
    return compareAscii(leftText, rightText);
  options &= ~(unsigned long)SEARCH_BACKWARDS;
  AUTO_READER left = reader_make(leftText, options);
  AUTO_READER right = reader_make(rightText, options);
  long zeros = 0;
  int a = readUnit(&left);
  int b = readUnit(&right);
  while (true) {
    if (options & SEARCH_NUMERIC && isDigit(a) && isDigit(b)) {
      int order = compareNumbers(&left, &a, &right, &b, &zeros);
      if (order)
        return order;
    } else if (a != b || a == END) {
      return orderOf(a, b) ?: orderOf(zeros, 0);
    } else {
      a = readUnit(&left);
      b = readUnit(&right);
    }
  }
}

size_t text_commonPrefix(text_t leftText, text_t rightText, unsigned long options) {
  options &= ~(unsigned long)SEARCH_BACKWARDS;
  AUTO_READER left = reader_make(leftText, options);
  AUTO_READER right = reader_make(rightText, options);
  size_t length = 0;
  for (int unit; (unit = readUnit(&left)) != END && unit == readUnit(&right);)
    if (left.unread == 0 && right.unread == 0)
      length = left.to;
  return length;
}

// One for each folded unit of the pattern.
typedef struct slot_t {
  size_t border; // the longest proper prefix of the pattern so far that is also its suffix
  size_t origin; // a ring over the text's last units: where each one's cluster began
} slot_t;

#define INSIDE_CLUSTER SIZE_MAX

static size_t advance(const uint16_t *pattern, const slot_t *slots, size_t matched, int unit) {
  while (matched && pattern[matched] != unit)
    matched = slots[matched - 1].border;
  return matched + (pattern[matched] == unit);
}

// Knuth, Morris and Pratt's search. A match counts only if it is made of whole clusters.
bool text_find(text_t text, text_t patternText, unsigned long options, size_t *begin, size_t *end) {
  AUTO_BUFFER pattern = {0};
  AUTO_READER patternReader = reader_make(patternText, options);
  for (int unit; (unit = readUnit(&patternReader)) != END;)
    buffer_appendPoint(&pattern, unit);
  size_t length = pattern.length;
  if (length == 0)
    return false;

  AUTO_FREE slot_t *slots = allocateZeroedArray(length, sizeof(slot_t));
  for (size_t i = 1; i < length; i++)
    slots[i].border = advance(pattern.units, slots, slots[i - 1].border, pattern.units[i]);

  AUTO_READER reader = reader_make(text, options);
  size_t limit = options & SEARCH_ANCHORED ? length : SIZE_MAX;
  size_t matched = 0;
  size_t ring = 0;
  for (int unit; limit-- && (unit = readUnit(&reader)) != END;) {
    slots[ring].origin = reader.entered ? reader.from : INSIDE_CLUSTER;
    ring = ring + 1 == length ? 0 : ring + 1;
    matched = advance(pattern.units, slots, matched, unit);
    if (matched < length)
      continue;
    size_t origin = slots[ring].origin;
    if (origin != INSIDE_CLUSTER && reader.unread == 0) {
      *begin = options & SEARCH_BACKWARDS ? reader.to : origin;
      *end = options & SEARCH_BACKWARDS ? origin : reader.to;
      return true;
    }
    matched = slots[length - 1].border;
  }
  return false;
}

static void reverseFrom(text_buffer_t *buffer, size_t begin) {
  for (size_t end = buffer->length; begin + 1 < end; begin++, end--) {
    uint16_t unit = buffer->units[begin];
    buffer->units[begin] = buffer->units[end - 1];
    buffer->units[end - 1] = unit;
  }
}

static void appendPiece(text_buffer_t *buffer, text_t piece, bool reversed) {
  buffer_append(buffer, piece);
  if (reversed)
    reverseFrom(buffer, buffer->length - piece.length);
}

// Going backwards, the result is written mirrored and turned round at the end.
size_t buffer_appendReplacing(text_buffer_t *buffer, text_t text, text_t pattern,
                              text_t replacement, unsigned long options) {
  bool backwards = options & SEARCH_BACKWARDS;
  size_t start = buffer->length;
  size_t count = 0;
  for (size_t begin, end;
       !(count && options & SEARCH_ANCHORED) && text_find(text, pattern, options, &begin, &end);
       count++) {
    text_t before = text_slice(text, 0, begin);
    text_t after = text_slice(text, end, text.length);
    appendPiece(buffer, backwards ? after : before, backwards);
    appendPiece(buffer, replacement, backwards);
    text = backwards ? before : after;
  }
  appendPiece(buffer, text, backwards);
  if (backwards)
    reverseFrom(buffer, start);
  return count;
}
