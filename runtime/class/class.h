// A class, in the three states of its life.
//
//   unrealized   class_t.bits -> class_ro_t                       as the compiler left it
//   realized     class_t.bits -> class_rw_t -> class_ro_t         first used
//   extended     class_t.bits -> class_rw_t -> class_rw_ext_t -> class_ro_t
//                                                                 changed by a category or the API
//
// runtimeLock guards every change. The inline readers need no lock, except those of lists.
#ifndef ORCHARD_CLASS_CLASS_H
#define ORCHARD_CLASS_CLASS_H

#include "class/entry_list.h"
#include "class/list_array.h"
#include "support/spinlock.h"
#include "support/table.h"
#include "support/trace.h"

extern spinlock_t runtimeLock;

extern class_t NSObjectClass __asm__("OBJC_CLASS_$_NSObject");

// class_rw_t.flags
enum {
  RW_META = 1 << 0,
  RW_LOADED = 1 << 1,       // its +load has been scheduled
  RW_INITIALIZED = 1 << 2,  // on the metaclass
  RW_CONSTRUCTING = 1 << 3, // between objc_allocateClassPair and objc_registerClassPair
  RW_CONSTRUCTED = 1 << 4,  // after it
  RW_FORBIDS_ASSOCIATED_OBJECTS = 1 << 5,
  RW_HAS_CATEGORIES = 1 << 6,
  RW_UNMERGED = 1 << 7,    // its merged categories attach like any other: see merged_category_t
  RW_REALIZED = 1 << 8,    // realizing has finished; an rw alone may mean that it is under way
  RW_OWNS_MEMORY = 1 << 9, // objc_allocateClassPair allocated it and its metaclass
  RW_COUNTS_RAW_INSTANCES = 1 << 10, // its own -retain keeps an instance with a raw isa alive
  RW_REPLACEABLE = 1 << 11,          // the program may build another class in its memory
};

typedef struct class_rw_ext_t {
  const void *ro;
  list_array_t methods;
  list_array_t properties;
  list_array_t protocols;
  table_t methodIndex; // SEL to Method, once the lists are too many to search one by one
  int version;
  Class previousSibling; // kept for classes built at run time, so that each is quick to unlink
  Class nonMetaclass;    // kept for metaclasses built at run time
} class_rw_ext_t;

typedef struct class_rw_t {
  uint32_t flags;
  uint32_t witness; // bits of the class's address, by which checkIsKnownClass tells a true class
  uintptr_t ro_or_rw_ext; // the class_ro_t plus RW_HOLDS_RO, or the class_rw_ext_t
  Class firstSubclass;
  Class nextSiblingClass;
} class_rw_t;

static_assert(sizeof(class_rw_t) <= 32, "every class that is used pays for one");

enum { BITS_HOLD_RW = 1, RW_HOLDS_RO = 1 }; // tags in the low bit

// objc4's data(). Null until the class is realized.
static inline class_rw_t *class_rw(Class cls) {
  uintptr_t bits = load_acquire(&cls->bits.bits);
  return bits & BITS_HOLD_RW ? (class_rw_t *)(bits - BITS_HOLD_RW) : NULL;
}

static inline class_rw_ext_t *class_ext(Class cls) {
  class_rw_t *rw = class_rw(cls);
  uintptr_t word = rw ? load_acquire(&rw->ro_or_rw_ext) : RW_HOLDS_RO;
  return word & RW_HOLDS_RO ? NULL : (class_rw_ext_t *)word;
}

// Where the class_ro_t or relative_class_ro_t is.
static inline const void *class_roAddress(Class cls) {
  uintptr_t bits = load_acquire(&cls->bits.bits);
  if (!(bits & BITS_HOLD_RW))
    return (const void *)bits;
  uintptr_t word = load_acquire(&((class_rw_t *)(bits - BITS_HOLD_RW))->ro_or_rw_ext);
  return word & RW_HOLDS_RO ? (const void *)(word - RW_HOLDS_RO)
                            : load_acquire(&((class_rw_ext_t *)word)->ro);
}

// objc4's ro(), as a copy in the plain form, whichever form the class has. The compiler drops the
// fields that the caller does not use.
FAST_PATH class_ro_t class_ro(Class cls) {
  const relative_class_ro_t *ro = class_roAddress(cls);
  if (!(ro->flags & RO_RELATIVE))
    return *(const class_ro_t *)ro;
  return (class_ro_t){ro->flags & ~RO_RELATIVE,
                      ro->instanceStart,
                      ro->instanceSize,
                      relative_target(&ro->ivarLayout),
                      relative_target(&ro->name),
                      (method_list_t *)relative_target(&ro->baseMethods),
                      (protocol_list_t *)relative_target(&ro->baseProtocols),
                      (ivar_list_t *)relative_target(&ro->ivars),
                      relative_target(&ro->weakIvarLayout),
                      (property_list_t *)relative_target(&ro->baseProperties)};
}

// A class may have no name until one is needed: see lazy_name.h.
static inline bool class_hasName(Class cls) { return class_ro(cls).name; }

static inline const char *class_name(Class cls) {
  const char *name = class_ro(cls).name;
  return name ? name : "(unnamed)";
}

static inline bool class_isMeta(Class cls) { return class_ro(cls).flags & RO_META; }

static inline Class class_superclass(Class cls) { return load_relaxed(&cls->superclass); }

static inline bool class_hasFlag(Class cls, uint32_t anyOf) {
  class_rw_t *rw = class_rw(cls);
  return rw && load_acquire(&rw->flags) & anyOf;
}

static inline void class_changeFlags(Class cls, uint32_t set, uint32_t clear) {
  ASSERT_LOCKED(&runtimeLock);
  class_rw_t *rw = class_rw(cls);
  store_release(&rw->flags, (rw->flags | set) & ~clear);
}

FAST_PATH bool class_hasFastFlag(Class cls, uint16_t anyOf) {
  return load_acquire(&cls->cache.flags) & anyOf;
}

// The flag is on the metaclass, and says the same of both.
static inline bool class_isInitialized(Class cls) {
  return class_rw(cls) &&
         class_hasFlag(class_hasFlag(cls, RW_META) ? cls : cls->isa, RW_INITIALIZED);
}

static inline bool class_isBuiltAtRunTime(Class cls) {
  return class_hasFlag(cls, RW_CONSTRUCTING | RW_CONSTRUCTED);
}

static inline bool class_inheritsFrom(Class cls, Class ancestorOrSelf) {
  while (cls && cls != ancestorOrSelf)
    cls = class_superclass(cls);
  return cls;
}

// objc4's methods(), properties() and protocols().
static inline list_array_t class_methods(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  return class_ext(cls) ? class_ext(cls)->methods : listArray_of(class_ro(cls).baseMethods);
}

static inline list_array_t class_properties(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  return class_ext(cls) ? class_ext(cls)->properties : listArray_of(class_ro(cls).baseProperties);
}

static inline list_array_t class_protocols(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  return class_ext(cls) ? class_ext(cls)->protocols : listArray_of(class_ro(cls).baseProtocols);
}

// What class_getVersion gives until class_setVersion is called. A metaclass's is 7 on a Mac, where
// the number used to say which layout its record had, and programs can still see it.
static inline int defaultVersion(Class cls) { return class_isMeta(cls) ? 7 : 0; }

// For log lines.
static inline char class_sign(Class cls) { return class_isMeta(cls) ? '+' : '-'; }
static inline const char *class_metaSuffix(Class cls) { return class_isMeta(cls) ? " (meta)" : ""; }

static inline bool class_isOrchards(Class cls) { return class_ro(cls).flags & RO_LIBRARY; }

// For the trace.
static inline trace_record_t classRecord(trace_kind kind, Class cls, uint64_t first,
                                         uint64_t second) {
  return (trace_record_t){.kind = (uint8_t)kind,
                          .isMetaclass = class_isMeta(cls),
                          .isOrchards = class_isOrchards(cls),
                          .address = (uintptr_t)cls,
                          .values = {first, second, (uintptr_t)class_superclass(cls)}};
}

static inline void traceClass(trace_kind kind, Class cls, const char *detail, uint64_t first,
                              uint64_t second) {
  if (isTracing())
    trace_write(classRecord(kind, cls, first, second), class_name(cls), detail);
}

// Whether this is the address of a realized class. Any readable memory may be asked about.
bool class_isKnownRealized(Class cls);

// The rest needs runtimeLock.

// Gives the class a class_rw_t that leads to `ro`.
void class_attachRw(Class cls, const void *ro);
void class_freeRw(Class cls);
// The compiler's ro is never written. To change it, a realized class takes a changed copy.
void class_replaceRo(Class cls, class_ro_t ro);

// `cause` is for the trace.
class_rw_ext_t *extAllocIfNeeded(Class cls, const char *cause);

// Works out what making and destroying an instance involves: whether the class or a superclass has
// C++ ivars, whether associations are forbidden, and the size for the fast allocation.
void class_deriveInstanceFacts(Class cls);

#endif
