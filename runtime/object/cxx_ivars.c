#include "object/cxx_ivars.h"

#include "class/cache.h"
#include "class/isa.h"
#include "class/methods.h"
#include "class/watch.h"

SLOW_PATH static IMP lookupMethodInClassAndLoadCache(Class cls, SEL sel) {
  WITH_LOCK(&runtimeLock);
  Method method = getMethodNoSuper_nolock(cls, sel);
  IMP imp = method ? method_imp(method) : NULL;
  if (class_isInitialized(cls))
    cache_fill(cls, sel, imp);
  return imp;
}

// These two methods are not inherited: each class's own is called, if its ro says that it has one.
FAST_PATH IMP ownMethod(Class cls, SEL sel, uint32_t absentIf) {
  uint32_t flags = class_ro(cls).flags;
  if (!(flags & RO_HAS_CXX_STRUCTORS) || flags & absentIf)
    return NULL;
  IMP imp;
  return likely(cache_lookUp(cls, sel, &imp)) ? imp : lookupMethodInClassAndLoadCache(cls, sel);
}

FAST_PATH void object_cxxDestructFromClass(id object, Class cls) {
  for (; cls && class_hasFastFlag(cls, FAST_HAS_CXX_DESTRUCT); cls = class_superclass(cls)) {
    IMP destruct = ownMethod(cls, sels.cxxDestruct, 0);
    if (destruct)
      ((void (*)(id, SEL))destruct)(object, sels.cxxDestruct);
  }
}

void object_cxxDestruct(id object) {
  object_cxxDestructFromClass(object, isa_class(isa_load(object)));
}

typedef struct construction_t {
  id object; // nil once it has succeeded
  Class constructedUpTo;
  void *memoryToFree;
} construction_t;

static void undoUnlessFinished(const construction_t *construction) {
  if (!construction->object)
    return;
  object_cxxDestructFromClass(construction->object, construction->constructedUpTo);
  if (isTracing())
    watch_destructed(construction->object);
  free(construction->memoryToFree);
}

static bool object_cxxConstructFromClass(construction_t *construction, Class cls) {
  Class superclass = class_superclass(cls);
  if (class_hasFastFlag(cls, FAST_HAS_CXX_CONSTRUCT)) {
    if (superclass && !object_cxxConstructFromClass(construction, superclass))
      return false;
    IMP construct = ownMethod(cls, sels.cxxConstruct, RO_HAS_CXX_DTOR_ONLY);
    if (construct && !((id (*)(id, SEL))construct)(construction->object, sels.cxxConstruct))
      return false;
  }
  construction->constructedUpTo = cls;
  return true;
}

id object_cxxConstruct(id object, void *memoryToFree) {
  construction_t construction AT_SCOPE_END(undoUnlessFinished) = {object, Nil, memoryToFree};
  if (!object_cxxConstructFromClass(&construction, classOf(object)))
    return nil;
  construction.object = nil;
  return object;
}
