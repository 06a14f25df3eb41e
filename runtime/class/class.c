// The records that a class gains as it is realized and extended.
#include "class/class.h"

#include "class/watch.h"
#include "support/options.h"

spinlock_t runtimeLock = SPINLOCK_INIT(RANK_RUNTIME);

static arena_t rwArena, roArena;

static uint32_t witnessOf(Class cls) { return (uint32_t)((uintptr_t)cls / sizeof(void *)); }

bool class_isKnownRealized(Class cls) {
  const class_rw_t *rw = class_rw(cls);
  return (uintptr_t)rw % sizeof(void *) == 0 && arena_mayHold(&rwArena, rw) &&
         rw->witness == witnessOf(cls);
}

void class_attachRw(Class cls, const void *ro) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_t *rw = arena_allocate(&rwArena, sizeof *rw);
  rw->flags = ((const class_ro_t *)ro)->flags & RO_META ? RW_META : 0;
  rw->witness = witnessOf(cls);
  rw->ro_or_rw_ext = (uintptr_t)ro + RW_HOLDS_RO;
  store_release(&cls->bits.bits, (uintptr_t)rw + BITS_HOLD_RW);
}

void class_freeRw(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_ext_t *ext = class_ext(cls);
  if (ext) {
    listArray_free(&ext->methods);
    listArray_free(&ext->properties);
    listArray_free(&ext->protocols);
    table_free(&ext->methodIndex);
    free(ext);
  }
  arena_return(&rwArena, class_rw(cls));
  cls->bits.bits = 0;
}

void class_replaceRo(Class cls, class_ro_t ro) {
  ASSERT_LOCKED(&runtimeLock);
  const void *copy = memcpy(arena_allocate(&roArena, sizeof ro), &ro, sizeof ro);
  if (class_ext(cls))
    store_release(&class_ext(cls)->ro, copy);
  else
    store_release(&class_rw(cls)->ro_or_rw_ext, (uintptr_t)copy + RW_HOLDS_RO);
}

STAGE class_rw_ext_t *extAllocIfNeeded(Class cls, const char *cause) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_ext_t *ext = class_ext(cls);
  if (ext)
    return ext;
  class_ro_t ro = class_ro(cls);
  ext = allocateZeroed(sizeof *ext);
  ext->ro = class_roAddress(cls);
  ext->methods = listArray_of(ro.baseMethods);
  ext->properties = listArray_of(ro.baseProperties);
  ext->protocols = listArray_of(ro.baseProtocols);
  ext->version = defaultVersion(cls);
  store_release(&class_rw(cls)->ro_or_rw_ext, (uintptr_t)ext);
  traceClass(TRACE_EXT_ALLOCATED, cls, cause, sizeof *ext, 0);
  return ext;
}

void class_deriveInstanceFacts(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  class_ro_t ro = class_ro(cls);
  if (ro.flags & RO_META)
    return;
  Class superclass = cls->superclass;
  uint16_t flags = cls->cache.flags;
  if (superclass)
    flags |= superclass->cache.flags & (FAST_HAS_CXX_CONSTRUCT | FAST_HAS_CXX_DESTRUCT);
  if (ro.flags & RO_HAS_CXX_STRUCTORS)
    flags |= FAST_HAS_CXX_DESTRUCT | (ro.flags & RO_HAS_CXX_DTOR_ONLY ? 0 : FAST_HAS_CXX_CONSTRUCT);
  // A watched instance is made and destroyed the long way, where that is recorded.
  bool isWatched = isTracing() && watch_wantsObjects(cls);
  store_release(&cls->cache.flags, flags | (isWatched ? FAST_HAS_CXX_DESTRUCT : 0));

  if (ro.flags & RO_FORBIDS_ASSOCIATED_OBJECTS ||
      (superclass && class_hasFlag(superclass, RW_FORBIDS_ASSOCIATED_OBJECTS)))
    class_changeFlags(cls, RW_FORBIDS_ASSOCIATED_OBJECTS, 0);

  // Nonzero only if an instance needs nothing but zeroed memory and a nonpointer isa.
  size_t size = roundUp(ro.instanceSize ? ro.instanceSize : 1, 16);
  bool simple = size <= UINT16_MAX && !(flags & FAST_HAS_CXX_CONSTRUCT) &&
                !options.disableNonpointerIsa && !isWatched;
  store_release(&cls->cache.fastInstanceSize, simple ? (uint16_t)size : 0);
}
