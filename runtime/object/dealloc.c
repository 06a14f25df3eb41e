// Destroying an instance. Each class's -dealloc runs, and the last, NSObject's, comes here to undo
// whatever the runtime did for the object and to free its memory:
//
//   _objc_rootDealloc -> rootDealloc -> object_dispose -> objc_destructInstance -> free
//
// Most objects have nothing to undo, which their isa and their class say, and are freed at once.
#include "object/lifetime.h"

#include "class/isa.h"
#include "class/watch.h"
#include "dispatch/lookup.h"
#include "object/association.h"
#include "object/cxx_ivars.h"
#include "object/recycling.h"
#include "object/side_table.h"

// The isa is read again before each step, since the one before may have run the user's code. A raw
// isa has no flags, so it takes every step.
void *objc_destructInstance(id object) {
  if (isTaggedOrNil(object))
    return object;
  object_cxxDestruct(object);
  isa_t isa = isa_load(object);
  if (!isa.nonpointer || isa.has_assoc)
    _object_remove_associations(object, /*deallocating*/ true);
  isa = isa_load(object);
  if (!isa.nonpointer || isa.weakly_referenced || isa.has_sidetable_rc)
    clearDeallocating(object);
  if (isTracing())
    watch_destructed(object);
  return object;
}

id object_dispose(id object) {
  if (!isTaggedOrNil(object))
    recycling_free(objc_destructInstance(object));
  return nil;
}

FAST_PATH void rootDealloc(id object, isa_t isa) {
  if (isa.nonpointer && !isa.weakly_referenced && !isa.has_assoc && !isa.has_sidetable_rc &&
      !class_hasFastFlag(isa_class(isa), FAST_HAS_CXX_DESTRUCT))
    recycling_free(object);
  else
    object_dispose(object);
}

void _objc_rootDealloc(id object) {
  if (!isTagged(object))
    rootDealloc(object, isa_load(object));
}

// The message is skipped if it would go straight to NSObject's -dealloc.
void performDealloc(id object) {
  ASSERT_NO_LOCKS();
  isa_t isa = isa_load(object);
  if (class_hasFastFlag(isa_class(isa), FAST_DEFAULT_DEALLOC))
    rootDealloc(object, isa);
  else
    SEND(void, object, sels.dealloc);
}
