// A recursive lock for every address, which is what @synchronized and atomic C++ properties need.
//
// An address has a record, a SyncData, only while some thread holds or wants its lock. The records
// are kept in the stripe that the address picks. The stripe's own lock is held only while a record
// is found or changed, so two addresses never wait for each other. The address is never read.
#ifndef ORCHARD_SUPPORT_RECURSIVE_LOCKS_H
#define ORCHARD_SUPPORT_RECURSIVE_LOCKS_H

#include "support/fork_locks.h"
#include "support/striped_map.h"
#include "support/table.h"

typedef struct SyncData {
  const void *key; // the disguised address, or null if this record is free
  void *owner;     // a thread, or null
  size_t lockCount;
  condition_t released;
} SyncData;

typedef struct SyncList {
  spinlock_t lock;
  SyncData first; // nearly always the only one, so that locking allocates nothing
  table_t others; // by key
} SyncList;

typedef StripedMap(SyncList) recursive_locks_t;
#define RECURSIVE_LOCKS_INIT STRIPED_MAP_INIT(.lock = SPINLOCK_INIT(RANK_SYNC_LIST))

// `address` is not null. Trying fails if another thread holds the lock, and unlocking fails unless
// this one does.
void recursiveLocks_lock(recursive_locks_t *locks, const void *address);
bool recursiveLocks_tryLock(recursive_locks_t *locks, const void *address);
bool recursiveLocks_unlock(recursive_locks_t *locks, const void *address);

// Whether another thread holds any of the locks just now.
bool recursiveLocks_areBusy(recursive_locks_t *locks);

// In the child, the forking thread keeps its locks and all others are free.
void recursiveLocks_atFork(recursive_locks_t *locks, fork_phase phase);

#endif
