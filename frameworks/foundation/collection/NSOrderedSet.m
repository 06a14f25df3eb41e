// The abstract ordered sets. What they share with arrays is done by their view as an array.
#include "collection/describe.h"
#include "collection/members.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>

@interface __NSOrderedSetArrayProxy : NSArray
@property(nonatomic, retain) NSOrderedSet *orderedSet;
@end

@interface __NSOrderedSetSetProxy : NSSet
@property(nonatomic, retain) NSOrderedSet *orderedSet;
@end

// clang-format off
#define VIEW_METHODS                                                                               \
  - (void)dealloc {                                                                                \
    [_orderedSet release];                                                                         \
    [super dealloc];                                                                               \
  }                                                                                                \
  - (NSUInteger)count { return _orderedSet.count; }                                                \
  - (NSEnumerator *)objectEnumerator { return enumerator_over(_orderedSet); }                      \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state                        \
                                    objects:(id[])buffer                                           \
                                      count:(NSUInteger)room {                                     \
    return [_orderedSet countByEnumeratingWithState:state objects:buffer count:room];              \
  }
// clang-format on

@implementation __NSOrderedSetArrayProxy
VIEW_METHODS

- (id)objectAtIndex:(NSUInteger)index {
  return [_orderedSet objectAtIndex:index];
}

@end

@implementation __NSOrderedSetSetProxy
VIEW_METHODS

- (id)member:(id)object {
  NSUInteger index = [_orderedSet indexOfObject:object];
  return index == NSNotFound ? nil : [_orderedSet objectAtIndex:index];
}

- (BOOL)containsObject:(id)object {
  return [_orderedSet containsObject:object];
}

@end

typedef void (^visitor_t)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^test_t)(id object, NSUInteger index, BOOL *stop);

@implementation NSOrderedSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  return orderedSet_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)count {
  RAISE_ABSTRACT();
}

- (id)objectAtIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (NSUInteger)indexOfObject:(id)object {
  RAISE_ABSTRACT();
}

// ---- Making ordered sets ----

+ (instancetype)orderedSet {
  if (hasInitializer(self, [NSOrderedSet class], [NSMutableOrderedSet class],
                     @selector(initWithObjects:count:)))
    return [self orderedSetWithObjects:NULL count:0];
  return [[[self alloc] init] autorelease];
}

+ (instancetype)orderedSetWithObject:(id)object {
  return [self orderedSetWithObjects:&object count:1];
}

+ (instancetype)orderedSetWithObjects:(const id[])objects count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)orderedSetWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self orderedSetWithObjects:list.objects count:list.count];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set {
  return [[[self alloc] initWithOrderedSet:set] autorelease];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)copies {
  return [[[self alloc] initWithOrderedSet:set range:range copyItems:copies] autorelease];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies {
  return [[[self alloc] initWithArray:array range:range copyItems:copies] autorelease];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set {
  return [self orderedSetWithSet:set copyItems:NO];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)copies {
  return [[[self alloc] initWithSet:set copyItems:copies] autorelease];
}

static id initWithCollection(NSOrderedSet *self, id collection, bool copies) NS_RETURNS_RETAINED {
  AUTO_MEMBERS members = members_of(collection, copies);
  return [self initWithObjects:members.objects count:members.count];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObject:(id)object {
  return [self initWithObjects:&object count:1];
}

- (instancetype)initWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set {
  return [self initWithOrderedSet:set copyItems:NO];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)copies {
  return initWithCollection(self, set, copies);
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copies {
  return [self initWithArray:set.array range:range copyItems:copies];
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
  return initWithCollection(self, array, copies);
}

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies {
  return initWithCollection(self, [array subarrayWithRange:range], copies);
}

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
  return initWithCollection(self, set, copies);
}

// ---- Ordered sets as values ----

- (id)copyWithZone:(NSZone *)zone {
  return [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSOrderedSet class]] && [self isEqualToOrderedSet:object];
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
  return other == self || [self.array isEqualToArray:other.array];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeList(self, "{(", ")}", locale, level);
}

// ---- As a set ----

- (NSSet *)set {
  __NSOrderedSetSetProxy *view = [[__NSOrderedSetSetProxy new] autorelease];
  view.orderedSet = self;
  return view;
}

- (BOOL)containsObject:(id)object {
  return [self indexOfObject:object] != NSNotFound;
}

- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other {
  return [self intersectsSet:other.set];
}

- (BOOL)intersectsSet:(NSSet *)other {
  return [self.set intersectsSet:other];
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
  return [self isSubsetOfSet:other.set];
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  return [self.set isSubsetOfSet:other];
}

// ---- As an array ----

- (NSArray *)array {
  __NSOrderedSetArrayProxy *view = [[__NSOrderedSetArrayProxy new] autorelease];
  view.orderedSet = self;
  return view;
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return [self objectAtIndex:index];
}

- (id)firstObject {
  return self.count ? [self objectAtIndex:0] : nil;
}

- (id)lastObject {
  return self.count ? [self objectAtIndex:self.count - 1] : nil;
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  [self.array getObjects:objects range:range];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
  return [self.array objectsAtIndexes:indexes];
}

- (NSOrderedSet *)reversedOrderedSet {
  return [NSOrderedSet orderedSetWithArray:[self reverseObjectEnumerator].allObjects];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateByIndex(self, state, buffer, room);
}

- (NSEnumerator *)objectEnumerator {
  return enumerator_over(self);
}

- (NSEnumerator *)reverseObjectEnumerator {
  return [self.array reverseObjectEnumerator];
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE visitor_t)block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(NS_NOESCAPE visitor_t)block {
  [self.array enumerateObjectsWithOptions:options usingBlock:block];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(NS_NOESCAPE visitor_t)block {
  [self.array enumerateObjectsAtIndexes:indexes options:options usingBlock:block];
}

- (NSUInteger)indexOfObjectPassingTest:(NS_NOESCAPE test_t)test {
  return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(NS_NOESCAPE test_t)test {
  return [self.array indexOfObjectWithOptions:options passingTest:test];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(NS_NOESCAPE test_t)test {
  return [self.array indexOfObjectAtIndexes:indexes options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(NS_NOESCAPE test_t)test {
  return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(NS_NOESCAPE test_t)test {
  return [self.array indexesOfObjectsWithOptions:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(NS_NOESCAPE test_t)test {
  return [self.array indexesOfObjectsAtIndexes:indexes options:options passingTest:test];
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)compare {
  return [self.array indexOfObject:object
                     inSortedRange:range
                           options:options
                   usingComparator:compare];
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)compare {
  return [self.array sortedArrayUsingComparator:compare];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)compare {
  return [self sortedArrayUsingComparator:compare];
}

@end
