// A hash table whose value for each member is the number of times that it was added.
#include "collection/members.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSSet.h>

// A plain set holds each of its members once.
static NSUInteger timesIn(NSSet *set, id object) {
  if ([set isKindOfClass:[NSCountedSet class]])
    return [(NSCountedSet *)set countForObject:object];
  return [set containsObject:object];
}

@implementation NSCountedSet {
  hashed_t _table;
}

static void setTimes(NSCountedSet *set, id object, NSUInteger times) {
  NSUInteger hash = memberHash(object);
  if (times == 0)
    return hashed_remove(&set->_table, object, hash);
  AUTO_RELEASE NSNumber *number = [[NSNumber alloc] initWithUnsignedInteger:times];
  hashed_entry_t *entry = hashed_find(&set->_table, object, hash);
  if (entry)
    objc_storeStrong(&entry->value, number);
  else
    hashed_add(&set->_table, object, hash, number);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)init {
  return [self initWithCapacity:0];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
  self = [self initWithCapacity:set.count];
  for (id object in set)
    setTimes(self, copies ? [[object copyWithZone:NULL] autorelease] : object,
             timesIn(set, object));
  return self;
}

- (void)dealloc {
  hashed_clear(&_table);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSCountedSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (BOOL)isEqualToSet:(NSSet *)other {
  if (![super isEqualToSet:other])
    return NO;
  for (id object in self)
    if (timesIn(other, object) != [self countForObject:object])
      return NO;
  return YES;
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  NSMutableArray *members = [NSMutableArray array];
  for (id object in self)
    [members
        addObject:[NSString stringWithFormat:@"%@ [%lu]", object, [self countForObject:object]]];
  return [NSString stringWithFormat:@"<%@: %p> (%@)", [self class], self,
                                    [members componentsJoinedByString:@", "]];
}

- (NSUInteger)count {
  return _table.count;
}

- (id)member:(id)object {
  hashed_entry_t *entry = hashed_find(&_table, object, memberHash(object));
  return entry ? entry->key : nil;
}

- (NSUInteger)countForObject:(id)object {
  hashed_entry_t *entry = hashed_find(&_table, object, memberHash(object));
  return entry ? [entry->value unsignedIntegerValue] : 0;
}

- (NSEnumerator *)objectEnumerator {
  return enumerator_over(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateHashed(&_table, state, buffer, room);
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  REQUIRE(block);
  enumerateEntries(&_table, ^(id object, __unused id times, BOOL *stop) {
    block(object, stop);
  });
}

- (void)addObject:(id)object {
  if (!object)
    RAISE_INVALID(@"attempt to insert nil");
  hashed_entry_t *entry = hashed_find(&_table, object, memberHash(object));
  if (entry)
    objc_storeStrong(&entry->value, @([entry->value unsignedIntegerValue] + 1));
  else
    setTimes(self, object, 1);
}

- (void)removeObject:(id)object {
  if (!object)
    RAISE_INVALID(@"attempt to remove nil");
  setTimes(self, object, MAX([self countForObject:object], 1UL) - 1);
}

- (void)removeAllObjects {
  hashed_clear(&_table);
}

- (void)unionSet:(NSSet *)other {
  for (id object in other.allObjects)
    setTimes(self, object, [self countForObject:object] + timesIn(other, object));
}

- (void)minusSet:(NSSet *)other {
  for (id object in other.allObjects) {
    NSUInteger times = [self countForObject:object];
    setTimes(self, object, times - MIN(times, timesIn(other, object)));
  }
}

- (void)intersectSet:(NSSet *)other {
  for (id object in self.allObjects)
    setTimes(self, object, MIN([self countForObject:object], timesIn(other, object)));
}

@end
