// Asking what a message would do, without sending it.
#include "class/isa.h"
#include "class/realize.h"
#include "dispatch/lookup.h"

BOOL class_respondsToSelector(Class cls, SEL sel) {
  if (!cls || !sel)
    return NO;
  checkIsKnownClass(cls);
  return class_answers(cls, sel, nil);
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
  if (!cls || !sel)
    return NULL;
  checkIsKnownClass(cls);
  checkIsSelector(sel);
  IMP imp = lookUpImpOrNil(nil, sel, cls, LOOKUP_INITIALIZE | LOOKUP_RESOLVER);
  return imp ? imp : _objc_msgForward;
}

IMP object_getMethodImplementation(id object, SEL sel) {
  return object ? class_getMethodImplementation(classOf(object), sel) : NULL;
}

#ifdef __x86_64__
static IMP stretForm(IMP imp) { return imp == _objc_msgForward ? _objc_msgForward_stret : imp; }

IMP class_getMethodImplementation_stret(Class cls, SEL sel) {
  return stretForm(class_getMethodImplementation(cls, sel));
}

IMP object_getMethodImplementation_stret(id object, SEL sel) {
  return stretForm(object_getMethodImplementation(object, sel));
}
#endif
