// What needs Unicode's tables, which are libunistring's: case, normal forms and segments.
#ifndef ORCHARD_FOUNDATION_UNICODE_H
#define ORCHARD_FOUNDATION_UNICODE_H

#include "string/text.h"

typedef enum mapping_t {
  MAP_UPPER,
  MAP_LOWER,
  MAP_TITLE,
  MAP_FOLD_CASE,
  MAP_COMPOSE,
  MAP_DECOMPOSE,
} mapping_t;

void buffer_appendMapped(text_buffer_t *buffer, text_t text, mapping_t mapping);
void buffer_appendCapitalized(text_buffer_t *buffer, text_t text);

bool isWhitespace(uint32_t point);
bool isNewline(uint32_t point);

// The caller frees an array of `text.length` flags, set where a segment begins.
char *text_graphemeBreaks(text_t text);
char *text_wordBreaks(text_t text);

// Finds the character, as a reader would count it, that holds the unit at `index`.
void text_graphemeAround(text_t text, size_t index, size_t *begin, size_t *end);

#endif
