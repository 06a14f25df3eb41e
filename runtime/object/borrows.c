// The slow paths of borrowing. Optimized code puts off a retain while it runs only inlined
// accessors, since the matching release often comes before anything could free the object. It notes
// the object in a slot on its stack, and comes here when it has to run some other code after all.
//
// `inUse` has a bit for each slot that may hold an object. clang-plugin/passes/Borrows.h has the
// rest.
#include "object/refcount.h"

// Where guards keep failing, nothing gets borrowed, and this is all that each call here has to do.
FAST_PATH bool areEmpty(const id *slots, uint32_t inUse) {
  for (; inUse; inUse &= inUse - 1)
    if (slots[__builtin_ctz(inUse)])
      return false;
  return true;
}

static id take(id *slot) {
  id object = *slot;
  *slot = nil;
  return object;
}

// Makes every count what it would have been with no borrowing.
SLOW_PATH static void endBorrows(id *slots, uint32_t inUse) {
  for (uint32_t left = inUse & ~(1U << BORROW_LATE_RELEASE); left; left &= left - 1)
    retain(take(&slots[__builtin_ctz(left)]));
  if (inUse & 1U << BORROW_LATE_RELEASE)
    release(take(&slots[BORROW_LATE_RELEASE]));
}

void orchard_endBorrows(id *slots, uint32_t inUse) {
  if (!areEmpty(slots, inUse))
    endBorrows(slots, inUse);
}

// ---- A retain that is not put off ----

SLOW_PATH static void endBorrowsAndRetain(id *slots, uint32_t inUse, id object) {
  orchard_endBorrows(slots, inUse);
  retain(object);
}

// Only an override of -retain could notice the borrows.
void orchard_retainAmidBorrows(id *slots, uint32_t inUse, id object) {
  if (isTaggedOrNil(object))
    return;
  isa_t isa = isa_load(object);
  if (unlikely(hasCustomRR(isa)))
    endBorrowsAndRetain(slots, inUse, object);
  else
    rootRetain(object, isa);
}

// ---- A release that finds no retain to cancel ----

// A release that is not the last runs no code, so nothing can tell if it comes a little later.
static bool canReleaseLate(isa_t isa) {
  return !hasCustomRR(isa) && isa_hasWholeCount(isa) && isa.extra_rc > 1;
}

// The object may be all that keeps a borrowed one alive. So either the borrows end first, or the
// release waits until they do.
SLOW_PATH static void releaseAfterBorrows(id *slots, uint32_t inUse, id object) {
  if (inUse & 1U << BORROW_LATE_RELEASE && !slots[BORROW_LATE_RELEASE] &&
      canReleaseLate(isa_load(object))) {
    slots[BORROW_LATE_RELEASE] = object;
    return;
  }
  endBorrows(slots, inUse);
  release(object);
}

void orchard_releaseAmidBorrows(id *slots, uint32_t inUse, id object) {
  if (isTaggedOrNil(object) || areEmpty(slots, inUse))
    release(object);
  else
    releaseAfterBorrows(slots, inUse, object);
}
