// The memory behind a cache_t, for cache.c and cache_flush.c.
#ifndef ORCHARD_CLASS_CACHE_TABLE_H
#define ORCHARD_CLASS_CACHE_TABLE_H

#include "class/cache.h"

typedef struct cache_table_t {
  struct cache_table_t *previous; // the one that it replaced
  uint32_t occupied;
  uint32_t liveIndex; // its place in cache_flush.c's list
  bucket_t buckets[];
} cache_table_t;

// Null while the class has only the shared empty cache.
static inline cache_table_t *tableOf(Class cls) {
  return cls->cache.mask
             ? (cache_table_t *)((char *)cls->cache.buckets - offsetof(cache_table_t, buckets))
             : NULL;
}

// Where the search for a selector begins.
static inline bucket_t *homeBucket(cache_table_t *table, uint32_t mask, SEL sel) {
  return &table->buckets[(sel_hash(sel) & mask) / BUCKET_SIZE];
}

// The one that always stays empty, so that every search ends.
static inline bucket_t *finalBucket(cache_table_t *table, uint32_t mask) {
  return &table->buckets[mask / BUCKET_SIZE + CACHE_TAIL];
}

// The selector's bucket in any state, or the empty one where it would go.
static inline bucket_t *findBucket(cache_table_t *table, uint32_t mask, SEL sel) {
  bucket_t *bucket = homeBucket(table, mask, sel);
  while (bucket->key && (bucket->key & ~KEY_STATE) != (uintptr_t)sel)
    bucket++;
  return bucket;
}

// The list of every class's current table. A new table takes the place of its `previous`.
void liveTables_add(cache_table_t *table, uint32_t mask);
void liveTables_remove(const cache_table_t *table);

#endif
