// How a run loop serves the main queue. Foundation uses this, and another event loop can.
#ifndef ORCHARD_DISPATCH_RUNLOOP_H
#define ORCHARD_DISPATCH_RUNLOOP_H

#include <dispatch/base.h>

// `wake` is called, on any thread, whenever the main queue comes to need its turn.
DISPATCH_EXPORT void dispatch_main_queue_set_wakeup_np(void (*_Nonnull wake)(void))
    DISPATCH_SYMBOL(dispatch_main_queue_set_wakeup_np);
// Whether it needs its turn. It never does while one of its blocks is running.
DISPATCH_EXPORT bool dispatch_main_queue_is_ready_np(void)
    DISPATCH_SYMBOL(dispatch_main_queue_is_ready_np);
// On the main thread: runs the blocks that are waiting now, if the queue is ready.
DISPATCH_EXPORT void dispatch_main_queue_drain_np(void)
    DISPATCH_SYMBOL(dispatch_main_queue_drain_np);

#endif
