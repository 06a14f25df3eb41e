// The references that an isa cannot hold, and so the slow paths of counting.
//
// An object with a raw isa has all of its count here. One with a nonpointer isa comes here only
// when the count in the isa is half full, to move a batch of references out, and again when that
// count runs low, to borrow a batch back.
#include "object/side_table.h"

#include "object/refcount.h"

#include <limits.h>

side_tables_t SideTables = STRIPED_MAP_INIT(.slock = SPINLOCK_INIT(RANK_SIDE_TABLE),
                                            .weak_table.lock = SPINLOCK_INIT(RANK_WEAK_TABLE));

enum {
  BATCH = RC_HALF / 2,
  BORROW_AT = RC_HALF / 4,
  // How far past either point the count may go while the table is busy. The thread that holds it
  // may be this one, if a signal handler is retaining, so it is waited for only past this.
  PATIENCE = BORROW_AT / 2,
};

// An object's entry in refcnts. For a raw isa it leaves out the first reference, so that an object
// which was never retained needs no entry.
enum { SIDE_TABLE_DEALLOCATING = 1, SIDE_TABLE_RC_ONE = 2 };

static uintptr_t readEntry(id object) {
  ASSERT_LOCKED(&sideTableFor(object)->slock);
  return (uintptr_t)table_get(&sideTableFor(object)->refcnts, disguise(object));
}

static void writeEntry(id object, uintptr_t entry) {
  ASSERT_LOCKED(&sideTableFor(object)->slock);
  table_t *refcnts = &sideTableFor(object)->refcnts;
  if (entry)
    table_add(refcnts, disguise(object))->value = (void *)entry;
  else
    table_remove(refcnts, disguise(object));
}

// ---- A raw isa ----

// Fails if the object is deallocating.
static bool sidetable_retain(id object) {
  WITH_LOCK(&sideTableFor(object)->slock);
  uintptr_t entry = readEntry(object);
  if (entry & SIDE_TABLE_DEALLOCATING)
    return false;
  writeEntry(object, entry + SIDE_TABLE_RC_ONE);
  return true;
}

// True if that was the last reference.
static bool sidetable_release(id object) {
  WITH_LOCK(&sideTableFor(object)->slock);
  uintptr_t entry = readEntry(object);
  if (entry & SIDE_TABLE_DEALLOCATING)
    return false;
  writeEntry(object, entry ? entry - SIDE_TABLE_RC_ONE : SIDE_TABLE_DEALLOCATING);
  return entry == 0;
}

// ---- A nonpointer isa that is too full or too empty ----

id rootRetain_overflow(id object) {
  spinlock_t *lock = &sideTableFor(object)->slock;
  if (spinlock_isHeld(lock) && isa_load(object).extra_rc < RC_HALF + PATIENCE)
    return object;
  WITH_LOCK(lock);
  for (isa_t old = isa_load(object); old.extra_rc >= RC_HALF;) {
    isa_t new = old;
    new.extra_rc -= BATCH;
    new.has_sidetable_rc = true;
    if (isa_replace(object, &old, new)) {
      writeEntry(object, readEntry(object) + (uintptr_t)BATCH * SIDE_TABLE_RC_ONE);
      break;
    }
  }
  return object;
}

static bool shouldBorrow(id object, isa_t isa) {
  bool isBusy = spinlock_isHeld(&sideTableFor(object)->slock);
  return isa.extra_rc <= (isBusy ? BORROW_AT - PATIENCE : BORROW_AT);
}

static void rootRelease_underflow(id object) {
  WITH_LOCK(&sideTableFor(object)->slock);
  for (isa_t old = isa_load(object); old.has_sidetable_rc && old.extra_rc <= BORROW_AT;) {
    uintptr_t left = readEntry(object) - (uintptr_t)BATCH * SIDE_TABLE_RC_ONE;
    isa_t new = old;
    new.extra_rc += BATCH;
    new.has_sidetable_rc = left != 0;
    if (isa_replace(object, &old, new)) {
      writeEntry(object, left);
      break;
    }
  }
}

// ---- Either. A class object is never counted, and a deallocating object no longer is. ----

id rootRetain_slow(id object) {
  isa_t isa = isa_load(object);
  if (!isa.nonpointer && !isa_isOfClassObject(isa))
    sidetable_retain(object);
  return object;
}

bool rootRelease_slow(id object) {
  for (;;) {
    isa_t isa = isa_load(object);
    if (!isa.nonpointer)
      return !isa_isOfClassObject(isa) && sidetable_release(object);
    if (isa.deallocating)
      return false;
    if (!isa.has_sidetable_rc) {
      // An override of -release may know ways to the object that isa_isSoleOwner does not, so this
      // goes on as if there were a weak reference.
      isa.weakly_referenced = true;
      return rootRelease(object, isa, 1);
    }
    if (shouldBorrow(object, isa))
      rootRelease_underflow(object);
    else if (isa_replace(object, &isa, (isa_t){isa.bits - RC_ONE}))
      return false;
  }
}

bool rootTryRetain_slow(id object) {
  isa_t isa = isa_load(object);
  if (!isa.nonpointer)
    return isa_isOfClassObject(isa) || sidetable_retain(object);
  do {
    if (isa.extra_rc == 0 || isa.deallocating)
      return false;
  } while (!isa_replace(object, &isa, (isa_t){isa.bits + RC_ONE}));
  if (isa.extra_rc >= RC_HALF)
    rootRetain_overflow(object);
  return true;
}

uintptr_t _objc_rootRetainCount(id object) {
  if (isTagged(object))
    return (uintptr_t)object;
  isa_t isa = isa_load(object);
  if (isa_isOfClassObject(isa))
    return ULONG_MAX;
  if (isa.nonpointer && !isa.has_sidetable_rc)
    return isa.extra_rc;
  WITH_LOCK(&sideTableFor(object)->slock);
  isa = isa_load(object);
  return (isa.nonpointer ? isa.extra_rc : 1) + readEntry(object) / SIDE_TABLE_RC_ONE;
}

bool _objc_rootIsDeallocating(id object) {
  if (isTagged(object))
    return false;
  isa_t isa = isa_load(object);
  if (isa.nonpointer)
    return isa.extra_rc == 0;
  WITH_LOCK(&sideTableFor(object)->slock);
  return readEntry(object) & SIDE_TABLE_DEALLOCATING;
}

// A raw isa has no flags, so its object may be in either table. An empty table needs no lock.
void clearDeallocating(id object) {
  isa_t isa = isa_load(object);
  SideTable *table = sideTableFor(object);
  if ((isa.weakly_referenced || !isa.nonpointer) && !weak_table_isEmpty(&table->weak_table)) {
    WITH_LOCK(&table->weak_table.lock);
    weak_clear_no_lock(&table->weak_table, object);
  }
  if ((isa.has_sidetable_rc || !isa.nonpointer) && load_relaxed(&table->refcnts.count)) {
    WITH_LOCK(&table->slock);
    writeEntry(object, 0);
  }
}

void weakTables_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    spinlock_atFork(&STRIPE_AT(SideTables, i)->weak_table.lock, phase);
}

void refcnts_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    spinlock_atFork(&STRIPE_AT(SideTables, i)->slock, phase);
}
