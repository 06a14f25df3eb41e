#include "class/lazy_name.h"

#include "class/realize.h"
#include "class/registry.h"
#include "support/report.h"

static const char *nameNothing(Class cls) {
  (void)cls;
  return NULL;
}

static objc_hook_lazyClassNamer namerHook = nameNothing;

void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook,
                                 objc_hook_lazyClassNamer *outOldHook) {
  WITH_LOCK(&runtimeLock);
  *outOldHook = namerHook;
  store_release(&namerHook, hook);
}

static void setName(Class cls, const char *name) {
  class_ro_t ro = class_ro(cls);
  ro.name = name;
  class_replaceRo(cls, ro);
}

SLOW_PATH static void askForName(Class cls) {
  spinlock_lock(&runtimeLock);
  if (class_isMeta(cls))
    cls = getNonMetaClass(cls, nil);
  realizeClassWithoutSwift(cls, "it was named");
  spinlock_unlock(&runtimeLock);

  const char *name = load_acquire(&namerHook)(cls);
  if (!name)
    _objc_fatal("Lazily named class %p wasn't named by lazy name handler", (void *)cls);

  WITH_LOCK(&runtimeLock);
  if (class_hasName(cls)) // another thread was quicker
    return;
  bool isTaken = registry_find(name);
  setName(cls, name);
  setName(cls->isa, name);
  if (!isTaken)
    registry_add(cls);
}

const char *class_demandName(Class cls) {
  if (!cls)
    return "nil";
  checkIsKnownClass(cls);
  if (unlikely(!class_hasName(cls)))
    askForName(cls);
  return class_name(cls);
}
