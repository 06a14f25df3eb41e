// Ways round two faults in ffi_call, in Debian 12's libffi 3.4.4. Both are harmless with a later
// one.
#ifndef ORCHARD_FOUNDATION_FFI_FAULTS_H
#define ORCHARD_FOUNDATION_FFI_FAULTS_H

#include <ffi.h>
#include <stdbool.h>

// On x86-64, when a struct's first half takes the last integer register, its second half is copied
// over the first floating-point register too. Passing that struct as an integer and a double fills
// the same registers. Returns the index of the argument to split, or -1: there is at most one.
int argumentToSplit(const ffi_cif *cif, bool stret);

// On AArch64, a large struct is passed as a pointer to a copy. When that pointer goes on the stack,
// it gets no room of its own, and the struct's alignment. So the library makes the copy itself, and
// passes the pointer. Says whether an argument is such a struct.
bool passesByReference(const ffi_type *type, size_t size);

#endif
