// An association is found in two steps: from the object to its map, and in that from the key to the
// value and its policy.
//
//   AssociationsManager -> AssociationsHashMap -> ObjectAssociationMap -> ObjcAssociation
//                          by object              by key
//
// objc4 has one manager, and so one lock, for the process. Here the object's address picks one of
// many. Retaining, copying and releasing a value may run the user's code, so they are done outside
// the lock.
#include "object/association.h"

#include "class/realize.h"
#include "object/association_map.h"
#include "object/guard.h"
#include "object/handoff.h"
#include "support/report.h"
#include "support/striped_map.h"

// The bits of an objc_AssociationPolicy.
enum { POLICY_OWNS = 0x1, POLICY_SETTER = 0x3, POLICY_COPIES = 0x3, POLICY_ATOMIC = 0x100 };

typedef table_t AssociationsHashMap; // from a disguised object to its ObjectAssociationMap

typedef struct AssociationsManager {
  guard_t guard;
  AssociationsHashMap associations;
} AssociationsManager;

static StripedMap(AssociationsManager)
    AssociationsManagers = STRIPED_MAP_INIT(.guard = GUARD_INIT(RANK_ASSOCIATIONS));

FAST_PATH AssociationsManager *managerFor(id object) {
  return STRIPE_FOR(AssociationsManagers, object);
}

// Only a nonpointer isa has the flag. For other objects, an empty table is the only quick answer.
FAST_PATH bool mayHaveAssociations(id object) {
  isa_t isa = isTagged(object) ? (isa_t){0} : isa_load(object);
  return isa.nonpointer ? isa.has_assoc
                        : load_relaxed(&managerFor(object)->associations.count) != 0;
}

SLOW_PATH static void setHasAssociatedObjects(id object) {
  Class cls = classOf(object);
  realizeIfNeeded(cls, "objc_setAssociatedObject");
  if (class_hasFlag(cls, RW_FORBIDS_ASSOCIATED_OBJECTS))
    _objc_fatal("objc_setAssociatedObject called on instance (%p) of class %s which does not allow "
                "associated objects",
                (void *)object, class_name(cls));
  if (!isTagged(object))
    isa_setFlag(object, (isa_t){.has_assoc = true});
}

FAST_PATH id acquireValue(id value, uintptr_t policy) {
  if ((policy & POLICY_SETTER) == POLICY_COPIES)
    return SEND(id, value, sels.copy);
  return policy & POLICY_OWNS ? retain(value) : value;
}

// What to release, after unlocking, for an association that is going away.
FAST_PATH id valueToRelease(AssociationsManager *manager, const ObjcAssociation *old) {
  return old->policy & POLICY_OWNS ? guard_retire(&manager->guard, old->value) : nil;
}

// A nil value removes the association.
FAST_PATH void _object_set_associative_reference(id object, const void *key, id value,
                                                 uintptr_t policy) {
  if (unlikely(isTagged(object) || !isa_load(object).has_assoc))
    setHasAssociatedObjects(object);
  ObjcAssociation association = {key, acquireValue(value, policy), policy};

  AssociationsManager *manager = managerFor(object);
  spinlock_lock(&manager->guard.lock);
  ObjectAssociationMap *map = table_get(&manager->associations, disguise(object));
  ObjcAssociation *existing = associationMap_find(map, key);
  id old = existing ? valueToRelease(manager, existing) : nil;
  if (existing && association.value) {
    *existing = association;
  } else if (association.value) {
    map = associationMap_add(map, association);
    table_add(&manager->associations, disguise(object))->value = map;
  } else if (existing) {
    associationMap_remove(map, existing);
    if (map->count == 0)
      associationMap_free(table_remove(&manager->associations, disguise(object)));
  }
  spinlock_unlock(&manager->guard.lock);
  release(old);
}

// An atomic policy returns the value as an atomic getter does, retained and autoreleased.
FAST_PATH id _object_get_associative_reference(id object, const void *key,
                                               const void *returnAddress) {
  if (!mayHaveAssociations(object))
    return nil;
  AssociationsManager *manager = managerFor(object);
  spinlock_lock(&manager->guard.lock);
  const ObjcAssociation *association =
      associationMap_find(table_get(&manager->associations, disguise(object)), key);
  id value = association ? association->value : nil;
  if (association && association->policy & POLICY_ATOMIC)
    return autoreleaseReturned(guard_retainAndUnlock(&manager->guard, value), returnAddress);
  spinlock_unlock(&manager->guard.lock);
  return value;
}

// Takes the object's map out of the table. Its values are then the ones to release.
static ObjectAssociationMap *takeMap(id object) {
  if (!mayHaveAssociations(object))
    return NULL;
  AssociationsManager *manager = managerFor(object);
  WITH_LOCK(&manager->guard.lock);
  ObjectAssociationMap *map = table_remove(&manager->associations, disguise(object));
  for (size_t i = 0; map && i < map->count; i++)
    map->items[i].value = valueToRelease(manager, &map->items[i]);
  return map;
}

void _object_remove_associations(id object, bool deallocating) {
  for (ObjectAssociationMap *map = takeMap(object); map;
       map = deallocating ? takeMap(object) : NULL) {
    for (size_t i = 0; i < map->count; i++)
      release(map->items[i].value);
    associationMap_free(map);
  }
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
  if (likely(object))
    _object_set_associative_reference(object, key, value, policy);
  else if (value)
    _objc_fatal("objc_setAssociatedObject called on nil, with a value of class %s",
                object_getClassName(value));
}

id objc_getAssociatedObject(id object, const void *key) {
  return object ? _object_get_associative_reference(object, key, __builtin_return_address(0)) : nil;
}

void objc_removeAssociatedObjects(id object) {
  if (object)
    _object_remove_associations(object, false);
}

void associations_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    guard_atFork(&STRIPE_AT(AssociationsManagers, i)->guard, phase);
}
