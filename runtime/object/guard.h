// A lock over slots that hold a reference: atomic properties and associated objects.
//
// A reader has to retain what it read before a writer can release it. With the default -retain it
// does so under the lock. An override is the user's code, which may use other atomic properties or
// wait for +initialize, so it must run outside. Such a reader leaves a note under the lock, and a
// writer that finds the note passes its release on to the reader.
#ifndef ORCHARD_OBJECT_GUARD_H
#define ORCHARD_OBJECT_GUARD_H

#include "object/refcount.h"
#include "support/fork_locks.h"

typedef struct guard_t {
  spinlock_t lock;
  struct guard_reader_t *readers;
} guard_t;

#define GUARD_INIT(rank) {.lock = SPINLOCK_INIT(rank)}

id guard_retainAndUnlock_slow(guard_t *guard, id value);
bool guard_passReleases(guard_t *guard, id value, size_t count);

// `value` was read from a slot, under the lock.
FAST_PATH id guard_retainAndUnlock(guard_t *guard, id value) {
  ASSERT_LOCKED(&guard->lock);
  if (!isTaggedOrNil(value)) {
    isa_t isa = isa_load(value);
    if (unlikely(hasCustomRR(isa)))
      return guard_retainAndUnlock_slow(guard, value);
    rootRetain(value, isa);
  }
  spinlock_unlock(&guard->lock);
  return value;
}

// `old` was taken out of a slot, under the lock. Returns what to release after unlocking.
FAST_PATH id guard_retire(guard_t *guard, id old) {
  ASSERT_LOCKED(&guard->lock);
  return unlikely(guard->readers) && guard_passReleases(guard, old, 1) ? nil : old;
}

void guard_atFork(guard_t *guard, fork_phase phase);

#endif
