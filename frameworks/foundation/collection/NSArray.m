#include "collection/describe.h"
#include "collection/members.h"
#include "string/concrete.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSData.h>

@implementation NSArray

+ (instancetype)allocWithZone:(NSZone *)zone {
  return array_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)count {
  RAISE_ABSTRACT();
}

- (id)objectAtIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

// ---- Making arrays ----

+ (instancetype)array {
  if (hasInitializer(self, [NSArray class], [NSMutableArray class],
                     @selector(initWithObjects:count:)))
    return [[[self alloc] initWithObjects:NULL count:0] autorelease];
  return [[[self alloc] init] autorelease];
}

+ (instancetype)arrayWithObject:(id)object {
  return [self arrayWithObjects:&object count:1];
}

+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)arrayWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self arrayWithObjects:list.objects count:list.count];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [self initWithObjects:list.objects count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
  AUTO_MEMBERS members = members_of(array, copies);
  return [self initWithObjects:members.objects count:members.count];
}

// ---- Arrays as values ----

- (id)copyWithZone:(NSZone *)zone {
  return [[NSArray alloc] initWithArray:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableArray alloc] initWithArray:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  return object == self || ([object isKindOfClass:[NSArray class]] && [self isEqualToArray:object]);
}

- (BOOL)isEqualToArray:(NSArray *)other {
  if (other == self)
    return YES;
  if (!other || other.count != self.count)
    return NO;
  checkStack();
  NSUInteger index = 0;
  for (id object in self)
    if (!objectsEqual(object, [other objectAtIndex:index++]))
      return NO;
  return YES;
}

- (NSString *)description {
  return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return describeList(self, "(", ")", locale, level);
}

// ---- Finding objects ----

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
  array_checkRange(self, _cmd, range, self.count);
  for (NSUInteger i = 0; i < range.length; i++)
    objects[i] = [self objectAtIndex:range.location + i];
}

- (void)getObjects:(id[])objects {
  [self getObjects:objects range:NSMakeRange(0, self.count)];
}

- (BOOL)containsObject:(id)object {
  return [self indexOfObject:object] != NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object {
  return [self indexOfObject:object inRange:NSMakeRange(0, self.count)];
}

- (NSUInteger)indexOfObject:(id)object inRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
    if (objectsEqual(object, [self objectAtIndex:i]))
      return i;
  return NSNotFound;
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
  return [self indexOfObjectIdenticalTo:object inRange:NSMakeRange(0, self.count)];
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object inRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
    if (object == [self objectAtIndex:i])
      return i;
  return NSNotFound;
}

- (NSUInteger)indexOfObjectPassingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(BOOL(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))test {
  REQUIRE(test);
  __block NSUInteger found = NSNotFound;
  [self enumerateObjectsWithOptions:options
                         usingBlock:^(id object, NSUInteger index, BOOL *stop) {
                           if (test(object, index, stop)) {
                             found = index;
                             *stop = YES;
                           }
                         }];
  return found;
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)compare {
  REQUIRE(object && compare);
  array_checkRange(self, _cmd, range, self.count);
  bool last = options & NSBinarySearchingLastEqual;
  if (last && options & NSBinarySearchingFirstEqual)
    RAISE_INVALID(@"both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot "
                  @"be specified");
  NSUInteger found = NSNotFound;
  NSUInteger low = range.location;
  for (NSUInteger high = NSMaxRange(range); low < high;) {
    NSUInteger middle = low + (high - low) / 2;
    NSComparisonResult order = compare([self objectAtIndex:middle], object);
    if (order == NSOrderedSame)
      found = middle;
    if (order < 0 || (order == NSOrderedSame && last))
      low = middle + 1;
    else
      high = middle;
  }
  return options & NSBinarySearchingInsertionIndex ? low : found;
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
  for (id object in self)
    if ([other containsObject:object])
      return object;
  return nil;
}

// ---- Enumerating ----

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateByIndex(self, state, buffer, room);
}

- (NSEnumerator *)objectEnumerator {
  return enumerator_over(self);
}

// Removing the current object while going backwards is a common idiom, and loses no other object.
// Any other change of the count is a mutation.
- (NSEnumerator *)reverseObjectEnumerator {
  __block NSUInteger count = self.count;
  __block NSUInteger index = count;
  return enumerator_withBlock(^{
    NSUInteger now = self.count;
    if (now != count && (now + 1 != count || now < index))
      objc_enumerationMutation(self);
    count = now;
    return index ? [self objectAtIndex:--index] : nil;
  });
}

- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))block {
  REQUIRE(block);
  BOOL stop = NO;
  // Not a for-in loop. As on a Mac the block may change the array, and the index just moves on.
  if (options & NSEnumerationReverse) {
    for (NSUInteger index = self.count; !stop && (index = MIN(index, self.count)) > 0; index--)
      block([self objectAtIndex:index - 1], index - 1, &stop);
  } else {
    for (NSUInteger index = 0; !stop && index < self.count; index++)
      block([self objectAtIndex:index], index, &stop);
  }
}

- (void)makeObjectsPerformSelector:(SEL)sel {
  for (id object in self)
    [object performSelector:sel];
}

- (void)makeObjectsPerformSelector:(SEL)sel withObject:(id)argument {
  for (id object in self)
    [object performSelector:sel withObject:argument];
}

// ---- Deriving arrays ----

- (NSArray *)arrayByAddingObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  return [self arrayByAddingObjectsFromArray:@[ object ]];
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)other {
  AUTO_RELEASE NSMutableArray *both = [[NSMutableArray alloc] initWithArray:self];
  [both addObjectsFromArray:other];
  return [NSArray arrayWithArray:both];
}

- (NSArray *)subarrayWithRange:(NSRange)range {
  array_checkRange(self, _cmd, range, self.count);
  AUTO_FREE id *objects = (id *)allocateArray(range.length, sizeof(id));
  [self getObjects:objects range:range];
  return [NSArray arrayWithObjects:objects count:range.length];
}

- (NSString *)componentsJoinedByString:(NSString *)separator {
  checkStack();
  AUTO_BUFFER buffer = {0};
  NSString *before = @"";
  for (id object in self) {
    buffer_appendString(&buffer, before);
    buffer_appendString(&buffer, [object description]);
    before = separator;
  }
  return string_with(buffer_text(&buffer));
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)compare {
  REQUIRE(compare);
  AUTO_RELEASE NSArray *snapshot = [self copy]; // the comparator may change a mutable receiver
  AUTO_MEMBERS sorted = members_of(snapshot, false);
  members_sort(sorted, compare);
  return [NSArray arrayWithObjects:sorted.objects count:sorted.count];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)compare {
  return [self sortedArrayUsingComparator:compare];
}

- (NSArray *)sortedArrayUsingSelector:(SEL)sel {
  return [self sortedArrayUsingComparator:^(id left, id right) {
    return ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(left, sel, right);
  }];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))compare
                              context:(void *)context {
  return [self sortedArrayUsingComparator:^(id left, id right) {
    return compare(left, right, context) > 0 ? NSOrderedDescending : NSOrderedAscending;
  }];
}

// A hint can only save time, so an empty one serves.
- (NSData *)sortedArrayHint {
  return [NSData data];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))compare
                              context:(void *)context
                                 hint:(NSData *)hint {
  return [self sortedArrayUsingFunction:compare context:context];
}

@end
