// The word is 0, or else its owner's number and a bit that says whether another thread may be
// asleep.
#include <linux/futex.h>
#include <os/lock.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { HAS_WAITERS = 1 };

// Not the kernel's number, which changes in a fork: the child may unlock what the parent locked.
static uint32_t thisThread(void) {
  static _Atomic uint32_t last;
  static _Thread_local uint32_t number;
  while (!number)
    number = last += 2;
  return number;
}

static _Atomic uint32_t *wordOf(const os_unfair_lock *lock) { return (_Atomic uint32_t *)lock; }
static bool isMine(uint32_t word) { return (word & ~(uint32_t)HAS_WAITERS) == thisThread(); }

static void require(bool condition, const char *fault) {
  if (condition)
    return;
  fprintf(stderr, "BUG IN CLIENT OF os_unfair_lock: %s\n", fault);
  abort();
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  return atomic_compare_exchange_strong(wordOf(lock), &(uint32_t){0}, thisThread());
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
  if (os_unfair_lock_trylock(lock))
    return;
  // A thread that has waited cannot know whether others still do, so it takes the lock with the
  // bit.
  for (;;) {
    uint32_t seen = *wordOf(lock), marked = (seen ?: thisThread()) | HAS_WAITERS;
    require(!isMine(seen), "this thread already holds the lock");
    if (!atomic_compare_exchange_strong(wordOf(lock), &seen, marked))
      continue;
    if (!seen)
      return;
    syscall(SYS_futex, lock, FUTEX_WAIT_PRIVATE, marked, NULL);
  }
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  uint32_t seen = atomic_exchange(wordOf(lock), 0);
  require(isMine(seen), "this thread unlocked a lock that it does not hold");
  if (seen & HAS_WAITERS)
    syscall(SYS_futex, lock, FUTEX_WAKE_PRIVATE, 1);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
  require(isMine(*wordOf(lock)), "this thread does not hold the lock");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
  require(!isMine(*wordOf(lock)), "this thread holds the lock");
}
