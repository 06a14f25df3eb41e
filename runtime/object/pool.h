// Autorelease pools, and the handoff that keeps most return values out of them.
//
// A thread's pools are one array of objects, in which each push leaves a boundary. A function that
// returns an object does not add it there at once: it leaves it aside, with its return address. If
// the very next call of its caller claims it, neither side touches the count. If not, it enters the
// array before anything else does.
#ifndef ORCHARD_OBJECT_POOL_H
#define ORCHARD_OBJECT_POOL_H

#include "object/refcount.h"

typedef struct thread_pools_t {
  id *begin, *top, *end;
  id returned; // autoreleased, but not yet in the array
  const void *returnAddress;
  uint32_t lastSerial;
} thread_pools_t;

extern _Thread_local thread_pools_t pools;

id autoreleaseReturned_slow(id object, const void *returnAddress);

// As objc_autoreleaseReturnValue, for a function that is about to return to `returnAddress`.
FAST_PATH id autoreleaseReturned(id object, const void *returnAddress) {
  if (unlikely(isTaggedOrNil(object)))
    return object;
  uintptr_t isa = isa_load(object);
  if (unlikely(pools.returned || pools.top == pools.begin || !isa_hasDefaultRR(isa) ||
               (isa & (ISA_PACKED | ISA_DEALLOCATING)) != ISA_PACKED))
    return autoreleaseReturned_slow(object, returnAddress);
  pools.returned = object;
  pools.returnAddress = returnAddress;
  return object;
}

#endif
