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
  NSUInteger hash = [object hash];
  if (!hashed_find(table, object, hash))
    hashed_add(table, object, hash, nil);
}

@implementation __NSSetI
TABLE_METHODS(member, objectEnumerator)

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSSetM
TABLE_METHODS(member, objectEnumerator)

- (void)addObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  add(&_table, object);
}

- (void)removeObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  hashed_remove(&_table, object, [object hash]);
}

- (void)removeAllObjects {
  hashed_clear(&_table);
}

@end

@implementation __NSPlaceholderSet
IMMORTAL_METHODS

- (instancetype)init {
  return [self initWithObjects:NULL count:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  bool mutable = self == (id)&mutablePlaceholder;
  AUTO_RELEASE id set = allocateObject(mutable ? [__NSSetM class] : [__NSSetI class], 0);
  hashed_t *table = mutable ? &((__NSSetM *)set)->_table : &((__NSSetI *)set)->_table;
  for (NSUInteger i = 0; i < count; i++)
    add(table, objects[i]);
  return [set retain];
}

@end
