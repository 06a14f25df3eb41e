#include "collection/members.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSSet.h>

// A subclass is told of each removal, through its primitive method. Otherwise one pass gathers what
// is to go at the end. If the test raises, nothing is lost.
void array_removeWhere(NSMutableArray *array, NSRange range,
                       bool (^test)(id object, NSUInteger index)) {
  NSUInteger end = NSMaxRange(range);
  if (!array_isConcrete(array)) {
    while (end-- > range.location)
      if (test([array objectAtIndex:end], end))
        [array removeObjectAtIndex:end];
    return;
  }
  NSUInteger kept = range.location;
  for (NSUInteger i = kept; i < end; i++) {
    if (test([array objectAtIndex:i], i))
      continue;
    if (kept != i)
      [array exchangeObjectAtIndex:kept withObjectAtIndex:i];
    kept++;
  }
  if (kept != end)
    [array removeObjectsInRange:NSMakeRange(kept, end - kept)];
}

@implementation NSMutableArray

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  RAISE_ABSTRACT();
}

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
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

// ---- Adding and replacing ----

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)addObjectsFromArray:(NSArray *)other {
  if (array_isConcrete(self))
    return [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjectsFromArray:other];
  AUTO_RELEASE NSArray *snapshot = [other copy];
  for (id object in snapshot)
    [self addObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  NSUInteger count = self.count;
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  if (index > count)
    raiseBeyondBounds(self, _cmd, index, count);
  if (index == count)
    [self insertObject:object atIndex:index];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setArray:(NSArray *)other {
  [self replaceObjectsInRange:NSMakeRange(0, self.count) withObjectsFromArray:other];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  if (MAX(first, second) >= self.count)
    raiseBeyondBounds(self, _cmd, MAX(first, second), self.count);
  AUTO_RELEASE id object = [[self objectAtIndex:first] retain];
  [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
  [self replaceObjectAtIndex:second withObject:object];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
  array_checkRange(self, _cmd, range, self.count);
  AUTO_RELEASE NSArray *snapshot = [other copy]; // it may be the receiver, or owned by it alone
  for (NSUInteger i = NSMaxRange(range); i > range.location; i--)
    [self removeObjectAtIndex:i - 1];
  for (id object in snapshot)
    [self insertObject:object atIndex:range.location++];
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other
                        range:(NSRange)otherRange {
  [self replaceObjectsInRange:range withObjectsFromArray:[other subarrayWithRange:otherRange]];
}

// ---- Removing ----

- (void)removeLastObject {
  if (self.count)
    [self removeObjectAtIndex:self.count - 1];
}

- (void)removeAllObjects {
  [self setArray:@[]];
}

- (void)removeObjectsInRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  [self replaceObjectsInRange:range withObjectsFromArray:@[]];
}

- (void)removeObject:(id)object {
  [self removeObject:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObject:(id)object inRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  array_removeWhere(self, range, ^(id member, __unused NSUInteger index) {
    return objectsEqual(object, member);
  });
}

- (void)removeObjectIdenticalTo:(id)object {
  [self removeObjectIdenticalTo:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  array_removeWhere(self, range, ^bool(id member, __unused NSUInteger index) {
    return member == object;
  });
}

- (void)removeObjectsInArray:(NSArray *)other {
  // A set keeps this linear, but cannot find an object that overrides -isEqual: and not -hash.
  AUTO_RELEASE NSMutableSet *hashed = [NSMutableSet new];
  AUTO_RELEASE NSMutableArray *unhashed = [NSMutableArray new];
  IMP identityHash = [NSObject instanceMethodForSelector:@selector(hash)];
  IMP identity = [NSObject instanceMethodForSelector:@selector(isEqual:)];
  for (id object in other) {
    Class cls = object_getClass(object);
    bool consistent = class_getMethodImplementation(cls, @selector(hash)) != identityHash ||
                      class_getMethodImplementation(cls, @selector(isEqual:)) == identity;
    [(consistent ? (id)hashed : unhashed) addObject:object];
  }
  array_removeWhere(self, NSMakeRange(0, self.count), ^bool(id member, __unused NSUInteger index) {
    return [hashed containsObject:member] || [unhashed containsObject:member];
  });
}

// ---- Sorting ----

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)compare {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingComparator:compare]];
  }
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator NS_NOESCAPE)compare {
  [self sortUsingComparator:compare];
}

- (void)sortUsingSelector:(SEL)sel {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingSelector:sel]];
  }
}

- (void)sortUsingFunction:(NSInteger (*)(id, id, void *))compare context:(void *)context {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingFunction:compare context:context]];
  }
}

@end
