#include "object/handoff.h"

#include "object/call_site.h"
#include "support/options.h"

_Thread_local handoff_t handoff;

// ---- The function that returns ----

id objc_autoreleaseReturnValue(id object) {
  return autoreleaseReturned(object, __builtin_return_address(0));
}

id objc_retainAutoreleaseReturnValue(id object) {
  return autoreleaseReturned(retain(object), __builtin_return_address(0));
}

// An override of -autorelease may itself leave an object aside.
void handoff_settle_slow(void) {
  while (handoff.object) {
    id object = handoff.object;
    handoff.object = nil;
    objc_autorelease(object);
  }
}

// Only an object that its references keep alive may be left aside. Any other could be gone before
// it is settled, as a block on the stack is when its function returns.
static bool isKeptAliveByReferences(isa_t isa) {
  if (isa.nonpointer)
    return !isa.deallocating;
  if (hasCustomRR(isa))
    return class_hasFlag(isa_class(isa), RW_COUNTS_RAW_INSTANCES);
  return !isa_isOfClassObject(isa);
}

id autoreleaseReturned_slow(id object, const void *returnAddress) {
  handoff_settle();
  // An override of -autorelease would notice that its message came late, and so would the report of
  // a missing pool. Then the object is left aside only if the caller looks about to claim it.
  isa_t isa = isa_load(object);
  bool observable = hasCustomRR(isa) || options.debugMissingPools;
  if (!isKeptAliveByReferences(isa) || (observable && !nextCallsReturnAddress(returnAddress)))
    return objc_autorelease(object);
  pools_prepareThread();
  handoff = (handoff_t){object, returnAddress};
  return object;
}

// ---- Its caller ----
//
// Matching the object is not enough. Code without ARC may have been given it and be counting on the
// pool, and some later call may have returned the same object without a reference. So the claim
// must also come from the call that directly follows the one that returned.

// In optimized code the two calls are next to each other, which their return addresses show.
FAST_PATH bool claimAdjacent(id object, const void *returnAddress) {
  if (unlikely(object != handoff.object || !areAdjacentCalls(handoff.returnAddress, returnAddress)))
    return false;
  handoff.object = nil;
  return true;
}

// Otherwise the code between them has to be read.
static bool claimDistant(id object, const void *returnAddress) {
  if (!object || object != handoff.object ||
      nextCallsReturnAddress(handoff.returnAddress) != returnAddress)
    return false;
  handoff.object = nil;
  return true;
}

SLOW_PATH static id claimOrRetain_slow(id object, const void *returnAddress) {
  return claimDistant(object, returnAddress) ? object : retain(object);
}

FAST_PATH id claimOrRetain(id object, const void *returnAddress) {
  if (claimAdjacent(object, returnAddress))
    return object;
  return object == handoff.object ? claimOrRetain_slow(object, returnAddress) : retain(object);
}

id objc_retainAutoreleasedReturnValue(id object) {
  return claimOrRetain(object, __builtin_return_address(0));
}

id objc_claimAutoreleasedReturnValue(id object) {
  return claimOrRetain(object, __builtin_return_address(0));
}

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  const void *returnAddress = __builtin_return_address(0);
  if (claimAdjacent(object, returnAddress) || claimDistant(object, returnAddress))
    release(object);
  return object;
}
