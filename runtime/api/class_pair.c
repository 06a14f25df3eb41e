// Building classes at run time, and disposing of them.
#include "class/construct.h"
#include "class/realize.h"
#include "class/registry.h"
#include "dispatch/initialize.h"
#include "support/report.h"

static Class allocateClass(size_t extraBytes) {
  return extraBytes < PTRDIFF_MAX / 2 ? calloc(1, sizeof(class_t) + extraBytes) : Nil;
}

static Class initializeClassPair(Class superclass, const char *name, Class cls, Class metaclass,
                                 uint32_t flags) {
  if (!name || !cls || !metaclass || objc_lookUpClass(name))
    return Nil;
  if (superclass)
    checkIsKnownClass(superclass);
  WITH_LOCK(&runtimeLock);
  if (registry_find(name) ||
      (superclass && (class_hasFlag(superclass, RW_CONSTRUCTING) || class_isMeta(superclass))))
    return Nil;
  if (class_isKnownRealized(metaclass) || !vacateForClass(cls)) {
    _objc_inform("objc_initializeClassPair: the memory for '%s' holds a class already", name);
    return Nil;
  }
  constructClassPair(superclass, name, cls, metaclass);
  class_changeFlags(cls, flags, 0);
  return cls;
}

Class objc_initializeClassPair(Class superclass, const char *name, Class cls, Class metaclass) {
  return initializeClassPair(superclass, name, cls, metaclass, 0);
}

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  Class cls = allocateClass(extraBytes);
  Class metaclass = allocateClass(extraBytes);
  if (initializeClassPair(superclass, name, cls, metaclass, RW_OWNS_MEMORY))
    return cls;
  free(cls);
  free(metaclass);
  return Nil;
}

void objc_registerClassPair(Class cls) {
  if (!cls)
    return;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  if (class_hasFlag(cls, RW_CONSTRUCTED))
    _objc_inform("objc_registerClassPair: class '%s' was already registered!", class_name(cls));
  else if (!class_hasFlag(cls, RW_CONSTRUCTING) || class_isMeta(cls))
    _objc_inform(
        "objc_registerClassPair: class '%s' was not allocated with objc_allocateClassPair!",
        class_name(cls));
  else
    finishClassPair(cls);
}

// A root class has its own metaclass for a child, which does not count.
static Class anySubclass(Class cls) {
  Class child = class_rw(cls)->firstSubclass;
  return child == cls->isa ? class_rw(child)->nextSiblingClass : child;
}

void objc_disposeClassPair(Class cls) {
  if (!cls)
    return;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  const char *name = class_name(cls);
  if (!class_isBuiltAtRunTime(cls)) {
    _objc_inform("objc_disposeClassPair: class '%s' was not allocated with objc_allocateClassPair!",
                 name);
  } else if (class_isMeta(cls)) {
    _objc_inform("objc_disposeClassPair: class '%s' is a metaclass, not a class!", name);
  } else if (anySubclass(cls)) {
    _objc_inform("objc_disposeClassPair: class '%s' still has subclasses, including '%s'!", name,
                 class_name(anySubclass(cls)));
  } else {
    Class metaclass = cls->isa;
    bool shouldFree = class_hasFlag(cls, RW_OWNS_MEMORY);
    // A class is an object too. Releasing its associated objects runs the user's code.
    spinlock_unlock(&runtimeLock);
    objc_destructInstance((id)cls);
    objc_destructInstance((id)metaclass);
    spinlock_lock(&runtimeLock);
    initialize_forget(cls);
    destructClassPair(cls);
    if (shouldFree) {
      free(metaclass);
      free(cls);
    }
  }
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  if (!original || !name)
    return Nil;
  WITH_LOCK(&runtimeLock);
  Class duplicate = allocateClass(extraBytes);
  if (duplicate) {
    realizeIfNeeded_nolock(original, __func__);
    constructDuplicate(original, name, duplicate);
  }
  return duplicate;
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignmentLog2,
                   const char *type) {
  if (!cls)
    return NO;
  if (name && !*name)
    name = NULL;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  if (!class_hasFlag(cls, RW_CONSTRUCTING) || class_isMeta(cls) || alignmentLog2 > 30 ||
      size > INT32_MAX)
    return NO;
  class_ro_t *ro = class_writableRo(cls);
  size_t offset = roundUp(ro->instanceSize, (size_t)1 << alignmentLog2);
  if ((name && ivarList_find(ro->ivars, name)) || offset + size > INT32_MAX)
    return NO;

  // As wide as the compiler's offset variables.
  int64_t wideOffset = (int64_t)offset;
  ivar_t ivar = {copyBytes(&wideOffset, sizeof wideOffset), name ? copyString(name) : NULL,
                 copyString(type ? type : ""), alignmentLog2, (uint32_t)size};
  ro->ivars = list_append(ro->ivars, &ivar, sizeof ivar);
  ro->instanceSize = (uint32_t)(offset + size);
  class_deriveInstanceFacts(cls);
  return YES;
}

static void setLayout(Class cls, const uint8_t *layout, bool weak) {
  if (!cls)
    return;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  if (!class_hasFlag(cls, RW_CONSTRUCTING)) {
    _objc_inform("*** Can't set %sivar layout for already-registered class '%s'",
                 weak ? "weak " : "", class_name(cls));
    return;
  }
  const uint8_t **field =
      weak ? &class_writableRo(cls)->weakIvarLayout : &class_writableRo(cls)->ivarLayout;
  free((void *)*field);
  *field = layout ? (const uint8_t *)copyString((const char *)layout) : NULL;
}

void class_setIvarLayout(Class cls, const uint8_t *layout) { setLayout(cls, layout, false); }

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) { setLayout(cls, layout, true); }
