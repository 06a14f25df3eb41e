// A group counts unfinished work, and says when none is left.
#ifndef ORCHARD_DISPATCH_GROUP_H
#define ORCHARD_DISPATCH_GROUP_H

#include <dispatch/queue.h>

DISPATCH_DECL(dispatch_group);

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_group_t dispatch_group_create(void)
    DISPATCH_SYMBOL(dispatch_group_create);
DISPATCH_EXPORT void dispatch_group_enter(dispatch_group_t group)
    DISPATCH_SYMBOL(dispatch_group_enter);
DISPATCH_EXPORT void dispatch_group_leave(dispatch_group_t group)
    DISPATCH_SYMBOL(dispatch_group_leave);
// Nonzero if the time ran out.
DISPATCH_EXPORT intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout)
    DISPATCH_SYMBOL(dispatch_group_wait);

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue,
                                          dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_group_async);
DISPATCH_EXPORT void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue,
                                           dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_group_notify);
#endif
DISPATCH_EXPORT void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue,
                                            void *_Nullable context, dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_group_async_f);
DISPATCH_EXPORT void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue,
                                             void *_Nullable context, dispatch_function_t work)
    DISPATCH_SYMBOL(dispatch_group_notify_f);

DISPATCH_ASSUME_NONNULL_END

#endif
