// Which queues a thread is running work for. There is a stack of them, as dispatch_sync nests, and
// each implies its targets. The main thread is always on the main queue.
#ifndef ORCHARD_DISPATCH_CURRENT_H
#define ORCHARD_DISPATCH_CURRENT_H

#include "queue.h"

typedef struct frame_t {
  dispatch_queue_t queue;
  bool isBarrier;
  const struct frame_t *outer;
} frame_t;

extern _Thread_local const frame_t *currentFrame;

// Whether the caller is on `queue`, and whether it has the queue to itself.
bool current_isOn(dispatch_queue_t queue);
bool current_owns(dispatch_queue_t queue);

void specifics_dispose(dispatch_queue_t queue);

#endif
