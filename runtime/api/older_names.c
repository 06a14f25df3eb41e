// Functions that Apple has deprecated in favour of others.
#include "support/base.h"
#include "support/report.h"

IMP class_lookupMethod(Class cls, SEL sel) {
  if (!sel)
    _objc_fatal("class_lookupMethod: invalid selector (null)");
  return class_getMethodImplementation(cls, sel);
}

BOOL class_respondsToMethod(Class cls, SEL sel) { return class_respondsToSelector(cls, sel); }

id class_createInstanceFromZone(Class cls, size_t extraBytes, void *zone) {
  (void)zone;
  return class_createInstance(cls, extraBytes);
}

id object_copyFromZone(id object, size_t extraBytes, void *zone) {
  (void)zone;
  return object_copy(object, extraBytes);
}
