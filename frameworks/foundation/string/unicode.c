#include "string/unicode.h"

#include "support/memory.h"
#include <unicase.h>
#include <unictype.h>
#include <unigbrk.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwbrk.h>

// No language is named, so Turkish and Lithuanian rules never apply.
static uint16_t *mapValid(const uint16_t *units, size_t count, mapping_t mapping, size_t *length) {
  switch (mapping) {
  case MAP_UPPER:
    return u16_toupper(units, count, NULL, NULL, NULL, length);
  case MAP_LOWER:
    return u16_tolower(units, count, NULL, NULL, NULL, length);
  case MAP_TITLE:
    return u16_totitle(units, count, NULL, NULL, NULL, length);
  case MAP_FOLD_CASE:
    return u16_casefold(units, count, NULL, UNINORM_NFD, NULL, length);
  case MAP_COMPOSE:
    return u16_normalize(UNINORM_NFC, units, count, NULL, length);
  case MAP_DECOMPOSE:
    return u16_normalize(UNINORM_NFD, units, count, NULL, length);
  }
  __builtin_unreachable();
}

// Half a surrogate pair is kept, where libunistring would replace it.
void buffer_appendMapped(text_buffer_t *buffer, text_t text, mapping_t mapping) {
  AUTO_BUFFER wide = {0};
  buffer_append(&wide, text);
  const uint16_t *end = wide.units + wide.length;
  for (const uint16_t *run = wide.units; run < end;) {
    const uint16_t *invalid = u16_check(run, end - run) ?: end;
    size_t length;
    AUTO_FREE uint16_t *mapped = mapValid(run, invalid - run, mapping, &length);
    if (!mapped)
      raiseOutOfMemory();
    buffer_append(buffer, text_utf16(mapped, length));
    if (invalid == end)
      break;
    buffer_appendPoint(buffer, *invalid);
    run = invalid + 1;
  }
}

// As on a Mac, a word is a run of cased letters, which an apostrophe or an accent does not end.
void buffer_appendCapitalized(text_buffer_t *buffer, text_t text) {
  for (size_t end = 0; end < text.length;) {
    size_t begin = end;
    uint32_t point = text_next(text, &end);
    if (!uc_is_property_cased(point)) {
      buffer_appendPoint(buffer, point);
      continue;
    }
    for (size_t next = end; next < text.length; end = next) {
      point = text_next(text, &next);
      if (!uc_is_property_cased(point) && !uc_is_property_case_ignorable(point))
        break;
    }
    buffer_appendMapped(buffer, text_slice(text, begin, end), MAP_TITLE);
  }
}

bool isWhitespace(uint32_t point) {
  return point == '\t' || uc_is_general_category_withtable(point, UC_CATEGORY_MASK_Zs);
}

bool isNewline(uint32_t point) {
  return (point >= '\n' && point <= '\r') || point == 0x85 || point == 0x2028 || point == 0x2029;
}

static char *findBreaks(text_t text, void (*mark)(const uint16_t *, size_t, char *)) {
  AUTO_BUFFER wide = {0};
  buffer_append(&wide, text);
  char *breaks = allocateArray(text.length, 1);
  mark(wide.units, wide.length, breaks);
  breaks[0] = 1;
  return breaks;
}

char *text_graphemeBreaks(text_t text) { return findBreaks(text, u16_grapheme_breaks); }
char *text_wordBreaks(text_t text) { return findBreaks(text, u16_wordbreaks); }

// Whether a character begins at `index`, whatever lies beyond the two code points that meet there.
static bool alwaysBreaks(text_t text, size_t index) {
  if (index == 0 || index == text.length)
    return true;
  size_t pair = index - 1;
  if (text_next(text, &pair) > UINT16_MAX)
    return false;
  size_t left = index;
  uint32_t before = text_previous(text, &left);
  uint32_t after = text_next(text, &index);
  int property = uc_graphemeclusterbreak_property(before);
  if (property == GBP_ZWJ ||
      (property == GBP_RI && uc_graphemeclusterbreak_property(after) == GBP_RI))
    return false;
  return uc_is_grapheme_break(before, after);
}

// Only a window around the index is segmented, so a walk over a long string stays linear.
void text_graphemeAround(text_t text, size_t index, size_t *begin, size_t *end) {
  size_t low = index;
  size_t high = index + 1;
  while (!alwaysBreaks(text, low))
    low--;
  while (!alwaysBreaks(text, high))
    high++;
  AUTO_FREE char *breaks = text_graphemeBreaks(text_slice(text, low, high));
  *begin = index;
  *end = index + 1;
  while (!breaks[*begin - low])
    --*begin;
  while (*end < high && !breaks[*end - low])
    ++*end;
}
