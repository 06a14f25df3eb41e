#include "string/text.h"

#include "support/hash.h"
#include "support/memory.h"
#include <unicode/utf16.h>
#include <unicode/utf8.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, MAX_UTF8_PER_UNIT = 3, LAST_CODE_POINT = 0x10ffff };

uint32_t text_previous(text_t text, size_t *index) {
  uint32_t point = text_at(text, --*index);
  if (U16_IS_TRAIL(point) && *index > 0 && U16_IS_LEAD(text_at(text, *index - 1)))
    return U16_GET_SUPPLEMENTARY(text_at(text, --*index), point);
  return point;
}

void text_getUnits(text_t text, uint16_t *units) {
  if (text.narrow)
    for (size_t i = 0; i < text.length; i++)
      units[i] = text_at(text, i);
  else if (text.length)
    memcpy(units, text.units, text.length * sizeof(uint16_t));
}

void text_getBytes(text_t text, char *bytes) {
  if (!text.narrow)
    for (size_t i = 0; i < text.length; i++)
      bytes[i] = (char)text_at(text, i);
  else if (text.length)
    memcpy(bytes, text.units, text.length);
}

// With no early exit, the compiler can use vector instructions.
bool text_isBelow(text_t text, uint16_t limit) {
  uint16_t bits = 0;
  if (text.narrow)
    for (size_t i = 0; i < text.length; i++)
      bits |= ((const uint8_t *)text.units)[i];
  else
    for (size_t i = 0; i < text.length; i++)
      bits |= ((const uint16_t *)text.units)[i];
  return bits < limit;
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

size_t text_hashOfWord(uint64_t word, size_t length) {
  return hash_mix((HASH_SEED + length) ^ word);
}

// Every unit counts, so keys that share a long prefix or suffix still differ. Units are taken eight
// at a time, as a word of low bytes and one of high bytes, so that narrow and wide texts agree.
size_t text_hash(text_t text) {
  uint64_t hash = HASH_SEED + text.length;
  for (size_t start = 0; start < text.length; start += 8) {
    size_t count = text.length - start < 8 ? text.length - start : 8;
    uint64_t low = 0;
    uint64_t high = 0;
    if (text.narrow) {
      low = loadBytes((const uint8_t *)text.units + start, count);
    } else {
      while (count--) {
        low = low << 8 | (text_at(text, start + count) & 0xff);
        high = high << 8 | text_at(text, start + count) >> 8;
      }
    }
    hash = hash_mix(hash ^ low) + high;
  }
  return hash;
}

char *text_toUtf8(text_t text, bool lossy, size_t *size) {
  char *bytes = allocateArray(text.length + 1, text.narrow ? 1 : MAX_UTF8_PER_UNIT);
  size_t used = text.narrow ? text.length : 0;
  if (text.narrow)
    text_getBytes(text, bytes);
  for (size_t i = used; i < text.length;) {
    uint32_t point = text_next(text, &i);
    if (U_IS_SURROGATE(point)) {
      if (!lossy) {
        free(bytes);
        return NULL;
      }
      point = REPLACEMENT_CHARACTER;
    }
    U8_APPEND_UNSAFE(bytes, used, point);
  }
  bytes[ *size = used] = 0;
  return bytes;
}

// ---- Buffers ----

static void grow(text_buffer_t *buffer, size_t size) {
  size_t capacity = size + size / 2 + 32;
  void *storage = reallocateArray(buffer->borrowed ? NULL : buffer->storage, capacity, 1);
  if (buffer->borrowed)
    memcpy(storage, buffer->storage, buffer->length << buffer->wide);
  buffer->storage = storage;
  buffer->capacity = capacity;
  buffer->borrowed = false;
}

// Makes room for `count` more units and a terminator.
static inline void reserve(text_buffer_t *buffer, size_t count, bool wide) {
  if (count > PTRDIFF_MAX / 4)
    raiseOutOfMemory();
  size_t size = (buffer->length + count + 1) << (wide || buffer->wide);
  if (size > buffer->capacity)
    grow(buffer, size);
  if (wide && !buffer->wide) {
    for (size_t i = buffer->length; i--;)
      ((uint16_t *)buffer->storage)[i] = ((uint8_t *)buffer->storage)[i];
    buffer->wide = true;
  }
}

static inline bool needsWidening(const text_buffer_t *buffer, text_t text) {
  return !buffer->wide && !text.narrow && !text_isBelow(text, 0x80);
}

static inline void store(text_buffer_t *buffer, size_t index, text_t text) {
  if (buffer->wide)
    text_getUnits(text, (uint16_t *)buffer->storage + index);
  else
    text_getBytes(text, (char *)buffer->storage + index);
}

uint16_t *buffer_extend(text_buffer_t *buffer, size_t count) {
  reserve(buffer, count, true);
  buffer->length += count;
  return (uint16_t *)buffer->storage + buffer->length - count;
}

void buffer_append(text_buffer_t *buffer, text_t text) {
  if (text.length == 0)
    return;
  if (text.narrow && !buffer->wide && buffer->length + text.length < buffer->capacity) {
    buffer->length += text.length;
    memcpy((char *)buffer->storage + buffer->length - text.length, text.units, text.length);
    return;
  }
  reserve(buffer, text.length, needsWidening(buffer, text));
  store(buffer, buffer->length, text);
  buffer->length += text.length;
}

void buffer_replace(text_buffer_t *buffer, size_t begin, size_t end, text_t text) {
  size_t tail = buffer->length - end;
  reserve(buffer, text.length > end - begin ? text.length - (end - begin) : 0,
          needsWidening(buffer, text));
  char *bytes = buffer->storage;
  bool wide = buffer->wide;
  if (tail && text.length != end - begin)
    memmove(bytes + ((begin + text.length) << wide), bytes + (end << wide), tail << wide);
  store(buffer, begin, text);
  buffer->length = begin + text.length + tail;
}

void buffer_appendAscii(text_buffer_t *buffer, const char *string) {
  buffer_append(buffer, text_ascii(string, strlen(string)));
}

void buffer_appendPoint(text_buffer_t *buffer, uint32_t point) {
  if (point < 0x80 && !buffer->wide) {
    reserve(buffer, 1, false);
    ((char *)buffer->storage)[buffer->length++] = (char)point;
  } else if (point > UINT16_MAX && point <= LAST_CODE_POINT) {
    uint16_t *pair = buffer_extend(buffer, 2);
    pair[0] = U16_LEAD(point);
    pair[1] = U16_TRAIL(point);
  } else {
    *buffer_extend(buffer, 1) = point <= UINT16_MAX ? point : REPLACEMENT_CHARACTER;
  }
}

bool buffer_appendUtf8(text_buffer_t *buffer, const char *bytes, size_t size) {
  if (text_isBelow(text_ascii(bytes, size), 0x80)) {
    buffer_append(buffer, text_ascii(bytes, size));
    return true;
  }
  uint16_t *units = buffer_extend(buffer, size);
  size_t length = 0;
  bool valid = true;
  for (size_t i = 0; i < size;) {
    UChar32 point;
    U8_NEXT(bytes, i, size, point); // NOLINT(bugprone-inc-dec-in-conditions)
    valid &= point >= 0;
    point = point < 0 ? REPLACEMENT_CHARACTER : point;
    U16_APPEND_UNSAFE(units, length, point);
  }
  buffer->length -= size - length;
  return valid;
}

const uint16_t *text_widen(text_t text, text_buffer_t *scratch) {
  if (!text.narrow)
    return text.units;
  uint16_t *units = buffer_extend(scratch, text.length);
  text_getUnits(text, units);
  return units;
}
