// Type encodings, parsed into trees that know their layout. The runtime, Foundation and the
// inspector all read encodings through this one parser.
//
//   {Node="count"i"next"^{Node}}     '{' Node, 16 bytes
//                                      'i' count, at 0
//                                      '^' next, at 8
//                                        '{' Node, with no layout
#ifndef ORCHARD_ENCODING_H
#define ORCHARD_ENCODING_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>

#define ORCHARD_ENCODING_MAX_DEPTH 256
// A larger type is parsed, but gets no layout.
#define ORCHARD_ENCODING_MAX_SIZE (1 << 30)

// A part of the encoding, which must outlive the tree.
typedef struct orchard_span {
  const char *start; // null if there is no such part
  size_t length;
} orchard_span;

typedef struct orchard_type {
  // The first character after any qualifiers. It is zero for a vector or a _BitInt, which clang
  // encodes as nothing at all.
  char code;
  orchard_span text; // the whole type
  orchard_span qualifiers;
  // A record's tag, an object's class and protocols, the "?" of a block, or the digits of an array
  // or a bit-field.
  orchard_span name;
  orchard_span fieldName; // only the encoding of an ivar names its fields
  bool listsFields;       // false for a record that is only named

  // False if the encoding does not give the layout: for void, a function, a record that is only
  // named, a bit-field by itself, an unknown letter, or anything that holds one.
  bool sized;
  // An encoding leaves out the type of a bit-field, which is taken to be int. This is set where
  // bit-fields leave a part of an int unused, so that another type would give another size.
  bool sizeIsGuessed;
  size_t size;
  size_t alignment;
  size_t offset; // in bytes, within the record that holds it
  size_t count;  // of the elements of an array or a complex number, or of a bit-field's bits

  struct orchard_type *members; // the first field, the type of the elements, or what is pointed to
  struct orchard_type *next;    // the next field
} orchard_type;

// Parses one type and steps past it. If it is malformed or too deep, returns null and says why in
// `problem`, which may be null.
OBJC_EXPORT orchard_type *orchard_type_parse(const char **cursor, const char **problem);
OBJC_EXPORT void orchard_type_free(orchard_type *type);

// Steps past const, oneway and their like.
OBJC_EXPORT const char *orchard_type_skip_qualifiers(const char *encoding);

#endif
