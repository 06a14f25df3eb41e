// A negative value counts the threads that wait. A signal that finds one leaves a wake-up for a
// waiter to claim, so the kernel is involved only when a thread must sleep.
#include "pool.h"

DECLARE_CLASS(dispatch_semaphore);

struct dispatch_semaphore_s {
  object_t object;
  atomic_intptr_t value;
  intptr_t initialValue;
  atomic_uint wakeUps;
};

static void disposeOfSemaphore(dispatch_object_t object) {
  dispatch_semaphore_t semaphore = object;
  if (semaphore->value < semaphore->initialValue)
    crash("Semaphore object deallocated while in use: its value is below the one it started with");
}

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
  static const kind_t kind = {.dispose = disposeOfSemaphore};
  if (value < 0)
    return badInput();
  dispatch_semaphore_t semaphore =
      object_create(&dispatch_semaphore_class, &kind, sizeof *semaphore);
  STORE_RELAXED(semaphore->value, value);
  semaphore->initialValue = value;
  return semaphore;
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) {
  intptr_t before = atomic_fetch_add(&semaphore->value, 1);
  if (before == INTPTR_MAX)
    crash("Unbalanced call to dispatch_semaphore_signal()");
  if (before >= 0)
    return 0;
  semaphore->wakeUps++;
  futex_wake(&semaphore->wakeUps, 1);
  return 1;
}

static bool claimWakeUp(dispatch_semaphore_t semaphore) {
  unsigned count = LOAD_RELAXED(semaphore->wakeUps);
  while (count && !atomic_compare_exchange_weak(&semaphore->wakeUps, &count, count - 1)) {
  }
  return count != 0;
}

static bool awaitWakeUp(dispatch_semaphore_t semaphore, dispatch_time_t timeout) {
  if (spinWhileEqual(&semaphore->wakeUps, 0) && claimWakeUp(semaphore))
    return true;
  pool_willBlock();
  bool isWoken;
  while (!(isWoken = claimWakeUp(semaphore)) && futex_wait(&semaphore->wakeUps, 0, timeout)) {
  }
  pool_didBlock();
  return isWoken;
}

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout) {
  if (atomic_fetch_sub(&semaphore->value, 1) > 0)
    return 0;
  if (timeout != DISPATCH_TIME_NOW && awaitWakeUp(semaphore, timeout))
    return 0;
  // Stop counting as a waiter, unless a signal has already counted on this one.
  for (intptr_t value = semaphore->value; value < 0;)
    if (atomic_compare_exchange_weak(&semaphore->value, &value, value + 1))
      return TIMED_OUT;
  awaitWakeUp(semaphore, DISPATCH_TIME_FOREVER);
  return 0;
}
