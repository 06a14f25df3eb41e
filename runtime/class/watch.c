// Which classes are watched, and the records of what changes in their caches and methods.
#include "class/watch.h"

#include "class/cache.h"
#include "class/method_list.h"
#include "class/tree.h"

#include <fnmatch.h>

static bool isNamed(Class cls, const char *pattern) {
  return fnmatch(pattern, class_name(cls), 0) == 0;
}

bool watch_wantsMessages(Class cls) {
  return traceMessagesOf &&
         (*traceMessagesOf ? isNamed(cls, traceMessagesOf) : !class_isOrchards(cls));
}

bool watch_wantsObjects(Class cls) {
  if (!traceObjectsOf || !cls || class_isMeta(cls))
    return false;
  while (cls && !isNamed(cls, traceObjectsOf))
    cls = class_superclass(cls);
  return cls;
}

bool watch_divertsSends(Class cls) {
  return watch_wantsObjects(cls) ||
         (watch_wantsMessages(cls) && !trace_isPastLimit(TRACE_SEND_HIT));
}

// Optimized code calls objc_opt_class and its kin where other code sends a message. Without
// FAST_DEFAULT_CORE they send it too, so a trace is the same at every level.
uint16_t watch_withheldFlags(Class cls) {
  return (watch_wantsMessages(cls) ? FAST_DEFAULT_CORE : 0) |
         (watch_wantsObjects(cls) ? FAST_DEFAULT_RR | FAST_DEFAULT_DEALLOC : 0);
}

// ---- Caches ----

static void traceBucket(Class cls, const bucket_t *bucket, uintptr_t key) {
  trace_bucket_state state = key & KEY_STALE     ? TRACE_BUCKET_STALE
                             : key & KEY_MISSING ? TRACE_BUCKET_MISSING
                                                 : TRACE_BUCKET_FILLED;
  if (trace_admits(TRACE_BUCKET_CHANGED))
    traceClass(TRACE_BUCKET_CHANGED, cls, (const char *)(key & ~KEY_STATE),
               (uint64_t)(bucket - cls->cache.buckets), state);
}

void watch_bucketWillChange(Class cls, const bucket_t *bucket, uintptr_t newKey) {
  ASSERT_LOCKED(&runtimeLock);
  if ((bucket->key ^ newKey) & ~KEY_WATCHED && watch_wantsMessages(cls))
    traceBucket(cls, bucket, newKey);
}

void watch_cacheGrew(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  if (watch_wantsMessages(cls))
    CACHE_FOR_EACH (bucket, cls)
      traceBucket(cls, bucket, bucket->key);
}

void watch_willFlush(Class top, SEL sel) {
  ASSERT_LOCKED(&runtimeLock);
  if (!traceMessagesOf || trace_isPastLimit(TRACE_BUCKET_CHANGED))
    return;
  // As flushCachesOfSelector does, take "below an initialized root" to mean everywhere.
  if (sel && top && !top->superclass && class_isInitialized(top))
    top = Nil;
  FOR_EACH_DESCENDANT (walk, top)
    CACHE_FOR_EACH (bucket, walk.current)
      if (!sel || (bucket->key & ~KEY_STATE) == (uintptr_t)sel)
        watch_bucketWillChange(walk.current, bucket, bucket->key | KEY_STALE);
}

// ---- Methods ----

static Class searchForOwner(Method method) {
  FOR_EACH_DESCENDANT (walk, Nil) {
    list_array_t lists = class_methods(walk.current);
    for (uint32_t i = 0; i < lists.count; i++)
      if (list_holds(listArray_at(&lists, i), method))
        return walk.current;
  }
  return Nil;
}

void watch_swizzled(Class owner, Method method, IMP old, IMP imp) {
  ASSERT_LOCKED(&runtimeLock);
  if (!trace_admits(TRACE_METHOD_SWIZZLED))
    return;
  if (!owner)
    owner = searchForOwner(method);
  if (owner)
    traceClass(TRACE_METHOD_SWIZZLED, owner, method_name(method), (uintptr_t)old, (uintptr_t)imp);
}
