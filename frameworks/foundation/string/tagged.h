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

// Null if the ASCII text does not fit.
static inline void *tagged_pack(text_t text) {
  if (text.length > TAGGED_MAX_LENGTH)
    return NULL;
  uint64_t bits = 0;
  if (text.length <= TAGGED_MAX_BYTES) {
    for (size_t i = text.length; i--;)
      bits = bits << 8 | text_at(text, i);
  } else {
    unsigned width = tagged_bitsPerCharacter(text.length);
    for (size_t i = 0; i < text.length; i++) {
      const char *found = memchr(TAGGED_ALPHABET, text_at(text, i), 1U << width);
      if (!found)
        return NULL;
      bits = bits << width | (found - TAGGED_ALPHABET);
    }
  }
  return _objc_makeTaggedPointer(OBJC_TAG_NSString, bits << TAGGED_LENGTH_BITS | text.length);
}

// `bytes` has room for TAGGED_MAX_LENGTH.
static inline text_t tagged_unpack(const void *pointer, char *bytes) {
  size_t length = tagged_length(pointer);
  uint64_t bits = _objc_getTaggedPointerValue(pointer) >> TAGGED_LENGTH_BITS;
  if (length <= TAGGED_MAX_BYTES) {
    memcpy(bytes, &bits, sizeof bits);
  } else {
    unsigned width = tagged_bitsPerCharacter(length);
    for (size_t i = length; i--; bits >>= width)
      bytes[i] = TAGGED_ALPHABET[bits & ((1U << width) - 1)];
  }
  return (text_t){bytes, length, true};
}

#endif
