// A hash table of entries, in order of their last use: one that is used is taken out and added
// again. The delegate, and the -dealloc of an evicted object, run without the lock, so they may use
// the cache.
#include "collection/members.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSCache.h>

@interface __NSCacheEntry : NSObject {
@public
  id _key, _object;
  NSUInteger _hash, _cost;
}
@end

@implementation __NSCacheEntry

- (void)dealloc {
  [_key release];
  [_object release];
  [super dealloc];
}

- (BOOL)isEqual:(id)other {
  return other == self || objectsEqual(_key, ((__NSCacheEntry *)other)->_key);
}

- (NSUInteger)hash {
  return _hash;
}

@end

static __NSCacheEntry *entryCreate(id key, id object, NSUInteger cost) NS_RETURNS_RETAINED {
  NSUInteger hash = memberHash(key);
  __NSCacheEntry *entry = [__NSCacheEntry new];
  entry->_key = [key retain];
  entry->_object = [object retain];
  entry->_hash = hash;
  entry->_cost = cost;
  return entry;
}

static bool isDiscardable(id object) {
  return hasMethod(object, @selector(discardContentIfPossible));
}

@implementation NSCache {
  // The lock is that of `_lock`, since a program may synchronize on the cache for its own ends.
  NSObject *_lock;
  hashed_t _entries;
  unsigned __int128 _totalCost;
  NSUInteger _totalCostLimit, _countLimit;
}

- (instancetype)init {
  self = [super init];
  _lock = [NSObject new];
  _name = @"";
  _evictsObjectsWithDiscardedContent = YES;
  return self;
}

- (void)dealloc {
  [self removeAllObjects];
  hashed_clear(&_entries);
  [_lock release];
  [_name release];
  [super dealloc];
}

// Needs the lock. Removes the entry that has the key of `probe`, and adds it to `taken`.
static void take(NSCache *cache, __NSCacheEntry *probe, NSMutableArray *taken) {
  hashed_entry_t *found = hashed_find(&cache->_entries, probe, probe->_hash);
  if (!found)
    return;
  __NSCacheEntry *entry = found->key;
  [taken addObject:entry];
  cache->_totalCost -= entry->_cost;
  hashed_remove(&cache->_entries, entry, entry->_hash);
}

// Needs the lock.
static void takeOldest(NSCache *cache, NSMutableArray *taken) {
  take(cache, cache->_entries.entries[cache->_entries.first].key, taken);
}

// Runs `change` under the lock, evicts what is past the limits, and then tells the delegate of
// everything that went.
static void update(NSCache *cache, void(NS_NOESCAPE ^ change)(NSMutableArray *evicted)) {
  AUTO_RELEASE NSMutableArray *evicted = [NSMutableArray new];
  @synchronized(cache->_lock) {
    change(evicted);
    while ((cache->_countLimit && cache->_entries.count > cache->_countLimit) ||
           (cache->_totalCostLimit && cache->_totalCost > cache->_totalCostLimit))
      takeOldest(cache, evicted);
  }
  for (__NSCacheEntry *entry in evicted) {
    id<NSCacheDelegate> delegate = cache.delegate;
    if ([delegate respondsToSelector:@selector(cache:willEvictObject:)])
      [delegate cache:cache willEvictObject:entry->_object];
    if (isDiscardable(entry->_object))
      [entry->_object discardContentIfPossible];
  }
}

- (NSUInteger)totalCostLimit {
  @synchronized(_lock) {
    return _totalCostLimit;
  }
}

- (void)setTotalCostLimit:(NSUInteger)limit {
  update(self, ^(__unused NSMutableArray *evicted) {
    _totalCostLimit = limit;
  });
}

- (NSUInteger)countLimit {
  @synchronized(_lock) {
    return _countLimit;
  }
}

- (void)setCountLimit:(NSUInteger)limit {
  update(self, ^(__unused NSMutableArray *evicted) {
    _countLimit = limit;
  });
}

- (id)objectForKey:(id)key {
  AUTO_RELEASE __NSCacheEntry *probe = entryCreate(key, nil, 0);
  AUTO_RELEASE __NSCacheEntry *entry = nil;
  @synchronized(_lock) {
    hashed_entry_t *found = hashed_find(&_entries, probe, probe->_hash);
    if (!found)
      return nil;
    entry = [found->key retain];
    hashed_remove(&_entries, entry, entry->_hash);
    hashed_add(&_entries, entry, entry->_hash, nil);
  }
  if (!self.evictsObjectsWithDiscardedContent || !isDiscardable(entry->_object) ||
      ![entry->_object isContentDiscarded])
    return [[entry->_object retain] autorelease];
  [self removeObjectForKey:key];
  return nil;
}

- (void)setObject:(id)object forKey:(id)key {
  [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
  if (!object)
    RAISE_INVALID(@"attempt to insert nil value (key: %@)", key);
  if (!key)
    return;
  AUTO_RELEASE __NSCacheEntry *entry = entryCreate(key, object, cost);
  update(self, ^(NSMutableArray *evicted) {
    take(self, entry, evicted);
    __NSCacheEntry *replaced = evicted.lastObject;
    hashed_add(&_entries, entry, entry->_hash, nil);
    _totalCost += cost;
    if (replaced && replaced->_object == object) // it stays in the cache
      [evicted removeLastObject];
  });
}

- (void)removeObjectForKey:(id)key {
  AUTO_RELEASE __NSCacheEntry *probe = entryCreate(key, nil, 0);
  update(self, ^(NSMutableArray *evicted) {
    take(self, probe, evicted);
  });
}

- (void)removeAllObjects {
  update(self, ^(NSMutableArray *evicted) {
    while (_entries.count)
      takeOldest(self, evicted);
  });
}

@end
