// Blocks that can be cancelled, waited for and followed by other work.
#ifndef ORCHARD_DISPATCH_BLOCK_H
#define ORCHARD_DISPATCH_BLOCK_H

#include <dispatch/queue.h>

#ifdef __BLOCKS__
typedef OBJC_OPTIONS(unsigned long, dispatch_block_flags_t){
    DISPATCH_BLOCK_BARRIER = 0x1,
    DISPATCH_BLOCK_DETACHED = 0x2,
    DISPATCH_BLOCK_ASSIGN_CURRENT = 0x4,
    DISPATCH_BLOCK_NO_QOS_CLASS = 0x8,
    DISPATCH_BLOCK_INHERIT_QOS_CLASS = 0x10,
    DISPATCH_BLOCK_ENFORCE_QOS_CLASS = 0x20,
};

#define DISPATCH_RETURNS_RETAINED_BLOCK OBJC_RETURNS_RETAINED

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED_BLOCK dispatch_block_t dispatch_block_create(
    dispatch_block_flags_t flags, dispatch_block_t block) DISPATCH_SYMBOL(dispatch_block_create);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED_BLOCK dispatch_block_t
dispatch_block_create_with_qos_class(dispatch_block_flags_t flags, dispatch_qos_class_t qos_class,
                                     int relative_priority, dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_block_create_with_qos_class);
DISPATCH_EXPORT void dispatch_block_perform(dispatch_block_flags_t flags,
                                            DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_block_perform);

// These take only blocks from dispatch_block_create. A cancelled block still takes its turn, does
// nothing, and then counts as done.
DISPATCH_EXPORT intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout)
    DISPATCH_SYMBOL(dispatch_block_wait);
DISPATCH_EXPORT void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                                           dispatch_block_t notification)
    DISPATCH_SYMBOL(dispatch_block_notify);
DISPATCH_EXPORT void dispatch_block_cancel(dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_block_cancel);
DISPATCH_EXPORT intptr_t dispatch_block_testcancel(dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_block_testcancel);

DISPATCH_ASSUME_NONNULL_END
#endif

#endif
