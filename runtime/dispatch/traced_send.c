// A send to a watched class takes the same steps as any other, here in C: look in the cache, and
// on a miss call lookUpImpOrForward. Each outcome is written to the trace.
#include "dispatch/traced_send.h"

#include "class/cache_table.h"
#include "class/isa.h"
#include "class/methods.h"
#include "class/realize.h"
#include "dispatch/lookup.h"

// The class whose own lists have the method, or Nil.
static Class ownerOf(Class cls, SEL sel) {
  while (cls && !getMethodNoSuper_nolock(cls, sel))
    cls = cls->superclass;
  return cls;
}

static void traceSend(trace_kind kind, id receiver, SEL sel, Class cls, IMP imp) {
  trace_record_t record = classRecord(kind, cls, imp ? (uintptr_t)ownerOf(cls, sel) : 0,
                                      imp == _objc_msgForward ? 0 : (uintptr_t)imp);
  record.values[2] = (uintptr_t)receiver;
  record.threw = kind == TRACE_SEND_ANSWERED && !imp;
  record.isSuper = classOf(receiver) != cls;
  trace_write(record, class_name(cls), sel_getName(sel));
}

// ---- The messages that make up an object's life ----

static bool isLifeMessage(SEL sel) {
  return sel == sels.retain || sel == sels.release || sel == sels.autorelease ||
         sel == sels.dealloc || sel == sels.allowsWeakReference || sel == sels.retainWeakReference;
}

// NSObject's own method, if the message is one that is sent only because the object is watched.
// Those stay out of the cache and out of the record of sends.
static IMP defaultLifeMethod(SEL sel, Class cls) {
  if (!isLifeMessage(sel) && sel != sels.tryRetain && sel != sels.isDeallocating)
    return NULL;
  WITH_LOCK(&runtimeLock);
  return class_isInitialized(cls) && ownerOf(cls, sel) == &NSObjectClass
             ? method_imp(getMethodNoSuper_nolock(&NSObjectClass, sel))
             : NULL;
}

// ---- Hits and misses ----

static IMP lookInCache(id receiver, SEL sel, Class cls) {
  WITH_LOCK(&runtimeLock);
  const bucket_t *bucket = tableOf(cls) ? findBucket(tableOf(cls), cls->cache.mask, sel) : NULL;
  if (!bucket || !bucket->key || bucket->key & KEY_STALE)
    return NULL;
  IMP imp = bucket->key & KEY_MISSING ? _objc_msgForward : bucket->imp;
  if (watch_wantsMessages(cls) && trace_admits(TRACE_SEND_HIT))
    traceSend(TRACE_SEND_HIT, receiver, sel, cls, imp);
  else if (bucket->key & KEY_WATCHED && !watch_divertsSends(cls))
    cache_fill(cls, sel, imp); // which leaves a plain key
  return imp;
}

typedef struct miss_t {
  id receiver;
  SEL sel;
  Class cls;
  IMP imp; // null if +initialize or a resolver threw
} miss_t;

static void endMiss(const miss_t *miss) {
  WITH_LOCK(&runtimeLock);
  traceSend(TRACE_SEND_ANSWERED, miss->receiver, miss->sel, miss->cls, miss->imp);
}

static IMP lookUpAndTrace(id receiver, SEL sel, Class cls) {
  traceSend(TRACE_SEND_MISS, receiver, sel, cls, NULL);
  miss_t miss AT_SCOPE_END(endMiss) = {receiver, sel, cls, NULL};
  miss.imp = lookUpImpOrForward(receiver, sel, cls, LOOKUP_INITIALIZE | LOOKUP_RESOLVER);
  return miss.imp;
}

IMP tracedSend_lookUp(id receiver, SEL sel, Class cls) {
  checkIsKnownClass(cls);
  if (!receiver) // objc_msgSendSuper does not stop at nil
    return NULL;
  bool followsObject = watch_wantsObjects(cls) && !isTagged(receiver);
  if (!followsObject && !watch_wantsMessages(cls))
    return NULL;
  // An override's message to super is the same event again.
  if (followsObject && isLifeMessage(sel) && classOf(receiver) == cls)
    watch_lifeMessage(receiver, sel);

  IMP imp = followsObject ? defaultLifeMethod(sel, cls) : NULL;
  if (!imp)
    imp = lookInCache(receiver, sel, cls);
  if (!imp && watch_wantsMessages(cls) && trace_admits(TRACE_SEND_MISS))
    imp = lookUpAndTrace(receiver, sel, cls);
  return imp;
}

// ---- When there is no method ----

void tracedSend_resolved(Class cls, SEL sel, SEL resolver, bool answer) {
  if (watch_wantsMessages(cls) && trace_admits(TRACE_RESOLVER_ASKED))
    traceClass(TRACE_RESOLVER_ASKED, cls, sel_getName(sel), answer,
               resolver == sels.resolveClassMethod);
}

void tracedSend_forwarded(Class cls, SEL sel, trace_forwarding how, id target) {
  if (watch_wantsMessages(cls) && trace_admits(TRACE_FORWARDED))
    traceClass(TRACE_FORWARDED, cls, sel_getName(sel), how,
               target ? (uintptr_t)classOf(target) : 0);
}
