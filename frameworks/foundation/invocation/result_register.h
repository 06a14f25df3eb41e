// On AArch64, the address for a result in memory has a register of its own, x8. A C++ class with a
// destructor is returned that way however small it is, which its encoding does not show. So
// forwarding hands x8 on from the sender to the method, whatever the signature says. libffi does
// not offer that, and two trampolines do it. On x86-64 these are plain calls of libffi.
#ifndef ORCHARD_FOUNDATION_RESULT_REGISTER_H
#define ORCHARD_FOUNDATION_RESULT_REGISTER_H

#include <ffi.h>
#include <objc/objc.h>

#ifdef __aarch64__
enum { HAS_RESULT_REGISTER = true };
#else
enum { HAS_RESULT_REGISTER = false };
#endif

typedef struct receiver_t {
  ffi_go_closure closure;
  void *resultRegister; // as the sender left it
} receiver_t;

// Where to jump, with `receiver` in the static chain register, to enter its closure.
IMP resultRegister_entry(const receiver_t *receiver);

void resultRegister_call(ffi_cif *cif, void (*function)(void), void *result, void **arguments,
                         void *resultRegister);

#endif
