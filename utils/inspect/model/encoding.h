// Type encodings, turned back into C and into words.
//
//   ^{Node=i^{Node}}   struct Node *
//   v24@0:8@16         void, self at 0, _cmd at 8, an object at 16
//
// An encoding that is malformed, or nested deeper than the parser's limit, is reported and never
// fatal.
#ifndef INSPECT_MODEL_ENCODING_H
#define INSPECT_MODEL_ENCODING_H

#include "support/text.h"

// A C declaration of `name`, which may be empty. An unreadable type becomes a comment saying why.
const char *declare_type(const char *encoding, const char *name);

typedef struct signature {
  const char *result;     // null if the encoding is unreadable
  string_list parameters; // after self and _cmd
  const char *words;      // or why it is unreadable
} signature;

signature parse_signature(const char *encoding);

// "- (void)setName:(id)arg1". `sign` is '-' or '+'.
void append_method_declaration(text_buffer *out, char sign, const char *selector,
                               const signature *types);

// "@property(nonatomic, copy) NSString *name", from "T@"NSString",C,N,V_name".
const char *declare_property(const char *name, const char *attributes, bool is_class_property);

#endif
