// The ordered sets that programs get: an array for the order, and a hash table for membership.
//
// The table also remembers the index that each object was put at. If the object has moved since,
// the array is searched outwards from there. So no change renumbers the table, and no query writes.
#include "collection/members.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSOrderedSet.h>

typedef struct ordered_t {
  NSMutableArray *objects;
  hashed_t indexes;
} ordered_t;

@interface __NSOrderedSetI : NSOrderedSet {
@public
  ordered_t _ordered;
}
@end

@interface __NSOrderedSetM : NSMutableOrderedSet {
@public
  ordered_t _ordered;
}
@end

@interface __NSPlaceholderOrderedSet : NSMutableOrderedSet
@end

DECLARE_CLASS_SYMBOL(__NSPlaceholderOrderedSet);

static static_object_t immutablePlaceholder = {&__NSPlaceholderOrderedSet_class};
static static_object_t mutablePlaceholder = {&__NSPlaceholderOrderedSet_class};

id orderedSet_placeholder(Class cls) {
  if (cls == [NSOrderedSet class])
    return (id)&immutablePlaceholder;
  return cls == [NSMutableOrderedSet class] ? (id)&mutablePlaceholder : nil;
}

static hashed_entry_t *entryOf(ordered_t *ordered, id object) {
  return object ? hashed_find(&ordered->indexes, object, memberHash(object)) : NULL;
}

static NSUInteger indexOf(ordered_t *ordered, id object) {
  hashed_entry_t *entry = entryOf(ordered, object);
  if (!entry)
    return NSNotFound;
  NSArray *objects = ordered->objects;
  NSUInteger count = objects.count;
  if (objects.firstObject == entry->key) // as in a queue, where every object has moved
    return 0;
  NSUInteger start = MIN([entry->value unsignedIntegerValue], count - 1);
  for (NSUInteger distance = 0; distance < count; distance++) {
    if (distance <= start && objects[start - distance] == entry->key)
      return start - distance;
    if (start + distance < count && objects[start + distance] == entry->key)
      return start + distance;
  }
  return NSNotFound;
}

// Returns false if an equal object is there already.
static bool enter(ordered_t *ordered, id object, NSUInteger index) {
  NSUInteger hash = memberHash(object);
  if (hashed_find(&ordered->indexes, object, hash))
    return false;
  AUTO_RELEASE NSNumber *number = [[NSNumber alloc] initWithUnsignedInteger:index];
  hashed_add(&ordered->indexes, object, hash, number);
  return true;
}

// clang-format off
#define ORDERED_METHODS                                                                            \
  - (void)dealloc {                                                                                \
    hashed_clear(&_ordered.indexes);                                                               \
    [_ordered.objects release];                                                                    \
    [super dealloc];                                                                               \
  }                                                                                                \
  - (NSUInteger)count { return _ordered.objects.count; }                                           \
  - (id)objectAtIndex:(NSUInteger)index { return _ordered.objects[index]; }                        \
  - (NSUInteger)indexOfObject:(id)object { return indexOf(&_ordered, object); }                    \
  - (BOOL)containsObject:(id)object { return entryOf(&_ordered, object) != NULL; }                 \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state                        \
                                    objects:(id[])buffer                                           \
                                      count:(NSUInteger)room {                                     \
    return [_ordered.objects countByEnumeratingWithState:state objects:buffer count:room];         \
  }
// clang-format on

@implementation __NSOrderedSetI
ALLOCATES_AS(NSOrderedSet)
ORDERED_METHODS

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSOrderedSetM
ALLOCATES_AS(NSMutableOrderedSet)
ORDERED_METHODS

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  if (index > self.count)
    raiseBeyondBounds(self, _cmd, index, self.count);
  if (enter(&_ordered, object, index))
    [_ordered.objects insertObject:object atIndex:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  id removed = _ordered.objects[index];
  hashed_remove(&_ordered.indexes, removed, memberHash(removed));
  [_ordered.objects removeObjectAtIndex:index];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count);
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, __unused BOOL *stop) {
    id removed = _ordered.objects[index];
    hashed_remove(&_ordered.indexes, removed, memberHash(removed));
  }];
  [_ordered.objects removeObjectsAtIndexes:indexes];
}

- (void)removeAllObjects {
  hashed_clear(&_ordered.indexes);
  [_ordered.objects removeAllObjects];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  id removed = _ordered.objects[index];
  hashed_entry_t *equal = entryOf(&_ordered, object);
  if (equal && equal->key != removed)
    return;
  hashed_remove(&_ordered.indexes, removed, memberHash(removed));
  enter(&_ordered, object, index);
  _ordered.objects[index] = object;
}

@end

@implementation __NSPlaceholderOrderedSet
PLACEHOLDER_METHODS

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  bool mutable = self == (id)&mutablePlaceholder;
  AUTO_RELEASE id set =
      allocateObject(mutable ? [__NSOrderedSetM class] : [__NSOrderedSetI class], 0);
  ordered_t *ordered =
      mutable ? &((__NSOrderedSetM *)set)->_ordered : &((__NSOrderedSetI *)set)->_ordered;
  ordered->objects = [NSMutableArray new];
  for (NSUInteger i = 0; i < count; i++)
    if (enter(ordered, objects[i], ordered->indexes.count))
      [ordered->objects addObject:objects[i]];
  return [set retain];
}

@end
