// The @catch and @finally blocks that a thread is running, innermost first.
//
// A handler can catch an exception of any language. If a C++ library threw it, each step is passed
// on to that library, which keeps its own account of what is in flight and what is caught. The rest
// are the runtime's to keep: its own exceptions, other languages', and the forced unwinding by
// which pthread_exit and cancellation run each @finally.
#ifndef ORCHARD_EXCEPTION_HANDLERS_H
#define ORCHARD_EXCEPTION_HANDLERS_H

#include <unwind.h>

void handlers_begin(struct _Unwind_Exception *exception);
// Ends the innermost handler, and with it the exception, unless that has been thrown again.
void handlers_end(void);
// Throws the innermost handler's exception again. Returns only if nothing will catch it.
void handlers_rethrow(void);
// The innermost handler's exception, or null.
struct _Unwind_Exception *handlers_current(void);

#endif
