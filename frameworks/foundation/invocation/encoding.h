// What the library does with type encodings, beyond parsing them.
#ifndef ORCHARD_FOUNDATION_ENCODING_H
#define ORCHARD_FOUNDATION_ENCODING_H

#include <orchard/encoding.h>

static inline void freeTypeVariable(orchard_type **variable) { orchard_type_free(*variable); }
#define AUTO_TYPE __attribute__((cleanup(freeTypeVariable))) orchard_type

// The first character after any qualifiers.
static inline char encoding_code(const char *encoding) {
  return *orchard_type_skip_qualifiers(encoding);
}

// Zeroes the bytes of a value that belong to no field. The encoding is that of a sized type.
void encoding_clearPadding(const char *encoding, void *value);

// The caller frees a copy without the field names that an ivar's encoding has.
char *encoding_copyWithoutNames(const char *encoding);

#endif
