// Darwin's locks and atomic operations lose no update.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"
#import <libkern/OSAtomic.h>
#import <os/lock.h>
#import <pthread.h>

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spin = OS_SPINLOCK_INIT;
static int32_t locked, spun, counted;

static void *work(void *unused) {
  for (int i = 0; i < 5000; i++) {
    os_unfair_lock_lock(&lock);
    locked++;
    os_unfair_lock_unlock(&lock);
    OSSpinLockLock(&spin);
    spun++;
    OSSpinLockUnlock(&spin);
    OSAtomicIncrement32(&counted);
  }
  return unused;
}

int main(void) {
  @autoreleasepool {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
      pthread_create(&threads[i], NULL, work, NULL);
    for (int i = 0; i < 4; i++)
      pthread_join(threads[i], NULL);
    EXPECT(locked == 20000 && spun == 20000 && counted == 20000);
  }
  return failures;
}
