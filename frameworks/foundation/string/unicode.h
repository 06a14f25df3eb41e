// What needs Unicode's tables, which are ICU's: case, normal forms, transforms and collation.
#ifndef ORCHARD_FOUNDATION_UNICODE_H
#define ORCHARD_FOUNDATION_UNICODE_H

#include "string/text.h"

typedef enum mapping_t {
  MAP_UPPER,
  MAP_LOWER,
  MAP_TITLE, // of one word
  MAP_FOLD_CASE,
  MAP_COMPOSE,
  MAP_DECOMPOSE,
  MAP_COMPOSE_COMPATIBLY,
  MAP_DECOMPOSE_COMPATIBLY,
} mapping_t;

// `locale` is ICU's name for one, or null for the rules that no language changes.
void buffer_appendMapped(text_buffer_t *buffer, text_t text, mapping_t mapping, const char *locale);
void buffer_appendCapitalized(text_buffer_t *buffer, text_t text, const char *locale);
// False if ICU has no such transliterator.
bool buffer_appendTransformed(text_buffer_t *buffer, text_t text, text_t transform, bool reverse);

// Whether I and i are different letters in the locale.
bool locale_isTurkic(const char *locale);

// Orders texts as a locale's dictionary does. The options are those of search.h.
int text_collate(text_t left, text_t right, unsigned long options, const char *locale);

// ICU counts in 32 bits. This raises for a length beyond that.
int32_t icuLength(size_t length);

// Core Foundation's white space has the zero-width space as well as Unicode's separators.
static inline bool isWhitespace(uint32_t point) {
  return point == '\t' || point == ' ' || point == 0xa0 || point == 0x1680 ||
         (point >= 0x2000 && point <= 0x200b) || point == 0x202f || point == 0x205f ||
         point == 0x3000;
}

static inline bool isNewline(uint32_t point) {
  return (point >= '\n' && point <= '\r') || point == 0x85 || point == 0x2028 || point == 0x2029;
}

#endif
