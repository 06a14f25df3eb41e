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

id _objc_rootRetain(id object) {
  return isTagged(object) ? object : rootRetain(object, isa_load(object));
}

bool _objc_rootTryRetain(id object) {
  return isTagged(object) || rootTryRetain(object, isa_load(object));
}

// A class that calls these may also keep a table of unretained instances, for _objc_rootTryRetain.
bool _objc_rootReleaseWasZero(id object) { return rootRelease_slow(object); }

SLOW_PATH void _objc_rootRelease(id object) {
  if (rootRelease_slow(object))
    deallocate(object);
}
