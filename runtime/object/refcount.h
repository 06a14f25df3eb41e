// Counting references. The fast paths are here, since the accessors inline them.
//
// Retain and release are one atomic add each, with no compare-and-swap loop, so the count in the
// isa needs slack at both ends. It spills to the side table when it is half full, and is topped up
// from there long before it is empty. Each thread can be one step past either point.
#ifndef ORCHARD_OBJECT_REFCOUNT_H
#define ORCHARD_OBJECT_REFCOUNT_H

#include "dispatch/lookup.h"
#include "object/isa.h"

#include <sys/single_threaded.h>

id rootRetain_slow(id object);
id spillReferences(id object);
// True if that was the last reference: the object is now marked as deallocating.
bool rootRelease_slow(id object);
bool rootTryRetain_slow(id object);

// The object has just been marked as deallocating.
void deallocate(id object);

// Drops whatever the side table counts for a dying object.
void refcount_forget(id object);

void refcount_atFork(fork_phase phase);

FAST_PATH bool isa_countsInline(uintptr_t isa) {
  return (isa & (ISA_PACKED | ISA_DEALLOCATING | ISA_HAS_OVERFLOW)) == ISA_PACKED;
}

FAST_PATH bool isa_hasDefaultRR(uintptr_t isa) {
  return class_hasFastFlag(isa_class(isa), FAST_DEFAULT_RR);
}

// Returns the isa as it was. `isa` is its latest value if no other thread can have changed it, and
// glibc knows when there has never been another.
FAST_PATH uintptr_t isa_addReferences(id object, uintptr_t isa, uintptr_t count, int order) {
  if (likely(!__libc_single_threaded))
    return __atomic_fetch_add(isa_address(object), count * ISA_ONE_REFERENCE, order);
  store_relaxed(isa_address(object), isa + count * ISA_ONE_REFERENCE);
  return isa;
}

FAST_PATH id rootRetain(id object, uintptr_t isa) {
  if (unlikely((isa & (ISA_PACKED | ISA_DEALLOCATING)) != ISA_PACKED))
    return rootRetain_slow(object);
  uintptr_t old = isa_addReferences(object, isa, 1, __ATOMIC_RELAXED);
  return likely((intptr_t)old >= 0) ? object : spillReferences(object);
}

// Gives up `count` references, of which only the final one can be the object's last. No other
// thread can reach the object without a reference of its own, unless `mayBeRevived`.
FAST_PATH bool releaseReferences(id object, uintptr_t isa, uintptr_t count, bool mayBeRevived) {
  if (isa_count(isa) != count || mayBeRevived) {
    isa = isa_addReferences(object, isa, -count, __ATOMIC_ACQ_REL);
    if (likely(isa_count(isa) != count))
      return false;
  }
  store_relaxed(isa_address(object), (isa - count * ISA_ONE_REFERENCE) | ISA_DEALLOCATING);
  return true;
}

FAST_PATH bool rootReleaseInline(id object, uintptr_t isa, uintptr_t count) {
  return releaseReferences(object, isa, count, isa & ISA_WEAKLY_REFERENCED);
}

// Fails once the count has reached zero.
FAST_PATH bool rootTryRetain(id object, uintptr_t isa) {
  while (likely(isa_countsInline(isa) && (intptr_t)isa >= (intptr_t)ISA_ONE_REFERENCE))
    if (likely(isa_replace(object, &isa, isa + ISA_ONE_REFERENCE)))
      return true;
  return rootTryRetain_slow(object);
}

FAST_PATH id retain(id object) {
  if (unlikely(isTaggedOrNil(object)))
    return object;
  uintptr_t isa = isa_load(object);
  return likely(isa_hasDefaultRR(isa)) ? rootRetain(object, isa) : SEND(id, object, sels.retain);
}

FAST_PATH void release(id object) {
  if (unlikely(isTaggedOrNil(object)))
    return;
  uintptr_t isa = isa_load(object);
  if (unlikely(!isa_hasDefaultRR(isa)))
    SEND(void, object, sels.release);
  else if (unlikely(!isa_countsInline(isa)))
    _objc_rootRelease(object);
  else if (rootReleaseInline(object, isa, 1))
    deallocate(object);
}

#endif
