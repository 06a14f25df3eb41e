// dispatch_after: work that the events thread submits when its moment comes.
#include "events.h"
#include "queue.h"

#include <stdlib.h>

typedef struct delayed_t {
  watch_t watch;
  dispatch_queue_t queue;
  work_t *work;
} delayed_t;

static void releaseQueue(void *queue) { release(queue); }

static void submitDelayed(watch_t *watch, uintptr_t count __attribute__((unused))) {
  delayed_t *delayed = (delayed_t *)watch;
  queue_submit(delayed->queue, delayed->work);
  // Freeing a queue can run the program's code, which must not happen under the events lock.
  if (delayed->queue->object.kind)
    dispatch_async_f(dispatch_get_global_queue(0, 0), delayed->queue, releaseQueue);
  free(delayed);
}

static void submitAt(dispatch_time_t when, dispatch_queue_t queue, work_t *work) {
  if (when == DISPATCH_TIME_NOW || !queue) {
    queue_submit(queue, work);
    return;
  }
  moment_t moment = moment_decode(when);
  if (moment.nanoseconds <= nanosecondsNow(moment.clock)) {
    queue_submit(queue, work);
    return;
  }
  delayed_t *delayed = allocated(malloc(sizeof *delayed));
  *delayed = (delayed_t){{.fire = submitDelayed}, retain(queue), work};
  events_lock();
  watch_time(&delayed->watch, moment);
  events_unlock();
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
  if (when != DISPATCH_TIME_FOREVER)
    submitAt(when, queue, work_createWithBlock(block));
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context,
                      dispatch_function_t work) {
  if (when != DISPATCH_TIME_FOREVER)
    submitAt(when, queue, work_create(context, work));
}
