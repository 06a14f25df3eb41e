#include "kvc/property.h"

#include "kvc/boxing.h"
#include "kvc/key.h"
#include "kvc/notifying.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSKeyValueCoding.h>

static mutators_t findMutators(id object, NSString *key, const char *one, const char *many) {
  return (mutators_t){key_selector(object, key, one), key_selector(object, key, many)};
}

static bool exists(mutators_t mutators) { return mutators.one || mutators.many; }

to_many_t toMany_make(id object, NSString *key, Class mutableClass) {
  to_many_t property = {.object = [object retain], .key = [key copy], .mutableClass = mutableClass};
  bool isSet = mutableClass == [NSMutableSet class];
  mutators_t add =
      isSet ? findMutators(object, key, "add^Object:", "add^:")
            : findMutators(object, key, "insertObject:in^AtIndex:", "insert^:atIndexes:");
  mutators_t remove =
      isSet ? findMutators(object, key, "remove^Object:", "remove^:")
            : findMutators(object, key, "removeObjectFrom^AtIndex:", "remove^AtIndexes:");
  if (exists(add) && exists(remove)) {
    property.add = add;
    property.remove = remove;
    property.replace = findMutators(
        object, key, "replaceObjectIn^AtIndex:withObject:", "replace^AtIndexes:with^:");
  }
  return property;
}

void toMany_destroy(to_many_t *property) {
  [property->object release];
  [property->key release];
}

id toMany_value(const to_many_t *property) {
  return [property->object valueForKey:property->key] ?: [[property->mutableClass new] autorelease];
}

// Every mutator takes one or two arguments that each fill an integer register.
static void sendSilently(const to_many_t *property, SEL sel, const void *first,
                         const void *second) {
  ((void (*)(id, SEL, const void *, const void *))notifying_silentImp(property->object, sel))(
      property->object, sel, first, second);
}

// Applies `edit` to the whole collection. A setter is given an edited copy; without one, a mutable
// collection is edited where it is.
static void editWhole(const to_many_t *property, NS_NOESCAPE void (^edit)(id)) {
  AUTO_RELEASE NSKeyValueAccessor *setter = key_copySetter(property->object, property->key);
  bool hasSetter = setter->_type && isObjectType(setter->_type);
  Ivar ivar = hasSetter ? NULL : key_ivar(property->object, setter);
  if (ivar && !isObjectType(ivar_getTypeEncoding(ivar)))
    ivar = NULL;
  id value = ivar ? object_getIvar(property->object, ivar) : toMany_value(property);
  if (ivar && [value isKindOfClass:property->mutableClass])
    return edit(value);

  AUTO_RELEASE id copy = value ? [value mutableCopy] : [property->mutableClass new];
  edit(copy);
  if (hasSetter)
    sendSilently(property, setter->_selector, copy, NULL);
  else if (ivar)
    object_setIvarWithStrongDefault(property->object, ivar, copy);
  else
    [property->object setValue:copy forKey:property->key];
}

// With no mutator, setter or ivar, -setValue:forKey: announces a whole new value by itself.
static bool shouldAnnounce(const to_many_t *property) {
  if (!notifying_isAutomatic(property->object, property->key))
    return false;
  AUTO_RELEASE NSKeyValueAccessor *setter = key_copySetter(property->object, property->key);
  return exists(property->add) || setter->_type || key_ivar(property->object, setter);
}

// ---- Arrays and ordered sets ----

static bool prefersMany(mutators_t mutators, NSUInteger count) {
  return mutators.many && (count != 1 || !mutators.one);
}

static void callOrderedMutators(const to_many_t *property, NSKeyValueChange kind,
                                NSIndexSet *indexes, NSArray *objects) {
  bool inserts = kind == NSKeyValueChangeInsertion, removes = kind == NSKeyValueChangeRemoval;
  mutators_t mutators = inserts ? property->add : removes ? property->remove : property->replace;
  if (!exists(mutators)) {
    callOrderedMutators(property, NSKeyValueChangeRemoval, indexes, nil);
    callOrderedMutators(property, NSKeyValueChangeInsertion, indexes, objects);
  } else if (prefersMany(mutators, indexes.count)) {
    sendSilently(property, mutators.many, inserts ? (id)objects : indexes,
                 inserts ? (id)indexes : objects);
  } else {
    __block NSUInteger next = 0;
    [indexes enumerateIndexesWithOptions:removes ? NSEnumerationReverse : 0
                              usingBlock:^(NSUInteger index, __unused BOOL *stop) {
                                id object = objects[next++];
                                sendSilently(property, mutators.one,
                                             inserts ? (void *)object : (void *)index,
                                             inserts ? (void *)index : (void *)object);
                              }];
  }
}

void toMany_changeOrdered(const to_many_t *property, NSKeyValueChange kind, NSIndexSet *indexes,
                          NSArray *objects) {
  if (kind != NSKeyValueChangeRemoval && objects.count != indexes.count)
    raiseFormat(NSInvalidArgumentException,
                @"count of array (%lu) differs from count of index set (%lu)", objects.count,
                indexes.count);
  void (^change)(void) = ^{
    if (exists(property->add))
      return callOrderedMutators(property, kind, indexes, objects);
    editWhole(property, ^(NSMutableArray *members) { // an ordered set has the same three methods
      if (kind == NSKeyValueChangeInsertion)
        [members insertObjects:objects atIndexes:indexes];
      else if (kind == NSKeyValueChangeRemoval)
        [members removeObjectsAtIndexes:indexes];
      else
        [members replaceObjectsAtIndexes:indexes withObjects:objects];
    });
  };
  if (shouldAnnounce(property))
    notifying_changeIndexes(property->object, property->key, kind, indexes, change);
  else
    change();
}

// ---- Sets ----

static void callSetMutator(const to_many_t *property, mutators_t mutators, NSSet *objects) {
  if (prefersMany(mutators, objects.count))
    return sendSilently(property, mutators.many, objects, NULL);
  for (id object in objects)
    sendSilently(property, mutators.one, object, NULL);
}

static void callSetMutators(const to_many_t *property, NSKeyValueSetMutationKind kind,
                            NSSet *objects) {
  if (kind == NSKeyValueUnionSetMutation || kind == NSKeyValueMinusSetMutation)
    return callSetMutator(
        property, kind == NSKeyValueUnionSetMutation ? property->add : property->remove, objects);
  SEL direct = key_selector(property->object, property->key,
                            kind == NSKeyValueIntersectSetMutation ? "intersect^:" : "set^:");
  if (direct)
    return sendSilently(property, direct, objects, NULL);
  AUTO_RELEASE NSMutableSet *leaving = [toMany_value(property) mutableCopy];
  [leaving minusSet:objects];
  callSetMutator(property, property->remove, leaving);
  if (kind == NSKeyValueSetSetMutation)
    callSetMutator(property, property->add, objects);
}

void toMany_changeSet(const to_many_t *property, NSKeyValueSetMutationKind kind, NSSet *objects) {
  static const char *const edits[] = {[NSKeyValueUnionSetMutation] = "unionSet:",
                                      [NSKeyValueMinusSetMutation] = "minusSet:",
                                      [NSKeyValueIntersectSetMutation] = "intersectSet:",
                                      [NSKeyValueSetSetMutation] = "setSet:"};
  NSSet *given = [NSSet setWithArray:objects.allObjects ?: @[]]; // it may be the property itself
  void (^change)(void) = ^{
    if (exists(property->add))
      return callSetMutators(property, kind, given);
    editWhole(property, ^(NSMutableSet *members) {
      [members performSelector:sel_registerName(edits[kind]) withObject:given];
    });
  };
  if (shouldAnnounce(property))
    notifying_changeSet(property->object, property->key, kind, given, change);
  else
    change();
}
