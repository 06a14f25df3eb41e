#include "invocation/encoding.h"

#include "support/memory.h"
#include <float.h>
#include <objc/runtime.h>
#include <string.h>

static void clearPadding(const orchard_type *type, char *value) {
  if (type->code == _C_LNG_DBL && LDBL_MANT_DIG == 64) { // x87's ten bytes in sixteen
    memset(value + 10, 0, type->size - 10);
  } else if (type->code == _C_ARY_B || type->code == _C_COMPLEX) {
    for (size_t at = 0; at < type->size; at += type->members->size)
      clearPadding(type->members, value + at);
  } else if (type->code == _C_STRUCT_B) {
    for (const orchard_type *field = type->members; field; field = field->next) {
      if (field->code == _C_BFLD) // it shares its bytes with its neighbours
        continue;
      size_t end = field->offset + field->size;
      clearPadding(field, value + field->offset);
      memset(value + end, 0, (field->next ? field->next->offset : type->size) - end);
    }
  }
}

void encoding_clearPadding(const char *encoding, void *value) {
  AUTO_TYPE *type = orchard_type_parse(&encoding, NULL);
  clearPadding(type, value);
}

char *encoding_copyWithoutNames(const char *encoding) {
  char *copy = allocateZeroedArray(strlen(encoding) + 1, 1);
  bool quoted = false;
  for (char *end = copy; *encoding; encoding++) {
    if (*encoding == '"')
      quoted = !quoted;
    else if (!quoted)
      *end++ = *encoding;
  }
  return copy;
}
