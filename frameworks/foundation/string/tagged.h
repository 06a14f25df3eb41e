// Short ASCII strings that live in a tagged pointer, in a Mac's format. The payload's low four bits
// are the length. Up to 7 characters take a byte each, the first one lowest. 8 or 9 take six bits
// each and 10 or 11 five, the first one highest, as indexes into a table of common characters.
#ifndef ORCHARD_FOUNDATION_TAGGED_H
#define ORCHARD_FOUNDATION_TAGGED_H

#include "string/text.h"
#include <objc/objc-internal.h>

enum { TAGGED_MAX_LENGTH = 11, TAGGED_MAX_BYTES = 7, TAGGED_LENGTH_BITS = 4 };

static const char TAGGED_ALPHABET[] =
    "eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX";

static inline bool tagged_isString(const void *pointer) {
  return _objc_isTaggedPointer(pointer) && _objc_getTaggedPointerTag(pointer) == OBJC_TAG_NSString;
}

static inline size_t tagged_length(const void *pointer) {
  return (uintptr_t)pointer & ((1 << TAGGED_LENGTH_BITS) - 1);
}

static inline unsigned tagged_bitsPerCharacter(size_t length) { return length <= 9 ? 6 : 5; }

// The alphabet turned round: the index of each ASCII character, or NOT_IN_ALPHABET.
typedef uint8_t tagged_indexes_t[128];
enum { NOT_IN_ALPHABET = 0xff };

static inline void tagged_fillIndexes(tagged_indexes_t indexes) {
  memset(indexes, NOT_IN_ALPHABET, sizeof(tagged_indexes_t));
  for (size_t i = 0; TAGGED_ALPHABET[i]; i++)
    indexes[(uint8_t)TAGGED_ALPHABET[i]] = i;
}

// Null if the characters do not fit. There are 1 to TAGGED_MAX_LENGTH of them.
static inline void *tagged_pack(const uint8_t *ascii, size_t length,
                                const tagged_indexes_t indexes) {
  uint64_t bits = 0;
  if (length <= TAGGED_MAX_BYTES) {
    bits = loadBytes(ascii, length);
  } else {
    unsigned width = tagged_bitsPerCharacter(length);
    for (size_t i = 0; i < length; i++) {
      if (indexes[ascii[i]] >> width)
        return NULL;
      bits = bits << width | indexes[ascii[i]];
    }
  }
  return _objc_makeTaggedPointer(OBJC_TAG_NSString, bits << TAGGED_LENGTH_BITS | length);
}

static inline uint64_t tagged_characterBits(const void *pointer) {
  return (uintptr_t)pointer << 4 >> (4 + TAGGED_LENGTH_BITS); // without the tag and the length
}

static inline char tagged_characterAt(const void *pointer, size_t index) {
  size_t length = tagged_length(pointer);
  uint64_t bits = tagged_characterBits(pointer);
  if (length <= TAGGED_MAX_BYTES)
    return (char)(bits >> 8 * index);
  unsigned width = tagged_bitsPerCharacter(length);
  return TAGGED_ALPHABET[bits >> width * (length - 1 - index) & ((1U << width) - 1)];
}

// `bytes` has room for TAGGED_MAX_LENGTH. All are written, as a loop of one length runs faster.
static inline text_t tagged_unpack(const void *pointer, char *bytes) {
  size_t length = tagged_length(pointer);
  uint64_t bits = tagged_characterBits(pointer);
  if (length <= TAGGED_MAX_BYTES) {
    memcpy(bytes, &bits, sizeof bits);
  } else {
    unsigned width = tagged_bitsPerCharacter(length);
    bits <<= 64 - width * length;
    for (size_t i = 0; i < TAGGED_MAX_LENGTH; i++, bits <<= width)
      bytes[i] = TAGGED_ALPHABET[bits >> (64 - width)];
  }
  return (text_t){bytes, length, true};
}

#endif
