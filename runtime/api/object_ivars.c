// Reading, writing and copying the ivars of an object, with the ownership that its class declares.
#include "object/lifetime.h"
#include "object/refcount.h"

typedef enum ownership {
  OWNERSHIP_UNKNOWN,
  OWNERSHIP_STRONG,
  OWNERSHIP_WEAK,
  OWNERSHIP_UNRETAINED
} ownership;

// Otherwise its layouts, if it has any, are left over from garbage collection.
static bool hasAutomaticIvars(class_ro_t ro) {
  return ro.flags & (RO_IS_ARC | RO_HAS_WEAK_WITHOUT_ARC);
}

// A layout describes the words from here on. Each of its bytes skips as many as its high half says,
// and then marks as many as its low half says.
static size_t firstWord(class_ro_t ro) {
  return roundUp(ro.instanceStart, sizeof(id)) / sizeof(id);
}

static bool layoutMarks(const uint8_t *layout, size_t word, size_t wanted) {
  for (; layout && *layout; layout++) {
    word += *layout >> 4;
    if (wanted < word)
      return false;
    word += *layout & 0xf;
    if (wanted < word)
      return true;
  }
  return false;
}

static ownership ownershipOf(id object, Ivar ivar) {
  Class cls = classOf(object);
  while (cls && !list_holds(class_ro(cls).ivars, ivar))
    cls = class_superclass(cls);
  if (!cls || !hasAutomaticIvars(class_ro(cls)))
    return OWNERSHIP_UNKNOWN;
  class_ro_t ro = class_ro(cls);
  size_t word = (size_t)ivar_getOffset(ivar) / sizeof(id);
  if (layoutMarks(ro.ivarLayout, firstWord(ro), word))
    return OWNERSHIP_STRONG;
  if (layoutMarks(ro.weakIvarLayout, firstWord(ro), word))
    return OWNERSHIP_WEAK;
  return ro.flags & RO_IS_ARC ? OWNERSHIP_UNRETAINED : OWNERSHIP_UNKNOWN;
}

static id *locationOf(id object, Ivar ivar) {
  return (id *)((char *)object + ivar_getOffset(ivar));
}

id object_getIvar(id object, Ivar ivar) {
  if (isTaggedOrNil(object) || !ivar)
    return nil;
  id *location = locationOf(object, ivar);
  return ownershipOf(object, ivar) == OWNERSHIP_WEAK ? objc_loadWeak(location) : *location;
}

static Ivar setIvar(id object, Ivar ivar, id value, ownership ifUnknown) {
  if (isTaggedOrNil(object) || !ivar)
    return NULL;
  ownership declared = ownershipOf(object, ivar);
  switch (declared == OWNERSHIP_UNKNOWN ? ifUnknown : declared) {
  case OWNERSHIP_STRONG:
    objc_storeStrong(locationOf(object, ivar), value);
    break;
  case OWNERSHIP_WEAK:
    objc_storeWeak(locationOf(object, ivar), value);
    break;
  default:
    *locationOf(object, ivar) = value;
  }
  return ivar;
}

void object_setIvar(id object, Ivar ivar, id value) {
  setIvar(object, ivar, value, OWNERSHIP_UNRETAINED);
}

void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) {
  setIvar(object, ivar, value, OWNERSHIP_STRONG);
}

static Ivar ivarNamed(id object, const char *name) {
  return isTagged(object) ? NULL : class_getInstanceVariable(object_getClass(object), name);
}

Ivar object_getInstanceVariable(id object, const char *name, void **outValue) {
  Ivar ivar = ivarNamed(object, name);
  if (outValue)
    *outValue = object_getIvar(object, ivar);
  return ivar;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
  return setIvar(object, ivarNamed(object, name), value, OWNERSHIP_UNRETAINED);
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
  return setIvar(object, ivarNamed(object, name), value, OWNERSHIP_STRONG);
}

static void retainCopied(id *copied, id *original) {
  (void)original;
  retain(*copied);
}

static void forEachMarked(const uint8_t *layout, size_t word, id copy, id original,
                          void (*fix)(id *copied, id *original)) {
  for (; layout && *layout; layout++) {
    word += *layout >> 4;
    for (size_t end = word + (*layout & 0xf); word < end; word++)
      fix((id *)copy + word, (id *)original + word);
  }
}

id object_copy(id object, size_t extraBytes) {
  if (isTaggedOrNil(object))
    return object;
  Class cls = classOf(object);
  id copy = createUnconstructed(cls, extraBytes);
  if (!copy)
    return nil;
  size_t size = class_getInstanceSize(cls) + extraBytes;
  memcpy((id *)copy + 1, (id *)object + 1, size - sizeof(id));
  for (; cls; cls = class_superclass(cls)) {
    class_ro_t ro = class_ro(cls);
    if (!hasAutomaticIvars(ro))
      continue;
    forEachMarked(ro.ivarLayout, firstWord(ro), copy, object, retainCopied);
    forEachMarked(ro.weakIvarLayout, firstWord(ro), copy, object, objc_copyWeak);
  }
  return copy;
}
