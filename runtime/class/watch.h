// Watching classes, for `orchard-inspect --run --messages` and `--objects`.
//
// No fast path ever asks whether a trace is on. A watched class is instead put in a state that
// keeps it off the fast paths, and the slow ones do the recording:
//
//  - Its cache is filled as usual, but each key has KEY_WATCHED set. Neither objc_msgSend nor a
//    probe matches such a key, so every send arrives in dispatch/traced_send.c.
//  - It lacks some FAST_DEFAULT flags, as if it overrode those methods, so that what the runtime
//    would have done without a message is sent as one.
//
// Call these only if isTracing().
#ifndef ORCHARD_CLASS_WATCH_H
#define ORCHARD_CLASS_WATCH_H

#include "class/class.h"

// Whether messages to the class are wanted, and whether the lives of its instances are.
bool watch_wantsMessages(Class cls);
bool watch_wantsObjects(Class cls);

// Whether its sends must still be kept from matching the cache. They go back to full speed once
// the trace has as many as it takes.
bool watch_divertsSends(Class cls);

// The FAST_DEFAULT flags that the class must do without.
uint16_t watch_withheldFlags(Class cls);

// ---- Changes. These need runtimeLock. ----

void watch_bucketWillChange(Class cls, const bucket_t *bucket, uintptr_t newKey);
void watch_cacheGrew(Class cls);
// Takes the arguments of flushCachesOfSelector. A null selector means all.
void watch_willFlush(Class top, SEL sel);
// `owner` is null if it is not known.
void watch_swizzled(Class owner, Method method, IMP old, IMP imp);

// ---- Objects. These take runtimeLock. ----

void watch_allocated(id object, Class cls);
// One of the messages that count references, or -dealloc, is about to be delivered.
void watch_lifeMessage(id object, SEL sel);
void watch_isaChanged(id object, Class old, Class cls);
void watch_destructed(id object);

#endif
