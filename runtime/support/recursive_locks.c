#include "support/recursive_locks.h"

#include "support/memory.h"

FAST_PATH SyncData *findData(SyncList *list, const void *address) {
  ASSERT_LOCKED(&list->lock);
  const void *key = disguise(address);
  return list->first.key == key ? &list->first : table_get(&list->others, key);
}

// The address's record, which is made if there is none.
FAST_PATH SyncData *id2data(SyncList *list, const void *address) {
  SyncData *data = findData(list, address);
  if (data)
    return data;
  data = &list->first;
  if (unlikely(data->key))
    data = table_add(&list->others, disguise(address))->value = allocateZeroed(sizeof *data);
  data->key = disguise(address);
  return data;
}

FAST_PATH bool isAnothers(const SyncData *data) {
  return data->owner && data->owner != currentThread();
}

FAST_PATH bool acquire(recursive_locks_t *locks, const void *address, bool mayWait) {
  SyncList *list = STRIPE_FOR(*locks, address);
  WITH_LOCK(&list->lock);
  SyncData *data = id2data(list, address);
  while (unlikely(isAnothers(data))) {
    if (!mayWait)
      return false;
    condition_wait(&data->released, &list->lock);
  }
  data->owner = currentThread();
  data->lockCount++;
  return true;
}

void recursiveLocks_lock(recursive_locks_t *locks, const void *address) {
  acquire(locks, address, true);
}

bool recursiveLocks_tryLock(recursive_locks_t *locks, const void *address) {
  return acquire(locks, address, false);
}

bool recursiveLocks_unlock(recursive_locks_t *locks, const void *address) {
  SyncList *list = STRIPE_FOR(*locks, address);
  WITH_LOCK(&list->lock);
  SyncData *data = findData(list, address);
  if (unlikely(!data || data->owner != currentThread()))
    return false;
  if (--data->lockCount > 0)
    return true;
  data->owner = NULL;
  if (unlikely(data->released.waiters))
    condition_wake(&data->released, 1);
  else if (likely(data == &list->first))
    data->key = NULL;
  else
    free(table_remove(&list->others, data->key));
  return true;
}

static bool isBusy(SyncList *list) {
  WITH_LOCK(&list->lock);
  TABLE_FOR_EACH (entry, &list->others)
    if (isAnothers(entry->value))
      return true;
  return isAnothers(&list->first);
}

bool recursiveLocks_areBusy(recursive_locks_t *locks) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    if (isBusy(STRIPE_AT(*locks, i)))
      return true;
  return false;
}

// The record stays, unowned, until its address is next locked and unlocked.
static void forgetOtherThreads(SyncData *data) {
  data->released = (condition_t){0};
  if (isAnothers(data))
    *data = (SyncData){.key = data->key};
}

void recursiveLocks_atFork(recursive_locks_t *locks, fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++) {
    SyncList *list = STRIPE_AT(*locks, i);
    if (phase == FORK_CHILD) {
      forgetOtherThreads(&list->first);
      TABLE_FOR_EACH (entry, &list->others)
        forgetOtherThreads(entry->value);
    }
    spinlock_atFork(&list->lock, phase);
  }
}
