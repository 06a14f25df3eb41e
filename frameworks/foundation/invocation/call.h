// What a method's encoding means for calling it, through libffi.
//
// The values of a call are kept in a frame: one block of memory with a slot for the result, and
// then one for each argument.
//
// On a Mac, an invocation keeps every argument register and the result register, whatever its
// signature says. Programs rely on it when they answer "v@:" for any message. So registers that a
// signature leaves unused are carried along too, in spare slots.
#ifndef ORCHARD_FOUNDATION_CALL_H
#define ORCHARD_FOUNDATION_CALL_H

#include <ffi.h>
#include <stdbool.h>
#include <stddef.h>

// A larger argument or result would not be safe on a thread's stack.
enum { CALL_MAX_VALUE_SIZE = 1 << 18 };

// The registers that hold arguments.
#ifdef __x86_64__
enum { INTEGER_REGISTERS = 6 };
#else
enum { INTEGER_REGISTERS = 8 };
#endif
enum { REAL_REGISTERS = 8, REGISTER_SIZE = 8 };

typedef struct slot_t {
  char *encoding;
  size_t size;
  size_t offset; // in the frame
  ffi_type *type;
  bool byReference; // see ffi_faults.h
} slot_t;

typedef struct call_t {
  slot_t *slots;    // the result, the arguments, and then the spares
  size_t slotCount; // without the spares
  size_t spareCount;
  size_t frameSize;
  ffi_type **argumentTypes;
  ffi_cif cif;
} call_t;

// Fills a zeroed call_t, which must be destroyed even after a failure. Returns null, or else the
// place in `types` of one that cannot be passed, with its length. The length is zero for a vector,
// which has no encoding.
const char *call_prepare(call_t *call, const char *types, size_t *faultLength);
void call_destroy(call_t *call);

// Whether the caller passes the result's address as a hidden first argument.
bool call_usesStret(const call_t *call);

void call_invoke(call_t *call, void (*function)(void), char *frame);

// For a libffi closure: copying its arguments into a frame, and the frame's result out.
void call_receive(const call_t *call, void *const *arguments, char *frame);
void call_return(const call_t *call, const char *frame, void *result);

#endif
