// The characters of a string, apart from any object. A text_t is a view, and a text_buffer_t owns
// UTF-16 units that can grow.
#ifndef ORCHARD_FOUNDATION_TEXT_H
#define ORCHARD_FOUNDATION_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct text_t {
  const void *units; // ASCII bytes if `narrow`, or else UTF-16
  size_t length;
  bool narrow;
} text_t;

static inline text_t text_ascii(const char *bytes, size_t length) {
  return (text_t){bytes, length, true};
}
static inline text_t text_utf16(const uint16_t *units, size_t length) {
  return length ? (text_t){units, length, false} : text_ascii("", 0);
}

static inline uint16_t text_at(text_t text, size_t index) {
  return text.narrow ? ((const uint8_t *)text.units)[index] : ((const uint16_t *)text.units)[index];
}

static inline text_t text_slice(text_t text, size_t begin, size_t end) {
  return (text_t){(const char *)text.units + begin * (text.narrow ? 1 : 2), end - begin,
                  text.narrow};
}

// These step `*index` over one code point and return it. Half a surrogate pair counts as one.
uint32_t text_next(text_t text, size_t *index);
uint32_t text_previous(text_t text, size_t *index);

void text_getUnits(text_t text, uint16_t *units);
bool text_isBelow(text_t text, uint16_t limit);
bool text_equal(text_t left, text_t right);
size_t text_hash(text_t text);

// The caller frees the result, which is terminated. Half a surrogate pair becomes U+FFFD if
// `lossy`, and otherwise makes the result null.
char *text_toUtf8(text_t text, bool lossy, size_t *size);

typedef struct text_buffer_t {
  uint16_t *units;
  size_t length;
  size_t capacity;
} text_buffer_t;

void buffer_destroy(text_buffer_t *buffer);
#define AUTO_BUFFER __attribute__((cleanup(buffer_destroy))) text_buffer_t

static inline text_t buffer_text(const text_buffer_t *buffer) {
  return text_utf16(buffer->units, buffer->length);
}

// `text` must not be a view of `buffer`.
void buffer_replace(text_buffer_t *buffer, size_t begin, size_t end, text_t text);
void buffer_append(text_buffer_t *buffer, text_t text);
void buffer_appendAscii(text_buffer_t *buffer, const char *string);
void buffer_appendPoint(text_buffer_t *buffer, uint32_t point);
// Invalid bytes become U+FFFD.
void buffer_appendUtf8(text_buffer_t *buffer, const char *bytes, size_t size);
// Adds `count` units for the caller to fill.
uint16_t *buffer_extend(text_buffer_t *buffer, size_t count);

#endif
