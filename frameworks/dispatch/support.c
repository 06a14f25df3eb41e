#include "support.h"

#include "clock.h"

#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SPINS = 200, YIELDS = 20 };

void crash(const char *format, ...) {
  char message[512];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  (void)fprintf(stderr, "Dispatch: %s\n", message);
  abort();
}

int startThread(void *(*body)(void *)) {
  // A new thread inherits the mask. Faults must still reach the thread that causes them.
  static const int faults[] = {SIGILL,  SIGTRAP, SIGABRT, SIGFPE, SIGBUS,
                               SIGSEGV, SIGSYS,  SIGPIPE, SIGPROF};
  sigset_t blocked, previous;
  sigfillset(&blocked);
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
    sigdelset(&blocked, faults[i]);

  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  pthread_t thread;
  int error = pthread_create(&thread, NULL, body, NULL);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  return error ? error : pthread_detach(thread);
}

unsigned processorCount(void) {
  static atomic_uint count;
  if (!LOAD_RELAXED(count)) {
    cpu_set_t allowed;
    bool fits = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    STORE_RELAXED(count, fits ? CPU_COUNT(&allowed) : CPU_SETSIZE);
  }
  return LOAD_RELAXED(count);
}

unsigned forkGeneration = 1;

static void countFork(void) { forkGeneration++; }
static void installForkCounter(void) { pthread_atfork(NULL, NULL, countFork); }

void noticeForks(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, installForkCounter);
}

bool spinWhileEqual(atomic_uint *word, unsigned value) {
  for (int spins = processorCount() > 1 ? SPINS : 0; spins > 0; spins--) {
    if (atomic_load_explicit(word, memory_order_acquire) != value)
      return true;
#ifdef __x86_64__
    __builtin_ia32_pause();
#else
    __asm__ volatile("isb");
#endif
  }
  return false;
}

void spinlock_lockSlowly(spinlock_t *lock) {
  for (unsigned waits = 0; !spinlock_tryLock(lock);) {
    unsigned owner = LOAD_RELAXED(*lock);
    if (!owner || spinWhileEqual(lock, owner))
      continue;
    if (owner != forkGeneration)
      crash("an object that was in use at fork() cannot be used in the child");
    // The owner has lost its processor. Yielding does not help one of a lower priority.
    if (waits++ < YIELDS)
      sched_yield();
    else
      futex_wait(lock, owner, dispatch_time(DISPATCH_TIME_NOW, 50 * NSEC_PER_USEC));
  }
}

bool futex_wait(void *word, unsigned value, dispatch_time_t deadline) {
  moment_t moment = moment_decode(deadline);
  struct timespec limit = timespecOf(moment.nanoseconds);
  int operation =
      FUTEX_WAIT_BITSET_PRIVATE | (moment.clock == CLOCK_REALTIME ? FUTEX_CLOCK_REALTIME : 0);
  int savedError = errno;
  bool timedOut =
      syscall(SYS_futex, word, operation, value, deadline == DISPATCH_TIME_FOREVER ? NULL : &limit,
              NULL, FUTEX_BITSET_MATCH_ANY) != 0 &&
      errno == ETIMEDOUT;
  errno = savedError;
  return !timedOut;
}

void futex_wake(void *word, int count) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, count); }

bool latch_wait(latch_t *latch, dispatch_time_t deadline) {
  unsigned closed = LATCH_CLOSED;
  atomic_compare_exchange_strong(latch, &closed, LATCH_SLEPT_ON);
  while (atomic_load(latch) != LATCH_OPEN)
    if (!futex_wait(latch, LATCH_SLEPT_ON, deadline))
      return false;
  return true;
}

void latch_open(latch_t *latch) {
  if (atomic_exchange(latch, LATCH_OPEN) == LATCH_SLEPT_ON)
    futex_wake(latch, 1);
}
