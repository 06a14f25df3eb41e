// The method cache: each class's cache_t remembers which IMP a selector led to, so that the next
// send need not search. Sends read it without a lock (see bucket_t), and writers hold runtimeLock.
//
// A reader can be preempted between any two of its loads, also in a probe that was inlined into a
// program, where the runtime cannot restart it. So nothing is ever taken from under a reader:
//
//  - A bucket belongs to one selector for good. Invalidating it sets a bit in the key, so that it
//    stops matching; a reader that had matched already calls a method of that same selector.
//  - A table is replaced only by one twice its size, and is freed only with its class. The old
//    tables together are smaller than the live one.
#ifndef ORCHARD_CLASS_CACHE_H
#define ORCHARD_CLASS_CACHE_H

#include "class/class.h"
#include "class/selector.h"

// Bits of a key, above any address: KEY_MISSING, one that says to look the method up again, and one
// that makes a good entry look like a miss, so that its sends can be traced (see watch.h).
#define KEY_STALE (1ULL << 63)
#define KEY_WATCHED (1ULL << 61)
#define KEY_STATE (KEY_STALE | KEY_MISSING | KEY_WATCHED)

OBJC_EXPORT const bucket_t _objc_empty_cache[2];

// A search runs forward from the home bucket and never wraps around. These many buckets follow the
// last home, and the final one stays empty.
enum { CACHE_TAIL = 3 };

// Without the lock. Says whether the cache knows the answer, which is null for a missing method.
FAST_PATH bool cache_lookUp(Class cls, SEL sel, IMP *imp) {
  uint32_t offset = sel_hash(sel) & load_acquire(&cls->cache.mask);
  for (bucket_t *bucket = (bucket_t *)((char *)load_acquire(&cls->cache.buckets) + offset);;
       bucket++) {
    uintptr_t key = load_acquire(&bucket->key);
    if (likely(key == (uintptr_t)sel)) {
      *imp = load_relaxed(&bucket->imp);
      return true;
    }
    if (!key || key == ((uintptr_t)sel | KEY_MISSING)) {
      *imp = NULL;
      return key;
    }
  }
}

// The number of home buckets; zero while the class has no table of its own.
static inline uint32_t cache_capacity(Class cls) {
  return cls->cache.mask ? cls->cache.mask / BUCKET_SIZE + 1 : 0;
}

// Visits each bucket that has a key, in any state. Needs runtimeLock, as all that follows does.
#define CACHE_FOR_EACH(bucket, cls)                                                                \
  for (bucket_t *bucket = (cls)->cache.buckets;                                                    \
       (cls)->cache.mask && bucket < (cls)->cache.buckets + cache_capacity(cls) + CACHE_TAIL;      \
       bucket++)                                                                                   \
    if (bucket->key)

// Remembers the answer: an IMP, or null for a missing method.
void cache_fill(Class cls, SEL sel, IMP imp);

// Forget one selector, or all, in a class and its descendants. A null `top` means every class.
void flushCachesOfSelector(Class top, SEL sel);
void flushCaches(Class top);

void cache_destroy(Class cls);

#endif
