// An object's class, and the questions about it that need no message while NSObject would answer.
#include "class/lazy_name.h"
#include "class/realize.h"
#include "class/watch.h"
#include "dispatch/initialize.h"
#include "object/refcount.h"
#include "support/report.h"

Class object_getClass(id object) {
  if (unlikely(isTaggedOrNil(object)))
    return object ? tagged_classOrNil(object) : Nil;
  return classOf(object);
}

const char *object_getClassName(id object) { return class_demandName(object_getClass(object)); }

BOOL object_isClass(id object) {
  return !isTaggedOrNil(object) && isa_isOfClassObject(isa_load(object));
}

Class object_setClass(id object, Class cls) {
  if (!object)
    return Nil;
  if (isTagged(object))
    _objc_fatal("object_setClass: %p is a tagged pointer, whose class %s cannot be changed",
                (void *)object, class_name(classOf(object)));
  // The object may be weakly referenced, and a weak load cannot wait for +initialize under its
  // lock.
  if (cls) {
    checkIsKnownClass(cls);
    initializeIfNeeded(cls, nil, __func__);
  }
  isa_t isa = isa_load(object);
  while (!isa_replace(object, &isa, (isa_t){(isa.bits & ~ISA_MASK) | (uintptr_t)cls}))
    ;
  if (isTracing())
    watch_isaChanged(object, isa_class(isa), cls);
  return isa_class(isa);
}

void *object_getIndexedIvars(id object) {
  if (isTaggedOrNil(object))
    return NULL;
  return (char *)object + (object_isClass(object) ? sizeof(class_t)
                                                  : alignedInstanceSize(classOf(object), __func__));
}

// ---- What compiled code calls for -self, -class, -isKindOfClass: and -respondsToSelector: ----

FAST_PATH bool hasDefaultCore(id object) {
  return class_hasFastFlag(classOf(object), FAST_DEFAULT_CORE);
}

id objc_opt_self(id object) {
  return !object || hasDefaultCore(object) ? object : SEND(id, object, sels.self);
}

Class objc_opt_class(id object) {
  if (!object)
    return Nil;
  if (unlikely(!hasDefaultCore(object)))
    return SEND(Class, object, sels.class);
  return object_isClass(object) ? (Class)object : classOf(object);
}

BOOL objc_opt_isKindOfClass(id object, Class cls) {
  if (!object)
    return NO;
  if (unlikely(!hasDefaultCore(object)))
    return SEND_WITH(BOOL, object, sels.isKindOfClass, cls);
  return class_inheritsFrom(classOf(object), cls);
}

BOOL objc_opt_respondsToSelector(id object, SEL sel) {
  if (!object)
    return NO;
  if (unlikely(!hasDefaultCore(object)))
    return SEND_WITH(BOOL, object, sels.respondsToSelector, sel);
  return sel && class_answers(classOf(object), sel, object);
}

uintptr_t _objc_rootHash(id object) { return (uintptr_t)object; }

// There is one heap, and zones are ignored. Like Apple's default zone, this one is not null.
struct _NSZone *_objc_rootZone(id object) {
  static char defaultZone;
  (void)object;
  return (struct _NSZone *)&defaultZone;
}
