// The worker threads behind the global queues, where the work of every other queue ends up.
//
// The pool tries to keep one worker running for each processor. A worker that blocks does not
// count, so the work that would wake it gets a thread.
#ifndef ORCHARD_DISPATCH_POOL_H
#define ORCHARD_DISPATCH_POOL_H

#include "work.h"

// A worker will pass `work` to queue_runWork.
void pool_submit(work_t *work);

// Any thread calls these around a wait that may be long. Other ways to block are noticed too, but
// only after some milliseconds.
void pool_willBlock(void);
void pool_didBlock(void);

// Waits for a latch, between those two calls if it does not open at once.
void pool_await(latch_t *latch);

#endif
