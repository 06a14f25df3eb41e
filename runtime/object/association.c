#include "object/association.h"

#include "class/realize.h"
#include "object/guard.h"
#include "object/pool.h"
#include "support/report.h"

// The bits of an objc_AssociationPolicy.
enum { POLICY_OWNS = 0x1, POLICY_SETTER = 0x3, POLICY_COPIES = 0x3, POLICY_ATOMIC = 0x100 };

typedef struct association_t {
  const void *key;
  id value;
  uintptr_t policy;
} association_t;

// An object's associations, in order of arrival. A few are searched in a row; more get an index.
enum { MOST_TO_SEARCH = 8 };
typedef struct associations_t {
  size_t count, capacity;
  table_t index; // from indexKey to one more than the position
  association_t items[];
} associations_t;

typedef struct STRIPE_ALIGNED association_table_t {
  guard_t guard;
  table_t owners; // disguised object to associations_t
} association_table_t;

static association_table_t associationTables[STRIPE_COUNT];

FAST_PATH association_table_t *tableFor(id object) {
  return &associationTables[stripeIndex(object)];
}

// Any word is a valid key, but a table cannot hold zero: the address of this stands in for it.
static const void *indexKey(const void *key) { return key ? key : associationTables; }

FAST_PATH association_t *find(associations_t *all, const void *key) {
  if (!all)
    return NULL;
  if (all->index.count) {
    size_t position = (size_t)table_get(&all->index, indexKey(key));
    return position ? &all->items[position - 1] : NULL;
  }
  for (size_t i = 0; i < all->count; i++)
    if (all->items[i].key == key)
      return &all->items[i];
  return NULL;
}

static void indexItem(associations_t *all, size_t position) {
  table_add(&all->index, indexKey(all->items[position].key))->value = (void *)(position + 1);
}

static void add(id object, association_t added) {
  table_entry_t *entry = table_add(&tableFor(object)->owners, disguise(object));
  associations_t *all = entry->value;
  if (!all || all->count == all->capacity) {
    associations_t header = all ? *all : (associations_t){0};
    header.capacity = all ? 2 * all->capacity : 2;
    all = entry->value = reallocate(all, sizeof *all + header.capacity * sizeof added);
    *all = header;
  }
  all->items[all->count++] = added;
  if (all->index.count || all->count > MOST_TO_SEARCH)
    for (size_t i = all->index.count; i < all->count; i++)
      indexItem(all, i);
}

static void freeAll(associations_t *all) {
  table_free(&all->index);
  free(all);
}

static void removeItem(id object, associations_t *all, association_t *item) {
  bool indexed = table_remove(&all->index, indexKey(item->key));
  *item = all->items[--all->count];
  if (indexed && item != &all->items[all->count])
    indexItem(all, (size_t)(item - all->items));
  all->items[all->count] = (association_t){0}; // for leak checkers
  if (all->count == 0)
    freeAll(table_remove(&tableFor(object)->owners, disguise(object)));
}

// What to release, after unlocking, for an association that is going away.
FAST_PATH id retire(association_table_t *table, const association_t *old) {
  return old->policy & POLICY_OWNS ? guard_retire(&table->guard, old->value) : nil;
}

static void checkAllowsAssociations(id object) {
  Class cls = classOf(object);
  realizeIfNeeded(cls, "objc_setAssociatedObject");
  if (class_hasFlag(cls, RW_FORBIDS_ASSOCIATED_OBJECTS))
    _objc_fatal("objc_setAssociatedObject called on instance (%p) of class %s which does not allow "
                "associated objects",
                (void *)object, class_name(cls));
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
  if (unlikely(!object)) {
    if (value)
      _objc_fatal("objc_setAssociatedObject called on nil, with a value of class %s",
                  object_getClassName(value));
    return;
  }
  if (unlikely(isTagged(object) || !(isa_load(object) & ISA_HAS_ASSOCIATIONS))) {
    checkAllowsAssociations(object);
    isa_setFlag(object, ISA_HAS_ASSOCIATIONS);
  }
  if ((policy & POLICY_SETTER) == POLICY_COPIES)
    value = SEND(id, value, sels.copy);
  else if (policy & POLICY_OWNS)
    value = retain(value);

  association_table_t *table = tableFor(object);
  spinlock_lock(&table->guard.lock);
  associations_t *all = table_get(&table->owners, disguise(object));
  association_t *item = find(all, key);
  id old = item ? retire(table, item) : nil;
  if (item && value)
    *item = (association_t){key, value, policy};
  else if (item)
    removeItem(object, all, item);
  else if (value)
    add(object, (association_t){key, value, policy});
  spinlock_unlock(&table->guard.lock);
  release(old);
}

static bool mayHaveAssociations(id object) {
  uintptr_t isa = isTagged(object) ? 0 : isa_load(object);
  return isa & ISA_PACKED ? isa & ISA_HAS_ASSOCIATIONS
                          : load_relaxed(&tableFor(object)->owners.count);
}

id objc_getAssociatedObject(id object, const void *key) {
  if (!object || !mayHaveAssociations(object))
    return nil;
  association_table_t *table = tableFor(object);
  spinlock_lock(&table->guard.lock);
  const association_t *item = find(table_get(&table->owners, disguise(object)), key);
  id value = item ? item->value : nil;
  if (item && item->policy & POLICY_ATOMIC)
    return autoreleaseReturned(guard_retainAndUnlock(&table->guard, value),
                               __builtin_return_address(0));
  spinlock_unlock(&table->guard.lock);
  return value;
}

static bool removeAll(id object) {
  if (!mayHaveAssociations(object))
    return false;
  association_table_t *table = tableFor(object);
  spinlock_lock(&table->guard.lock);
  associations_t *all = table_remove(&table->owners, disguise(object));
  for (size_t i = 0; all && i < all->count; i++)
    all->items[i].value = retire(table, &all->items[i]);
  spinlock_unlock(&table->guard.lock);
  if (!all)
    return false;
  for (size_t i = 0; i < all->count; i++)
    release(all->items[i].value);
  freeAll(all);
  return true;
}

void objc_removeAssociatedObjects(id object) {
  if (object)
    removeAll(object);
}

void associations_clear(id object) {
  while (removeAll(object))
    ;
}

void associations_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    guard_atFork(&associationTables[i].guard, phase);
}
