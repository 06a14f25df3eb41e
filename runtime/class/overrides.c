// A class has its superclass's flags, less those whose selectors it has methods for.
#include "class/overrides.h"

#include "class/method_list.h"
#include "class/selector.h"
#include "class/tree.h"
#include "class/watch.h"

static const struct {
  const SEL *sel;
  uint16_t flag;
} watched[] = {
    {&sels.retain, FAST_DEFAULT_RR},
    {&sels.release, FAST_DEFAULT_RR},
    {&sels.autorelease, FAST_DEFAULT_RR},
    {&sels.retainCount, FAST_DEFAULT_RR},
    {&sels.tryRetain, FAST_DEFAULT_RR},
    {&sels.isDeallocating, FAST_DEFAULT_RR},
    {&sels.allowsWeakReference, FAST_DEFAULT_RR},
    {&sels.retainWeakReference, FAST_DEFAULT_RR},
    {&sels.alloc, FAST_DEFAULT_ALLOC},
    {&sels.allocWithZone, FAST_DEFAULT_ALLOC},
    {&sels.new, FAST_DEFAULT_CORE},
    {&sels.self, FAST_DEFAULT_CORE},
    {&sels.class, FAST_DEFAULT_CORE},
    {&sels.isKindOfClass, FAST_DEFAULT_CORE},
    {&sels.respondsToSelector, FAST_DEFAULT_CORE},
    {&sels.init, FAST_DEFAULT_INIT},
    {&sels.dealloc, FAST_DEFAULT_DEALLOC},
};

// The flags that swizzling has taken from NSObject, and from its metaclass.
static uint16_t swizzled[2];

// Every method of every class that is used passes through here, so a bit for each watched hash
// turns nearly all of them away first.
static bool mayBeWatched(uint32_t hash) {
  static uint64_t filter[16];
  static bool ready;
  for (size_t i = 0; !ready && i < COUNT_OF(watched); i++) {
    uint32_t watchedHash = sel_hash(*watched[i].sel);
    filter[watchedHash / 64 % COUNT_OF(filter)] |= 1ULL << watchedHash % 64;
  }
  ready = true;
  return filter[hash / 64 % COUNT_OF(filter)] >> hash % 64 & 1;
}

static uint16_t flagOverriddenBy(Method method) {
  const char *name = method_name(method);
  if (!mayBeWatched(sel_hash(name)))
    return 0;
  for (size_t i = 0; i < COUNT_OF(watched); i++)
    if (!strcmp(name, (const char *)*watched[i].sel))
      return watched[i].flag;
  return 0;
}

static uint16_t flagsOverriddenBy(const method_list_t *list) {
  uint16_t flags = 0;
  for (uint32_t i = 0; i < list_count(list); i++)
    flags |= flagOverriddenBy(list_handle(list, i));
  return flags;
}

static void clearFlags(Class top, uint16_t flags) {
  if (!(top->cache.flags & flags))
    return;
  FOR_EACH_DESCENDANT (walk, top)
    store_release(&walk.current->cache.flags, walk.current->cache.flags & ~flags);
}

void overrides_computeFlags(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  bool isNSObject = cls == &NSObjectClass || cls == NSObjectClass.isa;
  uint16_t flags = 0;
  if (isNSObject)
    flags = FAST_ALL_DEFAULTS & ~swizzled[class_isMeta(cls)];
  else if (cls->superclass)
    flags = cls->superclass->cache.flags & FAST_ALL_DEFAULTS;
  if (!class_isMeta(cls))
    flags &= ~FAST_DEFAULT_ALLOC;
  if (isTracing())
    flags &= ~watch_withheldFlags(cls);

  // The oldest list of NSObject's holds the defaults themselves.
  list_array_t lists = class_methods(cls);
  for (uint32_t i = 0; flags && i < lists.count - isNSObject; i++)
    flags &= ~flagsOverriddenBy(listArray_at(&lists, i));
  store_release(&cls->cache.flags, cls->cache.flags | flags);
}

void overrides_noteList(Class cls, const method_list_t *added) {
  ASSERT_LOCKED(&runtimeLock);
  if (class_hasFastFlag(cls, FAST_ALL_DEFAULTS))
    clearFlags(cls, flagsOverriddenBy(added));
}

// In any other class, a watched method cleared its flag by being there.
void overrides_noteNewImp(Method method) {
  ASSERT_LOCKED(&runtimeLock);
  bool isMeta = list_holds(class_ro(NSObjectClass.isa).baseMethods, method);
  if (!isMeta && !list_holds(class_ro(&NSObjectClass).baseMethods, method))
    return;
  uint16_t flag = flagOverriddenBy(method);
  swizzled[isMeta] |= flag;
  clearFlags(isMeta ? NSObjectClass.isa : &NSObjectClass, flag);
}

void overrides_noteNewSuperclass(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  clearFlags(cls, FAST_ALL_DEFAULTS & ~(cls->superclass ? cls->superclass->cache.flags : 0));
}
