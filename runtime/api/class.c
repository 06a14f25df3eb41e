// What a class is: its name, its place in the hierarchy, its size and its ivars.
#include "class/cache.h"
#include "class/lazy_name.h"
#include "class/overrides.h"
#include "class/realize.h"
#include "class/tree.h"
#include "dispatch/initialize.h"
#include "support/report.h"

const char *class_getName(Class cls) { return class_demandName(cls); }

// The ro of a class that the program passed in. For Nil it is all zeros.
static class_ro_t checkedRo(Class cls) {
  if (!cls)
    return (class_ro_t){0};
  checkIsKnownClass(cls);
  return class_ro(cls);
}

BOOL class_isMetaClass(Class cls) { return (checkedRo(cls).flags & RO_META) != 0; }

Class class_getSuperclass(Class cls) {
  if (!cls)
    return Nil;
  checkIsKnownClass(cls);
  return class_superclass(cls);
}

static void moveUnder(Class cls, Class superclass) {
  tree_remove(cls);
  store_relaxed(&cls->superclass, superclass);
  tree_add(cls);
  overrides_noteNewSuperclass(cls);
  FOR_EACH_DESCENDANT (walk, cls)
    class_deriveInstanceFacts(walk.current);
  flushCaches(cls);
}

// Code that reads the ivars may be running, so they stay where they are, as on a Mac.
static void warnOfOverlap(Class cls, Class superclass) {
  if (!class_isMeta(cls) && class_ro(superclass).instanceSize > class_ro(cls).instanceStart)
    _objc_inform("class_setSuperclass: %s is realized already, so its instances have no room for "
                 "the ivars of %s",
                 class_name(cls), class_name(superclass));
}

// An unrealized class is in no tree and has no cache, and its ivars slide when it is realized.
static void setSuperclass(Class cls, Class superclass) {
  if (!class_rw(cls)) {
    setSuperclassBeforeRealizing(cls, superclass);
    return;
  }
  realizeClassWithoutSwift(superclass, "class_setSuperclass");
  warnOfOverlap(cls, superclass);
  moveUnder(cls, superclass);
}

Class class_setSuperclass(Class cls, Class superclass) {
  if (cls && superclass) {
    checkIsKnownClass(cls);
    checkIsKnownClass(superclass);
  }
  if (!cls || !superclass || class_inheritsFrom(superclass, cls))
    _objc_fatal("class_setSuperclass: %s cannot become the superclass of %s",
                class_getName(superclass), class_getName(cls));
  // A class that is open to messages never has a superclass that is not.
  if (class_isInitialized(cls))
    initializeIfNeeded(superclass, nil, __func__);
  WITH_LOCK(&runtimeLock);
  Class old = cls->superclass;
  setSuperclass(cls, superclass);
  traceClass(TRACE_SUPERCLASS_SET, cls, class_name(superclass), (uintptr_t)superclass, 0);
  if (!class_isMeta(cls))
    setSuperclass(cls->isa, superclass->isa);
  return old;
}

int class_getVersion(Class cls) {
  if (!cls)
    return 0;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  return class_ext(cls) ? class_ext(cls)->version : defaultVersion(cls);
}

void class_setVersion(Class cls, int version) {
  if (!cls)
    return;
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  extAllocIfNeeded(cls, __func__)->version = version;
}

size_t class_getInstanceSize(Class cls) { return cls ? alignedInstanceSize(cls, __func__) : 0; }

// ---- Ivars ----

Ivar class_getInstanceVariable(Class cls, const char *name) {
  if (!cls || !name)
    return NULL;
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  Ivar ivar = NULL;
  for (; cls && !ivar; cls = cls->superclass)
    ivar = ivarList_find(class_ro(cls).ivars, name);
  return ivar;
}

Ivar class_getClassVariable(Class cls, const char *name) {
  return class_getInstanceVariable(object_getClass((id)cls), name);
}

Ivar *class_copyIvarList(Class cls, unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  const ivar_list_t *list = cls ? class_ro(cls).ivars : NULL;
  vector_t ivars = {0};
  for (uint32_t i = 0; i < list_count(list); i++)
    if (ivar_read(list_handle(list, i)).offset)
      vector_append(&ivars, list_handle(list, i));
  return vector_finish(&ivars, outCount);
}

const uint8_t *class_getIvarLayout(Class cls) { return checkedRo(cls).ivarLayout; }

const uint8_t *class_getWeakIvarLayout(Class cls) { return checkedRo(cls).weakIvarLayout; }

const char *ivar_getName(Ivar ivar) { return ivar ? ivar_read(ivar).name : NULL; }

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar_read(ivar).type : NULL; }

ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? *ivar_read(ivar).offset : 0; }
