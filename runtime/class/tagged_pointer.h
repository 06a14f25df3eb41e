// Tagged pointers: objects that have no memory, and so no isa. <objc/objc-internal.h> shows their
// bits. Whatever is given an object must ask isTagged before it reads the first word.
#ifndef ORCHARD_CLASS_TAGGED_POINTER_H
#define ORCHARD_CLASS_TAGGED_POINTER_H

#include "support/base.h"

// By tag. The messengers read it too.
extern Class objc_tag_classes[OBJC_TAG_Last52BitPayload + 1];

FAST_PATH bool isTagged(id object) { return _objc_isTaggedPointer(object); }

FAST_PATH bool isTaggedOrNil(id object) { return _objc_isTaggedPointerOrNil(object); }

// Nil if no class has the object's tag.
FAST_PATH Class tagged_classOrNil(id object) {
  return load_acquire(&objc_tag_classes[_objc_getTaggedPointerTag(object)]);
}

_Noreturn void tagged_failUnregistered(id object);

FAST_PATH Class tagged_class(id object) {
  Class cls = tagged_classOrNil(object);
  if (unlikely(!cls))
    tagged_failUnregistered(object);
  return cls;
}

#endif
