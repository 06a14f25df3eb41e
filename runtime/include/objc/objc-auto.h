// What is left of garbage collection, for code that still asks about it. There is no collector, as
// on a Mac since 10.12, so each function does what it would do in a program that runs without one.
#ifndef ORCHARD_OBJC_AUTO_H
#define ORCHARD_OBJC_AUTO_H

#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

#if defined(OBJC_SILENCE_GC_DEPRECATIONS) && OBJC_SILENCE_GC_DEPRECATIONS
#define ORCHARD_GC_FUNCTION ORCHARD_INLINE
#else
#define ORCHARD_GC_FUNCTION OBJC_DEPRECATED("there is no garbage collector") ORCHARD_INLINE
#endif

enum {
  OBJC_RATIO_COLLECTION = 0,
  OBJC_GENERATIONAL_COLLECTION = 1,
  OBJC_FULL_COLLECTION = 2,
  OBJC_EXHAUSTIVE_COLLECTION = 3,
  OBJC_COLLECT_IF_NEEDED = 8,
  OBJC_WAIT_UNTIL_DONE = 16,
};
enum { OBJC_CLEAR_RESIDENT_STACK = 1 };

// ---- Questions and requests to the collector ----

ORCHARD_GC_FUNCTION BOOL objc_collectingEnabled(void) { return NO; }
ORCHARD_GC_FUNCTION BOOL objc_collecting_enabled(void) { return NO; }
ORCHARD_GC_FUNCTION void *objc_collectableZone(void) { return NULL; }
ORCHARD_GC_FUNCTION BOOL objc_is_finalized(void *object) { return (void)object, NO; }
ORCHARD_GC_FUNCTION void objc_collect(unsigned long options) { (void)options; }
ORCHARD_GC_FUNCTION void objc_clear_stack(unsigned long options) { (void)options; }
ORCHARD_GC_FUNCTION void objc_setCollectionThreshold(size_t bytes) { (void)bytes; }
ORCHARD_GC_FUNCTION void objc_set_collection_threshold(size_t bytes) { (void)bytes; }
ORCHARD_GC_FUNCTION void objc_setCollectionRatio(size_t ratio) { (void)ratio; }
ORCHARD_GC_FUNCTION void objc_set_collection_ratio(size_t ratio) { (void)ratio; }
ORCHARD_GC_FUNCTION void objc_finalizeOnMainThread(Class cls) { (void)cls; }
ORCHARD_GC_FUNCTION void objc_startCollectorThread(void) {}
ORCHARD_GC_FUNCTION void objc_start_collector_thread(void) {}
ORCHARD_GC_FUNCTION void objc_registerThreadWithCollector(void) {}
ORCHARD_GC_FUNCTION void objc_unregisterThreadWithCollector(void) {}
ORCHARD_GC_FUNCTION void objc_assertRegisteredThreadWithCollector(void) {}

// ---- Reads and writes that the collector had to see ----

ORCHARD_GC_FUNCTION void *objc_memmove_collectable(void *to, const void *from, size_t size) {
  return memmove(to, from, size);
}

#if !__has_feature(objc_arc)
ORCHARD_GC_FUNCTION id objc_allocate_object(Class cls, int extraBytes) {
  return class_createInstance(cls, (size_t)extraBytes);
}
ORCHARD_GC_FUNCTION id objc_read_weak(id *location) { return *location; }
ORCHARD_GC_FUNCTION id objc_assign_ivar(id value, id object, ptrdiff_t offset) {
  return *(id *)((uintptr_t)object + (uintptr_t)offset) = value;
}

#define ORCHARD_GC_ASSIGN(name)                                                                    \
  ORCHARD_GC_FUNCTION id name(id value, id *location) { return *location = value; }
ORCHARD_GC_ASSIGN(objc_assign_strongCast)
ORCHARD_GC_ASSIGN(objc_assign_global)
ORCHARD_GC_ASSIGN(objc_assign_threadlocal)
ORCHARD_GC_ASSIGN(objc_assign_weak)
#undef ORCHARD_GC_ASSIGN

#define ORCHARD_GC_SWAP(name)                                                                      \
  ORCHARD_GC_FUNCTION BOOL name(id expected, id desired, volatile id *location) {                  \
    return __sync_bool_compare_and_swap((void *volatile *)location, (void *)expected,              \
                                        (void *)desired);                                          \
  }
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapPtr)
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapPtrBarrier)
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapGlobal)
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapGlobalBarrier)
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapInstanceVariable)
ORCHARD_GC_SWAP(objc_atomicCompareAndSwapInstanceVariableBarrier)
#undef ORCHARD_GC_SWAP
#endif

#undef ORCHARD_GC_FUNCTION

#endif
