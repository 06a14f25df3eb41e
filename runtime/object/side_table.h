// What the runtime knows about an object that does not fit in the object: the references that its
// isa cannot count, and the weak variables that point at it. The object's address picks its table.
#ifndef ORCHARD_OBJECT_SIDE_TABLE_H
#define ORCHARD_OBJECT_SIDE_TABLE_H

#include "object/weak_table.h"
#include "support/fork_locks.h"
#include "support/striped_map.h"

// objc4 has one lock for both halves. Here the weak table has its own, so that an override of
// -retainWeakReference, which runs under it, can use the counts.
typedef struct SideTable {
  spinlock_t slock;
  table_t refcnts; // by disguised object
  weak_table_t weak_table;
} SideTable;

typedef StripedMap(SideTable) side_tables_t;
extern side_tables_t SideTables;

FAST_PATH SideTable *sideTableFor(const void *address) { return STRIPE_FOR(SideTables, address); }

// Zeroes the weak variables that point at a dying object, and forgets its count.
void clearDeallocating(id object);

void weakTables_atFork(fork_phase phase);
void refcnts_atFork(fork_phase phase);

#endif
