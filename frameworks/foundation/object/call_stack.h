// The calling thread's stack, as addresses and as the lines of -callStackSymbols.
//
// Nothing here takes the dynamic loader's lock, as glibc's backtrace() and dladdr() do. A +load
// method runs under that lock, and may be waiting for the thread that throws.
#ifndef ORCHARD_FOUNDATION_CALL_STACK_H
#define ORCHARD_FOUNDATION_CALL_STACK_H

#include <Foundation/NSArray.h>

enum { CALL_STACK_MAX_FRAMES = 512 };

// Fills `frames` with return addresses, the caller's own first, and returns how many there are.
size_t callStack_record(void **frames, size_t capacity);

// The same for the caller's caller and those above it, as objects.
NSArray<NSNumber *> *callStack_returnAddresses(void);
NSArray<NSNumber *> *callStack_box(void *const *frames, size_t count);

// A line for each address, in a Mac's columns: the number, the image at 4, the address at 40 and
// the symbol at 59. `withSources` adds "(file:line)" where the image has debug information.
NSArray<NSString *> *callStack_symbols(NSArray<NSNumber *> *addresses, bool withSources);

#endif
