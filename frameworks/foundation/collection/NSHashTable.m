#include "collection/members.h"
#include "collection/pointer_table.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSHashTable.h>
#include <Foundation/NSSet.h>

@implementation NSHashTable {
  pointer_table_t _table;
}

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options capacity:0] autorelease];
}

+ (NSHashTable *)weakObjectsHashTable {
  return [self hashTableWithOptions:NSHashTableWeakMemory];
}

- (instancetype)init {
  self = [super init];
  _table.keyRules = rules_withOptions(NSHashTableStrongMemory);
  return self;
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
  AUTO_RELEASE id owner = self = [super init];
  _table.keyRules = rules_withOptions(options);
  return [owner retain];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity {
  AUTO_RELEASE id owner = self = [super init];
  _table.keyRules = rules_ofFunctions(functions);
  return [owner retain];
}

- (void)dealloc {
  pointerTable_clear(&_table);
  [super dealloc];
}

- (NSPointerFunctions *)pointerFunctions {
  return rules_asFunctions(&_table.keyRules);
}

- (id)copyWithZone:(NSZone *)zone {
  NSHashTable *copy = [NSHashTable new];
  pointerTable_copy(&copy->_table, &_table);
  copy->_table.keyRules.table.owner = copy;
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSHashTable class]] && [self isEqualToHashTable:object];
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
  NSUInteger index = 0;
  for (id item in self)
    [text appendFormat:@"[%lu] %@\n", index++, rules_describe(&_table.keyRules, item)];
  return [text stringByAppendingString:@"}\n"];
}

// ---- Members ----

- (NSUInteger)count {
  return pointerTable_count(&_table);
}

- (id)member:(id)object {
  void *member;
  return pointerTable_get(&_table, object, &member, NULL) ? member : nil;
}

- (BOOL)containsObject:(id)object {
  return pointerTable_get(&_table, object, NULL, NULL);
}

KEY_ENUMERATION_METHODS(objectEnumerator)

- (NSArray *)allObjects {
  return [self objectEnumerator].allObjects;
}

- (id)anyObject {
  return [[self objectEnumerator] nextObject];
}

- (NSSet *)setRepresentation {
  return [NSSet setWithArray:self.allObjects];
}

static bool hasAny(NSHashTable *table, NSHashTable *other, bool inOther) {
  for (id item in table)
    if ([other containsObject:item] == inOther)
      return true;
  return false;
}

- (BOOL)intersectsHashTable:(NSHashTable *)other {
  return hasAny(self, other, true);
}

- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
  return !hasAny(self, other, false);
}

- (BOOL)isEqualToHashTable:(NSHashTable *)other {
  return other && other.count == self.count && [self isSubsetOfHashTable:other];
}

// ---- Changing ----

- (void)addObject:(id)object {
  if (object)
    pointerTable_set(&_table, object, NULL);
}

- (void)removeObject:(id)object {
  pointerTable_remove(&_table, object);
}

- (void)removeAllObjects {
  pointerTable_clear(&_table);
}

static void removeByMembership(NSHashTable *table, NSHashTable *other, bool inOther) {
  AUTO_MEMBERS members = members_of(table, false);
  for (NSUInteger i = 0; i < members.count; i++)
    if ([other containsObject:members.objects[i]] == inOther)
      [table removeObject:members.objects[i]];
}

- (void)intersectHashTable:(NSHashTable *)other {
  removeByMembership(self, other, false);
}

- (void)minusHashTable:(NSHashTable *)other {
  removeByMembership(self, other, true);
}

- (void)unionHashTable:(NSHashTable *)other {
  for (id item in other)
    [self addObject:item];
}

// ---- The functions ----

NSHashTable *NSCreateHashTable(NSHashTableCallBacks items, __unused NSUInteger capacity) {
  NSHashTable *table = allocateObject([NSHashTable class], 0);
  table->_table.keyRules.table = (table_callbacks_t){table,        items.hash,    items.isEqual,
                                                     items.retain, items.release, items.describe};
  return table;
}

NSHashTable *NSCopyHashTableWithZone(NSHashTable *table, NSZone *zone) {
  return [table copyWithZone:zone];
}
BOOL NSCompareHashTables(NSHashTable *table1, NSHashTable *table2) {
  return [table1 isEqual:table2];
}
NSString *NSStringFromHashTable(NSHashTable *table) { return table.description; }

NSUInteger NSCountHashTable(NSHashTable *table) { return table.count; }
void *NSHashGet(NSHashTable *table, const void *item) { return [table member:(id)item]; }
void NSHashRemove(NSHashTable *table, const void *item) { [table removeObject:(id)item]; }
void NSResetHashTable(NSHashTable *table) { [table removeAllObjects]; }
void NSFreeHashTable(NSHashTable *table) { [table release]; }
NSArray *NSAllHashTableObjects(NSHashTable *table) { return table.allObjects; }

// Unlike -addObject:, this replaces an equal member.
void NSHashInsert(NSHashTable *table, const void *item) {
  if (!item)
    raiseFormat(NSInvalidArgumentException, @"*** NSHashInsert(): attempt to insert NULL");
  if (NSHashGet(table, item) != item)
    NSHashRemove(table, item);
  [table addObject:(id)item];
}

void *NSHashInsertIfAbsent(NSHashTable *table, const void *item) {
  void *existing = NSHashGet(table, item);
  if (!existing)
    NSHashInsert(table, item);
  return existing;
}

void NSHashInsertKnownAbsent(NSHashTable *table, const void *item) {
  if (NSHashInsertIfAbsent(table, item))
    raiseFormat(NSInvalidArgumentException,
                @"*** NSHashInsertKnownAbsent(): item %p already in table", item);
}

// An enumerator is a cursor, and then the table.
NSHashEnumerator NSEnumerateHashTable(NSHashTable *table) {
  return (NSHashEnumerator){._bs = table};
}
void NSEndHashTableEnumeration(NSHashEnumerator *enumerator) { enumerator->_bs = NULL; }

void *NSNextHashEnumeratorItem(NSHashEnumerator *enumerator) {
  NSHashTable *table = enumerator->_bs;
  void *item;
  return table && pointerTable_next(table, &table->_table, (pointer_cursor_t *)enumerator, &item,
                                    NULL)
             ? item
             : NULL;
}

@end
