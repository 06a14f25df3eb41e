// Comparing and searching. Both read their texts lazily in a folded form, in which whatever the
// options ignore is gone, so each costs only as much as it reads.
#ifndef ORCHARD_FOUNDATION_SEARCH_H
#define ORCHARD_FOUNDATION_SEARCH_H

#include "string/text.h"

// The values of NSStringCompareOptions.
enum {
  SEARCH_IGNORE_CASE = 1,
  SEARCH_LITERAL = 2,
  SEARCH_BACKWARDS = 4,
  SEARCH_ANCHORED = 8,
  SEARCH_NUMERIC = 64,
  SEARCH_IGNORE_DIACRITICS = 128,
  SEARCH_IGNORE_WIDTH = 256,
  SEARCH_FORCE_ORDER = 512,
  SEARCH_TURKIC = 1 << 20, // ours: I and i are different letters
};

// Appends `text` without what the options ignore.
void buffer_appendFolded(text_buffer_t *buffer, text_t text, unsigned long options);

// Returns -1, 0 or 1.
int text_compare(text_t left, text_t right, unsigned long options);

// The length in `left` of the whole characters that both begin with.
size_t text_commonPrefix(text_t left, text_t right, unsigned long options);

// An empty pattern is never found. The time is linear in the two lengths.
bool text_find(text_t text, text_t pattern, unsigned long options, size_t *begin, size_t *end);

// Appends `text` with each match of `pattern` replaced, and returns the number of matches.
size_t buffer_appendReplacing(text_buffer_t *buffer, text_t text, text_t pattern,
                              text_t replacement, unsigned long options);

#endif
