// What all of Dispatch stands on: stopping on misuse, memory, threads, a lock, and sleeping.
#ifndef ORCHARD_DISPATCH_SUPPORT_H
#define ORCHARD_DISPATCH_SUPPORT_H

#include <dispatch/time.h>
#include <stdatomic.h>

#define LOAD_RELAXED(variable) atomic_load_explicit(&(variable), memory_order_relaxed)
#define STORE_RELAXED(variable, value)                                                             \
  atomic_store_explicit(&(variable), value, memory_order_relaxed)

// What a wait returns when its time runs out: a Mac's KERN_OPERATION_TIMED_OUT.
enum { TIMED_OUT = 49 };

// What a create function returns for bad arguments, although its header promises an object.
static inline void *badInput(void) { return NULL; }

// Reports a misuse, in the words that a Mac's crash report has where it has any, and aborts.
void crash(const char *format, ...) __attribute__((format(printf, 1, 2))) OBJC_NORETURN OBJC_COLD;

// Returns the result of an allocation, unless it is null.
static inline void *allocated(void *memory) {
  if (!memory)
    crash("out of memory");
  return memory;
}

// Calls the program's code. An exception that leaves it ends the process, as on a Mac.
void callOut(dispatch_function_t function, void *context);

// Starts a detached thread that takes no signals meant for the process. Returns an errno value.
int startThread(void *(*body)(void *));
unsigned processorCount(void);

// One more in a forked child than in its parent, and never 0. State that is stamped with an older
// generation belongs to a thread that the child does not have.
extern unsigned forkGeneration;
void noticeForks(void);

// A lock for a few instructions' work. It holds the generation of its owner, or 0.
typedef atomic_uint spinlock_t;
void spinlock_lockSlowly(spinlock_t *lock);

static inline bool spinlock_tryLock(spinlock_t *lock) {
  unsigned unlocked = 0;
  return atomic_compare_exchange_strong_explicit(lock, &unlocked, forkGeneration,
                                                 memory_order_acquire, memory_order_relaxed);
}

static inline void spinlock_lock(spinlock_t *lock) {
  if (!spinlock_tryLock(lock))
    spinlock_lockSlowly(lock);
}

static inline void spinlock_unlock(spinlock_t *lock) {
  atomic_store_explicit(lock, 0, memory_order_release);
}

// Watches `word` for a few microseconds, which is cheaper than sleeping if it changes in that time.
bool spinWhileEqual(atomic_uint *word, unsigned value);

// Sleeps if the 32 bits at `word` hold `value`. It may return early; false means the time ran out.
bool futex_wait(void *word, unsigned value, dispatch_time_t deadline);
// `word` may have been freed: the kernel uses only its address.
void futex_wake(void *word, int count);

// Something that happens once, and that one thread waits for.
typedef atomic_uint latch_t;
enum { LATCH_CLOSED, LATCH_SLEPT_ON, LATCH_OPEN };
bool latch_wait(latch_t *latch, dispatch_time_t deadline);
void latch_open(latch_t *latch);

#endif
