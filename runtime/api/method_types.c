// Taking a method's type encoding apart. In `v24@0:8@16` each type is followed by a number: for the
// result the size of the arguments, and for an argument its offset. The numbers may be left out.
#include "support/memory.h"
#include <orchard/encoding.h>

// Takes the next type and its number. Whatever cannot be parsed counts as one last type.
static orchard_span takeType(const char **cursor) {
  const char *start = *cursor;
  if (!start || !*start)
    return (orchard_span){0};
  orchard_type_free(orchard_type_parse(cursor, NULL));
  bool isVector = *start >= '0' && *start <= '9'; // clang encodes it as nothing but its number
  if (*cursor == start && !isVector)
    *cursor += strlen(start);
  orchard_span type = {start, (size_t)(*cursor - start)};
  *cursor += strspn(*cursor, "+-");
  *cursor += strspn(*cursor, "0123456789");
  return type;
}

// Position zero is the result.
static orchard_span typeAt(Method method, size_t position) {
  const char *cursor = method_getTypeEncoding(method);
  orchard_span type = takeType(&cursor);
  while (position-- && type.start)
    type = takeType(&cursor);
  return type;
}

static char *copySpan(orchard_span span) {
  return span.start ? memcpy(allocateZeroed(span.length + 1), span.start, span.length) : NULL;
}

static void fillWithSpan(orchard_span span, char *buffer, size_t size) {
  if (!buffer)
    return;
  memset(buffer, 0, size);
  if (span.start)
    memcpy(buffer, span.start, span.length < size ? span.length : size);
}

unsigned method_getNumberOfArguments(Method method) {
  const char *cursor = method_getTypeEncoding(method);
  unsigned count = 0;
  takeType(&cursor);
  while (takeType(&cursor).start)
    count++;
  return count;
}

char *method_copyReturnType(Method method) { return copySpan(typeAt(method, 0)); }

char *method_copyArgumentType(Method method, unsigned index) {
  return copySpan(typeAt(method, (size_t)index + 1));
}

void method_getReturnType(Method method, char *buffer, size_t size) {
  fillWithSpan(typeAt(method, 0), buffer, size);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t size) {
  fillWithSpan(typeAt(method, (size_t)index + 1), buffer, size);
}
