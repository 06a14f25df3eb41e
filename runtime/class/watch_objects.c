// The lives of watched objects. Each of the first ones gets a number, and is followed to its end
// however long the run is. Those past the trace's limit are only counted.
#include "class/watch.h"

#include "class/isa.h"
#include "class/selector.h"

// All under runtimeLock.
static table_t numbers; // of the objects that are being followed, by their disguised addresses
static uint64_t madeCount, destroyedCount;

static uint64_t numberOf(id object) { return (uintptr_t)table_get(&numbers, disguise(object)); }

static void beginFollowing(id object, Class cls, const char *how) {
  madeCount++;
  if (!trace_admits(TRACE_OBJECT_BEGIN))
    return;
  table_add(&numbers, disguise(object))->value = (void *)madeCount;
  traceClass(TRACE_OBJECT_BEGIN, cls, how, madeCount, (uintptr_t)object);
}

static void endFollowing(id object, Class cls, const char *how) {
  destroyedCount++;
  uint64_t number = numberOf(object);
  if (!number)
    return;
  table_remove(&numbers, disguise(object));
  traceClass(TRACE_OBJECT_END, cls, how, number, 0);
}

void watch_allocated(id object, Class cls) {
  if (!watch_wantsObjects(cls))
    return;
  WITH_LOCK(&runtimeLock);
  beginFollowing(object, cls, NULL);
}

void watch_lifeMessage(id object, SEL sel) {
  if (!traceObjectsOf)
    return;
  WITH_LOCK(&runtimeLock);
  uint64_t number = numberOf(object);
  if (!number || (sel != sels.dealloc && !trace_admits(TRACE_OBJECT_MESSAGE)))
    return;
  isa_t isa = isa_load(object);
  traceClass(TRACE_OBJECT_MESSAGE, isa_class(isa), sel_getName(sel), number,
             isa.nonpointer && !isa.has_sidetable_rc ? isa.extra_rc : 0);
}

void watch_isaChanged(id object, Class old, Class cls) {
  if (!old || !cls || old == cls)
    return;
  WITH_LOCK(&runtimeLock);
  bool wasWatched = watch_wantsObjects(old), isWatched = watch_wantsObjects(cls);
  if (isWatched && !wasWatched && !isa_load(object).deallocating)
    beginFollowing(object, cls, "it was given this class");
  bool matters = wasWatched || isWatched || !class_isOrchards(old) || !class_isOrchards(cls) ||
                 watch_wantsMessages(old);
  if (matters && trace_admits(TRACE_ISA_CHANGED))
    trace_write(classRecord(TRACE_ISA_CHANGED, old, numberOf(object), (uintptr_t)cls),
                class_name(old), class_name(cls));
  if (wasWatched && !isWatched && !isa_load(object).deallocating)
    endFollowing(object, old, "it was given another class");
}

void watch_destructed(id object) {
  if (!traceObjectsOf)
    return;
  Class cls = classOf(object);
  WITH_LOCK(&runtimeLock);
  // Only an object with a nonpointer isa, or a number, is sure to have been counted.
  if (numberOf(object) || (watch_wantsObjects(cls) && isa_load(object).nonpointer))
    endFollowing(object, cls, NULL);
}

// It runs after the program's own destructors and exit handlers.
__attribute__((destructor(101))) static void reportCounts(void) {
  if (!isTracing() || !traceObjectsOf)
    return;
  WITH_LOCK(&runtimeLock);
  trace_write((trace_record_t){.kind = TRACE_OBJECT_COUNTS, .values = {madeCount, destroyedCount}},
              "", NULL);
}
