// The end of a process whose exception nothing catches. The uncaught exception handler runs, the
// exception is printed, and then std::terminate's handler runs if there is a C++ library.
#ifndef ORCHARD_EXCEPTION_TERMINATE_H
#define ORCHARD_EXCEPTION_TERMINATE_H

#include "exception/cxx_library.h"

_Noreturn void terminate_uncaught(struct _Unwind_Exception *exception);

// C++ code calls std::terminate by itself, as when an object is thrown out of a noexcept function.
// Call this before handing the library an object, to have the object reported then too.
void terminate_watch(cxx_library_t *library);

#endif
