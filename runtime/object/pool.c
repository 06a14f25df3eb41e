#include "object/pool.h"

#include "object/handoff.h"
#include "object/pool_folding.h"
#include "support/report.h"

#include <pthread.h>

enum {
  FIRST_CAPACITY = 256,
  LARGEST_TO_KEEP = 16384, // entries, when the pools are nearly empty again
};
#define MOST_ENTRIES (1UL << 31)

_Thread_local thread_pools_t pools;

static size_t entryCount(void) {
  return ((uintptr_t)pools.top - (uintptr_t)pools.begin) / sizeof(id);
}
static size_t capacity(void) {
  return ((uintptr_t)pools.end - (uintptr_t)pools.begin) / sizeof(id);
}

static void makeRoom(void);
static void resize(size_t newCapacity);

// A boundary is also the token that pushing returns. It holds a serial number, its own index, and a
// low bit that no object has. So a token that is stale, made up or another thread's matches
// nothing.
static id makeBoundary(size_t index) {
  return (id)((uintptr_t)++pools.lastSerial << 32 | index << 1 | 1);
}
static bool isBoundary(id entry) { return (uintptr_t)entry & 1; }
static size_t boundaryIndex(id boundary) { return (uint32_t)(uintptr_t)boundary >> 1; }

// ---- Pushing and popping ----

void *objc_autoreleasePoolPush(void) {
  handoff_settle();
  if (unlikely(pools.top == pools.end))
    makeRoom();
  id boundary = makeBoundary(entryCount());
  *pools.top++ = boundary;
  return boundary;
}

// Releases from the top until `count` entries are left. A -dealloc may autorelease, push and pop,
// and so move the array: nothing is remembered from one round to the next.
static void releaseUntil(size_t count) {
  for (handoff_settle(); entryCount() > count; handoff_settle()) {
    id object = *--pools.top;
    *pools.top = nil; // or a leak checker would take the object for reachable
    if (!object || isBoundary(object))
      continue;
    isa_t isa = isa_load(object);
    if (unlikely(hasCustomRR(isa) || !isa_hasWholeCount(isa)))
      objc_release(object);
    else if (rootRelease(object, isa, foldRepeats(object, isa, pools.begin + count)))
      performDealloc(object);
  }
}

STAGE static _Noreturn void objc_autoreleasePoolInvalid(const void *token) {
  _objc_inform(
      "Invalid or prematurely-freed autorelease pool %p. Set a breakpoint on "
      "objc_autoreleasePoolInvalid to debug. It was popped already, or not pushed by this thread.",
      token);
  _objc_fatal("Invalid autorelease pools are a fatal error");
}

void objc_autoreleasePoolPop(void *token) {
  size_t index = boundaryIndex(token);
  if (unlikely(!isBoundary(token) || index >= entryCount() || pools.begin[index] != token))
    objc_autoreleasePoolInvalid(token);
  releaseUntil(index);
  if (unlikely(capacity() > LARGEST_TO_KEEP && entryCount() < capacity() / 8))
    resize(entryCount() > LARGEST_TO_KEEP / 2 ? 2 * entryCount() : LARGEST_TO_KEEP);
}

// ---- Autoreleasing ----

STAGE static void objc_autoreleaseNoPool(id object) {
  reportMisuse(
      options.debugMissingPools,
      "MISSING POOLS: (%p) Object %p of class %s autoreleased with no pool in place - just "
      "leaking - break on objc_autoreleaseNoPool() to debug",
      currentThread(), (void *)object, object_getClassName(object));
}

// With no pool in place, the object stays until the thread exits.
SLOW_PATH static id rootAutorelease_slow(id object) {
  handoff_settle();
  isa_t isa = isa_load(object);
  if (isa.deallocating || isa_isOfClassObject(isa))
    return object;
  if (pools.top == pools.begin && options.debugMissingPools) {
    objc_autoreleaseNoPool(object);
    return object;
  }
  if (pools.top == pools.end)
    makeRoom();
  *pools.top++ = object;
  return object;
}

FAST_PATH id rootAutorelease(id object, isa_t isa) {
  if (unlikely(!isa_isLiveNonpointer(isa) || handoff.object || pools.top == pools.begin ||
               pools.top == pools.end))
    return rootAutorelease_slow(object);
  *pools.top++ = object;
  return object;
}

id _objc_rootAutorelease(id object) {
  return isTagged(object) ? object : rootAutorelease(object, isa_load(object));
}

id objc_autorelease(id object) {
  if (unlikely(isTaggedOrNil(object)))
    return object;
  isa_t isa = isa_load(object);
  return unlikely(hasCustomRR(isa)) ? SEND(id, object, sels.autorelease)
                                    : rootAutorelease(object, isa);
}

id objc_retainAutorelease(id object) { return objc_autorelease(retain(object)); }

void _objc_autoreleasePoolPrint(void) {
  handoff_settle();
  _objc_inform("##############");
  _objc_inform("AUTORELEASE POOLS for thread %p", currentThread());
  _objc_inform("%zu releases pending.", entryCount());
  // The array is shown as objc4's only page, which is both the newest and the oldest.
  if (pools.begin)
    _objc_inform("[%p]  ................  PAGE  (hot) (cold)", (void *)pools.begin);
  for (id *entry = pools.begin; entry != pools.top; entry++)
    if (isBoundary(*entry))
      _objc_inform("[%p]  ################  POOL %p", (void *)entry, (void *)entry);
    else if (*entry)
      _objc_inform("[%p]  %#16lx  %s", (void *)entry, (uintptr_t)*entry,
                   object_getClassName(*entry));
  _objc_inform("##############");
}

// ---- The array's memory ----

static void resize(size_t newCapacity) {
  size_t count = entryCount();
  pools.begin = reallocate(pools.begin, newCapacity * sizeof(id));
  pools.top = pools.begin + count;
  pools.end = pools.begin + newCapacity;
}

static void drainAtThreadExit(void *unused) {
  (void)unused;
  releaseUntil(0);
  free(pools.begin);
  pools.begin = pools.top = pools.end = NULL;
}

static pthread_key_t exitKey;

static void createExitKey(void) {
  if (pthread_key_create(&exitKey, drainAtThreadExit) != 0)
    _objc_fatal("no thread-specific key is left for autorelease pools");
}

void pools_prepareThread(void) {
  if (pools.begin)
    return;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, createExitKey);
  pthread_setspecific(exitKey, &pools);
  // Each thread starts its serial numbers far from the others', so that their tokens differ.
  static uint32_t threadsSeen;
  pools.lastSerial = __atomic_add_fetch(&threadsSeen, 1, __ATOMIC_RELAXED) * 0x9e3779b9U;
  resize(FIRST_CAPACITY);
}

SLOW_PATH static void makeRoom(void) {
  if (capacity() == MOST_ENTRIES)
    _objc_fatal("this thread's autorelease pools are full, at %zu objects", capacity());
  if (pools.begin)
    resize(2 * capacity());
  else
    pools_prepareThread();
}
