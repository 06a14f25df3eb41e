// The characters of a string, apart from any object. A text_t is a view, and a text_buffer_t owns
// characters that can grow. Both hold ASCII as bytes, so that libc's functions can work on it.
#ifndef ORCHARD_FOUNDATION_TEXT_H
#define ORCHARD_FOUNDATION_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/utf16.h>

static inline bool ascii_isDigit(int unit) { return unit >= '0' && unit <= '9'; }
static inline int ascii_lower(int unit) {
  return unit >= 'A' && unit <= 'Z' ? unit + ('a' - 'A') : unit;
}
static inline int ascii_upper(int unit) {
  return unit >= 'a' && unit <= 'z' ? unit - ('a' - 'A') : unit;
}
static inline bool ascii_isLetter(int unit) { return ascii_lower(unit) != ascii_upper(unit); }
static inline bool ascii_isOneOf(int unit, const char *set) {
  return unit > 0 && unit < 0x80 && strchr(set, unit);
}
// -1 for what is not a hexadecimal digit.
static inline int ascii_hexValue(int unit) {
  unit = ascii_lower(unit);
  return ascii_isDigit(unit) ? unit - '0' : unit >= 'a' && unit <= 'f' ? unit - 'a' + 10 : -1;
}

// Gives 1 to 8 bytes as a word, the first one lowest. Loads that overlap take the place of a loop.
static inline uint64_t loadBytes(const uint8_t *bytes, size_t count) {
  if (count < 4)
    return bytes[0] | bytes[count / 2] << 8 * (count / 2) | bytes[count - 1] << 8 * (count - 1);
  uint32_t first, last;
  memcpy(&first, bytes, 4);
  memcpy(&last, bytes + count - 4, 4);
  return first | (uint64_t)last << 8 * (count - 4);
}

// It is two words, so that it is passed and returned in registers.
typedef struct text_t {
  const void *units; // ASCII bytes if `narrow`, or else UTF-16
  size_t length : 63;
  bool narrow : 1;
} text_t;

static inline text_t text_ascii(const char *bytes, size_t length) {
  return (text_t){length ? bytes : "", length, true};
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
static inline uint32_t text_next(text_t text, size_t *index) {
  uint32_t point = text_at(text, (*index)++);
  if (U16_IS_LEAD(point) && *index < text.length && U16_IS_TRAIL(text_at(text, *index)))
    return U16_GET_SUPPLEMENTARY(point, text_at(text, (*index)++));
  return point;
}
uint32_t text_previous(text_t text, size_t *index);

void text_getUnits(text_t text, uint16_t *units);
// Every unit must fit in a byte.
void text_getBytes(text_t text, char *bytes);
// `limit` is a power of two.
bool text_isBelow(text_t text, uint16_t limit);
bool text_equal(text_t left, text_t right);
size_t text_hash(text_t text);
// The same for 1 to 8 ASCII characters in a word, the first one lowest.
size_t text_hashOfWord(uint64_t word, size_t length);

// The caller frees the result, which is terminated. Half a surrogate pair becomes U+FFFD if
// `lossy`, and otherwise makes the result null.
char *text_toUtf8(text_t text, bool lossy, size_t *size);

// All zeros is an empty buffer. It holds bytes until it is given a character that is not ASCII.
typedef struct text_buffer_t {
  void *storage;
  size_t length;   // in units
  size_t capacity; // in bytes
  bool wide;
  bool borrowed; // `storage` is not from malloc
} text_buffer_t;

static inline void buffer_destroy(text_buffer_t *buffer) {
  if (!buffer->borrowed)
    free(buffer->storage);
}
#define AUTO_BUFFER __attribute__((cleanup(buffer_destroy))) text_buffer_t

// Declares a buffer that allocates nothing while its text is short.
#define STACK_BUFFER(name)                                                                         \
  uint16_t name##Storage[256];                                                                     \
  AUTO_BUFFER name = {.storage = name##Storage, .capacity = sizeof name##Storage, .borrowed = true}

static inline text_t buffer_text(const text_buffer_t *buffer) {
  return (text_t){buffer->storage ?: "", buffer->length, !buffer->wide};
}

// `text` must not be a view of `buffer`.
void buffer_replace(text_buffer_t *buffer, size_t begin, size_t end, text_t text);
void buffer_append(text_buffer_t *buffer, text_t text);
void buffer_appendAscii(text_buffer_t *buffer, const char *string);
void buffer_appendPoint(text_buffer_t *buffer, uint32_t point);
// Invalid bytes become U+FFFD, and make the result false.
bool buffer_appendUtf8(text_buffer_t *buffer, const char *bytes, size_t size);
// Adds `count` UTF-16 units for the caller to fill.
uint16_t *buffer_extend(text_buffer_t *buffer, size_t count);
// Gives `text` as UTF-16, which ICU wants, with `scratch` to hold it if need be.
const uint16_t *text_widen(text_t text, text_buffer_t *scratch);

#endif
