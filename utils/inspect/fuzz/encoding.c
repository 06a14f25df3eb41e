// libFuzzer target: any string as a type, as a method's types and as a property's attributes.
#include "model/encoding.h"

#include <orchard/encoding.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// What comes out is at most a constant times what went in.
static void check_length(const char *output, size_t input_size) {
  if (strlen(output) > 100 + (64 * input_size))
    abort();
}

// Each field of a type with a layout lies within it.
static void check_layout(const orchard_type *type) {
  for (const orchard_type *member = type->members; member; member = member->next) {
    if (type->sized && type->listsFields && member->offset + member->size > type->size)
      abort();
    check_layout(member);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *encoding = memcpy(NEW_ARRAY(char, size + 1), data, size);
  orchard_type *type = orchard_type_parse(&(const char *){encoding}, NULL);
  if (type)
    check_layout(type);
  orchard_type_free(type);

  check_length(declare_type(encoding, "name"), size);
  check_length(declare_property("name", encoding, false), size);

  signature types = parse_signature(encoding);
  check_length(types.words, size);
  text_buffer declaration = {0};
  append_method_declaration(&declaration, '-', "first:second:", &types);
  check_length(text_of(&declaration), size);
  arena_release();
  return 0;
}
