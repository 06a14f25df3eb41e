// Which class each tag stands for.
#include "class/tagged_pointer.h"

#include "class/class.h"
#include "support/report.h"

uintptr_t objc_debug_taggedpointer_mask = _OBJC_TAG_MASK;
uintptr_t objc_debug_taggedpointer_obfuscator;

Class objc_tag_classes[OBJC_TAG_Last52BitPayload + 1];

// In a static link, Foundation's constructor registers its classes before the runtime has started.
// This one runs earlier still, so that it is told the truth.
__attribute__((constructor(IMAGE_INIT_PRIORITY - 2))) static void disableIfAsked(void) {
  options_read();
  if (options.disableTaggedPointers)
    objc_debug_taggedpointer_mask = 0;
}

static Class *classSlotForTagIndex(objc_tag_index_t tag) {
  if (tag == OBJC_TAG_RESERVED_7 || tag > OBJC_TAG_Last52BitPayload)
    _objc_fatal("tag index %u is invalid", tag);
  return &objc_tag_classes[tag];
}

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  if (!_objc_taggedPointersEnabled())
    _objc_fatal("tagged pointers are disabled");
  Class old = __atomic_exchange_n(classSlotForTagIndex(tag), cls, __ATOMIC_ACQ_REL);
  if (old && cls && old != cls)
    _objc_fatal("tag index %u used for two different classes (was %p %s, now %p %s)", tag,
                (void *)old, class_name(old), (void *)cls, class_name(cls));
}

Class _objc_getClassForTag(objc_tag_index_t tag) { return load_acquire(classSlotForTagIndex(tag)); }

void tagged_failUnregistered(id object) {
  _objc_fatal("%p is not an object: it looks like a tagged pointer, but no class has tag %u",
              (void *)object, _objc_getTaggedPointerTag(object));
}
