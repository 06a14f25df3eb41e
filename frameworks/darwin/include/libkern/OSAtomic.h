// Darwin's old atomic operations, and its spin lock. Every one is a full barrier here. Each gives
// the new value, or with Orig in its name, the old one.
#ifndef ORCHARD_DARWIN_LIBKERN_OSATOMIC_H
#define ORCHARD_DARWIN_LIBKERN_OSATOMIC_H

#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

#define ORCHARD_ATOMIC(result, name, parameters, value)                                            \
  static __inline__ result OSAtomic##name parameters { return value; }                             \
  static __inline__ result OSAtomic##name##Barrier parameters { return value; }
#define ORCHARD_ATOMIC_ARITHMETIC(bits, type)                                                      \
  ORCHARD_ATOMIC(type, Add##bits, (type n, volatile type * p), __sync_add_and_fetch(p, n))         \
  ORCHARD_ATOMIC(type, Increment##bits, (volatile type * p), __sync_add_and_fetch(p, 1))           \
  ORCHARD_ATOMIC(type, Decrement##bits, (volatile type * p), __sync_sub_and_fetch(p, 1))
#define ORCHARD_ATOMIC_LOGIC(name, after, before)                                                  \
  ORCHARD_ATOMIC(int32_t, name##32, (uint32_t mask, volatile uint32_t *p),                         \
                 (int32_t)after(p, mask))                                                          \
  ORCHARD_ATOMIC(int32_t, name##32Orig, (uint32_t mask, volatile uint32_t *p),                     \
                 (int32_t)before(p, mask))
#define ORCHARD_ATOMIC_SWAP(name, type)                                                            \
  ORCHARD_ATOMIC(bool, CompareAndSwap##name, (type from, type to, type volatile * p),              \
                 __sync_bool_compare_and_swap(p, from, to))

// Bits are numbered from the highest of the first byte.
#define ORCHARD_ATOMIC_BIT(name, operation, flip)                                                  \
  ORCHARD_ATOMIC(bool, name, (uint32_t n, volatile void *p),                                       \
                 operation((volatile uint8_t *)p + n / 8, (uint8_t)((0x80 >> n % 8) ^ (flip))) &   \
                     (0x80 >> n % 8))

// clang-format off
ORCHARD_ATOMIC_ARITHMETIC(32, int32_t)
ORCHARD_ATOMIC_ARITHMETIC(64, int64_t)
ORCHARD_ATOMIC_LOGIC(And, __sync_and_and_fetch, __sync_fetch_and_and)
ORCHARD_ATOMIC_LOGIC(Or, __sync_or_and_fetch, __sync_fetch_and_or)
ORCHARD_ATOMIC_LOGIC(Xor, __sync_xor_and_fetch, __sync_fetch_and_xor)
ORCHARD_ATOMIC_SWAP(32, int32_t)
ORCHARD_ATOMIC_SWAP(64, int64_t)
ORCHARD_ATOMIC_SWAP(Int, int)
ORCHARD_ATOMIC_SWAP(Long, long)
ORCHARD_ATOMIC_SWAP(Ptr, void *)
ORCHARD_ATOMIC_BIT(TestAndSet, __sync_fetch_and_or, 0)
ORCHARD_ATOMIC_BIT(TestAndClear, __sync_fetch_and_and, 0xff)

static __inline__ void OSMemoryBarrier(void) { __sync_synchronize(); }
// clang-format on

typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

static __inline__ bool OSSpinLockTry(volatile OSSpinLock *lock) {
  return OSAtomicCompareAndSwap32(0, -1, lock);
}

static __inline__ void OSSpinLockLock(volatile OSSpinLock *lock) {
  while (!OSSpinLockTry(lock))
    sched_yield();
}

static __inline__ void OSSpinLockUnlock(volatile OSSpinLock *lock) {
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

#endif
