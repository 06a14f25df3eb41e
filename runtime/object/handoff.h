// The handoff of returned objects.
//
// Under ARC, a function autoreleases the object that it returns, and its caller retains it at once.
// The two cancel out. So the function only leaves the object aside, with its own return address. If
// the very next call of its caller claims the object, neither side touches the count. If not, the
// object is autoreleased after all, before anything else goes into the pool.
#ifndef ORCHARD_OBJECT_HANDOFF_H
#define ORCHARD_OBJECT_HANDOFF_H

#include "object/pool.h"

typedef struct handoff_t {
  id object; // owed a release, but not in a pool yet
  const void *returnAddress;
} handoff_t;

extern _Thread_local handoff_t handoff;

void handoff_settle_slow(void);
id autoreleaseReturned_slow(id object, const void *returnAddress);

// Autoreleases an object that was left aside and never claimed.
FAST_PATH void handoff_settle(void) {
  if (unlikely(handoff.object))
    handoff_settle_slow();
}

// As objc_autoreleaseReturnValue, for a function that is about to return to `returnAddress`.
FAST_PATH id autoreleaseReturned(id object, const void *returnAddress) {
  if (unlikely(isTaggedOrNil(object)))
    return object;
  isa_t isa = isa_load(object);
  if (unlikely(handoff.object || pools.top == pools.begin || hasCustomRR(isa) ||
               !isa_isLiveNonpointer(isa)))
    return autoreleaseReturned_slow(object, returnAddress);
  handoff = (handoff_t){object, returnAddress};
  return object;
}

#endif
