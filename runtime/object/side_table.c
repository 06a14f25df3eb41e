// The slow paths of counting: the references that an isa cannot hold, in a striped side table.
#include "object/refcount.h"

#include <limits.h>

enum {
  SPILL_AT = 1 << (63 - ISA_COUNT_SHIFT), // the sign bit
  SPILL_STEP = SPILL_AT / 2,
  TOP_UP_AT = SPILL_AT / 4,
};

// What a stripe keeps for an object: for a packed isa, the references that it does not hold; for a
// raw one, all but the first.
enum { SIDE_DEALLOCATING = 1, SIDE_ONE_REFERENCE = 2 };

typedef struct STRIPE_ALIGNED side_table_t {
  spinlock_t lock;
  table_t counts; // by disguised object
} side_table_t;

static side_table_t sideTables[STRIPE_COUNT];

static side_table_t *sideTableFor(id object) { return &sideTables[stripeIndex(object)]; }

static uintptr_t readSide(id object) {
  return (uintptr_t)table_get(&sideTableFor(object)->counts, disguise(object));
}

static void writeSide(id object, uintptr_t side) {
  table_t *counts = &sideTableFor(object)->counts;
  if (side)
    table_add(counts, disguise(object))->value = (void *)side;
  else
    table_remove(counts, disguise(object));
}

static bool isClassObject(uintptr_t isa) {
  return !(isa & ISA_PACKED) && class_isMeta(isa_class(isa));
}

static bool retainRaw(id object) {
  WITH_LOCK(&sideTableFor(object)->lock);
  uintptr_t side = readSide(object);
  if (side & SIDE_DEALLOCATING)
    return false;
  writeSide(object, side + SIDE_ONE_REFERENCE);
  return true;
}

static bool releaseRaw(id object) {
  WITH_LOCK(&sideTableFor(object)->lock);
  uintptr_t side = readSide(object);
  if (side & SIDE_DEALLOCATING)
    return false;
  writeSide(object, side ? side - SIDE_ONE_REFERENCE : SIDE_DEALLOCATING);
  return side == 0;
}

id rootRetain_slow(id object) {
  uintptr_t isa = isa_load(object);
  if (!(isa & ISA_PACKED) && !isClassObject(isa))
    retainRaw(object);
  return object;
}

id spillReferences(id object) {
  WITH_LOCK(&sideTableFor(object)->lock);
  for (uintptr_t isa = isa_load(object); isa_count(isa) >= SPILL_AT;)
    if (isa_replace(object, &isa, (isa - SPILL_STEP * ISA_ONE_REFERENCE) | ISA_HAS_OVERFLOW)) {
      writeSide(object, readSide(object) + (uintptr_t)SPILL_STEP * SIDE_ONE_REFERENCE);
      break;
    }
  return object;
}

static void topUp(id object) {
  WITH_LOCK(&sideTableFor(object)->lock);
  for (uintptr_t isa = isa_load(object); isa & ISA_HAS_OVERFLOW && isa_count(isa) <= TOP_UP_AT;) {
    uintptr_t left = readSide(object) - (uintptr_t)SPILL_STEP * SIDE_ONE_REFERENCE;
    uintptr_t toppedUp = isa + SPILL_STEP * ISA_ONE_REFERENCE;
    if (isa_replace(object, &isa, left ? toppedUp : toppedUp & ~ISA_HAS_OVERFLOW)) {
      writeSide(object, left);
      break;
    }
  }
}

bool rootRelease_slow(id object) {
  if (isTagged(object))
    return false;
  for (;;) {
    uintptr_t isa = isa_load(object);
    if (!(isa & ISA_PACKED))
      return !isClassObject(isa) && releaseRaw(object);
    if (isa & ISA_DEALLOCATING)
      return false;
    if (!(isa & ISA_HAS_OVERFLOW))
      return releaseReferences(object, isa, 1, true);
    if (isa_count(isa) <= TOP_UP_AT)
      topUp(object);
    else if (isa_replace(object, &isa, isa - ISA_ONE_REFERENCE))
      return false;
  }
}

bool rootTryRetain_slow(id object) {
  uintptr_t isa = isa_load(object);
  if (!(isa & ISA_PACKED))
    return isClassObject(isa) || retainRaw(object);
  do {
    if (isa_count(isa) == 0 || isa & ISA_DEALLOCATING)
      return false;
  } while (!isa_replace(object, &isa, isa + ISA_ONE_REFERENCE));
  if (isa_count(isa) >= SPILL_AT)
    spillReferences(object);
  return true;
}

void refcount_forget(id object) {
  side_table_t *table = sideTableFor(object);
  if (!load_relaxed(&table->counts.count))
    return;
  WITH_LOCK(&table->lock);
  writeSide(object, 0);
}

void refcount_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    spinlock_atFork(&sideTables[i].lock, phase);
}

uintptr_t _objc_rootRetainCount(id object) {
  if (isTagged(object))
    return (uintptr_t)object;
  if (isClassObject(isa_load(object)))
    return ULONG_MAX;
  WITH_LOCK(&sideTableFor(object)->lock);
  uintptr_t isa = isa_load(object);
  return (isa & ISA_PACKED ? isa_count(isa) : 1) + readSide(object) / SIDE_ONE_REFERENCE;
}

bool _objc_rootIsDeallocating(id object) {
  if (isTagged(object))
    return false;
  uintptr_t isa = isa_load(object);
  if (isa & ISA_PACKED)
    return isa_count(isa) == 0;
  WITH_LOCK(&sideTableFor(object)->lock);
  return readSide(object) & SIDE_DEALLOCATING;
}
