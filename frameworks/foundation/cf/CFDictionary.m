// The functions make an __NSCFDictionary, whose keys are kept by its callbacks and so are not
// copied. They also take any other NSDictionary, and send it messages.
#include "cf/bridge.h"
#include "collection/pointer_table.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <CoreFoundation/CFDictionary.h>
#include <Foundation/NSDictionary.h>

const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {STRING_COPY_CALLBACKS};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {OBJECT_CALLBACKS};

@interface __NSCFDictionary : NSMutableDictionary {
@public
  pointer_table_t _table;
  bool _mutable;
}
- (void)setItem:(const void *)value forKey:(const void *)key;
@end

DECLARE_CLASS_SYMBOL(__NSCFDictionary);

// Null for any other kind of dictionary.
static pointer_table_t *tableOf(const void *dictionary) {
  return object_getClass((id)dictionary) == (Class)&__NSCFDictionary_class
             ? &((__NSCFDictionary *)dictionary)->_table
             : NULL;
}

static __NSCFDictionary *dictionaryCreate(const CFDictionaryKeyCallBacks *keys,
                                          const CFDictionaryValueCallBacks *values,
                                          bool mutable) NS_RETURNS_RETAINED {
  __NSCFDictionary *dictionary = allocateObject([__NSCFDictionary class], 0);
  dictionary->_table.keyRules = RULES_OF(keys, keys->hash);
  dictionary->_table.valueRules = RULES_OF(values, NULL);
  dictionary->_mutable = mutable;
  return dictionary;
}

static id copyOf(NSDictionary *original, bool mutable) NS_RETURNS_RETAINED {
  __NSCFDictionary *copy =
      dictionaryCreate(&kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks, mutable);
  if (tableOf(original))
    pointerTable_copy(&copy->_table, tableOf(original));
  else
    for (id key in original)
      pointerTable_set(&copy->_table, key, [original objectForKey:key]);
  return copy;
}

static bool valuesEqual(CFDictionaryRef dictionary, const void *left, const void *right) {
  return tableOf(dictionary) ? rules_equal(&tableOf(dictionary)->valueRules, left, right)
                             : CFEqual(left, right);
}

@implementation __NSCFDictionary
ALLOCATES_AS(NSMutableDictionary)

- (void)dealloc {
  pointerTable_clear(&_table);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return _mutable ? copyOf(self, false) : [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copyOf(self, true);
}

- (Class)classForCoder {
  return _mutable ? [NSMutableDictionary class] : [NSDictionary class];
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  if (!tableOf(other) || holdsObjects(&_table.valueRules))
    return [super isEqualToDictionary:other];
  __block BOOL equal = other.count == self.count;
  pointerTable_forEach(self, &_table, ^(void *key, void *value) {
    void *theirs;
    equal = equal && pointerTable_get(tableOf(other), key, NULL, &theirs) &&
            rules_equal(&_table.valueRules, value, theirs);
  });
  return equal;
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  if (holdsObjects(&_table.keyRules) && holdsObjects(&_table.valueRules))
    return [super descriptionWithLocale:locale indent:level];
  NSMutableDictionary *texts = [NSMutableDictionary dictionary];
  pointerTable_forEach(self, &_table, ^(void *key, void *value) {
    texts[rules_describe(&_table.keyRules, key)] = rules_describe(&_table.valueRules, value);
  });
  return [texts descriptionWithLocale:locale indent:level];
}

- (NSUInteger)count {
  return _table.entryCount;
}

- (id)objectForKey:(id)key {
  void *value;
  return pointerTable_get(&_table, key, NULL, &value) ? value : nil;
}

KEY_ENUMERATION_METHODS(keyEnumerator)

// The block may change the dictionary, so this walks a copy.
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))block {
  REQUIRE(block);
  AUTO_RELEASE NSDictionary *snapshot = [self copy];
  BOOL stop = NO;
  for (id key in snapshot) {
    void *value;
    if (pointerTable_get(&_table, key, NULL, &value))
      block(key, value, &stop);
    if (stop)
      break;
  }
}

- (void)setItem:(const void *)value forKey:(const void *)key {
  REQUIRE_MUTABLE();
  pointerTable_set(&_table, key, value);
}

// As on a Mac, the message copies the key whatever the callbacks are.
- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  if (!key)
    RAISE_INVALID(@"attempt to insert nil key");
  if (!object)
    RAISE_INVALID(@"attempt to insert nil value (key: %@)", key);
  AUTO_RELEASE id copy = [key copyWithZone:NULL];
  [self setItem:object forKey:copy];
}

- (void)removeObjectForKey:(id)key {
  REQUIRE_MUTABLE();
  pointerTable_remove(&_table, key);
}

- (void)removeAllObjects {
  REQUIRE_MUTABLE();
  pointerTable_clear(&_table);
}

@end

// ---- Making and reading ----

CFTypeID CFDictionaryGetTypeID(void) { return TYPE_DICTIONARY; }

CFDictionaryRef CFDictionaryCreate(__unused CFAllocatorRef allocator, const void **keys,
                                   const void **values, CFIndex numValues,
                                   const CFDictionaryKeyCallBacks *keyCallBacks,
                                   const CFDictionaryValueCallBacks *valueCallBacks) {
  __NSCFDictionary *dictionary = dictionaryCreate(keyCallBacks, valueCallBacks, true);
  for (CFIndex i = 0; i < numValues; i++)
    CFDictionaryAddValue((CFMutableDictionaryRef)dictionary, keys[i], values[i]);
  dictionary->_mutable = false;
  return (CFDictionaryRef)dictionary;
}

CFMutableDictionaryRef CFDictionaryCreateMutable(__unused CFAllocatorRef allocator,
                                                 __unused CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *keyCallBacks,
                                                 const CFDictionaryValueCallBacks *valueCallBacks) {
  return (CFMutableDictionaryRef)dictionaryCreate(keyCallBacks, valueCallBacks, true);
}

CFDictionaryRef CFDictionaryCreateCopy(__unused CFAllocatorRef allocator, CFDictionaryRef theDict) {
  return (CFDictionaryRef)copyOf((id)theDict, false);
}

CFMutableDictionaryRef CFDictionaryCreateMutableCopy(__unused CFAllocatorRef allocator,
                                                     __unused CFIndex capacity,
                                                     CFDictionaryRef theDict) {
  return (CFMutableDictionaryRef)copyOf((id)theDict, true);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef theDict) { return [(NSDictionary *)theDict count]; }

const void *CFDictionaryGetValue(CFDictionaryRef theDict, const void *key) {
  return [(NSDictionary *)theDict objectForKey:(id)key];
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef theDict, const void *key,
                                      const void **value) {
  if (tableOf(theDict))
    return pointerTable_get(tableOf(theDict), key, NULL, (void **)value);
  const void *found = CFDictionaryGetValue(theDict, key);
  if (found && value)
    *value = found;
  return found != NULL;
}

Boolean CFDictionaryContainsKey(CFDictionaryRef theDict, const void *key) {
  return CFDictionaryGetValueIfPresent(theDict, key, NULL);
}

CFIndex CFDictionaryGetCountOfKey(CFDictionaryRef theDict, const void *key) {
  return CFDictionaryContainsKey(theDict, key);
}

Boolean CFDictionaryContainsValue(CFDictionaryRef theDict, const void *value) {
  return CFDictionaryGetCountOfValue(theDict, value) != 0;
}

CFIndex CFDictionaryGetCountOfValue(CFDictionaryRef theDict, const void *value) {
  CFIndex count = 0;
  for (id key in (NSDictionary *)theDict)
    count += valuesEqual(theDict, value, CFDictionaryGetValue(theDict, key));
  return count;
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef theDict, const void **keys, const void **values) {
  [(NSDictionary *)theDict getObjects:(id *)values andKeys:(id *)keys];
}

void CFDictionaryApplyFunction(CFDictionaryRef theDict, CFDictionaryApplierFunction applier,
                               void *context) {
  if (tableOf(theDict))
    return pointerTable_forEach((id)theDict, tableOf(theDict), ^(void *key, void *value) {
      applier(key, value, context);
    });
  [(NSDictionary *)theDict
      enumerateKeysAndObjectsUsingBlock:^(id key, id value, __unused BOOL *stop) {
        applier(key, value, context);
      }];
}

// ---- Changing ----

void CFDictionarySetValue(CFMutableDictionaryRef theDict, const void *key, const void *value) {
  if (tableOf(theDict))
    [(id)theDict setItem:value forKey:key];
  else
    [(NSMutableDictionary *)theDict setObject:(id)value forKey:(id)key];
}

void CFDictionaryAddValue(CFMutableDictionaryRef theDict, const void *key, const void *value) {
  if (!CFDictionaryContainsKey(theDict, key))
    CFDictionarySetValue(theDict, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef theDict, const void *key, const void *value) {
  if (CFDictionaryContainsKey(theDict, key))
    CFDictionarySetValue(theDict, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef theDict, const void *key) {
  [(NSMutableDictionary *)theDict removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef theDict) {
  [(NSMutableDictionary *)theDict removeAllObjects];
}
