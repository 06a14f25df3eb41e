#include "invocation/ffi_faults.h"

#include "invocation/call.h"
#include <stddef.h>

#ifdef __x86_64__

// Bit N is set if the value's eightbyte N holds an integer: the psABI's class INTEGER, and not SSE.
static unsigned integerEightbytes(const ffi_type *type, size_t offset) {
  if (type->type == FFI_TYPE_FLOAT || type->type == FFI_TYPE_DOUBLE)
    return 0;
  if (type->type != FFI_TYPE_STRUCT)
    return 1U << (offset / REGISTER_SIZE);
  unsigned mask = 0;
  for (ffi_type **element = type->elements; *element; offset += (*element++)->size) {
    offset = (offset + (*element)->alignment - 1) / (*element)->alignment * (*element)->alignment;
    mask |= integerEightbytes(*element, offset);
  }
  return mask;
}

int argumentToSplit(const ffi_cif *cif, bool stret) {
  unsigned integers = stret;
  unsigned reals = 0;
  for (unsigned i = 0; i < cif->nargs; i++) {
    const ffi_type *type = cif->arg_types[i];
    unsigned eightbytes = (type->size + REGISTER_SIZE - 1) / REGISTER_SIZE;
    if (eightbytes > 2 || type->type == FFI_TYPE_LONGDOUBLE)
      continue;
    unsigned mask = integerEightbytes(type, 0);
    unsigned needed = __builtin_popcount(mask);
    if (integers + needed > INTEGER_REGISTERS || reals + eightbytes - needed > REAL_REGISTERS)
      continue; // all of it goes on the stack
    integers += needed;
    reals += eightbytes - needed;
    if (eightbytes == 2 && mask == 1 && integers == INTEGER_REGISTERS)
      return (int)i;
  }
  return -1;
}

bool passesByReference(const ffi_type *type, size_t size) {
  (void)type;
  (void)size;
  return false;
}

#else

int argumentToSplit(const ffi_cif *cif, bool stret) {
  (void)cif;
  (void)stret;
  return -1;
}

// The floating-point type that all of `type` is made of, or null.
static const ffi_type *uniformReal(const ffi_type *type) {
  if (type->type != FFI_TYPE_STRUCT)
    return type == &ffi_type_float || type == &ffi_type_double || type == &ffi_type_longdouble
               ? type
               : NULL;
  const ffi_type *real = uniformReal(type->elements[0]);
  for (ffi_type **element = type->elements + 1; real && *element; element++)
    if (*element != element[-1] && uniformReal(*element) != real)
      return NULL;
  return real;
}

// Up to four reals of one type are the exception: they go in the floating-point registers.
bool passesByReference(const ffi_type *type, size_t size) {
  if (type->type != FFI_TYPE_STRUCT || size <= (size_t)2 * REGISTER_SIZE)
    return false;
  const ffi_type *real = uniformReal(type);
  return !real || size > 4 * real->size;
}

#endif
