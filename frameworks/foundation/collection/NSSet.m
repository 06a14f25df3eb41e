#include "collection/describe.h"
#include "collection/members.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSSet.h>

static NSSet *setByAdding(NSSet *set, id<NSFastEnumeration> additions) {
  AUTO_RELEASE NSMutableSet *both = [[NSMutableSet alloc] initWithSet:set];
  for (id object in additions)
    [both addObject:object];
  return [NSSet setWithSet:both];
}

@implementation NSSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  return set_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)count {
  RAISE_ABSTRACT();
}

- (id)member:(id)object {
  RAISE_ABSTRACT();
}

- (NSEnumerator *)objectEnumerator {
  RAISE_ABSTRACT();
}

// ---- Making sets ----

+ (instancetype)set {
  if (hasInitializer(self, [NSSet class], [NSMutableSet class], @selector(initWithObjects:count:)))
    return [[[self alloc] initWithObjects:NULL count:0] autorelease];
  return [[[self alloc] init] autorelease];
}

+ (instancetype)setWithObject:(id)object {
  return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)setWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self setWithObjects:list.objects count:list.count];
}

+ (instancetype)setWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)setWithSet:(NSSet *)set {
  return [[[self alloc] initWithSet:set] autorelease];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array {
  AUTO_MEMBERS members = members_of(array, false);
  return [self initWithObjects:members.objects count:members.count];
}

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
  AUTO_MEMBERS members = members_of(set, copies);
  return [self initWithObjects:members.objects count:members.count];
}

// ---- Sets as values ----

- (id)copyWithZone:(NSZone *)zone {
  return [[NSSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableSet alloc] initWithSet:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  return object == self || ([object isKindOfClass:[NSSet class]] && [self isEqualToSet:object]);
}

- (BOOL)isEqualToSet:(NSSet *)other {
  if ([other isKindOfClass:[NSCountedSet class]] && ![self isKindOfClass:[NSCountedSet class]])
    return [other isEqualToSet:self];
  return other && other.count == self.count && [self isSubsetOfSet:other];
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

// ---- Members ----

- (NSArray *)allObjects {
  AUTO_MEMBERS members = members_of(self, false);
  return [NSArray arrayWithObjects:members.objects count:members.count];
}

- (id)anyObject {
  for (id object in self)
    return object;
  return nil;
}

- (BOOL)containsObject:(id)object {
  return object && [self member:object];
}

- (BOOL)intersectsSet:(NSSet *)other {
  if (other.count < self.count)
    return [other intersectsSet:self];
  for (id object in self)
    if ([other containsObject:object])
      return YES;
  return NO;
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  checkStack();
  for (id object in self)
    if (![other containsObject:object])
      return NO;
  return YES;
}

- (NSSet *)setByAddingObject:(id)object {
  return setByAdding(self, [NSArray arrayWithObject:object]);
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other {
  return setByAdding(self, other);
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other {
  return setByAdding(self, other);
}

- (NSSet *)objectsPassingTest:(BOOL(NS_NOESCAPE ^)(id, BOOL *))test {
  return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options
                  passingTest:(BOOL(NS_NOESCAPE ^)(id, BOOL *))test {
  REQUIRE(test);
  NSMutableSet *passed = [NSMutableSet set];
  [self enumerateObjectsWithOptions:options
                         usingBlock:^(id object, BOOL *stop) {
                           if (test(object, stop))
                             [passed addObject:object];
                         }];
  return passed;
}

// ---- Enumerating ----

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateWith(
      ^{
        return [self objectEnumerator];
      },
      state, buffer, room);
}

- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  REQUIRE(block);
  BOOL stop = NO;
  for (id object in self) {
    block(object, &stop);
    if (stop)
      break;
  }
}

- (void)makeObjectsPerformSelector:(SEL)sel {
  [self.allObjects makeObjectsPerformSelector:sel];
}

- (void)makeObjectsPerformSelector:(SEL)sel withObject:(id)argument {
  [self.allObjects makeObjectsPerformSelector:sel withObject:argument];
}

@end

@implementation NSMutableSet

- (void)addObject:(id)object {
  RAISE_ABSTRACT();
}

- (void)removeObject:(id)object {
  RAISE_ABSTRACT();
}

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
  return [[[self alloc] initWithCapacity:capacity] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  self = [self initWithCapacity:count];
  for (NSUInteger i = 0; i < count; i++)
    [self addObject:objects[i]];
  return self;
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object in array)
    [self addObject:object];
}

- (void)unionSet:(NSSet *)other {
  for (id object in other)
    [self addObject:object];
}

// These work from a snapshot, because the other set may be the receiver.

- (void)minusSet:(NSSet *)other {
  AUTO_RELEASE NSSet *snapshot = [other copy];
  for (id object in snapshot)
    [self removeObject:object];
}

- (void)intersectSet:(NSSet *)other {
  AUTO_RELEASE NSSet *snapshot = [self copy];
  for (id object in snapshot)
    if (![other containsObject:object])
      [self removeObject:object];
}

- (void)setSet:(NSSet *)other {
  AUTO_RELEASE NSSet *snapshot = [other copy];
  [self removeAllObjects];
  [self unionSet:snapshot];
}

- (void)removeAllObjects {
  [self minusSet:self];
}

@end
