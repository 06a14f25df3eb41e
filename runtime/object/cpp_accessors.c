// Atomic properties whose value is a C++ object. The compiler passes a function that copies it.
//
// That function is the user's code. It may use other atomic properties, or wait for a thread that
// does, so a lock that is shared with any other property could deadlock. Each address therefore has
// a recursive lock of its own. Either address may be the ivar, so both are locked.
#include "object/accessors.h"

#include "support/clock.h"
#include "support/recursive_locks.h"

static recursive_locks_t CppObjectLocks = RECURSIVE_LOCKS_INIT;

typedef struct address_pair_t {
  const void *lower, *higher; // either may be null
} address_pair_t;

static _Thread_local size_t copiesOnThisThread;

static void lockBoth(const address_pair_t *pair) {
  copiesOnThisThread++;
  if (pair->lower)
    recursiveLocks_lock(&CppObjectLocks, pair->lower);
  if (pair->higher)
    recursiveLocks_lock(&CppObjectLocks, pair->higher);
}

static void unlockBoth(const address_pair_t *pair) {
  copiesOnThisThread--;
  if (pair->higher)
    recursiveLocks_unlock(&CppObjectLocks, pair->higher);
  if (pair->lower)
    recursiveLocks_unlock(&CppObjectLocks, pair->lower);
}

static void giveWayToFork(const address_pair_t *pair);

void objc_copyCppObjectAtomic(void *to, const void *from,
                              void (*copy)(void *to, const void *from)) {
  address_pair_t pair AT_SCOPE_END(unlockBoth) = {to < from ? to : from, to < from ? from : to};
  lockBoth(&pair);
  giveWayToFork(&pair);
  ASSERT_NO_LOCKS();
  copy(to, from);
}

// ---- Forking ----
//
// The child should not find a value half copied. So a fork waits for the copies that are under way,
// and new ones wait for the fork. But a copy and a fork handler are both the user's code, and may
// be waiting for the other's thread, so both waits have an end.

#define LONGEST_WAIT (1000 * MILLISECOND)

static uint64_t holdBackUntil; // zero unless a fork is under way

static bool shouldHoldBack(void) {
  uint64_t end = load_relaxed(&holdBackUntil);
  return unlikely(end) && nanosecondsNow() < end;
}

// It asks with the locks held, so either this copy sees the fork or the fork sees this copy. A copy
// inside another has to go on, for that one to finish.
static void giveWayToFork(const address_pair_t *pair) {
  while (shouldHoldBack() && copiesOnThisThread == 1) {
    unlockBoth(pair);
    while (shouldHoldBack())
      nap();
    lockBoth(pair);
  }
}

void cppObjectLocks_awaitCopies(void) {
  uint64_t start = nanosecondsNow();
  store_relaxed(&holdBackUntil, start + 2 * LONGEST_WAIT);
  copiesOnThisThread++; // so that a fork handler's own copies do not give way
  while (recursiveLocks_areBusy(&CppObjectLocks) && nanosecondsNow() - start < LONGEST_WAIT)
    nap();
}

void cppObjectLocks_atFork(fork_phase phase) {
  recursiveLocks_atFork(&CppObjectLocks, phase);
  if (phase != FORK_PREPARE) {
    store_relaxed(&holdBackUntil, 0);
    copiesOnThisThread--;
  }
}
