// What compiled code and root classes call to count references.
#include "object/refcount.h"

id objc_retain(id object) { return retain(object); }

void objc_release(id object) { release(object); }

void objc_storeStrong(id *location, id object) {
  id old = *location;
  if (old == object)
    return;
  retain(object);
  *location = object;
  release(old);
}

bool objc_isUniquelyReferenced(id object) {
  return !isTaggedOrNil(object) && SEND(uintptr_t, object, sels.retainCount) == 1;
}

// ---- NSObject's methods, which an override reaches through super ----

id _objc_rootRetain(id object) {
  return isTagged(object) ? object : rootRetain(object, isa_load(object));
}

bool _objc_rootTryRetain(id object) {
  return isTagged(object) || rootTryRetain(object, isa_load(object));
}

bool _objc_rootReleaseWasZero(id object) { return !isTagged(object) && rootRelease_slow(object); }

SLOW_PATH void _objc_rootRelease(id object) {
  if (_objc_rootReleaseWasZero(object))
    performDealloc(object);
}
