// Queues start work in the order it was submitted: one piece at a time if they are serial, and
// several at once if they are concurrent. Each _f function takes a function in place of a block.
#ifndef ORCHARD_DISPATCH_QUEUE_H
#define ORCHARD_DISPATCH_QUEUE_H

#include <dispatch/object.h>
#include <dispatch/time.h>
#include <sys/qos.h>

DISPATCH_DECL_SUBCLASS(dispatch_queue_global, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_serial, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_main, dispatch_queue_serial);
DISPATCH_DECL_SUBCLASS(dispatch_queue_concurrent, dispatch_queue);
DISPATCH_DECL(dispatch_queue_attr);

typedef qos_class_t dispatch_qos_class_t;
typedef long dispatch_queue_priority_t;
#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN

typedef OBJC_ENUM(unsigned long, dispatch_autorelease_frequency_t){
    DISPATCH_AUTORELEASE_FREQUENCY_INHERIT = 0,
    DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM = 1,
    DISPATCH_AUTORELEASE_FREQUENCY_NEVER = 2,
};

DISPATCH_EXPORT struct dispatch_queue_attr_s
    _dispatch_queue_attr_concurrent DISPATCH_SYMBOL(dispatch_queue_attr_concurrent);
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT                                                                  \
  DISPATCH_GLOBAL_OBJECT(dispatch_queue_attr_t, _dispatch_queue_attr_concurrent)
#define DISPATCH_QUEUE_SERIAL_INACTIVE                                                             \
  dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_SERIAL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE                                                         \
  dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL                                                \
  dispatch_queue_attr_make_with_autorelease_frequency(DISPATCH_QUEUE_SERIAL,                       \
                                                      DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM)
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL                                            \
  dispatch_queue_attr_make_with_autorelease_frequency(DISPATCH_QUEUE_CONCURRENT,                   \
                                                      DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM)
#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
#define DISPATCH_APPLY_AUTO ((dispatch_queue_t _Nonnull)0)

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT dispatch_queue_attr_t
    dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t _Nullable attr)
        DISPATCH_SYMBOL(dispatch_queue_attr_make_initially_inactive);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t _Nullable attr, dispatch_autorelease_frequency_t frequency)
    DISPATCH_SYMBOL(dispatch_queue_attr_make_with_autorelease_frequency);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(
    dispatch_queue_attr_t _Nullable attr, dispatch_qos_class_t qos_class, int relative_priority)
    DISPATCH_SYMBOL(dispatch_queue_attr_make_with_qos_class);

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create(const char *_Nullable label, dispatch_queue_attr_t _Nullable attr)
    DISPATCH_SYMBOL(dispatch_queue_create);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create_with_target(
    const char *_Nullable label, dispatch_queue_attr_t _Nullable attr,
    dispatch_queue_t _Nullable target) DISPATCH_SYMBOL(dispatch_queue_create_with_target);
DISPATCH_EXPORT dispatch_queue_main_t dispatch_get_main_queue(void)
    DISPATCH_SYMBOL(dispatch_get_main_queue);
// `identifier` is a class of service or a DISPATCH_QUEUE_PRIORITY.
DISPATCH_EXPORT dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier,
                                                                  uintptr_t flags)
    DISPATCH_SYMBOL(dispatch_get_global_queue);
DISPATCH_EXPORT OBJC_DEPRECATED("work runs on several queues at once: use dispatch_get_specific")
    dispatch_queue_t dispatch_get_current_queue(void) DISPATCH_SYMBOL(dispatch_get_current_queue);

DISPATCH_EXPORT const char *dispatch_queue_get_label(dispatch_queue_t _Nullable queue)
    DISPATCH_SYMBOL(dispatch_queue_get_label);
DISPATCH_EXPORT dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue,
                                                                  int *_Nullable relative_priority)
    DISPATCH_SYMBOL(dispatch_queue_get_qos_class);

// Values that a queue keeps by key. dispatch_get_specific asks the current queue, then its targets.
DISPATCH_EXPORT void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key,
                                                 void *_Nullable context,
                                                 dispatch_function_t _Nullable destructor)
    DISPATCH_SYMBOL(dispatch_queue_set_specific);
DISPATCH_EXPORT void *_Nullable dispatch_queue_get_specific(dispatch_queue_t queue, const void *key)
    DISPATCH_SYMBOL(dispatch_queue_get_specific);
DISPATCH_EXPORT void *_Nullable dispatch_get_specific(const void *key)
    DISPATCH_SYMBOL(dispatch_get_specific);

// Each stops the program if the caller is not where it says.
DISPATCH_EXPORT void dispatch_assert_queue(dispatch_queue_t queue)
    DISPATCH_SYMBOL(dispatch_assert_queue);
DISPATCH_EXPORT void dispatch_assert_queue_barrier(dispatch_queue_t queue)
    DISPATCH_SYMBOL(dispatch_assert_queue_barrier);
DISPATCH_EXPORT void dispatch_assert_queue_not(dispatch_queue_t queue)
    DISPATCH_SYMBOL(dispatch_assert_queue_not);
#ifdef NDEBUG
#define dispatch_assert_queue_debug(queue) ((void)(0 && (queue)))
#define dispatch_assert_queue_barrier_debug(queue) ((void)(0 && (queue)))
#define dispatch_assert_queue_not_debug(queue) ((void)(0 && (queue)))
#else
#define dispatch_assert_queue_debug(queue) dispatch_assert_queue(queue)
#define dispatch_assert_queue_barrier_debug(queue) dispatch_assert_queue_barrier(queue)
#define dispatch_assert_queue_not_debug(queue) dispatch_assert_queue_not(queue)
#endif

// Runs the main queue for ever, in a program that has no run loop.
DISPATCH_EXPORT DISPATCH_NORETURN void dispatch_main(void) DISPATCH_SYMBOL(dispatch_main);

// A barrier has a concurrent queue to itself, unless that is a global queue.
#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_async(dispatch_queue_t queue, dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_async);
DISPATCH_EXPORT void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_sync);
DISPATCH_EXPORT void dispatch_async_and_wait(dispatch_queue_t queue,
                                             DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_async_and_wait);
DISPATCH_EXPORT void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_barrier_async);
DISPATCH_EXPORT void dispatch_barrier_sync(dispatch_queue_t queue,
                                           DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_barrier_sync);
DISPATCH_EXPORT void dispatch_barrier_async_and_wait(dispatch_queue_t queue,
                                                     DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_barrier_async_and_wait);
DISPATCH_EXPORT void dispatch_after(dispatch_time_t when, dispatch_queue_t queue,
                                    dispatch_block_t block) DISPATCH_SYMBOL(dispatch_after);
DISPATCH_EXPORT void dispatch_apply(size_t iterations, dispatch_queue_t _Nullable queue,
                                    DISPATCH_NOESCAPE void (^block)(size_t iteration))
    DISPATCH_SYMBOL(dispatch_apply);
#endif

DISPATCH_EXPORT void dispatch_async_f(dispatch_queue_t queue, void *_Nullable context,
                                      dispatch_function_t work) DISPATCH_SYMBOL(dispatch_async_f);
DISPATCH_EXPORT void dispatch_sync_f(dispatch_queue_t queue, void *_Nullable context,
                                     dispatch_function_t work) DISPATCH_SYMBOL(dispatch_sync_f);
DISPATCH_EXPORT void dispatch_async_and_wait_f(dispatch_queue_t queue, void *_Nullable context,
                                               dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_async_and_wait_f);
DISPATCH_EXPORT void dispatch_barrier_async_f(dispatch_queue_t queue, void *_Nullable context,
                                              dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_barrier_async_f);
DISPATCH_EXPORT void dispatch_barrier_sync_f(dispatch_queue_t queue, void *_Nullable context,
                                             dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_barrier_sync_f);
DISPATCH_EXPORT void dispatch_barrier_async_and_wait_f(dispatch_queue_t queue,
                                                       void *_Nullable context,
                                                       dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_barrier_async_and_wait_f);
DISPATCH_EXPORT void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue,
                                      void *_Nullable context, dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_after_f);
DISPATCH_EXPORT void dispatch_apply_f(size_t iterations, dispatch_queue_t _Nullable queue,
                                      void *_Nullable context,
                                      void (*work)(void *_Nullable context, size_t iteration))
    DISPATCH_SYMBOL(dispatch_apply_f);

DISPATCH_ASSUME_NONNULL_END

#endif
