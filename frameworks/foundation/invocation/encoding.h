// Type encodings, parsed into trees that know their layout.
#ifndef ORCHARD_FOUNDATION_ENCODING_H
#define ORCHARD_FOUNDATION_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

enum {
  ENCODING_MAX_DEPTH = 64,
  ENCODING_MAX_SIZE = 1 << 30,
};

typedef struct type_t {
  char code; // the first character after any qualifiers
  // False for a type whose encoding does not give its layout: void, a bit-field, a function, an
  // incomplete struct, or anything that holds one.
  bool sized;
  size_t size;
  size_t alignment;
  size_t offset;          // in the struct that holds it
  size_t count;           // of an array's or a complex number's elements
  struct type_t *members; // a struct's or a union's first field, or the type of the elements
  struct type_t *next;    // the next field
} type_t;

// Parses one type and steps past it. Null if it is malformed or passes a limit above.
type_t *type_parse(const char **cursor);
void type_free(type_t *type);

static inline void freeTypeVariable(type_t **variable) { type_free(*variable); }
#define AUTO_TYPE __attribute__((cleanup(freeTypeVariable))) type_t

// Steps past const, oneway and their like.
const char *encoding_skipQualifiers(const char *encoding);

// Zeroes the bytes of a value that belong to no field. The encoding is that of a sized type.
void encoding_clearPadding(const char *encoding, void *value);

// The caller frees a copy without the field names that an ivar's encoding has.
char *encoding_copyWithoutNames(const char *encoding);

#endif
