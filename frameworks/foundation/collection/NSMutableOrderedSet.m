// Every change is made of the three primitive ones. Objects that move are all removed before any is
// inserted again, since inserting an object that is there does nothing.
#include "collection/members.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>

// Those that are inserted end up side by side.
static void insertAll(NSMutableOrderedSet *set, id<NSFastEnumeration> objects, NSUInteger index) {
  NSUInteger following = set.count - index;
  for (id object in objects)
    [set insertObject:object atIndex:set.count - following];
}

static void removeByMembership(NSMutableOrderedSet *set, NSSet *other, bool isMember) {
  [set removeObjectsAtIndexes:[set indexesOfObjectsPassingTest:^BOOL(
                                       id object, __unused NSUInteger index, __unused BOOL *stop) {
         return [other containsObject:object] == isMember;
       }]];
}

@implementation NSMutableOrderedSet

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  RAISE_ABSTRACT();
}

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
  return [[[self alloc] initWithCapacity:capacity] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  self = [self initWithCapacity:count];
  [self addObjects:objects count:count];
  return self;
}

// ---- Adding, replacing and moving ----

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  for (NSUInteger i = 0; i < count; i++)
    [self addObject:objects[i]];
}

- (void)addObjectsFromArray:(NSArray *)array {
  insertAll(self, array, self.count);
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count + indexes.count);
  array_checkPairing(self, _cmd, objects, indexes);
  NSEnumerator *next = [objects objectEnumerator];
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, __unused BOOL *stop) {
    [self insertObject:[next nextObject] atIndex:MIN(index, self.count)];
  }];
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
  if (index == self.count)
    [self insertObject:object atIndex:index];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  [self setObject:object atIndex:index];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  AUTO_RELEASE id earlier = [[self objectAtIndex:MIN(first, second)] retain];
  AUTO_RELEASE id later = [[self objectAtIndex:MAX(first, second)] retain];
  if (first == second)
    return;
  [self removeObjectAtIndex:MAX(first, second)];
  [self replaceObjectAtIndex:MIN(first, second) withObject:later];
  [self insertObject:earlier atIndex:MAX(first, second)];
}

// `index` counts what is left when the objects have been taken out.
- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
  NSArray *moved = [self objectsAtIndexes:indexes];
  if (index > self.count - moved.count)
    raiseBeyondBounds(self, _cmd, index, self.count - moved.count);
  [self removeObjectsAtIndexes:indexes];
  insertAll(self, moved, index);
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  AUTO_RELEASE NSArray *added = [[NSArray alloc] initWithObjects:objects count:count];
  [self removeObjectsInRange:range];
  insertAll(self, added, range.location);
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
  array_checkPairing(self, _cmd, objects, indexes);
  AUTO_RELEASE NSArray *added = [objects copy];
  [self removeObjectsAtIndexes:indexes];
  [self insertObjects:added atIndexes:indexes];
}

// ---- Removing ----

- (void)removeObject:(id)object {
  NSUInteger index = [self indexOfObject:object];
  if (index != NSNotFound)
    [self removeObjectAtIndex:index];
}

- (void)removeObjectsInArray:(NSArray *)array {
  [self minusSet:[NSSet setWithArray:array]];
}

- (void)removeObjectsInRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count);
  [indexes enumerateIndexesWithOptions:NSEnumerationReverse
                            usingBlock:^(NSUInteger index, __unused BOOL *stop) {
                              [self removeObjectAtIndex:index];
                            }];
}

- (void)removeAllObjects {
  [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

// ---- Combining ----

- (void)intersectOrderedSet:(NSOrderedSet *)other {
  [self intersectSet:other.set];
}

- (void)minusOrderedSet:(NSOrderedSet *)other {
  [self minusSet:other.set];
}

- (void)unionOrderedSet:(NSOrderedSet *)other {
  insertAll(self, other, self.count);
}

- (void)intersectSet:(NSSet *)other {
  removeByMembership(self, other, false);
}

- (void)minusSet:(NSSet *)other {
  removeByMembership(self, other, true);
}

- (void)unionSet:(NSSet *)other {
  insertAll(self, other, self.count);
}

// ---- Sorting ----

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)compare {
  [self sortWithOptions:0 usingComparator:compare];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator NS_NOESCAPE)compare {
  [self sortRange:NSMakeRange(0, self.count) options:options usingComparator:compare];
}

- (void)sortRange:(NSRange)range
            options:(NSSortOptions)options
    usingComparator:(NSComparator NS_NOESCAPE)compare {
  NSArray *sorted = [[self.array subarrayWithRange:range] sortedArrayUsingComparator:compare];
  [self removeObjectsInRange:range];
  insertAll(self, sorted, range.location);
}

@end
