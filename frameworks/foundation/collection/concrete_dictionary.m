// The dictionaries that programs get, under Apple's names.
#include "collection/members.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSDictionary.h>

@interface __NSDictionary0 : NSDictionary
@end

@interface __NSDictionaryI : NSDictionary {
@public
  hashed_t _table;
}
@end

@interface __NSDictionaryM : NSMutableDictionary {
@public
  hashed_t _table;
}
@end

@interface __NSPlaceholderDictionary : NSMutableDictionary
@end

DECLARE_CLASS_SYMBOL(__NSDictionary0);
DECLARE_CLASS_SYMBOL(__NSDictionaryI);
DECLARE_CLASS_SYMBOL(__NSDictionaryM);
DECLARE_CLASS_SYMBOL(__NSPlaceholderDictionary);

static static_object_t empty = {&__NSDictionary0_class};
static static_object_t immutablePlaceholder = {&__NSPlaceholderDictionary_class};
static static_object_t mutablePlaceholder = {&__NSPlaceholderDictionary_class};

// What clang loads for @{}.
OBJC_VISIBLE void *const __NSDictionary0__ = &empty;

id dictionary_placeholder(Class cls) {
  if (cls == [NSDictionary class])
    return (id)&immutablePlaceholder;
  return cls == [NSMutableDictionary class] ? (id)&mutablePlaceholder : nil;
}

// Null for an object of any other class.
static hashed_t *tableOf(id dictionary) {
  const void *cls = classInMemory(dictionary);
  if (cls == &__NSDictionaryI_class)
    return &((__NSDictionaryI *)dictionary)->_table;
  return cls == &__NSDictionaryM_class ? &((__NSDictionaryM *)dictionary)->_table : NULL;
}

static id createDictionary(bool mutable) NS_RETURNS_RETAINED {
  return allocateObject((Class)(mutable ? &__NSDictionaryM_class : &__NSDictionaryI_class), 0);
}

static void put(hashed_t *table, id key, id object, bool replace) {
  NSUInteger hash = memberHash(key);
  hashed_entry_t *entry = hashed_find(table, key, hash);
  if (!entry) {
    AUTO_RELEASE id copy = _objc_isTaggedPointer(key) ? key : [key copyWithZone:NULL];
    if (!copy)
      raiseFormat(NSInvalidArgumentException, @"The copy of a key of class %s is nil",
                  object_getClassName(key));
    hashed_add(table, copy, copy == key ? hash : [copy hash], object);
  } else if (replace) {
    table->mutations++;
    objc_storeStrong(&entry->value, object);
  }
}

@implementation __NSDictionary0
IMMORTAL_METHODS
ALLOCATES_AS(NSDictionary)

- (NSUInteger)count {
  return 0;
}

- (id)objectForKey:(id)key {
  return nil;
}

- (NSEnumerator *)keyEnumerator {
  return [@[] objectEnumerator];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation __NSDictionaryI
ALLOCATES_AS(NSDictionary)
TABLE_METHODS(objectForKey, keyEnumerator)

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))block {
  REQUIRE(block);
  enumerateEntries(&_table, block);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSDictionaryM
ALLOCATES_AS(NSMutableDictionary)
TABLE_METHODS(objectForKey, keyEnumerator)

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  if (!key)
    RAISE_INVALID(@"key cannot be nil");
  if (!object)
    RAISE_INVALID(@"object cannot be nil (key: %@)", key);
  put(&_table, key, object, true);
}

- (void)setObject:(id)object forKeyedSubscript:(id<NSCopying>)key {
  if (!key)
    RAISE_INVALID(@"key cannot be nil");
  if (object)
    put(&_table, key, object, true);
  else
    hashed_remove(&_table, key, memberHash(key));
}

- (void)removeObjectForKey:(id)key {
  if (!key)
    RAISE_INVALID(@"key cannot be nil");
  hashed_remove(&_table, key, memberHash(key));
}

- (void)removeAllObjects {
  hashed_clear(&_table);
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))block {
  REQUIRE(block);
  enumerateEntries(&_table, block);
}

@end

@implementation __NSPlaceholderDictionary
IMMORTAL_METHODS

- (instancetype)init {
  return [self initWithObjects:NULL forKeys:NULL count:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

// Of two equal keys, a literal keeps the first and a mutable dictionary the last, as on a Mac.
- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  checkMembers(self, _cmd, keys, count);
  bool mutable = self == (id)&mutablePlaceholder;
  if (!mutable && count == 0)
    return (id)&empty;
  AUTO_RELEASE id dictionary = createDictionary(mutable);
  hashed_t *table = tableOf(dictionary);
  hashed_reserve(table, count);
  for (NSUInteger i = 0; i < count; i++)
    put(table, keys[i], objects[i], mutable);
  return takeVariable(&dictionary);
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
  hashed_t *source = tableOf(other);
  if (!source || !source->count)
    return [super initWithDictionary:other];
  AUTO_RELEASE id dictionary = createDictionary(self == (id)&mutablePlaceholder);
  hashed_copy(tableOf(dictionary), source);
  return takeVariable(&dictionary);
}

@end
