// A Dispatch object is a C struct that starts like an NSObject, and the runtime counts its
// references. Its class, in classes.m, adds little but a -dealloc that leads back here.
#ifndef ORCHARD_DISPATCH_PRIVATE_OBJECT_H
#define ORCHARD_DISPATCH_PRIVATE_OBJECT_H

#include "support.h"

#include <dispatch/dispatch.h>
#include <objc/objc-internal.h>

#define DECLARE_CLASS(name) extern struct objc_class name##_class __asm__("OBJC_CLASS_$_OS_" #name)

// What differs between the kinds of object. Any function may be null.
typedef struct kind_t {
  void (*dispose)(dispatch_object_t object);
  void (*setTarget)(dispatch_object_t object, dispatch_queue_t target); // takes over a reference
  // Changes the suspension: see suspension_change.
  void (*suspend)(dispatch_object_t object, int change);
} kind_t;

typedef struct object_t {
  struct objc_class *isa;
  const kind_t *kind; // null in an object with static storage, which nothing changes or frees
  void *_Atomic context;
  _Atomic dispatch_function_t finalizer;
  dispatch_queue_t target; // retained; null stands for the default global queue
} object_t;

// Zeroed but for its start.
void *object_create(struct objc_class *cls, const kind_t *kind, size_t size);
void object_finalize(object_t *object);

static inline void *retain(dispatch_object_t object) {
  return object && ((object_t *)object)->kind ? objc_retain(object) : object;
}

static inline void release(dispatch_object_t object) {
  if (object && ((object_t *)object)->kind)
    objc_release(object);
}

// Why a queue or a source may not run: 0, or the sum of INACTIVE and a SUSPEND for each suspension.
// It is changed under its owner's lock.
typedef atomic_uint suspension_t;
enum { INACTIVE = 1, ACTIVATE = -INACTIVE, SUSPEND = 2, RESUME = -SUSPEND };
void suspension_change(suspension_t *suspension, int change);
void suspension_checkAtRelease(suspension_t *suspension);

#endif
