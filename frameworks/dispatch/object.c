#include "object.h"

#include <objc/runtime.h>

void *object_create(struct objc_class *cls, const kind_t *kind, size_t size) {
  noticeForks();
  object_t *object = allocated(class_createInstance(cls, size - sizeof(Class)));
  object->kind = kind;
  return object;
}

void object_finalize(object_t *object) {
  if (!object->kind)
    crash("a Dispatch object must come from its create function, not from +alloc");
  if (object->kind->dispose)
    object->kind->dispose(object);
  if (object->finalizer && object->context)
    dispatch_async_f(object->target ?: dispatch_get_global_queue(0, 0), object->context,
                     object->finalizer);
  release(object->target);
}

void dispatch_retain(dispatch_object_t object) { objc_retain(object); }
void dispatch_release(dispatch_object_t object) { objc_release(object); }

void *dispatch_get_context(dispatch_object_t object) { return ((object_t *)object)->context; }

void dispatch_set_context(dispatch_object_t object, void *context) {
  object_t *self = object;
  if (self->kind)
    self->context = context;
}

void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer) {
  object_t *self = object;
  if (self->kind)
    self->finalizer = finalizer;
}

void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue) {
  object_t *self = object;
  if (!self->kind)
    return;
  dispatch_queue_t target = retain(queue ?: dispatch_get_global_queue(0, 0));
  if (self->kind->setTarget)
    self->kind->setTarget(self, target);
  else
    release(__atomic_exchange_n(&self->target, target, __ATOMIC_ACQ_REL));
}

static void changeSuspension(object_t *object, int change) {
  if (object->kind && object->kind->suspend)
    object->kind->suspend(object, change);
}

void dispatch_activate(dispatch_object_t object) { changeSuspension(object, ACTIVATE); }
void dispatch_suspend(dispatch_object_t object) { changeSuspension(object, SUSPEND); }
void dispatch_resume(dispatch_object_t object) { changeSuspension(object, RESUME); }

void suspension_change(suspension_t *suspension, int change) {
  unsigned state = LOAD_RELAXED(*suspension);
  if (change == RESUME && state == 0)
    crash("Over-resume of an object");
  // Resuming an object that is inactive and no more activates it.
  if (change == ACTIVATE || (change == RESUME && state == INACTIVE))
    STORE_RELAXED(*suspension, state & ~INACTIVE);
  else
    STORE_RELAXED(*suspension, state + change);
}

void suspension_checkAtRelease(suspension_t *suspension) {
  if (*suspension)
    crash("Release of %s object", *suspension & INACTIVE ? "an inactive" : "a suspended");
}
