#include "string/text.h"

#include "support/hash.h"
#include "support/memory.h"
#include <string.h>
#include <unistr.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, MAX_UTF8_PER_UNIT = 3 };

static bool isSurrogate(uint32_t point) { return point >= 0xd800 && point <= 0xdfff; }

uint32_t text_next(text_t text, size_t *index) {
  size_t at = (*index)++;
  ucs4_t point = text_at(text, at);
  ucs4_t pair;
  if (!isSurrogate(point) ||
      u16_mbtoucr(&pair, (const uint16_t *)text.units + at, text.length - at) != 2)
    return point;
  ++*index;
  return pair;
}

uint32_t text_previous(text_t text, size_t *index) {
  uint32_t point = text_at(text, --*index);
  if (!isSurrogate(point) || *index == 0)
    return point;
  size_t before = *index - 1;
  uint32_t pair = text_next(text, &before);
  if (pair <= UINT16_MAX)
    return point;
  --*index;
  return pair;
}

void text_getUnits(text_t text, uint16_t *units) {
  for (size_t i = 0; i < text.length; i++)
    units[i] = text_at(text, i);
}

bool text_isBelow(text_t text, uint16_t limit) {
  for (size_t i = 0; i < text.length; i++)
    if (text_at(text, i) >= limit)
      return false;
  return true;
}

bool text_equal(text_t left, text_t right) {
  if (left.length != right.length)
    return false;
  if (left.narrow == right.narrow)
    return memcmp(left.units, right.units, left.length * (left.narrow ? 1 : 2)) == 0;
  for (size_t i = 0; i < left.length; i++)
    if (text_at(left, i) != text_at(right, i))
      return false;
  return true;
}

// Every unit counts, so keys that share a long prefix or suffix still differ.
size_t text_hash(text_t text) {
  uint64_t hash = HASH_SEED;
  for (size_t i = 0; i < text.length; i++)
    hash = hash_add(hash, text_at(text, i));
  return hash;
}

char *text_toUtf8(text_t text, bool lossy, size_t *size) {
  uint8_t *bytes = allocateArray(text.length + 1, text.narrow ? 1 : MAX_UTF8_PER_UNIT);
  *size = 0;
  for (size_t i = 0; i < text.length;) {
    uint32_t point = text_next(text, &i);
    if (isSurrogate(point)) {
      if (!lossy) {
        free(bytes);
        return NULL;
      }
      point = REPLACEMENT_CHARACTER;
    }
    *size += u8_uctomb(bytes + *size, point, 4);
  }
  bytes[*size] = 0;
  return (char *)bytes;
}

void buffer_destroy(text_buffer_t *buffer) { free(buffer->units); }

uint16_t *buffer_extend(text_buffer_t *buffer, size_t count) {
  if (count > PTRDIFF_MAX / 4)
    raiseOutOfMemory();
  size_t length = buffer->length + count;
  if (length >= buffer->capacity) {
    size_t capacity = length + length / 2 + 32;
    buffer->units = reallocateArray(buffer->units, capacity, sizeof(uint16_t));
    buffer->capacity = capacity;
  }
  buffer->length = length;
  return buffer->units + length - count;
}

void buffer_append(text_buffer_t *buffer, text_t text) {
  text_getUnits(text, buffer_extend(buffer, text.length));
}

void buffer_replace(text_buffer_t *buffer, size_t begin, size_t end, text_t text) {
  size_t tail = buffer->length - end;
  buffer_extend(buffer, text.length > end - begin ? text.length - (end - begin) : 0);
  if (text.length != end - begin)
    memmove(buffer->units + begin + text.length, buffer->units + end, tail * sizeof(uint16_t));
  text_getUnits(text, buffer->units + begin);
  buffer->length = begin + text.length + tail;
}

void buffer_appendAscii(text_buffer_t *buffer, const char *string) {
  buffer_append(buffer, text_ascii(string, strlen(string)));
}

void buffer_appendPoint(text_buffer_t *buffer, uint32_t point) {
  if (point > UINT16_MAX && point <= 0x10ffff)
    u16_uctomb(buffer_extend(buffer, 2), point, 2);
  else
    *buffer_extend(buffer, 1) = point <= UINT16_MAX ? point : REPLACEMENT_CHARACTER;
}

void buffer_appendUtf8(text_buffer_t *buffer, const char *bytes, size_t size) {
  for (size_t i = 0; i < size;) {
    ucs4_t point;
    i += u8_mbtouc(&point, (const uint8_t *)bytes + i, size - i);
    buffer_appendPoint(buffer, point);
  }
}
