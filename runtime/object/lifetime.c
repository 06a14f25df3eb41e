#include "object/lifetime.h"

#include "class/methods.h"
#include "class/realize.h"
#include "dispatch/initialize.h"
#include "object/association.h"
#include "object/refcount.h"
#include "object/weak.h"
#include "support/report.h"

enum { SMALLEST_OBJECT = 16 };

// Each class has its own .cxx_construct and .cxx_destruct, or none: they are not inherited.
static IMP ownStructor(Class cls, SEL sel, uint32_t absentIf) {
  uint32_t flags = class_ro(cls).flags;
  if (!(flags & RO_HAS_CXX_STRUCTORS) || flags & absentIf)
    return NULL;
  IMP imp;
  if (likely(cache_lookUp(cls, sel, &imp)))
    return imp;
  WITH_LOCK(&runtimeLock);
  Method method = getMethodNoSuper_nolock(cls, sel);
  imp = method ? method_imp(method) : NULL;
  if (class_isInitialized(cls))
    cache_fill(cls, sel, imp);
  return imp;
}

static void destructIvars(id object, Class cls) {
  for (; cls && class_hasFastFlag(cls, FAST_HAS_CXX_DESTRUCT); cls = class_superclass(cls)) {
    IMP destruct = ownStructor(cls, sels.cxxDestruct, 0);
    if (destruct)
      ((void (*)(id, SEL))destruct)(object, sels.cxxDestruct);
  }
}

// An object that is being constructed. If that fails or throws, what is done so far is undone.
typedef struct construction_t {
  id object;
  Class constructedUpTo;
  void *memoryToFree;
} construction_t;

static void abandon(const construction_t *construction) {
  if (!construction->object)
    return;
  destructIvars(construction->object, construction->constructedUpTo);
  free(construction->memoryToFree);
}

static bool constructIvars(construction_t *construction, Class cls) {
  Class superclass = class_superclass(cls);
  if (class_hasFastFlag(cls, FAST_HAS_CXX_CONSTRUCT)) {
    if (superclass && !constructIvars(construction, superclass))
      return false;
    IMP construct = ownStructor(cls, sels.cxxConstruct, RO_HAS_CXX_DTOR_ONLY);
    if (construct && !((id (*)(id, SEL))construct)(construction->object, sels.cxxConstruct))
      return false;
  }
  construction->constructedUpTo = cls;
  return true;
}

static id construct(id object, void *memoryToFree) {
  construction_t construction AT_SCOPE_END(abandon) = {object, Nil, memoryToFree};
  if (!constructIvars(&construction, classOf(object)))
    return nil;
  construction.object = nil;
  return object;
}

static id initIsa(void *bytes, Class cls) {
  bool raw = options.disableNonpointerIsa || class_isMeta(cls);
  *isa_address(bytes) = raw ? (uintptr_t)cls : isa_packed(cls);
  return bytes;
}

id createUnconstructed(Class cls, size_t extraBytes) {
  size_t size;
  if (__builtin_add_overflow(class_getInstanceSize(cls), extraBytes, &size) || size > PTRDIFF_MAX)
    return nil;
  void *bytes = calloc(1, size < SMALLEST_OBJECT ? SMALLEST_OBJECT : size);
  return bytes ? initIsa(bytes, cls) : nil;
}

SLOW_PATH static id createInstance_slow(Class cls, size_t extraBytes) {
  id object = createUnconstructed(cls, extraBytes);
  return object ? construct(object, object) : nil;
}

// glibc's calloc skips the per-thread cache that makes its malloc fast. The attribute stops the
// compiler from turning this back into a calloc, or the short loop into a call.
__attribute__((no_builtin)) static id createInstance(Class cls) {
  size_t size = load_acquire(&cls->cache.fastInstanceSize);
  if (unlikely(size == 0))
    return createInstance_slow(cls, 0);
  uintptr_t *words = malloc(size);
  if (unlikely(!words))
    return nil;
  words[0] = isa_packed(cls);
  words[1] = 0;
#pragma clang loop vectorize(disable) unroll(disable)
  for (size_t i = 2; i < size / sizeof *words; i += 2)
    words[i] = words[i + 1] = 0;
  return (id)words;
}

id class_createInstance(Class cls, size_t extraBytes) {
  if (!cls)
    return nil;
  return extraBytes ? createInstance_slow(cls, extraBytes) : createInstance(cls);
}

id objc_constructInstance(Class cls, void *bytes) {
  if (!cls || !bytes)
    return nil;
  realizeIfNeeded(cls, __func__);
  return construct(initIsa(bytes, cls), NULL);
}

void *objc_destructInstance(id object) {
  if (isTaggedOrNil(object))
    return object;
  destructIvars(object, classOf(object));
  // Each step can run code that makes the next one necessary.
  if ((isa_load(object) ^ ISA_PACKED) & (ISA_PACKED | ISA_HAS_ASSOCIATIONS))
    associations_clear(object);
  if ((isa_load(object) ^ ISA_PACKED) & (ISA_PACKED | ISA_WEAKLY_REFERENCED))
    weak_clear(object);
  if ((isa_load(object) ^ ISA_PACKED) & (ISA_PACKED | ISA_HAS_OVERFLOW))
    refcount_forget(object);
  return object;
}

FAST_PATH void dispose(id object, uintptr_t isa) {
  const uintptr_t extras = ISA_HAS_ASSOCIATIONS | ISA_WEAKLY_REFERENCED | ISA_HAS_OVERFLOW;
  if ((isa & (ISA_PACKED | extras)) != ISA_PACKED ||
      class_hasFastFlag(isa_class(isa), FAST_HAS_CXX_DESTRUCT))
    objc_destructInstance(object);
  free(object);
}

id object_dispose(id object) {
  if (!isTaggedOrNil(object))
    dispose(object, isa_load(object));
  return nil;
}

void _objc_rootDealloc(id object) { object_dispose(object); }

void deallocate(id object) {
  uintptr_t isa = isa_load(object);
  if (class_hasFastFlag(isa_class(isa), FAST_DEFAULT_DEALLOC))
    dispose(object, isa);
  else
    SEND(void, object, sels.dealloc);
}

id _objc_rootAllocWithZone(Class cls, struct _NSZone *zone) {
  (void)zone;
  id object = createInstance(cls);
  if (unlikely(!object))
    _objc_fatal("attempt to allocate object of class '%s' failed", class_name(cls));
  return object;
}

// The first use of a class is often an allocation: initializing it here saves its metaclass a
// cache.
SLOW_PATH static bool hasDefaultAllocOnceInitialized(Class cls) {
  initializeIfNeeded(cls, nil, "the message +alloc");
  return class_hasFastFlag(classOf((id)cls), FAST_DEFAULT_ALLOC);
}

// Clang also passes an instance here, if the source sends it +alloc as an id.
FAST_PATH bool hasDefaultAlloc(Class cls) {
  Class metaclass = classOf((id)cls);
  return likely(class_hasFastFlag(metaclass, FAST_DEFAULT_ALLOC)) ||
         (class_isMeta(metaclass) && hasDefaultAllocOnceInitialized(cls));
}

id _objc_rootAlloc(Class cls) { return objc_allocWithZone(cls); }

id objc_allocWithZone(Class cls) {
  if (!cls)
    return nil;
  return hasDefaultAlloc(cls) ? _objc_rootAllocWithZone(cls, NULL)
                              : SEND_WITH(id, cls, sels.allocWithZone, NULL);
}

id objc_alloc(Class cls) {
  if (!cls)
    return nil;
  return hasDefaultAlloc(cls) ? _objc_rootAllocWithZone(cls, NULL) : SEND(id, cls, sels.alloc);
}

id objc_alloc_init(Class cls) {
  id object = objc_alloc(cls);
  if (!object || class_hasFastFlag(classOf(object), FAST_DEFAULT_INIT))
    return object;
  return SEND(id, object, sels.init);
}

id objc_opt_new(Class cls) {
  if (cls && class_hasFastFlag(classOf((id)cls), FAST_DEFAULT_CORE) && object_isClass((id)cls))
    return objc_alloc_init(cls);
  return SEND(id, cls, sels.new);
}

id _objc_rootInit(id object) { return object; }
