#include "class/realize.h"

#include "class/category.h"
#include "class/methods.h"
#include "class/registry.h"
#include "class/selector.h"
#include "class/tree.h"
#include "support/report.h"

#include <dlfcn.h>
#include <link.h>

static arena_t slidRoArena;

// The class_t itself may have been copied into the program by the linker, but never its ro.
static void checkIsKnownClass(Class cls) {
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

static uint32_t ivarAlignment(ivar_t ivar) {
  return ivar.alignmentLog2 == UINT32_MAX ? sizeof(void *) : 1U << ivar.alignmentLog2;
}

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
    if (options.printIvars)
      _objc_inform("IVARS:    offset %u -> %u for %s (size %u, align %u)", *ivar.offset,
                   *ivar.offset + shift, ivar.name, ivar.size, ivarAlignment(ivar));
    *ivar.offset += (int32_t)shift;
  }
  return shift;
}

// Moves the class's ivars past a superclass that is larger than the compiler could see. Returns the
// ro to use from now on: a copy with the new sizes, since the compiler's is never written.
STAGE static const void *reconcileInstanceVariables(Class cls, uint32_t *shift) {
  class_ro_t ro = class_ro(cls);
  uint32_t superSize = cls->superclass ? class_ro(cls->superclass).instanceSize : 0;
  if (ro.flags & RO_META || superSize <= ro.instanceStart)
    return class_roAddress(cls);
  if (options.printIvars)
    _objc_inform("IVARS: sliding ivars for class %s (superclass was %u bytes, now %u)", ro.name,
                 ro.instanceStart, superSize);
  *shift = moveIvars(&ro, superSize);
  ro.instanceStart += *shift;
  ro.instanceSize += *shift;
  return memcpy(arena_allocate(&slidRoArena, sizeof ro), &ro, sizeof ro);
}

static void doNothing(id self, SEL sel) {
  (void)self;
  (void)sel;
}

static void addRootInitialize(Class metaclass) {
  if (metaclass->isa == metaclass && !getMethodNoSuper_nolock(metaclass, sels.initialize))
    class_addMethod_nolock(metaclass, sels.initialize, (IMP)doNothing, "v16@0:8");
}

STAGE static void methodizeClass(Class cls) {
  if (options.printClassSetup)
    _objc_inform("CLASS: methodizing class '%s'%s", class_name(cls), class_metaSuffix(cls));
  method_list_t *methods = class_ro(cls).baseMethods;
  prepareMethodLists(&methods, 1);
  addRootInitialize(cls);
  attachToClass(cls);
}

STAGE void realizeClassWithoutSwift(Class cls, const char *cause) {
  if (!cls || class_rw(cls))
    return;
  checkIsKnownClass(cls);
  if (options.printClassSetup)
    _objc_inform("CLASS: realizing class '%s'%s %p %p", class_name(cls), class_metaSuffix(cls),
                 (void *)cls, class_roAddress(cls));

  // Having an rw stops the recursion: a root metaclass's superclass leads back to it.
  class_attachRw(cls, class_roAddress(cls));
  realizeClassWithoutSwift(cls->superclass, "a subclass was realized");
  realizeClassWithoutSwift(cls->isa, "its instance, a class, was realized");

  uint32_t shift = 0;
  const void *ro = reconcileInstanceVariables(cls, &shift);
  store_release(&class_rw(cls)->ro_or_rw_ext, (uintptr_t)ro + RW_HOLDS_RO);
  class_deriveInstanceFacts(cls);
  tree_add(cls);
  traceClass(TRACE_CLASS_REALIZED, cls, cause, sizeof(class_rw_t), shift);

  methodizeClass(cls);
  class_changeFlags(cls, RW_REALIZED, 0);
}

void realizeIfNeeded(Class cls, const char *cause) {
  if (likely(class_hasFlag(cls, RW_REALIZED)))
    return;
  WITH_LOCK(&runtimeLock);
  realizeClassWithoutSwift(cls, cause);
}
