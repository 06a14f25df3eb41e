// What every Dispatch object has: a reference count, a context, and a target queue.
#ifndef ORCHARD_DISPATCH_OBJECT_H
#define ORCHARD_DISPATCH_OBJECT_H

#include <dispatch/base.h>

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT void dispatch_retain(dispatch_object_t object) DISPATCH_SYMBOL(dispatch_retain);
DISPATCH_EXPORT void dispatch_release(dispatch_object_t object) DISPATCH_SYMBOL(dispatch_release);
#if OS_OBJECT_USE_OBJC_RETAIN_RELEASE // so that ARC refuses them
#define dispatch_retain(object) ((void)[(object) retain])
#define dispatch_release(object) [(object) release]
#endif

DISPATCH_EXPORT void *_Nullable dispatch_get_context(dispatch_object_t object)
    DISPATCH_SYMBOL(dispatch_get_context);
DISPATCH_EXPORT void dispatch_set_context(dispatch_object_t object, void *_Nullable context)
    DISPATCH_SYMBOL(dispatch_set_context);
// The finalizer runs on the target queue once the object is freed, unless the context is null.
DISPATCH_EXPORT void dispatch_set_finalizer_f(dispatch_object_t object,
                                              dispatch_function_t _Nullable finalizer)
    DISPATCH_SYMBOL(dispatch_set_finalizer_f);
DISPATCH_EXPORT void dispatch_set_target_queue(dispatch_object_t object,
                                               dispatch_queue_t _Nullable queue)
    DISPATCH_SYMBOL(dispatch_set_target_queue);

// For queues and sources. Suspensions are counted, and take effect between blocks.
DISPATCH_EXPORT void dispatch_activate(dispatch_object_t object) DISPATCH_SYMBOL(dispatch_activate);
DISPATCH_EXPORT void dispatch_suspend(dispatch_object_t object) DISPATCH_SYMBOL(dispatch_suspend);
DISPATCH_EXPORT void dispatch_resume(dispatch_object_t object) DISPATCH_SYMBOL(dispatch_resume);

DISPATCH_ASSUME_NONNULL_END

#endif
