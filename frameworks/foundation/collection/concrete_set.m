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

DECLARE_CLASS_SYMBOL(__NSPlaceholderSet);

static static_object_t immutablePlaceholder = {&__NSPlaceholderSet_class};
static static_object_t mutablePlaceholder = {&__NSPlaceholderSet_class};

id set_placeholder(Class cls) {
  if (cls == [NSSet class])
    return (id)&immutablePlaceholder;
  return cls == [NSMutableSet class] ? (id)&mutablePlaceholder : nil;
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
  bool mutable = self == (id)&mutablePlaceholder;
  AUTO_RELEASE id set = allocateObject(mutable ? [__NSSetM class] : [__NSSetI class], 0);
  hashed_t *table = mutable ? &((__NSSetM *)set)->_table : &((__NSSetI *)set)->_table;
  hashed_reserve(table, count);
  for (NSUInteger i = 0; i < count; i++)
    add(table, objects[i]);
  return [set retain];
}

@end
