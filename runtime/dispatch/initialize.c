// A class is initialized after its superclass. The first thread to arrive claims it and calls
// +initialize with no lock held. Others that arrive meanwhile sleep until it has finished.
#include "dispatch/initialize.h"

#include "class/overrides.h"
#include "class/realize.h"
#include "class/registry.h"
#include "dispatch/lookup.h"
#include "support/report.h"

#include <limits.h>

typedef struct initializing_t {
  void *thread;      // null if a fork left it behind
  vector_t finished; // subclasses that are waiting for this class to finish
} initializing_t;

// runtimeLock guards these.
static table_t initializing; // class to initializing_t
static arena_t initializingArena;
static condition_t someClassFinished;

static void markInitialized(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  initializing_t *state = table_remove(&initializing, cls);
  overrides_computeFlags(cls);
  overrides_computeFlags(cls->isa);
  class_changeFlags(cls->isa, RW_INITIALIZED, 0);
  if (options.printInitializing)
    _objc_inform("INITIALIZE: thread %p: %s is fully +initialized", currentThread(),
                 class_name(cls));
  for (size_t i = 0; i < state->finished.count; i++)
    markInitialized(state->finished.items[i]);
  vector_free(&state->finished);
  arena_return(&initializingArena, state);
}

// Also runs if +initialize throws: the class then counts as initialized all the same.
static void finishInitializing(const Class *finished) {
  Class cls = *finished;
  traceClass(TRACE_INITIALIZE_END, cls, NULL, 0, 0);
  WITH_LOCK(&runtimeLock);
  initializing_t *superState = table_get(&initializing, cls->superclass);
  if (superState) {
    if (options.printInitializing)
      _objc_inform("INITIALIZE: thread %p: class %s will be marked as fully +initialized after "
                   "superclass +[%s initialize] completes",
                   currentThread(), class_name(cls), class_name(cls->superclass));
    vector_append(&superState->finished, cls);
    return;
  }
  markInitialized(cls);
  condition_wake(&someClassFinished, INT_MAX);
}

STAGE static void callInitialize(Class cls) {
  ASSERT_NO_LOCKS();
  Class finished AT_SCOPE_END(finishInitializing) = cls;
  if (options.printInitializing)
    _objc_inform("INITIALIZE: thread %p: calling +[%s initialize]", currentThread(),
                 class_name(cls));
  traceClass(TRACE_INITIALIZE_BEGIN, cls, NULL, 0, 0);
  IMP initialize = lookUpImpOrNil((id)cls, sels.initialize, cls->isa, 0);
  if (initialize) // a root class that was built at run time may have none
    ((void (*)(Class, SEL))initialize)(cls, sels.initialize);
  if (options.printInitializing)
    _objc_inform("INITIALIZE: thread %p: finished +[%s initialize]", currentThread(),
                 class_name(cls));
}

STAGE static _Noreturn void objc_initializeAfterForkError(Class cls) {
  static const char problem[] =
      "may have been in progress in another thread when fork() was called.";
  _objc_inform("+[%s initialize] %s", class_name(cls), problem);
  _objc_fatal(
      "+[%s initialize] %s We cannot safely call it or ignore it in the fork() child "
      "process. Crashing instead. Set a breakpoint on objc_initializeAfterForkError to debug.",
      class_name(cls), problem);
}

// Waits for any other thread that is initializing the class. Says whether it falls to this one.
static bool claim(Class cls) {
  WITH_LOCK(&runtimeLock);
  while (!class_isInitialized(cls)) {
    table_entry_t *entry = table_add(&initializing, cls);
    initializing_t *state = entry->value;
    if (!state) {
      state = entry->value = arena_allocate(&initializingArena, sizeof *state);
      state->thread = currentThread();
      return true;
    }
    if (state->thread == currentThread())
      break;
    if (state->thread)
      condition_wait(&someClassFinished, &runtimeLock);
    else if (cls->superclass)
      objc_initializeAfterForkError(cls);
    else // As on Apple's runtime, a root class's +initialize is taken to do nothing.
      markInitialized(cls);
  }
  return false;
}

STAGE void initializeNonMetaClass(Class cls) {
  Class superclass = class_superclass(cls);
  if (superclass && !class_isInitialized(superclass))
    initializeNonMetaClass(superclass);
  if (claim(cls))
    callInitialize(cls);
}

void initializeIfNeeded(Class cls, id instance, const char *cause) {
  if (likely(class_isInitialized(cls)))
    return;
  spinlock_lock(&runtimeLock);
  if (class_isMeta(cls))
    cls = getNonMetaClass(cls, instance);
  realizeIfNeeded_nolock(cls, cause);
  spinlock_unlock(&runtimeLock);
  initializeNonMetaClass(cls);
}

void initialize_forget(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  initializing_t *state = table_remove(&initializing, cls);
  if (!state)
    return;
  initializing_t *superState = table_get(&initializing, cls->superclass);
  if (!superState || !vector_remove(&superState->finished, cls))
    _objc_fatal("objc_disposeClassPair: class '%s' is still in its +initialize", class_name(cls));
  vector_free(&state->finished);
  arena_return(&initializingArena, state);
}

void initialize_noteForked(void) {
  TABLE_FOR_EACH (entry, &initializing) {
    initializing_t *state = entry->value;
    if (state->thread != currentThread())
      state->thread = NULL;
  }
  someClassFinished = (condition_t){0};
}
