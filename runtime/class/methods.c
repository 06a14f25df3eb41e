// A lookup searches the class's method lists, newest first, and then those of each superclass.
#include "class/methods.h"

#include "class/cache.h"
#include "class/overrides.h"
#include "class/tree.h"
#include "class/watch.h"

// With more lists than this, a class gets an index: otherwise each of n lookups would search n
// lists.
enum { MOST_LISTS_TO_SEARCH = 32 };

// Older lists and later entries go in first, so that what should win overwrites them.
static void indexNewestLists(class_rw_ext_t *ext, uint32_t count) {
  while (count--) {
    const method_list_t *list = listArray_at(&ext->methods, count);
    for (uint32_t i = list->count; i > 0; i--) {
      Method method = list_handle(list, i - 1);
      table_add(&ext->methodIndex, method_selector(method))->value = method;
    }
  }
}

Method getMethodNoSuper_nolock(Class cls, SEL sel) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_ext_t *ext = class_ext(cls);
  if (!ext)
    return methodList_find(class_ro(cls).baseMethods, sel);
  if (ext->methods.count > MOST_LISTS_TO_SEARCH) {
    if (!ext->methodIndex.count)
      indexNewestLists(ext, ext->methods.count);
    return table_get(&ext->methodIndex, sel);
  }
  Method method = NULL;
  for (uint32_t i = 0; !method && i < ext->methods.count; i++)
    method = methodList_find(listArray_at(&ext->methods, i), sel);
  return method;
}

Method getMethod_nolock(Class cls, SEL sel) {
  ASSERT_LOCKED(&runtimeLock);
  for (size_t steps = 0; cls; cls = cls->superclass) {
    Method method = getMethodNoSuper_nolock(cls, sel);
    if (method)
      return method;
    tree_checkSteps(++steps);
  }
  return NULL;
}

void class_attachLists(Class cls, list_array_t *array, const char *what, void *const *lists,
                       uint32_t count) {
  ASSERT_LOCKED(&runtimeLock);
  if (count == 0)
    return;
  attachLists(array, lists, count);
  traceClass(TRACE_LISTS_ATTACHED, cls, what, array->count - count, array->count);
}

void class_attachMethodLists(Class cls, method_list_t *const *lists, uint32_t count) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_ext_t *ext = class_ext(cls);
  prepareMethodLists(lists, count);
  class_attachLists(cls, &ext->methods, "methods", (void *const *)lists, count);
  if (ext->methodIndex.count)
    indexNewestLists(ext, count);
  for (uint32_t i = 0; i < count; i++)
    overrides_noteList(cls, lists[i]);
}

void class_addMethod_nolock(Class cls, SEL sel, IMP imp, const char *types) {
  ASSERT_LOCKED(&runtimeLock);
  // One block, so that disposing of the class frees the types with the list.
  size_t typesSize = strlen(types) + 1;
  method_list_t *list = allocateZeroed(sizeof *list + sizeof(method_t) + typesSize);
  *list = (method_list_t){sizeof(method_t) | LIST_UNIQUED | LIST_SORTED, 1};
  method_t *method = list_entry(list, 0);
  *method = (method_t){(const char *)sel, memcpy(method + 1, types, typesSize), imp};

  extAllocIfNeeded(cls, "a method was added");
  traceClass(TRACE_METHOD_ADDED, cls, (const char *)sel, (uintptr_t)imp, 0);
  class_attachMethodLists(cls, &list, 1);
  flushCachesOfSelector(cls, sel);
}

// A Method does not lead to its class, but a swizzle nearly always follows the call that gave the
// Method. Without its class, a swizzle has to look into every cache.
static Class recentlyAsked[4];

void methods_noteAsked(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  static unsigned newest;
  if (recentlyAsked[newest] != cls)
    recentlyAsked[newest = (newest + 1) % COUNT_OF(recentlyAsked)] = cls;
}

void methods_forget(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  for (size_t i = 0; i < COUNT_OF(recentlyAsked); i++)
    if (recentlyAsked[i] == cls)
      recentlyAsked[i] = Nil;
}

static Class findOwner(Method method, SEL sel) {
  for (size_t i = 0; i < COUNT_OF(recentlyAsked); i++)
    for (Class cls = recentlyAsked[i]; cls; cls = cls->superclass)
      if (getMethodNoSuper_nolock(cls, sel) == method)
        return cls;
  return Nil;
}

IMP method_setImp_nolock(Class owner, Method method, IMP imp) {
  ASSERT_LOCKED(&runtimeLock);
  method_t *entry = method_writable(method);
  IMP old = entry->imp;
  entry->imp = imp;
  overrides_noteNewImp(method);
  SEL sel = (SEL)entry->name;
  if (!owner)
    owner = findOwner(method, sel);
  if (isTracing())
    watch_swizzled(owner, method, old, imp);
  flushCachesOfSelector(owner, sel);
  return old;
}
