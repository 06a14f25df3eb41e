// Atomic struct properties that are too large for one instruction. They are copied under a lock.
#include "object/accessors.h"

#include "support/striped_map.h"

// A sequence lock. Writers take the spinlock, and `version` is odd while one is at work; so a
// reader can copy with no locked instruction, and check afterwards that the version stood still.
typedef struct struct_lock_t {
  spinlock_t lock;
  uintptr_t version;
} struct_lock_t;

static StripedMap(struct_lock_t) StructLocks = STRIPED_MAP_INIT(.lock = SPINLOCK_INIT(RANK_STRUCT));

FAST_PATH struct_lock_t *structLockFor(const void *address) {
  return STRIPE_FOR(StructLocks, address);
}

// Most such structs are two to four words, for which a call of memmove costs more than the copy.
FAST_PATH void moveBytes(void *to, const void *from, size_t size) {
  enum { CHUNK = 16 };
  if (size < CHUNK || size > 2 * (size_t)CHUNK) {
    memmove(to, from, size);
    return;
  }
  char head[CHUNK];
  char tail[CHUNK];
  memcpy(head, from, CHUNK);
  memcpy(tail, (const char *)from + size - CHUNK, CHUNK);
  memcpy(to, head, CHUNK);
  memcpy((char *)to + size - CHUNK, tail, CHUNK);
}

FAST_PATH void writeLocked(struct_lock_t *stripe, void *to, const void *from, size_t size) {
  ASSERT_LOCKED(&stripe->lock);
  uintptr_t version = stripe->version;
  store_relaxed(&stripe->version, version + 1);
  __atomic_thread_fence(__ATOMIC_RELEASE);
  moveBytes(to, from, size);
  store_release(&stripe->version, version + 2);
}

// Either side may be the ivar, so both are locked.
void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL atomic, BOOL hasStrong) {
  (void)hasStrong; // for garbage collection
  if (!atomic) {
    memmove(to, from, (size_t)size);
    return;
  }
  spinlock_lockTwo(&structLockFor(to)->lock, &structLockFor(from)->lock);
  writeLocked(structLockFor(to), to, from, (size_t)size);
  spinlock_unlockTwo(&structLockFor(to)->lock, &structLockFor(from)->lock);
}

void orchard_storeStruct(void *ivar, const void *value, size_t size) {
  struct_lock_t *stripe = structLockFor(ivar);
  spinlock_lock(&stripe->lock);
  writeLocked(stripe, ivar, value, size);
  spinlock_unlock(&stripe->lock);
}

SLOW_PATH static void loadLocked(void *result, const void *ivar, size_t size) {
  WITH_LOCK(&structLockFor(ivar)->lock);
  memmove(result, ivar, size);
}

void orchard_loadStruct(void *result, const void *ivar, size_t size) {
  // ThreadSanitizer would report the copy that is thrown away.
  if (!__has_feature(thread_sanitizer)) {
    struct_lock_t *stripe = structLockFor(ivar);
    uintptr_t version = load_acquire(&stripe->version);
    moveBytes(result, ivar, size);
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    if (likely(version % 2 == 0 && load_relaxed(&stripe->version) == version))
      return;
  }
  loadLocked(result, ivar, size);
}

void structLocks_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    spinlock_atFork(&STRIPE_AT(StructLocks, i)->lock, phase);
}
