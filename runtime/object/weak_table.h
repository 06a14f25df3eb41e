// The table behind weak references. For each object that is weakly referenced, the referent, it
// lists the variables that point at it, the referrers. When the object dies they are set to nil.
//
// The table's lock guards those variables too. It also keeps the referent's memory valid, since
// deallocation has to take the lock before it can free the object.
#ifndef ORCHARD_OBJECT_WEAK_TABLE_H
#define ORCHARD_OBJECT_WEAK_TABLE_H

#include "support/spinlock.h"
#include "support/table.h"

typedef struct weak_table_t {
  spinlock_t lock;
  table_t weak_entries;
} weak_table_t;

// Needs no lock.
static inline bool weak_table_isEmpty(const weak_table_t *table) {
  return load_acquire(&table->weak_entries.count) == 0;
}

// The rest needs the table's lock. A referent is neither nil nor a tagged pointer.

void weak_register_no_lock(weak_table_t *table, id referent, id *referrer);
void weak_unregister_no_lock(weak_table_t *table, id referent, id *referrer);
// Registers `to` in place of `from`. Fails if the referent is not in the table.
bool weak_move_no_lock(weak_table_t *table, id referent, id *to, id *from);
bool weak_is_registered_no_lock(weak_table_t *table, id referent);

// Sets every referrer to nil, and forgets the referent.
void weak_clear_no_lock(weak_table_t *table, id referent);

// Reports each referrer that no longer holds its referent, and fails if there is any.
bool weak_check_no_lock(weak_table_t *table);

#endif
