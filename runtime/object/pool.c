#include "object/pool.h"

#include "object/call_site.h"
#include "support/report.h"

#include <Block.h>
#include <pthread.h>

enum {
  FIRST_CAPACITY = 256,
  LARGEST_TO_KEEP = 16384, // entries, when the pools are nearly empty again
  LOOK_BACK = 4,
  MOST_FOLDED = 512, // well within the slack of the count in the isa
};

_Thread_local thread_pools_t pools;

// A boundary is also its pool's token: a serial number, its own index, and a low bit that no object
// has. So a token that is stale, made up or another thread's matches nothing.
static id makeBoundary(size_t index) {
  return (id)((uintptr_t)++pools.lastSerial << 32 | index << 1 | 1);
}
static bool isBoundary(id entry) { return (uintptr_t)entry & 1; }
static size_t boundaryIndex(id boundary) { return (uint32_t)(uintptr_t)boundary >> 1; }
#define MOST_ENTRIES (1UL << 31)

static size_t entryCount(void) {
  return ((uintptr_t)pools.top - (uintptr_t)pools.begin) / sizeof(id);
}
static size_t capacity(void) {
  return ((uintptr_t)pools.end - (uintptr_t)pools.begin) / sizeof(id);
}

static void resize(size_t newCapacity) {
  size_t count = entryCount();
  pools.begin = reallocate(pools.begin, newCapacity * sizeof(id));
  pools.top = pools.begin + count;
  pools.end = pools.begin + newCapacity;
}

static void releaseDownTo(size_t count);

static void drainAtThreadExit(void *unused) {
  (void)unused;
  releaseDownTo(0);
  free(pools.begin);
  pools.begin = pools.top = pools.end = NULL;
}

static pthread_key_t exitKey;

static void createExitKey(void) {
  if (pthread_key_create(&exitKey, drainAtThreadExit) != 0)
    _objc_fatal("no thread-specific key is left for autorelease pools");
}

SLOW_PATH static void makeRoom(void) {
  if (capacity() == MOST_ENTRIES)
    _objc_fatal("this thread's autorelease pools are full, at %zu objects", capacity());
  if (!pools.begin) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static uint32_t threadsSeen;
    pthread_once(&once, createExitKey);
    pthread_setspecific(exitKey, &pools);
    pools.lastSerial = __atomic_add_fetch(&threadsSeen, 1, __ATOMIC_RELAXED) * 0x9e3779b9U;
  }
  resize(pools.begin ? 2 * capacity() : FIRST_CAPACITY);
}

FAST_PATH void append(id entry) {
  if (unlikely(pools.top == pools.end))
    makeRoom();
  *pools.top++ = entry;
}

SLOW_PATH static void settleReturned(void) {
  id object = pools.returned;
  pools.returned = nil;
  objc_autorelease(object);
}

STAGE static void objc_autoreleaseNoPool(id object) {
  reportMisuse(
      options.debugMissingPools,
      "MISSING POOLS: (%p) Object %p of class %s autoreleased with no pool in place - just "
      "leaking - break on objc_autoreleaseNoPool() to debug",
      currentThread(), (void *)object, object_getClassName(object));
}

SLOW_PATH static id rootAutorelease_slow(id object) {
  while (pools.returned)
    settleReturned();
  uintptr_t isa = isa_load(object);
  if (isa & ISA_PACKED ? isa & ISA_DEALLOCATING : class_isMeta(isa_class(isa)))
    return object;
  if (pools.top == pools.begin && options.debugMissingPools)
    objc_autoreleaseNoPool(object);
  else
    append(object);
  return object;
}

FAST_PATH id rootAutorelease(id object, uintptr_t isa) {
  if (unlikely((isa & (ISA_PACKED | ISA_DEALLOCATING)) != ISA_PACKED || pools.returned ||
               pools.top == pools.begin || pools.top == pools.end))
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
  uintptr_t isa = isa_load(object);
  return likely(isa_hasDefaultRR(isa)) ? rootAutorelease(object, isa)
                                       : SEND(id, object, sels.autorelease);
}

id objc_retainAutorelease(id object) { return objc_autorelease(retain(object)); }

// ---- Pushing and popping ----

void *objc_autoreleasePoolPush(void) {
  while (unlikely(pools.returned))
    settleReturned();
  if (unlikely(pools.top == pools.end))
    makeRoom();
  id boundary = makeBoundary(entryCount());
  *pools.top++ = boundary;
  return boundary;
}

// When the object that was just taken off the top is also in the pool a little further down, that
// deepest entry alone can be its last reference. So all the others can go in one atomic step, and
// objects still die in the same order. Returns how many references go now.
static uintptr_t foldRepeats(id object, const id *floor) {
  uintptr_t folded = 0;
  id *deepest = pools.top;
  for (id *entry = pools.top;
       entry > floor && deepest - entry < LOOK_BACK && folded < MOST_FOLDED;) {
    if (*--entry != object)
      continue;
    *deepest = nil;
    deepest = entry;
    folded++;
  }
  return folded ? folded : 1;
}

// A -dealloc may autorelease, push and pop, and so move the array.
static void releaseDownTo(size_t count) {
  for (;;) {
    if (unlikely(pools.returned)) {
      settleReturned();
      continue;
    }
    if (entryCount() <= count)
      return;
    id object = *--pools.top;
    *pools.top = nil; // or a leak checker would take the object for reachable
    if (!object || isBoundary(object))
      continue;
    uintptr_t isa = isa_load(object);
    if (unlikely(!isa_hasDefaultRR(isa) || !isa_countsInline(isa)))
      objc_release(object);
    else if (rootReleaseInline(object, isa,
                               isa_count(isa) > 2 ? foldRepeats(object, pools.begin + count) : 1))
      deallocate(object);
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
  releaseDownTo(index);
  if (unlikely(capacity() > LARGEST_TO_KEEP && entryCount() < capacity() / 8))
    resize(entryCount() > LARGEST_TO_KEEP / 2 ? 2 * entryCount() : LARGEST_TO_KEEP);
}

void _objc_autoreleasePoolPrint(void) {
  while (pools.returned)
    settleReturned();
  _objc_inform("##############");
  _objc_inform("AUTORELEASE POOLS for thread %p", currentThread());
  _objc_inform("%zu releases pending.", entryCount());
  for (id *entry = pools.begin; entry != pools.top; entry++)
    if (isBoundary(*entry))
      _objc_inform("[%p]  ################  POOL %p", (void *)entry, (void *)*entry);
    else if (*entry)
      _objc_inform("[%p]  %#16lx  %s", (void *)entry, (uintptr_t)*entry,
                   object_getClassName(*entry));
  _objc_inform("##############");
}

// ---- The handoff ----

// A reference does not keep these alive, so they could be gone before they were settled.
static bool ignoresReferences(uintptr_t isa) {
  return isa & ISA_PACKED
             ? isa & ISA_DEALLOCATING
             : class_isMeta(isa_class(isa)) || isa_class(isa) == (Class)_NSConcreteStackBlock;
}

id autoreleaseReturned_slow(id object, const void *returnAddress) {
  while (pools.returned)
    settleReturned();
  // An override of -autorelease would see a late message, so it gets one now unless the caller
  // looks as if it is about to claim. The same goes for the report of a missing pool.
  uintptr_t isa = isa_load(object);
  bool observable = !isa_hasDefaultRR(isa) || options.debugMissingPools;
  if (ignoresReferences(isa) || (observable && !nextCallsReturnAddress(returnAddress)))
    return objc_autorelease(object);
  if (!pools.begin)
    makeRoom(); // so that the thread's exit settles it
  pools.returned = object;
  pools.returnAddress = returnAddress;
  return object;
}

id objc_autoreleaseReturnValue(id object) {
  return autoreleaseReturned(object, __builtin_return_address(0));
}

id objc_retainAutoreleaseReturnValue(id object) {
  return autoreleaseReturned(retain(object), __builtin_return_address(0));
}

// Matching the object is not enough. Code without ARC may have been given it and be counting on the
// pool, and some later call may have returned the same object without a reference.
FAST_PATH bool claimAdjacent(id object, const void *returnAddress) {
  uintptr_t distance = (uintptr_t)returnAddress - (uintptr_t)pools.returnAddress;
  if (unlikely(object != pools.returned || distance > ADJACENT_CALL_DISTANCE))
    return false;
  pools.returned = nil;
  return true;
}

static bool claimDistant(id object, const void *returnAddress) {
  if (!object || object != pools.returned ||
      nextCallsReturnAddress(pools.returnAddress) != returnAddress)
    return false;
  pools.returned = nil;
  return true;
}

SLOW_PATH static id claimOrRetain_slow(id object, const void *returnAddress) {
  return claimDistant(object, returnAddress) ? object : retain(object);
}

FAST_PATH id claimOrRetain(id object, const void *returnAddress) {
  if (claimAdjacent(object, returnAddress))
    return object;
  return object == pools.returned ? claimOrRetain_slow(object, returnAddress) : retain(object);
}

id objc_retainAutoreleasedReturnValue(id object) {
  return claimOrRetain(object, __builtin_return_address(0));
}

id objc_claimAutoreleasedReturnValue(id object) {
  return claimOrRetain(object, __builtin_return_address(0));
}

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  const void *returnAddress = __builtin_return_address(0);
  if (claimAdjacent(object, returnAddress) || claimDistant(object, returnAddress))
    release(object);
  return object;
}
