// The one part of Grand Central Dispatch that needs no queues: running something once.
#ifndef ORCHARD_DISPATCH_DISPATCH_H
#define ORCHARD_DISPATCH_DISPATCH_H

#include <objc/objc-api.h>
#include <stdint.h>

// Starts as zero, in static storage.
typedef intptr_t dispatch_once_t;
typedef void (*dispatch_function_t)(void *context);

// The first caller runs the code while the others wait. If it throws, the next caller runs it.
OBJC_EXPORT void dispatch_once_f(dispatch_once_t *predicate, void *context,
                                 dispatch_function_t function);

#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
OBJC_EXPORT void dispatch_once(dispatch_once_t *predicate, OBJC_NOESCAPE dispatch_block_t block);
#endif

#endif
