// Storing into a weak variable takes it off the old object's list and puts it on the new one's.
// Loading from one retains the object, unless that has begun to deallocate. Both happen under the
// lock of the object's weak table, so neither can overlap the clearing at the object's death.
//
// The lock to take depends on what the variable holds, which may change until the lock is taken.
// So each operation reads the variable, locks, reads it again, and starts over if it has changed.
//
// Nil and tagged pointers never die. They are stored as they are, and are in no table.
#include "object/weak.h"

#include "class/watch.h"
#include "dispatch/initialize.h"
#include "object/refcount.h"
#include "object/side_table.h"
#include "support/report.h"

FAST_PATH weak_table_t *weakTableFor(const void *address) {
  return &sideTableFor(address)->weak_table;
}

// ---- Storing ----

// A variable that holds nothing from the tables is guarded by the table of its own address.
FAST_PATH spinlock_t *lockOfVariable(id *location, id held) {
  return &weakTableFor(isTaggedOrNil(held) ? (id)location : held)->lock;
}

static id storeWeak(id *location, id newObj) {
  for (;;) {
    id oldObj = load_acquire(location);
    if (oldObj == newObj && (isTaggedOrNil(newObj) || isa_load(newObj).weakly_referenced))
      return newObj;
    spinlock_t *oldLock = lockOfVariable(location, oldObj);
    spinlock_t *newLock = isTaggedOrNil(newObj) ? oldLock : &weakTableFor(newObj)->lock;
    spinlock_lockTwo(oldLock, newLock);
    bool unchanged = load_relaxed(location) == oldObj;
    if (likely(unchanged)) {
      if (!isTaggedOrNil(oldObj))
        weak_unregister_no_lock(weakTableFor(oldObj), oldObj, location);
      if (!isTaggedOrNil(newObj))
        weak_register_no_lock(weakTableFor(newObj), newObj, location);
      store_release(location, newObj);
    }
    spinlock_unlockTwo(oldLock, newLock);
    if (likely(unchanged))
      return newObj;
  }
}

// No other thread can be using a variable that is only now being initialized.
static id initWeak(id *location, id object) {
  *location = object;
  if (!isTaggedOrNil(object)) {
    WITH_LOCK(&weakTableFor(object)->lock);
    weak_register_no_lock(weakTableFor(object), object, location);
  }
  return object;
}

typedef enum if_deallocating { CrashIfDeallocating, ReturnNilIfDeallocating } if_deallocating;

// The class is initialized now, since a load could not wait for that under its lock.
SLOW_PATH static id askReferent(id object, if_deallocating ifDeallocating) {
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
  if (!allowed && ifDeallocating == CrashIfDeallocating)
    _objc_fatal("Cannot form weak reference to instance (%p) of class %s. It is possible that this "
                "object was over-released, or is in the process of deallocation.",
                (void *)object, class_name(cls));
  return allowed ? object : nil;
}

// What to store for `object`: itself, or nil if it cannot be weakly referenced.
FAST_PATH id checkReferent(id object, if_deallocating ifDeallocating) {
  if (isTaggedOrNil(object))
    return object;
  isa_t isa = isa_load(object);
  if (unlikely(hasCustomRR(isa) || !isa_isLiveNonpointer(isa)))
    return askReferent(object, ifDeallocating);
  return object;
}

id objc_storeWeak(id *location, id object) {
  return storeWeak(location, checkReferent(object, CrashIfDeallocating));
}

id objc_storeWeakOrNil(id *location, id object) {
  return storeWeak(location, checkReferent(object, ReturnNilIfDeallocating));
}

id objc_initWeak(id *location, id object) {
  return initWeak(location, checkReferent(object, CrashIfDeallocating));
}

id objc_initWeakOrNil(id *location, id object) {
  return initWeak(location, checkReferent(object, ReturnNilIfDeallocating));
}

// ---- Loading ----

// Returns what the variable holds. Unless that is nil or a tagged pointer, its table is now locked.
FAST_PATH id lockReferent(id *location) {
  for (;;) {
    id object = load_acquire(location);
    if (isTaggedOrNil(object))
      return object;
    spinlock_lock(&weakTableFor(object)->lock);
    if (likely(load_relaxed(location) == object))
      return object;
    spinlock_unlock(&weakTableFor(object)->lock);
  }
}

// The variable was written or copied behind the runtime's back, so `object` may be long gone.
static _Noreturn void failUnregistered(id *location, id object) {
  spinlock_unlock(&weakTableFor(object)->lock);
  weak_checkAll();
  _objc_fatal("Weak reference loaded from %p contains %p which is not in the weak references table",
              (void *)location, (void *)object);
}

// The thread that is initializing a class may form a weak reference to an instance. Any other must
// wait for it without the table's lock, which that thread may want next. Takes and returns what
// lockReferent does.
static id awaitInitialize(id *location, id object) {
  for (Class awaited = Nil; !isTaggedOrNil(object); object = lockReferent(location)) {
    if (!weak_is_registered_no_lock(weakTableFor(object), object))
      failUnregistered(location, object);
    Class cls = classOf(object);
    if (cls == awaited || class_isInitialized(cls))
      break;
    spinlock_unlock(&weakTableFor(object)->lock);
    initializeIfNeeded(awaited = cls, nil, "a weak reference to it");
  }
  return object;
}

// Called with the object's table locked, which it unlocks.
SLOW_PATH static id retainReferent_slow(id *location, id object) {
  object = awaitInitialize(location, object);
  if (isTaggedOrNil(object))
    return object;
  spinlock_t *lock AT_SCOPE_END(spinlock_unlockAt) = &weakTableFor(object)->lock;
  isa_t isa = isa_load(object);
  if (!hasCustomRR(isa))
    return rootTryRetain(object, isa) ? object : nil;
  if (isTracing())
    watch_lifeMessage(object, sels.retainWeakReference);
  IMP tryRetain = lookUpImpOrNil(object, sels.retainWeakReference, isa_class(isa), 0);
  bool alive = tryRetain && ((BOOL (*)(id, SEL))tryRetain)(object, sels.retainWeakReference);
  return alive ? object : nil;
}

id objc_loadWeakRetained(id *location) {
  id object = lockReferent(location);
  if (isTaggedOrNil(object))
    return object;
  // A misaligned address cannot be an object. The slow path reports it.
  isa_t isa = (uintptr_t)object % sizeof(id) == 0 ? isa_load(object) : (isa_t){0};
  if (unlikely(!isa.weakly_referenced || hasCustomRR(isa)))
    return retainReferent_slow(location, object);
  bool alive = rootTryRetain(object, isa);
  spinlock_unlock(&weakTableFor(object)->lock);
  return alive ? object : nil;
}

id objc_loadWeak(id *location) { return objc_autorelease(objc_loadWeakRetained(location)); }

// ---- Copying, moving and destroying a variable ----

void objc_copyWeak(id *to, id *from) {
  id object = objc_loadWeakRetained(from);
  objc_initWeakOrNil(to, object);
  release(object);
}

void objc_moveWeak(id *to, id *from) {
  id object = *to = lockReferent(from);
  if (isTaggedOrNil(object))
    return;
  if (!weak_move_no_lock(weakTableFor(object), object, to, from))
    failUnregistered(from, object);
  store_release(from, nil);
  spinlock_unlock(&weakTableFor(object)->lock);
}

// The variable keeps its bits, as on a Mac, but is no longer set to nil when the object dies.
void objc_destroyWeak(id *location) {
  id object = lockReferent(location);
  if (isTaggedOrNil(object))
    return;
  weak_unregister_no_lock(weakTableFor(object), object, location);
  spinlock_unlock(&weakTableFor(object)->lock);
}

bool weak_checkAll(void) {
  bool sound = true;
  for (size_t i = 0; i < STRIPE_COUNT; i++) {
    weak_table_t *table = &STRIPE_AT(SideTables, i)->weak_table;
    WITH_LOCK(&table->lock);
    sound &= weak_check_no_lock(table);
  }
  return sound;
}
