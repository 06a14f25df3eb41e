#include "class/construct.h"

#include "class/cache.h"
#include "class/methods.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/tree.h"
#include "support/report.h"

// Returns the class's rw_ext.
static class_rw_ext_t *constructClass(Class cls, Class isa, Class superclass, class_ro_t ro,
                                      uint32_t flags) {
  *cls = (class_t){
      .isa = isa, .superclass = superclass, .cache.buckets = (bucket_t *)_objc_empty_cache};
  ro.name = copyString(ro.name);
  class_attachRw(cls, copyBytes(&ro, sizeof ro));
  traceClass(TRACE_CLASS_CREATED, cls, superclass ? class_name(superclass) : NULL,
             sizeof(class_rw_t), 0);
  class_rw_ext_t *ext = extAllocIfNeeded(cls, "it is built at run time");
  class_changeFlags(cls, RW_REALIZED | RW_LOADED | flags, 0);
  class_deriveInstanceFacts(cls);
  tree_add(cls);
  return ext;
}

// The classes of blocks, and the subclasses that key-value observing makes of Foundation's.
static bool isOrchardsSubclass(Class superclass, const char *name) {
  return superclass && class_isOrchards(superclass) && name &&
         strncmp(name + strspn(name, "_"), "NS", 2) == 0;
}

void constructClassPair(Class superclass, const char *name, Class cls, Class metaclass) {
  ASSERT_LOCKED(&runtimeLock);
  realizeClassWithoutSwift(superclass, "a subclass is built at run time");
  uint32_t flags =
      (superclass ? 0 : RO_ROOT) | (isOrchardsSubclass(superclass, name) ? RO_LIBRARY : 0);
  uint32_t start = superclass ? class_ro(superclass).instanceSize : 0;
  class_ro_t ro = {.flags = flags,
                   .instanceStart = start,
                   .instanceSize = superclass ? start : sizeof(Class),
                   .name = name};
  class_ro_t metaRo = {.flags = RO_META | flags,
                       .instanceStart = sizeof(class_t),
                       .instanceSize = sizeof(class_t),
                       .name = name};

  constructClass(cls, metaclass, superclass, ro, RW_CONSTRUCTING);
  constructClass(metaclass, superclass ? superclass->isa->isa : metaclass,
                 superclass ? superclass->isa : cls, metaRo, RW_CONSTRUCTING)
      ->nonMetaclass = cls;
  registry_add(cls);
}

void finishClassPair(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  class_changeFlags(cls, RW_CONSTRUCTED, RW_CONSTRUCTING);
  class_changeFlags(cls->isa, RW_CONSTRUCTED, RW_CONSTRUCTING);
}

static void freeProperties(property_list_t *list) {
  for (uint32_t i = 0; i < list->count; i++) {
    const property_t *property = list_entry(list, i);
    free((void *)property->name);
    free((void *)property->attributes);
  }
  free(list);
}

static void freeIvars(ivar_list_t *list) {
  for (uint32_t i = 0; i < list_count(list); i++) {
    const ivar_t *ivar = list_entry(list, i);
    free(ivar->offset);
    free((void *)ivar->name);
    free((void *)ivar->type);
  }
  free(list);
}

static void destructClass(Class cls) {
  tree_remove(cls);
  cache_destroy(cls);
  methods_forget(cls);
  const class_rw_ext_t *ext = class_ext(cls);
  for (uint32_t i = 0; i < ext->methods.count; i++)
    free(listArray_at(&ext->methods, i));
  for (uint32_t i = 0; i < ext->properties.count; i++)
    freeProperties(listArray_at(&ext->properties, i));
  for (uint32_t i = 0; i < ext->protocols.count; i++)
    free(listArray_at(&ext->protocols, i));
  class_ro_t *ro = class_writableRo(cls);
  freeIvars(ro->ivars);
  free((void *)ro->ivarLayout);
  free((void *)ro->weakIvarLayout);
  free((void *)ro->name);
  free(ro);
  class_freeRw(cls);
}

void destructClassPair(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  registry_remove(cls);
  destructClass(cls->isa);
  destructClass(cls);
}

bool vacateForClass(Class memory) {
  ASSERT_LOCKED(&runtimeLock);
  if (!class_isKnownRealized(memory))
    return true;
  if (!class_hasFlag(memory, RW_REPLACEABLE) || class_rw(memory)->firstSubclass)
    return false;
  destructClassPair(memory);
  return true;
}

static void shareLists(list_array_t *to, list_array_t from) {
  for (uint32_t i = from.count; i > 0; i--) {
    void *list = listArray_at(&from, i - 1);
    attachLists(to, &list, 1);
  }
}

void constructDuplicate(Class original, const char *name, Class duplicate) {
  ASSERT_LOCKED(&runtimeLock);
  class_ro_t ro = class_ro(original);
  ro.name = name;
  ro.flags &= ~RO_LIBRARY;
  ro.baseMethods = NULL;
  ro.baseProperties = NULL;
  ro.baseProtocols = NULL;
  class_rw_ext_t *ext = constructClass(duplicate, original->isa, original->superclass, ro, 0);
  ext->version = class_ext(original) ? class_ext(original)->version : 0;
  shareLists(&ext->properties, class_properties(original));
  shareLists(&ext->protocols, class_protocols(original));
  list_array_t methods = class_methods(original);
  for (uint32_t i = methods.count; i > 0; i--) {
    method_list_t *copy = methodList_copy(listArray_at(&methods, i - 1));
    class_attachMethodLists(duplicate, &copy, 1);
  }
  if (!registry_find(name))
    registry_add(duplicate);
  else if (options.debugDuplicateClasses)
    reportMisuse(options.debugDuplicateClasses,
                 "objc_duplicateClass: there is a class named %s already. Lookups by name give "
                 "that one.",
                 name);
  if (options.printClassSetup)
    _objc_inform("CLASS: realizing class '%s' (duplicate of %s) %p %p", name, class_name(original),
                 (void *)duplicate, class_roAddress(duplicate));
}
