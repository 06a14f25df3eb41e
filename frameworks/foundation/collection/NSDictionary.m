#include "collection/describe.h"
#include "collection/members.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSSet.h>

// `list` alternates objects and keys.
static id initWithPairs(NSDictionary *self, SEL _cmd, members_t list) NS_RETURNS_RETAINED {
  if (list.count % 2)
    RAISE_INVALID(@"second object of each pair must be non-nil.  Or, did you forget to "
                  @"nil-terminate your parameter list?");
  NSUInteger count = list.count / 2;
  AUTO_FREE id *keys = (id *)allocateArray(count, sizeof(id));
  for (NSUInteger i = 0; i < count; i++) {
    keys[i] = list.objects[2 * i + 1];
    list.objects[i] = list.objects[2 * i];
  }
  return [self initWithObjects:list.objects forKeys:keys count:count];
}

@implementation NSDictionary

+ (instancetype)allocWithZone:(NSZone *)zone {
  return dictionary_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)count {
  RAISE_ABSTRACT();
}

- (id)objectForKey:(id)key {
  RAISE_ABSTRACT();
}

- (NSEnumerator *)keyEnumerator {
  RAISE_ABSTRACT();
}

// ---- Making dictionaries ----

+ (instancetype)dictionary {
  if (hasInitializer(self, [NSDictionary class], [NSMutableDictionary class],
                     @selector(initWithObjects:forKeys:count:)))
    return [[[self alloc] initWithObjects:NULL forKeys:NULL count:0] autorelease];
  return [[[self alloc] init] autorelease];
}

+ (instancetype)dictionaryWithObject:(id)object forKey:(id<NSCopying>)key {
  return [self dictionaryWithObjects:&object forKeys:&key count:1];
}

+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects forKeys:keys count:count] autorelease];
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
  return [[[self alloc] initWithObjects:objects forKeys:keys] autorelease];
}

+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return [initWithPairs([self alloc], _cmd, list) autorelease];
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
  return [[[self alloc] initWithDictionary:other] autorelease];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(NSArray *)objectArray forKeys:(NSArray *)keyArray {
  AUTO_MEMBERS objects = members_of(objectArray, false);
  AUTO_MEMBERS keys = members_of(keyArray, false);
  if (objects.count != keys.count)
    RAISE_INVALID(@"count of objects (%lu) differs from count of keys (%lu)", objects.count,
                  keys.count);
  return [self initWithObjects:objects.objects forKeys:keys.objects count:keys.count];
}

- (instancetype)initWithObjectsAndKeys:(id)first, ... {
  WITH_ARGUMENTS(list, first);
  return initWithPairs(self, _cmd, list);
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
  return [self initWithDictionary:other copyItems:NO];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)copies {
  AUTO_MEMBERS keys = members_of(other, false);
  AUTO_FREE id *objects = (id *)allocateArray(keys.count, sizeof(id));
  for (NSUInteger i = 0; i < keys.count; i++) {
    id object = [other objectForKey:keys.objects[i]];
    objects[i] = copies ? [[object copyWithZone:NULL] autorelease] : object;
  }
  return [self initWithObjects:objects forKeys:keys.objects count:keys.count];
}

// A key set only names the keys that are likely, so any dictionary honours it.
+ (id)sharedKeySetForKeys:(NSArray *)keys {
  if (![keys isKindOfClass:[NSArray class]])
    RAISE_INVALID(@"keys must be an array");
  return [NSSet setWithArray:keys];
}

// ---- Dictionaries as values ----

- (id)copyWithZone:(NSZone *)zone {
  return [[NSDictionary alloc] initWithDictionary:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableDictionary alloc] initWithDictionary:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  return object == self ||
         ([object isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:object]);
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  if (other == self)
    return YES;
  if (!other || other.count != self.count)
    return NO;
  checkStack();
  for (id key in self)
    if (!objectsEqual([other objectForKey:key], [self objectForKey:key]))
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
  return describeDictionary(self, locale, level);
}

- (NSString *)descriptionInStringsFileFormat {
  return describeAsStringsFile(self);
}

// ---- Finding keys and objects ----

- (id)objectForKeyedSubscript:(id)key {
  return [self objectForKey:key];
}

- (NSArray *)allKeys {
  AUTO_MEMBERS keys = members_of(self, false);
  return [NSArray arrayWithObjects:keys.objects count:keys.count];
}

- (NSArray *)allValues {
  AUTO_MEMBERS members = members_of(self, false);
  for (NSUInteger i = 0; i < members.count; i++)
    members.objects[i] = [self objectForKey:members.objects[i]];
  return [NSArray arrayWithObjects:members.objects count:members.count];
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)room {
  NSUInteger count = 0;
  for (id key in self) {
    if (count == room)
      break;
    if (keys)
      keys[count] = key;
    if (objects)
      objects[count] = [self objectForKey:key];
    count++;
  }
}

- (void)getObjects:(id[])objects andKeys:(id[])keys {
  [self getObjects:objects andKeys:keys count:self.count];
}

- (NSArray *)allKeysForObject:(id)object {
  NSMutableArray *keys = [NSMutableArray array];
  for (id key in self)
    if (objectsEqual(object, [self objectForKey:key]))
      [keys addObject:key];
  return keys;
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
  REQUIRE(marker);
  NSMutableArray *objects = [NSMutableArray array];
  for (id key in keys)
    [objects addObject:[self objectForKey:key] ?: marker];
  return objects;
}

- (NSArray *)keysSortedByValueUsingComparator:(NSComparator NS_NOESCAPE)compare {
  REQUIRE(compare);
  return [self.allKeys sortedArrayUsingComparator:^(id left, id right) {
    return compare([self objectForKey:left], [self objectForKey:right]);
  }];
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options
                          usingComparator:(NSComparator NS_NOESCAPE)compare {
  return [self keysSortedByValueUsingComparator:compare];
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)sel {
  return [self keysSortedByValueUsingComparator:^(id left, id right) {
    return ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(left, sel, right);
  }];
}

- (NSSet *)keysOfEntriesPassingTest:(BOOL(NS_NOESCAPE ^)(id, id, BOOL *))test {
  return [self keysOfEntriesWithOptions:0 passingTest:test];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options
                        passingTest:(BOOL(NS_NOESCAPE ^)(id, id, BOOL *))test {
  REQUIRE(test);
  NSMutableSet *keys = [NSMutableSet set];
  [self enumerateKeysAndObjectsWithOptions:options
                                usingBlock:^(id key, id object, BOOL *stop) {
                                  if (test(key, object, stop))
                                    [keys addObject:key];
                                }];
  return keys;
}

// ---- Enumerating ----

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateWith(
      ^{
        return [self keyEnumerator];
      },
      state, buffer, room);
}

- (NSEnumerator *)objectEnumerator {
  NSEnumerator *keys = [self keyEnumerator];
  return enumerator_withBlock(^{
    id key = [keys nextObject];
    return key ? [self objectForKey:key] : nil;
  });
}

- (void)enumerateKeysAndObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))block {
  [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))block {
  REQUIRE(block);
  BOOL stop = NO;
  for (id key in self) {
    block(key, [self objectForKey:key], &stop);
    if (stop)
      break;
  }
}

@end

@implementation NSMutableDictionary

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  RAISE_ABSTRACT();
}

- (void)removeObjectForKey:(id)key {
  RAISE_ABSTRACT();
}

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
  return [[[self alloc] initWithCapacity:capacity] autorelease];
}

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keys {
  if (![keys isKindOfClass:[NSSet class]])
    RAISE_INVALID(@"keySet must be an object created by +sharedKeySetForKeys:");
  return [NSMutableDictionary dictionaryWithCapacity:[keys count]];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  self = [self initWithCapacity:count];
  for (NSUInteger i = 0; i < count; i++)
    [self setObject:objects[i] forKey:keys[i]];
  return self;
}

- (void)setObject:(id)object forKeyedSubscript:(id<NSCopying>)key {
  if (object)
    [self setObject:object forKey:key];
  else
    [self removeObjectForKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)other {
  if (other == self)
    return;
  AUTO_RELEASE NSDictionary *kept = [other retain]; // it may be a value that is replaced here
  for (id key in kept)
    [self setObject:[kept objectForKey:key] forKey:key];
}

- (void)setDictionary:(NSDictionary *)other {
  AUTO_RELEASE NSDictionary *snapshot = [other copy];
  [self removeAllObjects];
  [self addEntriesFromDictionary:snapshot];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
  AUTO_RELEASE NSArray *kept = [keys retain];
  for (id key in kept)
    [self removeObjectForKey:key];
}

- (void)removeAllObjects {
  [self removeObjectsForKeys:self.allKeys];
}

@end
