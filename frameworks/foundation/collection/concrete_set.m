// The sets that programs get, under Apple's names.
#include "collection/members.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSSet.h>

@interface __NSSetI : NSSet {
@public
  hashed_t _table;
}
@end

@interface __NSSetM : NSMutableSet {
@public
  hashed_t _table;
}
@end

@interface __NSPlaceholderSet : NSMutableSet
@end

DECLARE_CLASS_SYMBOL(__NSSetI);
DECLARE_CLASS_SYMBOL(__NSSetM);
DECLARE_CLASS_SYMBOL(__NSPlaceholderSet);

static static_object_t immutablePlaceholder = {&__NSPlaceholderSet_class};
static static_object_t mutablePlaceholder = {&__NSPlaceholderSet_class};

id set_placeholder(Class cls) {
  if (cls == [NSSet class])
    return (id)&immutablePlaceholder;
  return cls == [NSMutableSet class] ? (id)&mutablePlaceholder : nil;
}

// Null for an object of any other class.
static hashed_t *tableOf(id set) {
  const void *cls = classInMemory(set);
  if (cls == &__NSSetI_class)
    return &((__NSSetI *)set)->_table;
  return cls == &__NSSetM_class ? &((__NSSetM *)set)->_table : NULL;
}

static id createSet(id placeholder) NS_RETURNS_RETAINED {
  bool mutable = placeholder == (id)&mutablePlaceholder;
  return allocateObject((Class)(mutable ? &__NSSetM_class : &__NSSetI_class), 0);
}

static void add(hashed_t *table, id object) {
  NSUInteger hash = memberHash(object);
  if (!hashed_find(table, object, hash))
    hashed_add(table, object, hash, nil);
}

@implementation __NSSetI
ALLOCATES_AS(NSSet)
TABLE_METHODS(member, objectEnumerator)

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSSetM
ALLOCATES_AS(NSMutableSet)
TABLE_METHODS(member, objectEnumerator)

- (void)addObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  add(&_table, object);
}

- (void)removeObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  hashed_remove(&_table, object, memberHash(object));
}

// It goes through the smaller of the two sets.
- (void)minusSet:(NSSet *)other {
  if (!tableOf(other) || other.count <= _table.count)
    return [super minusSet:other];
  AUTO_RELEASE NSSet *kept = [other retain]; // the receiver may be its only owner
  enumerateEntries(&_table, ^(id object, __unused id value, __unused BOOL *stop) {
    if ([kept member:object])
      [self removeObject:object];
  });
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  REQUIRE(block);
  enumerateEntries(&_table, ^(id object, __unused id value, BOOL *stop) {
    block(object, stop);
  });
}

- (void)removeAllObjects {
  hashed_clear(&_table);
}

@end

@implementation __NSPlaceholderSet
PLACEHOLDER_METHODS

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  AUTO_RELEASE id set = createSet(self);
  hashed_t *table = tableOf(set);
  hashed_reserve(table, count);
  for (NSUInteger i = 0; i < count; i++)
    add(table, objects[i]);
  return takeVariable(&set);
}

- (instancetype)initWithSet:(NSSet *)other {
  if (!tableOf(other))
    return [super initWithSet:other];
  AUTO_RELEASE id set = createSet(self);
  hashed_copy(tableOf(set), tableOf(other));
  return takeVariable(&set);
}

@end
