// Finding, adding and changing methods.
#include "class/methods.h"
#include "class/realize.h"
#include "dispatch/lookup.h"

Method class_getInstanceMethod(Class cls, SEL sel) {
  if (!cls || !sel)
    return NULL;
  checkIsKnownClass(cls);
  checkIsSelector(sel);
  // A cached miss does not count here, so the resolver is asked each time. That is why it sees a
  // forwarded message twice: -methodSignatureForSelector: comes through this function.
  IMP imp;
  if (!cache_lookUp(cls, sel, &imp) || !imp)
    lookUpImpOrForward(nil, sel, cls, LOOKUP_RESOLVER);
  WITH_LOCK(&runtimeLock);
  methods_noteAsked(cls);
  return getMethod_nolock(cls, sel);
}

Method class_getClassMethod(Class cls, SEL sel) {
  if (!cls)
    return NULL;
  checkIsKnownClass(cls);
  return class_getInstanceMethod(class_isMeta(cls) ? cls : cls->isa, sel);
}

Method *class_copyMethodList(Class cls, unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  methods_noteAsked(cls);
  return copyHandles(cls ? class_methods(cls) : listArray_of(NULL), outCount);
}

// The class's own method for the selector; or if it has none, adds one and gives NULL.
static Method findOrAdd(Class cls, SEL sel, IMP imp, const char *types, const char *cause) {
  realizeIfNeeded_nolock(cls, cause);
  checkIsSelector(sel);
  Method method = getMethodNoSuper_nolock(cls, sel);
  if (!method)
    class_addMethod_nolock(cls, sel, imp, types ? types : "");
  return method;
}

BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types) {
  if (!cls || !sel)
    return NO;
  WITH_LOCK(&runtimeLock);
  return !findOrAdd(cls, sel, imp, types, __func__);
}

IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types) {
  if (!cls || !sel)
    return NULL;
  WITH_LOCK(&runtimeLock);
  Method method = findOrAdd(cls, sel, imp, types, __func__);
  return method && imp ? method_setImp_nolock(cls, method, imp) : NULL;
}

SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                          uint32_t count, uint32_t *outFailedCount) {
  WITH_LOCK(&runtimeLock);
  vector_t failed = {0};
  for (uint32_t i = 0; i < count; i++)
    if (!cls || findOrAdd(cls, names[i], imps[i], types[i], __func__))
      vector_append(&failed, names[i]);
  return vector_finish(&failed, outFailedCount);
}

void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                              uint32_t count) {
  WITH_LOCK(&runtimeLock);
  for (uint32_t i = 0; cls && i < count; i++) {
    Method method = findOrAdd(cls, names[i], imps[i], types[i], __func__);
    if (method && imps[i])
      method_setImp_nolock(cls, method, imps[i]);
  }
}

// ---- Caches ----

objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount) {
  WITH_LOCK(&runtimeLock);
  int count = 0;
  objc_imp_cache_entry *entries = NULL;
  if (cls) {
    checkIsKnownClass(cls);
    entries = allocateZeroed((cache_capacity(cls) + CACHE_TAIL) * sizeof *entries);
    CACHE_FOR_EACH (bucket, cls)
      if (!(bucket->key & (KEY_STALE | KEY_MISSING)))
        entries[count++] = (objc_imp_cache_entry){(SEL)(bucket->key & ~KEY_STATE), bucket->imp};
  }
  if (outCount)
    *outCount = count;
  if (count)
    return entries;
  free(entries);
  return NULL;
}

void _objc_flush_caches(Class cls) {
  if (cls)
    checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  if (cls && !class_rw(cls))
    return;
  flushCaches(cls);
  if (cls && cls->superclass && !class_isMeta(cls))
    flushCaches(cls->isa);
}

// ---- Methods ----

SEL method_getName(Method method) { return method ? method_selector(method) : NULL; }

const char *method_getTypeEncoding(Method method) { return method ? method_types(method) : NULL; }

IMP method_getImplementation(Method method) {
  if (!method)
    return NULL;
  WITH_LOCK(&runtimeLock);
  return method_imp(method);
}

struct objc_method_description *method_getDescription(Method method) {
  if (!method)
    return NULL;
  WITH_LOCK(&runtimeLock);
  return (struct objc_method_description *)method_writable(method);
}

IMP method_setImplementation(Method method, IMP imp) {
  if (!method || !imp)
    return NULL;
  WITH_LOCK(&runtimeLock);
  return method_setImp_nolock(Nil, method, imp);
}

void method_exchangeImplementations(Method first, Method second) {
  if (!first || !second)
    return;
  WITH_LOCK(&runtimeLock);
  method_setImp_nolock(Nil, second, method_setImp_nolock(Nil, first, method_imp(second)));
}
