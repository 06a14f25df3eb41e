// What the rest of the library knows of numbers: how to box a C scalar whose type is known only by
// its encoding, and how to read a tagged number without a message.
//
// A whole number of up to 56 bits is a tagged pointer, laid out as on a Mac, so @1 is
// 0xb000000000000012. The kind is a position in NUMBER_KINDS.
//
//   | 1 | tag 3: 3 bits | value: 56 bits | kind: 4 bits |
#ifndef ORCHARD_FOUNDATION_NUMBER_H
#define ORCHARD_FOUNDATION_NUMBER_H

#include <Foundation/NSValue.h>
#include <objc/objc-internal.h>

#define NUMBER_KINDS "csiqfd"
enum { NUMBER_KIND_BITS = 4, NUMBER_VALUE_BITS = 56 };

// Nil if `encoding` is not one that a number can hold.
NSNumber *numberWithBytes(const void *bytes, char encoding);

static inline bool number_isTagged(id object) {
  return _objc_isTaggedPointer(object) && _objc_getTaggedPointerTag(object) == OBJC_TAG_NSNumber;
}

static inline int64_t number_taggedValue(id number) {
  return _objc_getTaggedPointerSignedValue(number) >> NUMBER_KIND_BITS;
}

// As on a Mac, a whole number hashes as its magnitude times Knuth's multiplier.
static inline NSUInteger number_hashOfMagnitude(uint64_t magnitude) {
  return magnitude * 2654435761U;
}

static inline NSUInteger number_taggedHash(id number) {
  return number_hashOfMagnitude(__builtin_llabs(number_taggedValue(number)));
}

#endif
