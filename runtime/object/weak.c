#include "object/weak.h"

#include "dispatch/initialize.h"
#include "object/refcount.h"
#include "support/report.h"

// An entry's key is the disguised object. Its value is the one disguised variable, which is
// negative as an integer, or a table_t of several.
typedef struct STRIPE_ALIGNED weak_table_t {
  spinlock_t lock;
  table_t referents;
} weak_table_t;

static weak_table_t weakTables[STRIPE_COUNT];

FAST_PATH weak_table_t *weakTableFor(id object) { return &weakTables[stripeIndex(object)]; }

static bool isSingle(const void *referrers) { return (intptr_t)referrers < 0; }

// ---- The table. The caller holds the object's stripe. ----

static void registerReferrer(id object, id *location) {
  isa_setFlag(object, ISA_WEAKLY_REFERENCED);
  table_entry_t *entry = table_add(&weakTableFor(object)->referents, disguise(object));
  if (likely(!entry->value)) {
    entry->value = disguise(location);
    return;
  }
  if (isSingle(entry->value)) {
    table_t *several = allocateZeroed(sizeof *several);
    table_add(several, entry->value)->value = entry->value;
    entry->value = several;
  }
  table_add(entry->value, disguise(location))->value = disguise(location);
}

static void freeSeveral(table_t *several) {
  table_free(several);
  free(several);
}

static void unregisterReferrer(id object, id *location) {
  table_t *referents = &weakTableFor(object)->referents;
  table_entry_t *entry = table_find(referents, disguise(object));
  if (unlikely(!entry))
    return;
  if (entry->value != disguise(location)) {
    if (isSingle(entry->value) || !table_remove(entry->value, disguise(location))) {
      if (options.debugWeakErrors)
        reportMisuse(options.debugWeakErrors,
                     "Attempted to unregister unknown __weak variable at %p. This is probably "
                     "incorrect use of objc_storeWeak() and objc_loadWeak().",
                     (void *)location);
      return;
    }
    if (((table_t *)entry->value)->count)
      return;
    freeSeveral(entry->value);
  }
  table_erase(referents, entry);
}

static void zeroReferrer(id object, id *location) {
  id held = load_relaxed(location);
  if (held == object)
    store_release(location, nil);
  else if (held && options.debugWeakErrors)
    reportMisuse(options.debugWeakErrors,
                 "__weak variable at %p holds %p instead of %p. This is probably incorrect use of "
                 "objc_storeWeak() and objc_loadWeak().",
                 (void *)location, (void *)held, (void *)object);
}

void weak_clear(id object) {
  weak_table_t *table = weakTableFor(object);
  // An object with a raw isa comes here whether or not it ever had a weak reference.
  if (!load_acquire(&table->referents.count))
    return;
  WITH_LOCK(&table->lock);
  void *referrers = table_remove(&table->referents, disguise(object));
  if (isSingle(referrers)) {
    zeroReferrer(object, disguise(referrers));
  } else if (referrers) {
    TABLE_FOR_EACH (entry, (table_t *)referrers)
      zeroReferrer(object, disguise(entry->key));
    freeSeveral(referrers);
  }
}

static bool checkReferrer(id object, id *location) {
  id held = load_relaxed(location);
  if (held != object)
    _objc_inform("Weak reference at %p contains %p, should contain %p", (void *)location,
                 (void *)held, (void *)object);
  return held == object;
}

bool weak_checkAll(void) {
  bool sound = true;
  for (weak_table_t *table = weakTables; table < weakTables + STRIPE_COUNT; table++) {
    WITH_LOCK(&table->lock);
    TABLE_FOR_EACH (entry, &table->referents) {
      id object = disguise(entry->key);
      if (isSingle(entry->value))
        sound &= checkReferrer(object, disguise(entry->value));
      else
        TABLE_FOR_EACH (referrer, (table_t *)entry->value)
          sound &= checkReferrer(object, disguise(referrer->key));
    }
  }
  return sound;
}

void weak_atFork(fork_phase phase) {
  for (size_t i = 0; i < STRIPE_COUNT; i++)
    spinlock_atFork(&weakTables[i].lock, phase);
}

// ---- Storing ----

typedef enum if_dying { ABORT_IF_DYING, NIL_IF_DYING } if_dying;

// The class is initialized now, since a load could not wait for that under its lock.
SLOW_PATH static id vetReferent(id object, if_dying ifDying) {
  Class cls = classOf(object);
  initializeIfNeeded(cls, object, "a weak reference to it");
  bool allowed;
  if (class_hasFastFlag(cls, FAST_DEFAULT_RR)) {
    allowed = !_objc_rootIsDeallocating(object);
  } else {
    if (!lookUpImpOrNil(object, sels.allowsWeakReference, cls, LOOKUP_RESOLVER))
      return nil;
    allowed = SEND(BOOL, object, sels.allowsWeakReference);
  }
  if (!allowed && ifDying == ABORT_IF_DYING)
    _objc_fatal("Cannot form weak reference to instance (%p) of class %s. It is possible that this "
                "object was over-released, or is in the process of deallocation.",
                (void *)object, class_name(cls));
  return allowed ? object : nil;
}

FAST_PATH id prepareReferent(id object, if_dying ifDying) {
  if (isTaggedOrNil(object))
    return object;
  uintptr_t isa = isa_load(object);
  if (unlikely(!isa_hasDefaultRR(isa) || (isa & (ISA_PACKED | ISA_DEALLOCATING)) != ISA_PACKED))
    return vetReferent(object, ifDying);
  return object;
}

// A variable that holds nil is guarded by the stripe of its own address.
FAST_PATH spinlock_t *lockFor(id *location, id held) {
  return &weakTableFor(isTaggedOrNil(held) ? (id)location : held)->lock;
}

static id storeWeak(id *location, id object) {
  for (;;) {
    id old = load_acquire(location);
    if (old == object && (isTaggedOrNil(object) || isa_load(object) & ISA_WEAKLY_REFERENCED))
      return object;
    spinlock_t *oldLock = lockFor(location, old);
    spinlock_t *newLock = isTaggedOrNil(object) ? oldLock : lockFor(location, object);
    spinlock_lockTwo(oldLock, newLock);
    bool unchanged = load_relaxed(location) == old;
    if (likely(unchanged)) {
      if (!isTaggedOrNil(old))
        unregisterReferrer(old, location);
      if (!isTaggedOrNil(object))
        registerReferrer(object, location);
      store_release(location, object);
    }
    spinlock_unlockTwo(oldLock, newLock);
    if (likely(unchanged))
      return object;
  }
}

// No other thread can be using a variable that is only now being initialized.
static id initWeak(id *location, id object) {
  *location = object;
  if (!isTaggedOrNil(object)) {
    WITH_LOCK(&weakTableFor(object)->lock);
    registerReferrer(object, location);
  }
  return object;
}

id objc_storeWeak(id *location, id object) {
  return storeWeak(location, prepareReferent(object, ABORT_IF_DYING));
}

id objc_storeWeakOrNil(id *location, id object) {
  return storeWeak(location, prepareReferent(object, NIL_IF_DYING));
}

id objc_initWeak(id *location, id object) {
  return initWeak(location, prepareReferent(object, ABORT_IF_DYING));
}

id objc_initWeakOrNil(id *location, id object) {
  return initWeak(location, prepareReferent(object, NIL_IF_DYING));
}

void objc_destroyWeak(id *location) { storeWeak(location, nil); }

// ---- Loading ----

// Returns what the variable holds, with that object's stripe locked; or nil, with nothing locked.
FAST_PATH id lockReferent(id *location) {
  id object;
  while (!isTaggedOrNil(object = load_acquire(location))) {
    spinlock_lock(&weakTableFor(object)->lock);
    if (likely(load_relaxed(location) == object))
      return object;
    spinlock_unlock(&weakTableFor(object)->lock);
  }
  return object;
}

// The variable was written or copied behind the runtime's back, so `object` may be long gone.
static _Noreturn void failUnregistered(id *location, id object) {
  spinlock_unlock(&weakTableFor(object)->lock);
  weak_checkAll();
  _objc_fatal("Weak reference loaded from %p contains %p which is not in the weak references table",
              (void *)location, (void *)object);
}

// The thread that is initializing a class may form a weak reference to an instance. Any other must
// wait for it without the stripe, which that thread may want next. Takes and returns what
// lockReferent does.
static id awaitInitialize(id *location, id object) {
  for (Class awaited = Nil; !isTaggedOrNil(object); object = lockReferent(location)) {
    if (!table_get(&weakTableFor(object)->referents, disguise(object)))
      failUnregistered(location, object);
    Class cls = classOf(object);
    if (cls == awaited || class_isInitialized(cls))
      break;
    spinlock_unlock(&weakTableFor(object)->lock);
    initializeIfNeeded(awaited = cls, nil, "a weak reference to it");
  }
  return object;
}

// Called with the object's stripe locked, which it unlocks.
SLOW_PATH static id retainReferent_slow(id *location, id object) {
  object = awaitInitialize(location, object);
  if (isTaggedOrNil(object))
    return object;
  spinlock_t *lock AT_SCOPE_END(spinlock_unlockAt) = &weakTableFor(object)->lock;
  uintptr_t isa = isa_load(object);
  if (isa_hasDefaultRR(isa))
    return rootTryRetain(object, isa) ? object : nil;
  IMP tryRetain = lookUpImpOrNil(object, sels.retainWeakReference, isa_class(isa), 0);
  return tryRetain && ((BOOL (*)(id, SEL))tryRetain)(object, sels.retainWeakReference) ? object
                                                                                       : nil;
}

id objc_loadWeakRetained(id *location) {
  id object = lockReferent(location);
  if (isTaggedOrNil(object))
    return object;
  uintptr_t isa = (uintptr_t)object % sizeof(id) == 0 ? isa_load(object) : 0;
  if (unlikely(!(isa & ISA_WEAKLY_REFERENCED) || !isa_hasDefaultRR(isa)))
    return retainReferent_slow(location, object);
  bool alive = rootTryRetain(object, isa);
  spinlock_unlock(&weakTableFor(object)->lock);
  return alive ? object : nil;
}

id objc_loadWeak(id *location) { return objc_autorelease(objc_loadWeakRetained(location)); }

void objc_copyWeak(id *to, id *from) {
  id object = objc_loadWeakRetained(from);
  objc_initWeakOrNil(to, object);
  release(object);
}

void objc_moveWeak(id *to, id *from) {
  id object = *to = lockReferent(from);
  if (isTaggedOrNil(object))
    return;
  // The object may be dying, and weak_clear takes no lock if it finds the stripe empty. So the
  // entry stays throughout.
  table_entry_t *entry = table_find(&weakTableFor(object)->referents, disguise(object));
  if (unlikely(!entry))
    failUnregistered(from, object);
  if (entry->value == disguise(from)) {
    entry->value = disguise(to);
  } else {
    registerReferrer(object, to);
    unregisterReferrer(object, from);
  }
  store_release(from, nil);
  spinlock_unlock(&weakTableFor(object)->lock);
}
