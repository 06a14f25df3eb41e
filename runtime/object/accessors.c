// Object properties. An atomic getter retains the value and an atomic setter swaps it, both under
// one lock, so that a getter never returns an object that a setter has just freed.
//
// `offset` is where the ivar is in `self`. Zero is the isa, which is not a plain pointer.
#include "object/accessors.h"

#include "object/guard.h"
#include "object/handoff.h"
#include "support/striped_map.h"

// The ivar's address picks the stripe, so two properties of one object rarely share a lock.
static StripedMap(guard_t) PropertyLocks = STRIPED_MAP_INIT(.lock = SPINLOCK_INIT(RANK_PROPERTY));

FAST_PATH guard_t *guardFor(const id *slot) { return STRIPE_FOR(PropertyLocks, slot); }

id objc_getProperty(id self, SEL sel, ptrdiff_t offset, BOOL atomic) {
  (void)sel;
  if (unlikely(offset == 0))
    return (id)object_getClass(self);
  id *slot = (id *)((char *)self + offset);
  if (!atomic)
    return *slot;

  guard_t *guard = guardFor(slot);
  spinlock_lock(&guard->lock);
  id value = guard_retainAndUnlock(guard, load_relaxed(slot));
  return autoreleaseReturned(value, __builtin_return_address(0));
}

// Only the swap is locked: the copy, the retain and the release may all run the user's code.
FAST_PATH void reallySetProperty(id self, id newValue, ptrdiff_t offset, bool atomic, bool copy,
                                 bool mutableCopy) {
  if (unlikely(offset == 0)) {
    object_setClass(self, (Class)newValue);
    return;
  }
  id *slot = (id *)((char *)self + offset);

  if (copy) {
    newValue = SEND_WITH(id, newValue, sels.copyWithZone, NULL);
  } else if (mutableCopy) {
    newValue = SEND_WITH(id, newValue, sels.mutableCopyWithZone, NULL);
  } else {
    if (load_relaxed(slot) == newValue)
      return;
    newValue = retain(newValue);
  }

  id oldValue;
  if (atomic) {
    guard_t *guard = guardFor(slot);
    spinlock_lock(&guard->lock);
    oldValue = guard_retire(guard, load_relaxed(slot));
    store_relaxed(slot, newValue);
    spinlock_unlock(&guard->lock);
  } else {
    oldValue = *slot;
    *slot = newValue;
  }

  release(oldValue);
}

// This makes no code. It gives the caller a beginning of its own, without which a debugger would
// stop in reallySetProperty before it knows where the arguments are.
#define KEEP_FOR_DEBUGGER(self, value) __asm__ volatile("" : "+r"(self), "+r"(value))

void objc_setProperty(id self, SEL sel, ptrdiff_t offset, id value, BOOL atomic,
                      signed char shouldCopy) {
  enum { MUTABLE_COPY = 2 };
  (void)sel;
  KEEP_FOR_DEBUGGER(self, value);
  reallySetProperty(self, value, offset, atomic, shouldCopy && shouldCopy != MUTABLE_COPY,
                    shouldCopy == MUTABLE_COPY);
}

void objc_setProperty_atomic(id self, SEL sel, id value, ptrdiff_t offset) {
  (void)sel;
  KEEP_FOR_DEBUGGER(self, value);
  reallySetProperty(self, value, offset, true, false, false);
}

void objc_setProperty_nonatomic(id self, SEL sel, id value, ptrdiff_t offset) {
  (void)sel;
  KEEP_FOR_DEBUGGER(self, value);
  reallySetProperty(self, value, offset, false, false, false);
}

void objc_setProperty_atomic_copy(id self, SEL sel, id value, ptrdiff_t offset) {
  (void)sel;
  KEEP_FOR_DEBUGGER(self, value);
  reallySetProperty(self, value, offset, true, true, false);
}

void objc_setProperty_nonatomic_copy(id self, SEL sel, id value, ptrdiff_t offset) {
  (void)sel;
  KEEP_FOR_DEBUGGER(self, value);
  reallySetProperty(self, value, offset, false, true, false);
}

void propertyLocks_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    guard_atFork(STRIPE_AT(PropertyLocks, i), phase);
}
