// The compiler puts objc_sync_enter before the body of a @synchronized, and objc_sync_exit on every
// way out of it. The lock belongs to the object's address, so the object itself is never read.
#include "object/sync.h"

#include "support/recursive_locks.h"
#include "support/report.h"

#include <objc/objc-sync.h>

static recursive_locks_t sDataLists = RECURSIVE_LOCKS_INIT;

int objc_sync_enter(id object) {
  if (object)
    recursiveLocks_lock(&sDataLists, object);
  return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id object) {
  return !object || recursiveLocks_tryLock(&sDataLists, object);
}

int objc_sync_exit(id object) {
  if (!object || likely(recursiveLocks_unlock(&sDataLists, object)))
    return OBJC_SYNC_SUCCESS;
  if (options.debugSyncErrors)
    reportMisuse(options.debugSyncErrors, "objc_sync_exit(%p) returned error %d", (void *)object,
                 OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
  return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
}

void sync_atFork(fork_phase phase) { recursiveLocks_atFork(&sDataLists, phase); }
