#include "class/cache.h"

#include "class/tree.h"
#include "support/report.h"

enum {
  FIRST_CAPACITY = 8,
  // A table up to this size grows early to keep each selector within reach of an inlined probe.
  SMALL_CAPACITY = 256,
  LARGEST_CAPACITY = 1 << 27,
};

const bucket_t _objc_empty_cache[2] __attribute__((aligned(BUCKET_SIZE)));

// Compilers for Apple's older systems put its address in each class. Nothing reads it.
OBJC_VISIBLE const void *const _objc_empty_vtable = NULL;

typedef struct cache_table_t {
  struct cache_table_t *previous; // the one that it replaced
  uint32_t occupied;
  uint32_t liveIndex;
  bucket_t buckets[];
} cache_table_t;

// Every class's current table. Invalidating a selector everywhere reads this array and one bucket
// of each table, and no class.
typedef struct live_table_t {
  cache_table_t *table;
  uint32_t mask;
} live_table_t;

static live_table_t *live;
static uint32_t liveCount, liveCapacity;

static cache_table_t *tableOf(Class cls) {
  return cls->cache.mask
             ? (cache_table_t *)((char *)cls->cache.buckets - offsetof(cache_table_t, buckets))
             : NULL;
}

static size_t tableBytes(uint32_t capacity) {
  return sizeof(cache_table_t) + ((size_t)capacity + CACHE_TAIL) * sizeof(bucket_t);
}

static bucket_t *homeOf(cache_table_t *table, uint32_t mask, SEL sel) {
  return &table->buckets[(sel_hash(sel) & mask) / BUCKET_SIZE];
}

// The selector's bucket in any state, or the empty one where it would go.
static bucket_t *findBucket(cache_table_t *table, uint32_t mask, SEL sel) {
  bucket_t *bucket = homeOf(table, mask, sel);
  while (bucket->key && (bucket->key & ~KEY_STATE) != (uintptr_t)sel)
    bucket++;
  return bucket;
}

static bucket_t *finalBucket(cache_table_t *table, uint32_t mask) {
  return &table->buckets[mask / BUCKET_SIZE + CACHE_TAIL];
}

// Fails if the entries run off the end of the new table.
static bool copyEntries(Class cls, cache_table_t *table, uint32_t mask) {
  for (bucket_t *old = cls->cache.buckets;
       cls->cache.mask && old < finalBucket(tableOf(cls), cls->cache.mask); old++) {
    if (!old->key || old->key & KEY_STALE)
      continue;
    bucket_t *bucket = findBucket(table, mask, (SEL)(old->key & ~KEY_STATE));
    if (bucket == finalBucket(table, mask))
      return false;
    *bucket = *old;
    table->occupied++;
  }
  return true;
}

static void publish(Class cls, cache_table_t *table, uint32_t mask) {
  table->previous = tableOf(cls);
  table->liveIndex = table->previous ? table->previous->liveIndex : liveCount++;
  if (liveCount > liveCapacity) {
    liveCapacity = 2 * liveCount;
    live = reallocate(live, liveCapacity * sizeof *live);
  }
  live[table->liveIndex] = (live_table_t){table, mask};
  // A reader that sees the new mask must see the new buckets.
  store_release(&cls->cache.buckets, &table->buckets[0]);
  store_release(&cls->cache.mask, mask);
}

static void grow(Class cls) {
  for (uint32_t capacity = cls->cache.mask ? 2 * cache_capacity(cls) : FIRST_CAPACITY;;
       capacity *= 2) {
    if (capacity > LARGEST_CAPACITY)
      _objc_fatal("class %s was sent more different messages than its cache can hold",
                  class_name(cls));
    uint32_t mask = (capacity - 1) * BUCKET_SIZE;
    cache_table_t *table = allocateZeroed(tableBytes(capacity));
    if (copyEntries(cls, table, mask)) {
      publish(cls, table, mask);
      traceClass(TRACE_CACHE_GROWN, cls, NULL, tableBytes(capacity), capacity);
      return;
    }
    free(table);
  }
}

// The selector's bucket, claimed if it had none; or null if the table should grow first.
static bucket_t *claimBucket(Class cls, SEL sel) {
  cache_table_t *table = tableOf(cls);
  if (!table)
    return NULL;
  bucket_t *bucket = findBucket(table, cls->cache.mask, sel);
  if (bucket->key)
    return bucket;
  uint32_t capacity = cache_capacity(cls);
  bool farFromHome = bucket - homeOf(table, cls->cache.mask, sel) > 1;
  if (bucket == finalBucket(table, cls->cache.mask) || table->occupied >= capacity / 4 * 3 ||
      (farFromHome && capacity <= SMALL_CAPACITY && table->occupied >= capacity / 4))
    return NULL;
  table->occupied++;
  return bucket;
}

void cache_fill(Class cls, SEL sel, IMP imp) {
  bucket_t *bucket;
  while (!(bucket = claimBucket(cls, sel)))
    grow(cls);
  // A missing method leaves the old IMP, for a reader that matched the key before.
  if (imp)
    store_relaxed(&bucket->imp, imp);
  store_release(&bucket->key, (uintptr_t)sel | (imp ? 0 : KEY_MISSING));
}

static void invalidate(bucket_t *bucket) {
  if (bucket->key)
    store_relaxed(&bucket->key, bucket->key | KEY_STALE);
}

void cache_invalidateSelector(Class top, SEL sel) {
  if (top && top->superclass) {
    FOR_EACH_DESCENDANT (walk, top)
      if (walk.current->cache.mask)
        invalidate(findBucket(tableOf(walk.current), walk.current->cache.mask, sel));
    return;
  }
  // Below a root is nearly every class, and one entry too many costs only a lookup.
  if (top && !class_isInitialized(top))
    return;
  for (uint32_t i = 0; i < liveCount; i++)
    invalidate(findBucket(live[i].table, live[i].mask, sel));
}

void cache_invalidateAll(Class top) {
  FOR_EACH_DESCENDANT (walk, top) {
    Class cls = walk.current;
    for (bucket_t *bucket = cls->cache.buckets;
         cls->cache.mask && bucket < finalBucket(tableOf(cls), cls->cache.mask); bucket++)
      invalidate(bucket);
  }
}

void cache_destroy(Class cls) {
  cache_table_t *table = tableOf(cls);
  if (!table)
    return;
  live[table->liveIndex] = live[--liveCount];
  live[table->liveIndex].table->liveIndex = table->liveIndex;
  while (table) {
    cache_table_t *previous = table->previous;
    free(table);
    table = previous;
  }
}
