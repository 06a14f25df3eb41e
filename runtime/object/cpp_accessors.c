// Atomic properties whose value is a C++ object. The compiler passes a function that copies it.
//
// That function is the user's code. It may use other atomic properties, or wait for a thread that
// does, so a lock that is shared with any other property could deadlock. Each address therefore has
// a recursive lock of its own. Either address may be the ivar, so both are locked.
#include "object/accessors.h"

#include "support/recursive_locks.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static recursive_locks_t CppObjectLocks = RECURSIVE_LOCKS_INIT;

// A fork is waiting for the copies to finish. New copies hold back meanwhile.
static bool forkIsWaiting;
static _Thread_local size_t copiesOnThisThread;

// Unlike usleep, the system call is no cancellation point.
static void sleepOneMillisecond(void) {
  syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = 1000000}, NULL);
}

typedef struct address_pair_t {
  const void *lower, *higher;
} address_pair_t;

static void unlockBoth(const address_pair_t *pair) {
  copiesOnThisThread--;
  if (pair->higher)
    recursiveLocks_unlock(&CppObjectLocks, pair->higher);
  if (pair->lower)
    recursiveLocks_unlock(&CppObjectLocks, pair->lower);
}

void objc_copyCppObjectAtomic(void *to, const void *from,
                              void (*copy)(void *to, const void *from)) {
  while (unlikely(load_relaxed(&forkIsWaiting)) && copiesOnThisThread == 0)
    sleepOneMillisecond();
  address_pair_t pair AT_SCOPE_END(unlockBoth) = {to < from ? to : from, to < from ? from : to};
  copiesOnThisThread++;
  if (pair.lower)
    recursiveLocks_lock(&CppObjectLocks, pair.lower);
  if (pair.higher)
    recursiveLocks_lock(&CppObjectLocks, pair.higher);
  ASSERT_NO_LOCKS();
  copy(to, from);
}

// The child should not find a value half copied. But a copy may be waiting for the very thread that
// forks, so the wait has an end.
void cppObjectLocks_awaitCopies(void) {
  enum { LONGEST_WAIT_MS = 1000 };
  store_relaxed(&forkIsWaiting, true);
  for (int waited = 0; waited < LONGEST_WAIT_MS && recursiveLocks_areBusy(&CppObjectLocks);
       waited++)
    sleepOneMillisecond();
}

void cppObjectLocks_atFork(fork_phase phase) {
  recursiveLocks_atFork(&CppObjectLocks, phase);
  if (phase == FORK_PREPARE) // from here on the stripes hold new copies back
    store_relaxed(&forkIsWaiting, false);
}
