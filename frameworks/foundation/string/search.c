#include "string/search.h"

#include "string/unicode.h"
#include "support/memory.h"
#include <unicode/uchar.h>
#include <unicode/unorm2.h>

enum {
  END = -1,
  FIRST_DECOMPOSABLE = 0xc0,
  FIRST_MARK = 0x300,
  // Only Latin, Greek and Cyrillic letters lose their marks: elsewhere a mark makes another letter.
  END_OF_ACCENTED_SCRIPTS = 0x510,
  FIRST_WIDTH_FORM = 0xff00,
  LAST_WIDTH_FORM = 0xffef,
  FOLDING_OPTIONS = SEARCH_IGNORE_CASE | SEARCH_IGNORE_DIACRITICS | SEARCH_IGNORE_WIDTH,
};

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
  int property = u_getIntPropertyValue((UChar32)point, UCHAR_GRAPHEME_CLUSTER_BREAK);
  return property == U_GCB_V || property == U_GCB_T || // the parts of a Hangul syllable
         u_hasBinaryProperty((UChar32)point, UCHAR_GRAPHEME_EXTEND);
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

static void remap(text_buffer_t *buffer, mapping_t mapping, unsigned long options) {
  STACK_BUFFER(original);
  buffer_append(&original, buffer_text(buffer));
  buffer->length = 0;
  buffer_appendMapped(buffer, buffer_text(&original), mapping,
                      options & SEARCH_TURKIC ? "tr" : NULL);
}

// A cluster keeps its first code point, so it never folds to nothing.
static void dropDiacritics(text_buffer_t *folded) {
  text_t text = buffer_text(folded);
  size_t kept = 1;
  for (size_t next = 1; next < text.length && !joinsPrevious(text_next(text, &next));)
    kept = next; // such as the second s of a folded sharp s
  folded->length = kept;
}

static void foldCluster(text_buffer_t *folded, text_t cluster, unsigned long options) {
  folded->length = 0;
  unsigned first = text_at(cluster, 0);
  if (options & SEARCH_IGNORE_WIDTH && first >= FIRST_WIDTH_FORM && first <= LAST_WIDTH_FORM)
    buffer_appendMapped(folded, cluster, MAP_DECOMPOSE_COMPATIBLY, NULL);
  else
    buffer_append(folded, cluster);
  if (options & SEARCH_IGNORE_CASE) {
    if (options & SEARCH_TURKIC) // where I with a dot above it is the capital of i
      remap(folded, MAP_COMPOSE, options);
    else if (!(options & SEARCH_LITERAL)) // an iota subscript folds to a letter, after other marks
      remap(folded, MAP_DECOMPOSE, options);
    remap(folded, MAP_FOLD_CASE, options);
  }
  if (!(options & SEARCH_LITERAL)) {
    remap(folded, MAP_DECOMPOSE, options);
  } else if (options & SEARCH_IGNORE_DIACRITICS) {
    STACK_BUFFER(decomposed);
    buffer_appendMapped(&decomposed, buffer_text(folded), MAP_DECOMPOSE, NULL);
    if (text_at(buffer_text(&decomposed), 0) < END_OF_ACCENTED_SCRIPTS)
      buffer_replace(folded, 0, folded->length, buffer_text(&decomposed));
  }
  if (options & SEARCH_IGNORE_DIACRITICS &&
      text_at(buffer_text(folded), 0) < END_OF_ACCENTED_SCRIPTS)
    dropDiacritics(folded);
}

// Most clusters are one unit that folds to one unit, which needs no buffer.
static int foldSimply(text_t cluster, unsigned long options) {
  if (cluster.length != 1)
    return END;
  uint16_t unit = text_at(cluster, 0);
  if (unit < 0x80 && !(options & SEARCH_TURKIC))
    return options & SEARCH_IGNORE_CASE ? ascii_lower(unit) : unit;
  if ((options & SEARCH_IGNORE_CASE && u_hasBinaryProperty(unit, UCHAR_CHANGES_WHEN_CASEFOLDED)) ||
      (options & SEARCH_IGNORE_WIDTH && unit >= FIRST_WIDTH_FORM))
    return END;
  bool exact = (options & (SEARCH_LITERAL | FOLDING_OPTIONS)) == SEARCH_LITERAL;
  return exact || unit < FIRST_DECOMPOSABLE ||
                 u_getIntPropertyValue(unit, UCHAR_NFD_QUICK_CHECK) == UNORM_YES
             ? unit
             : END;
}

static int readFoldedUnit(reader_t *reader) {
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
    foldCluster(folded, cluster, options);
    reader->unread = folded->length;
  }
  reader->unread--;
  return text_at(buffer_text(folded),
                 backwards ? reader->unread : folded->length - 1 - reader->unread);
}

// In ASCII every unit is a cluster, and only its case can fold.
static inline int readUnit(reader_t *reader) {
  unsigned long options = reader->options;
  if (!reader->text.narrow || options & (SEARCH_TURKIC | SEARCH_BACKWARDS))
    return readFoldedUnit(reader);
  if (reader->to == reader->text.length)
    return END;
  reader->entered = true;
  reader->from = reader->to++;
  int unit = text_at(reader->text, reader->from);
  return options & SEARCH_IGNORE_CASE ? ascii_lower(unit) : unit;
}

static void appendAllUnits(text_buffer_t *buffer, text_t text, unsigned long options) {
  AUTO_READER reader = reader_make(text, options);
  for (int unit; (unit = readUnit(&reader)) != END;)
    buffer_appendPoint(buffer, unit);
}

void buffer_appendFolded(text_buffer_t *buffer, text_t text, unsigned long options) {
  appendAllUnits(buffer, text, (options & (FOLDING_OPTIONS | SEARCH_TURKIC)) | SEARCH_LITERAL);
}

// ---- Comparing ----

static int orderOf(long left, long right) { return (left > right) - (left < right); }

// Reads a run of digits from each side, and orders them by value. `zeros` is the first difference
// in leading zeros, which decides only if an order is forced and nothing else does.
static int compareNumbers(reader_t *left, int *a, reader_t *right, int *b, long *zeros) {
  long extra = 0;
  for (; *a == '0'; *a = readUnit(left))
    extra++;
  for (; *b == '0'; *b = readUnit(right))
    extra--;
  *zeros = *zeros ?: extra;
  int order = 0;
  for (; ascii_isDigit(*a) && ascii_isDigit(*b); *a = readUnit(left), *b = readUnit(right))
    order = order ?: orderOf(*a, *b);
  return orderOf(ascii_isDigit(*a), ascii_isDigit(*b)) ?: order;
}

static int compareAscii(text_t left, text_t right, bool ignoreCase) {
  size_t shorter = left.length < right.length ? left.length : right.length;
  int order = ignoreCase ? 0 : memcmp(left.units, right.units, shorter);
  for (size_t i = 0; ignoreCase && !order && i < shorter; i++)
    order = ascii_lower(text_at(left, i)) - ascii_lower(text_at(right, i));
  return orderOf(order, 0) ?: orderOf((long)left.length, (long)right.length);
}

// Only a literal comparison goes by UTF-16 units. Others put a surrogate pair after any one unit.
static int rankOf(int unit, unsigned long options) {
  return unit != END && U16_IS_SURROGATE(unit) && !(options & SEARCH_LITERAL) ? unit + 0x10000
                                                                              : unit;
}

__attribute__((noinline)) static int compareFolded(text_t leftText, text_t rightText,
                                                   unsigned long options) {
  options &= ~(unsigned long)SEARCH_BACKWARDS;
  AUTO_READER left = reader_make(leftText, options);
  AUTO_READER right = reader_make(rightText, options);
  long zeros = 0;
  int a = readUnit(&left);
  int b = readUnit(&right);
  while (true) {
    if (options & SEARCH_NUMERIC && ascii_isDigit(a) && ascii_isDigit(b)) {
      int order = compareNumbers(&left, &a, &right, &b, &zeros);
      if (order)
        return order;
    } else if (a != b || a == END) {
      return orderOf(rankOf(a, options), rankOf(b, options))
                 ?: options & SEARCH_FORCE_ORDER ? orderOf(zeros, 0)
                                                 : 0;
    } else {
      a = readUnit(&left);
      b = readUnit(&right);
    }
  }
}

int text_compare(text_t left, text_t right, unsigned long options) {
  if (left.narrow && right.narrow &&
      !(options & (SEARCH_NUMERIC | SEARCH_TURKIC | SEARCH_FORCE_ORDER)))
    return compareAscii(left, right, options & SEARCH_IGNORE_CASE);
  int order = compareFolded(left, right, options);
  return order || !(options & SEARCH_FORCE_ORDER) ? order
                                                  : compareFolded(left, right, SEARCH_LITERAL);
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

// ---- Searching ----

// One for each folded unit of the pattern.
typedef struct slot_t {
  size_t border; // the longest proper prefix of the pattern so far that is also its suffix
  size_t origin; // a ring over the text's last units: where each one's cluster began
} slot_t;

#define INSIDE_CLUSTER SIZE_MAX

static size_t advance(text_t pattern, const slot_t *slots, size_t matched, int unit) {
  while (matched && text_at(pattern, matched) != unit)
    matched = slots[matched - 1].border;
  return matched + (text_at(pattern, matched) == unit);
}

// Knuth, Morris and Pratt's search. A match counts only if it is made of whole clusters.
__attribute__((noinline)) static bool
findFolded(text_t text, text_t patternText, unsigned long options, size_t *begin, size_t *end) {
  STACK_BUFFER(folded);
  appendAllUnits(&folded, patternText, options);
  text_t pattern = buffer_text(&folded);
  size_t length = pattern.length;

  AUTO_FREE slot_t *slots = allocateZeroedArray(length, sizeof(slot_t));
  for (size_t i = 1; i < length; i++)
    slots[i].border = advance(pattern, slots, slots[i - 1].border, text_at(pattern, i));

  AUTO_READER reader = reader_make(text, options);
  size_t limit = options & SEARCH_ANCHORED ? length : SIZE_MAX;
  size_t matched = 0;
  size_t ring = 0;
  for (int unit; limit-- && (unit = readUnit(&reader)) != END;) {
    slots[ring].origin = reader.entered ? reader.from : INSIDE_CLUSTER;
    ring = ring + 1 == length ? 0 : ring + 1;
    matched = advance(pattern, slots, matched, unit);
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

bool text_find(text_t text, text_t pattern, unsigned long options, size_t *begin, size_t *end) {
  if (pattern.length == 0)
    return false;
  bool exact = (options & (SEARCH_LITERAL | FOLDING_OPTIONS)) == SEARCH_LITERAL;
  bool ascii = text.narrow && pattern.narrow && !(options & SEARCH_IGNORE_CASE);
  if (options & SEARCH_ANCHORED && (exact || ascii)) {
    if (pattern.length > text.length)
      return false;
    *begin = options & SEARCH_BACKWARDS ? text.length - pattern.length : 0;
    *end = *begin + pattern.length;
    return text_equal(text_slice(text, *begin, *end), pattern);
  }
  if (!ascii || options & SEARCH_BACKWARDS)
    return findFolded(text, pattern, options, begin, end);
  const char *found = pattern.length == 1
                          ? memchr(text.units, text_at(pattern, 0), text.length)
                          : memmem(text.units, text.length, pattern.units, pattern.length);
  if (!found)
    return false;
  *begin = found - (const char *)text.units;
  *end = *begin + pattern.length;
  return true;
}

// ---- Replacing ----

static void reverseFrom(text_buffer_t *buffer, size_t begin) {
  buffer_extend(buffer, 0); // which makes it UTF-16
  uint16_t *units = buffer->storage;
  for (size_t end = buffer->length; begin + 1 < end; begin++, end--) {
    uint16_t unit = units[begin];
    units[begin] = units[end - 1];
    units[end - 1] = unit;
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
