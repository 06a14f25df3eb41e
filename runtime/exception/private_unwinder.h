// -static-libgcc gives an image its own copy of the unwinder, and one throw then passes through
// both copies. Each fills in a table of register sizes when it first walks a stack, and aborts if
// it is asked to set a register before that. So each copy is made to take a walk ahead of time.
#ifndef ORCHARD_EXCEPTION_PRIVATE_UNWINDER_H
#define ORCHARD_EXCEPTION_PRIVATE_UNWINDER_H

#include "exception/cxx_abi.h"

// For the runtime's copy, and for the one that an image's _Unwind_Backtrace belongs to, if any.
void unwinder_prepare(__typeof__(_Unwind_Backtrace) *backtrace);

// For the copy in a plain C++ program, which only that program's C++ library can reach. The library
// is made to catch this exception and throw it again.
struct cxx_library_t;
void unwinder_prepareThrough(const struct cxx_library_t *library,
                             struct _Unwind_Exception *exception);

#endif
