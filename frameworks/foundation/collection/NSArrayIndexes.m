// The methods of arrays that take or give an index set.
#include "collection/members.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>

void array_checkIndexes(id self, SEL _cmd, NSIndexSet *indexes, NSUInteger count) {
  if (!indexes)
    RAISE_INVALID(@"index set cannot be nil");
  if (indexes.count == 0 || indexes.lastIndex < count)
    return;
  if (count == 0)
    RAISE_RANGE(@"index %lu in index set beyond bounds for empty array", indexes.lastIndex);
  RAISE_RANGE(@"index %lu in index set beyond bounds [0 .. %lu]", indexes.lastIndex, count - 1);
}

void array_checkPairing(id self, SEL _cmd, NSArray *objects, NSIndexSet *indexes) {
  if (objects.count != indexes.count)
    RAISE_INVALID(@"count of array (%lu) differs from count of index set (%lu)", objects.count,
                  indexes.count);
}

@implementation NSArray (NSArrayIndexes)

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count);
  AUTO_FREE id *objects = (id *)allocateArray(indexes.count, sizeof(id));
  __block NSUInteger count = 0;
  [indexes enumerateRangesUsingBlock:^(NSRange range, __unused BOOL *stop) {
    [self getObjects:objects + count range:range];
    count += range.length;
  }];
  return [NSArray arrayWithObjects:objects count:count];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(void(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))block {
  REQUIRE(block);
  array_checkIndexes(self, _cmd, indexes, self.count);
  [indexes enumerateIndexesWithOptions:options
                            usingBlock:^(NSUInteger index, BOOL *stop) {
                              block([self objectAtIndex:index], index, stop);
                            }];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  REQUIRE(test);
  array_checkIndexes(self, _cmd, indexes, self.count);
  return [indexes indexWithOptions:options
                       passingTest:^(NSUInteger index, BOOL *stop) {
                         return test([self objectAtIndex:index], index, stop);
                       }];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  NSIndexSet *all = [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, self.count)];
  return [self indexesOfObjectsAtIndexes:all options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  REQUIRE(test);
  array_checkIndexes(self, _cmd, indexes, self.count);
  return [indexes indexesWithOptions:options
                         passingTest:^(NSUInteger index, BOOL *stop) {
                           return test([self objectAtIndex:index], index, stop);
                         }];
}

@end

@implementation NSMutableArray (NSMutableArrayIndexes)

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count + indexes.count);
  array_checkPairing(self, _cmd, objects, indexes);
  AUTO_RELEASE NSArray *snapshot = [objects copy];
  __block NSUInteger next = 0;
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, __unused BOOL *stop) {
    [self insertObject:[snapshot objectAtIndex:next++] atIndex:index];
  }];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
  array_checkIndexes(self, _cmd, indexes, self.count);
  array_checkPairing(self, _cmd, objects, indexes);
  AUTO_RELEASE NSArray *snapshot = [objects copy];
  __block NSUInteger next = 0;
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, __unused BOOL *stop) {
    [self replaceObjectAtIndex:index withObject:[snapshot objectAtIndex:next++]];
  }];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  array_checkIndexes(self, _cmd, indexes, self.count);
  if (indexes.count)
    array_removeWhere(self,
                      NSMakeRange(indexes.firstIndex, indexes.lastIndex + 1 - indexes.firstIndex),
                      ^bool(__unused id object, NSUInteger index) {
                        return [indexes containsIndex:index];
                      });
}

- (void)removeObjectsFromIndices:(NSUInteger *)indices numIndices:(NSUInteger)count {
  AUTO_RELEASE NSMutableIndexSet *indexes = [NSMutableIndexSet new];
  for (NSUInteger i = 0; i < count; i++)
    [indexes addIndex:indices[i]];
  [self removeObjectsAtIndexes:indexes];
}

@end
