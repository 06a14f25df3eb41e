// The results of -mutableArrayValueForKey: and its kin. Each turns its class's methods into as few
// changes of the property as it can, since each change may copy the collection and tell observers.
#include "kvc/property.h"
#include "kvc/proxies.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>

static NSIndexSet *indexesIn(NSUInteger location, NSUInteger length) {
  return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(location, length)];
}

// What the proxies for an array and for an ordered set have in common.
// clang-format off
#define ORDERED_METHODS \
  - (void)dealloc { \
    toMany_destroy(&_property); \
    [super dealloc]; \
  } \
  - (NSUInteger)count { return [toMany_value(&_property) count]; } \
  - (id)objectAtIndex:(NSUInteger)index { return [toMany_value(&_property) objectAtIndex:index]; } \
  - (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes { \
    toMany_changeOrdered(&_property, NSKeyValueChangeInsertion, indexes, objects); \
  } \
  - (void)removeObjectsAtIndexes:(NSIndexSet *)indexes { \
    toMany_changeOrdered(&_property, NSKeyValueChangeRemoval, indexes, nil); \
  } \
  - (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects { \
    toMany_changeOrdered(&_property, NSKeyValueChangeReplacement, indexes, objects); \
  } \
  - (void)removeObjectAtIndex:(NSUInteger)index { \
    [self removeObjectsAtIndexes:indexesIn(index, 1)]; \
  } \
  - (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object { \
    [self replaceObjectsAtIndexes:indexesIn(index, 1) withObjects:@[ object ]]; \
  } \
  - (void)removeObjectsInRange:(NSRange)range { \
    if (range.length) \
      [self removeObjectsAtIndexes:indexesIn(range.location, range.length)]; \
  } \
  - (void)removeAllObjects { [self removeObjectsInRange:NSMakeRange(0, self.count)]; }
// clang-format on

@interface NSKeyValueMutableArray : NSMutableArray {
@public
  to_many_t _property;
}
@end

@implementation NSKeyValueMutableArray

ORDERED_METHODS

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  [self insertObjects:@[ object ] atIndexes:indexesIn(index, 1)];
}

- (void)addObjectsFromArray:(NSArray *)other {
  [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjectsFromArray:other];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
  if (!range_fits(range, self.count))
    RAISE_RANGE(@"range %@ extends beyond bounds", NSStringFromRange(range));
  NSArray *objects = [NSArray arrayWithArray:other]; // it may be the property itself
  NSIndexSet *indexes = indexesIn(range.location, objects.count);
  if (range.length && range.length == objects.count)
    return [self replaceObjectsAtIndexes:indexes withObjects:objects];
  [self removeObjectsInRange:range];
  if (objects.count)
    [self insertObjects:objects atIndexes:indexes];
}

@end

@interface NSKeyValueMutableOrderedSet : NSMutableOrderedSet {
@public
  to_many_t _property;
}
@end

@implementation NSKeyValueMutableOrderedSet

ORDERED_METHODS

- (NSUInteger)indexOfObject:(id)object {
  return [toMany_value(&_property) indexOfObject:object];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (![self containsObject:object])
    [self insertObjects:@[ object ] atIndexes:indexesIn(index, 1)];
}

- (void)addObjectsFromArray:(NSArray *)other {
  NSMutableOrderedSet *absent = [NSMutableOrderedSet orderedSetWithArray:other];
  [absent minusOrderedSet:toMany_value(&_property)];
  if (absent.count)
    [self insertObjects:absent.array atIndexes:indexesIn(self.count, absent.count)];
}

@end

@interface NSKeyValueMutableSet : NSMutableSet {
@public
  to_many_t _property;
}
@end

@implementation NSKeyValueMutableSet

- (void)dealloc {
  toMany_destroy(&_property);
  [super dealloc];
}

- (NSUInteger)count {
  return [toMany_value(&_property) count];
}

- (id)member:(id)object {
  return [toMany_value(&_property) member:object];
}

- (NSEnumerator *)objectEnumerator {
  return [toMany_value(&_property) objectEnumerator];
}

- (void)addObject:(id)object {
  [self addObjectsFromArray:@[ object ]];
}

- (void)addObjectsFromArray:(NSArray *)objects {
  [self unionSet:[NSSet setWithArray:objects]];
}

- (void)removeObject:(id)object {
  [self minusSet:[NSSet setWithObject:object]];
}

- (void)removeAllObjects {
  [self intersectSet:[NSSet set]];
}

- (void)unionSet:(NSSet *)other {
  toMany_changeSet(&_property, NSKeyValueUnionSetMutation, other);
}

- (void)minusSet:(NSSet *)other {
  toMany_changeSet(&_property, NSKeyValueMinusSetMutation, other);
}

- (void)intersectSet:(NSSet *)other {
  toMany_changeSet(&_property, NSKeyValueIntersectSetMutation, other);
}

- (void)setSet:(NSSet *)other {
  toMany_changeSet(&_property, NSKeyValueSetSetMutation, other);
}

@end

NSMutableArray *proxy_forChangingArray(id object, NSString *key) {
  NSKeyValueMutableArray *array = [[NSKeyValueMutableArray new] autorelease];
  array->_property = toMany_make(object, key, [NSMutableArray class]);
  return array;
}

NSMutableOrderedSet *proxy_forChangingOrderedSet(id object, NSString *key) {
  NSKeyValueMutableOrderedSet *set = [[NSKeyValueMutableOrderedSet new] autorelease];
  set->_property = toMany_make(object, key, [NSMutableOrderedSet class]);
  return set;
}

NSMutableSet *proxy_forChangingSet(id object, NSString *key) {
  NSKeyValueMutableSet *set = [[NSKeyValueMutableSet new] autorelease];
  set->_property = toMany_make(object, key, [NSMutableSet class]);
  return set;
}
