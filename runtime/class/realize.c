// Realizing a class gives it a class_rw_t, realizes its superclass and its metaclass, moves its
// ivars if the superclass has grown, links it into the subclass tree, and attaches its categories.
#include "class/realize.h"

#include "class/category.h"
#include "class/methods.h"
#include "class/registry.h"
#include "class/selector.h"
#include "class/tree.h"
#include "support/report.h"

#include <dlfcn.h>
#include <link.h>

static bool someSuperclassWasChanged;

static bool isInLoadedFile(const void *address) {
  struct dl_find_object found;
  return _dl_find_object((void *)address, &found) == 0;
}

// A realized class is told by its class_rw_t, whose `witness` repeats bits of the class's address.
// An unrealized one is as the compiler left it, so it and its ro are in the program or a library.
void checkIsKnownClass(Class cls) {
  bool isAddress = (uintptr_t)cls >= LOWEST_ADDRESS && ((uintptr_t)cls & ~ISA_MASK) == 0;
  if (likely(isAddress && class_isKnownRealized(cls)))
    return;
  uintptr_t bits = isAddress && isInLoadedFile(cls) ? load_acquire(&cls->bits.bits) : 0;
  // Another thread may have realized it since the first look.
  if (bits & BITS_HOLD_RW ? !class_isKnownRealized(cls) : !bits || !isInLoadedFile((void *)bits))
    _objc_fatal("Attempt to use unknown class %p.", (void *)cls);
}

// Ends the process if the class's image was never mapped. That is the image that holds the ro,
// since the linker may have copied the class_t itself into the program.
static void checkWasLoaded(Class cls) {
  void *ro = (void *)class_roAddress(cls);
  if (image_containing(ro)) {
    if (!remapClass(cls))
      _objc_fatal("Attempt to use class %s (%p), whose weakly imported superclass is missing.",
                  class_name(cls), (void *)cls);
    return;
  }
  struct dl_find_object found;
  if (_dl_find_object(ro, &found) != 0)
    _objc_fatal("Attempt to use unknown class %p.", (void *)cls);
  const char *path = found.dlfo_link_map->l_name;
  _objc_fatal("Attempt to use unknown class %s (%p): its image, %s, was never registered. Link it "
              "with orchard-clang, or compile one of its files with the plugin.",
              class_name(cls), (void *)cls, *path ? path : "the program");
}

void setSuperclassBeforeRealizing(Class cls, Class superclass) {
  ASSERT_LOCKED(&runtimeLock);
  store_relaxed(&cls->superclass, superclass);
  someSuperclassWasChanged = true;
}

// When clang sees every class between this one and NSObject, it takes the ivars' offsets for
// constants, and puts their variables in read-only memory. Only a new superclass can prove it
// wrong.
static void checkCanMove(const class_ro_t *ro, ivar_t ivar) {
  if (someSuperclassWasChanged && !isWritable(ivar.offset))
    _objc_fatal("class_setSuperclass: the ivars of %s cannot move past its new superclass's, since "
                "clang compiled their offsets as constants. It does not if a superclass other than "
                "NSObject is implemented in another file.",
                ro->name);
}

static uint32_t ivarAlignment(ivar_t ivar) {
  return ivar.alignmentLog2 == UINT32_MAX ? sizeof(void *) : 1U << ivar.alignmentLog2;
}

// Code reads an ivar's offset from a variable, so moving the ivar is adding to that variable. All
// move by the same amount, which keeps the most strictly aligned of them aligned.
static uint32_t moveIvars(const class_ro_t *ro, uint32_t superSize) {
  uint32_t alignment = 1;
  for (uint32_t i = 0; i < list_count(ro->ivars); i++) {
    ivar_t ivar = ivar_read(list_handle(ro->ivars, i));
    if (ivar.offset && ivarAlignment(ivar) > alignment)
      alignment = ivarAlignment(ivar);
  }
  uint32_t shift = (uint32_t)roundUp(superSize - ro->instanceStart, alignment);
  for (uint32_t i = 0; i < list_count(ro->ivars); i++) {
    ivar_t ivar = ivar_read(list_handle(ro->ivars, i));
    if (!ivar.offset)
      continue;
    checkCanMove(ro, ivar);
    if (options.printIvars)
      _objc_inform("IVARS:    offset %u -> %u for %s (size %u, align %u)", *ivar.offset,
                   *ivar.offset + shift, ivar.name, ivar.size, ivarAlignment(ivar));
    *ivar.offset += (int32_t)shift;
  }
  return shift;
}

// Moves the class's ivars past a superclass that is larger than the compiler could see. Returns how
// many bytes they moved.
STAGE static uint32_t reconcileInstanceVariables(Class cls) {
  class_ro_t ro = class_ro(cls);
  uint32_t superSize = cls->superclass ? class_ro(cls->superclass).instanceSize : 0;
  if (ro.flags & RO_META || superSize <= ro.instanceStart)
    return 0;
  if (options.printIvars)
    _objc_inform("IVARS: sliding ivars for class %s (superclass was %u bytes, now %u)", ro.name,
                 ro.instanceStart, superSize);
  uint32_t shift = moveIvars(&ro, superSize);
  ro.instanceStart += shift;
  ro.instanceSize += shift;
  class_replaceRo(cls, ro);
  return shift;
}

static void doNothing(id self, SEL sel) {
  (void)self;
  (void)sel;
}

// Every class is sent +initialize, so a root class that lacks one is given an empty one.
static void addRootInitialize(Class metaclass) {
  if (metaclass->isa == metaclass && !getMethodNoSuper_nolock(metaclass, sels.initialize))
    class_addMethod_nolock(metaclass, sels.initialize, (IMP)doNothing, "v16@0:8");
}

STAGE static void methodizeClass(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  if (options.printClassSetup)
    _objc_inform("CLASS: methodizing class '%s'%s", class_name(cls), class_metaSuffix(cls));
  method_list_t *methods = class_ro(cls).baseMethods;
  prepareMethodLists(&methods, 1);
  addRootInitialize(cls);
  attachToClass(cls);
}

STAGE void realizeClassWithoutSwift(Class cls, const char *cause) {
  ASSERT_LOCKED(&runtimeLock);
  if (!cls || class_rw(cls))
    return;
  checkWasLoaded(cls);
  if (options.printClassSetup)
    _objc_inform("CLASS: realizing class '%s'%s %p %p", class_name(cls), class_metaSuffix(cls),
                 (void *)cls, class_roAddress(cls));

  // Having an rw stops the recursion: a root metaclass's superclass leads back to it.
  class_attachRw(cls, class_roAddress(cls));
  realizeClassWithoutSwift(cls->superclass, "a subclass was realized");
  realizeClassWithoutSwift(cls->isa, "its instance, a class, was realized");

  uint32_t shift = reconcileInstanceVariables(cls);
  class_deriveInstanceFacts(cls);
  tree_add(cls);
  traceClass(TRACE_CLASS_REALIZED, cls, cause, sizeof(class_rw_t), shift);

  methodizeClass(cls);
  class_changeFlags(cls, RW_REALIZED, 0);
}

void realizeIfNeeded(Class cls, const char *cause) {
  checkIsKnownClass(cls);
  if (likely(class_hasFlag(cls, RW_REALIZED)))
    return;
  WITH_LOCK(&runtimeLock);
  realizeClassWithoutSwift(cls, cause);
}
