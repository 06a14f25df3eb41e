#include "collection/pointer_table.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSMapTable.h>

@implementation NSMapTable {
  pointer_table_t _table;
}

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keys
                          valueOptions:(NSPointerFunctionsOptions)values {
  return [[[self alloc] initWithKeyOptions:keys valueOptions:values capacity:0] autorelease];
}

+ (NSMapTable *)strongToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)weakToStrongObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)strongToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableWeakMemory];
}

+ (NSMapTable *)weakToWeakObjectsMapTable {
  return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableWeakMemory];
}

- (instancetype)init {
  self = [super init];
  _table.keyRules = _table.valueRules = rules_withOptions(NSMapTableStrongMemory);
  return self;
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keys
                      valueOptions:(NSPointerFunctionsOptions)values
                          capacity:(NSUInteger)capacity {
  AUTO_RELEASE id owner = self = [super init];
  _table.keyRules = rules_withOptions(keys);
  _table.valueRules = rules_withOptions(values);
  return [owner retain];
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keys
                      valuePointerFunctions:(NSPointerFunctions *)values
                                   capacity:(NSUInteger)capacity {
  AUTO_RELEASE id owner = self = [super init];
  _table.keyRules = rules_ofFunctions(keys);
  _table.valueRules = rules_ofFunctions(values);
  return [owner retain];
}

- (void)dealloc {
  pointerTable_clear(&_table);
  [super dealloc];
}

- (NSPointerFunctions *)keyPointerFunctions {
  return rules_asFunctions(&_table.keyRules);
}

- (NSPointerFunctions *)valuePointerFunctions {
  return rules_asFunctions(&_table.valueRules);
}

- (id)copyWithZone:(NSZone *)zone {
  NSMapTable *copy = [NSMapTable new];
  pointerTable_copy(&copy->_table, &_table);
  copy->_table.keyRules.table.owner = copy->_table.valueRules.table.owner = copy;
  return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [self copyWithZone:zone];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSMapTable class]] || [object count] != self.count)
    return NO;
  __block BOOL equal = YES;
  pointerTable_forEach(self, &_table, ^(void *key, void *value) {
    void *theirs;
    equal = equal && NSMapMember(object, key, NULL, &theirs) &&
            rules_equal(&_table.valueRules, value, theirs);
  });
  return equal;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSMapTable {\n"];
  __block NSUInteger index = 0;
  pointerTable_forEach(self, &_table, ^(void *key, void *value) {
    [text appendFormat:@"[%lu] %@ -> %@\n", index++, rules_describe(&_table.keyRules, key),
                       rules_describe(&_table.valueRules, value)];
  });
  return [text stringByAppendingString:@"}\n"];
}

- (NSUInteger)count {
  return pointerTable_count(&_table);
}

- (id)objectForKey:(id)key {
  return NSMapGet(self, key);
}

- (void)setObject:(id)object forKey:(id)key {
  // Zero is an item like any other where items are not owned.
  bool noKey = !key && (_table.keyRules.weak || _table.keyRules.acquire);
  bool noObject = !object && (_table.valueRules.weak || _table.valueRules.acquire);
  if (!noKey && !noObject)
    pointerTable_set(&_table, key, object);
}

- (void)removeObjectForKey:(id)key {
  pointerTable_remove(&_table, key);
}

- (void)removeAllObjects {
  pointerTable_clear(&_table);
}

KEY_ENUMERATION_METHODS(keyEnumerator)

- (NSEnumerator *)objectEnumerator {
  return pointerTable_enumerator(self, &_table, true);
}

- (NSDictionary *)dictionaryRepresentation {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  pointerTable_forEach(self, &_table, ^(void *key, void *value) {
    [dictionary setObject:value forKey:key];
  });
  return dictionary;
}

// ---- The functions ----

NSMapTable *NSCreateMapTable(NSMapTableKeyCallBacks keys, NSMapTableValueCallBacks values,
                             __unused NSUInteger capacity) {
  NSMapTable *table = allocateObject([NSMapTable class], 0);
  table->_table.keyRules.table =
      (table_callbacks_t){table, keys.hash, keys.isEqual, keys.retain, keys.release, keys.describe};
  table->_table.valueRules.table =
      (table_callbacks_t){table, NULL, NULL, values.retain, values.release, values.describe};
  return table;
}

NSMapTable *NSCopyMapTableWithZone(NSMapTable *table, NSZone *zone) {
  return [table copyWithZone:zone];
}
BOOL NSCompareMapTables(NSMapTable *table1, NSMapTable *table2) { return [table1 isEqual:table2]; }
NSString *NSStringFromMapTable(NSMapTable *table) { return table.description; }

BOOL NSMapMember(NSMapTable *table, const void *key, void **originalKey, void **value) {
  return table && pointerTable_get(&table->_table, key, originalKey, value);
}

void *NSMapGet(NSMapTable *table, const void *key) {
  void *value;
  return table && pointerTable_get(&table->_table, key, NULL, &value) ? value : NULL;
}

void NSMapInsert(NSMapTable *table, const void *key, const void *value) {
  [table setObject:(id)value forKey:(id)key];
}

void NSMapInsertKnownAbsent(NSMapTable *table, const void *key, const void *value) {
  if (pointerTable_get(&table->_table, key, NULL, NULL))
    raiseFormat(NSInvalidArgumentException,
                @"*** NSMapInsertKnownAbsent(): key %p already in table", key);
  NSMapInsert(table, key, value);
}

void *NSMapInsertIfAbsent(NSMapTable *table, const void *key, const void *value) {
  void *existing;
  if (pointerTable_get(&table->_table, key, &existing, NULL))
    return existing;
  NSMapInsert(table, key, value);
  return NULL;
}

NSUInteger NSCountMapTable(NSMapTable *table) { return table.count; }
void NSMapRemove(NSMapTable *table, const void *key) { [table removeObjectForKey:(id)key]; }
void NSResetMapTable(NSMapTable *table) { [table removeAllObjects]; }
void NSFreeMapTable(NSMapTable *table) { [table release]; }
NSArray *NSAllMapTableKeys(NSMapTable *table) { return [table keyEnumerator].allObjects; }
NSArray *NSAllMapTableValues(NSMapTable *table) { return [table objectEnumerator].allObjects; }

// An enumerator is a cursor, and then the table.
NSMapEnumerator NSEnumerateMapTable(NSMapTable *table) { return (NSMapEnumerator){._bs = table}; }
void NSEndMapTableEnumeration(NSMapEnumerator *enumerator) { enumerator->_bs = NULL; }

BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator, void **key, void **value) {
  NSMapTable *table = enumerator->_bs;
  return table &&
         pointerTable_next(table, &table->_table, (pointer_cursor_t *)enumerator, key, value);
}

@end
