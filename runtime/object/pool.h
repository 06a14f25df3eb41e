// Autorelease pools. A thread's pools are one stack of objects that are each owed a release.
// Pushing a pool leaves a boundary on the stack, and popping it releases everything above that.
//
//   begin                                      top          end
//   | boundary | a | b | boundary | c | d | c |   free ...   |
//
// objc4 keeps the stack in a chain of pages, AutoreleasePoolPage. Here it is one array that grows.
// Two things make it quicker: handoff.h keeps most returned objects out of it, and pool_folding.h
// releases the repeats of an object together.
#ifndef ORCHARD_OBJECT_POOL_H
#define ORCHARD_OBJECT_POOL_H

#include "object/refcount.h"

typedef struct thread_pools_t {
  id *begin, *top, *end;
  uint32_t lastSerial; // of a boundary
} thread_pools_t;

extern _Thread_local thread_pools_t pools;

// Makes sure that the thread has an array, and so that its pools are drained when it exits.
void pools_prepareThread(void);

#endif
