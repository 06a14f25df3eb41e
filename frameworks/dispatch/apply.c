// dispatch_apply takes its queue as dispatch_sync does. Then the caller and some workers claim
// iterations until none is left. The caller waits for the iterations and not for the workers, so a
// busy pool only makes the loop serial.
#include "current.h"
#include "pool.h"

#include <stdlib.h>

// A thread claims at most this fraction of its share of what is left: claims are few at the start,
// and small at the end, so that the threads finish together.
enum { CLAIMS_PER_SHARE = 16 };

typedef struct loop_t {
  void (*function)(void *context, size_t iteration);
  void *context;
  size_t count;
  dispatch_queue_t queue;
  size_t threads;
  atomic_size_t next, finished, users;
  latch_t done;
} loop_t;

static void runIterations(loop_t *loop) {
  size_t ran = 0, first = LOAD_RELAXED(loop->next);
  while (first < loop->count) {
    size_t end = first + ((loop->count - first) / (loop->threads * CLAIMS_PER_SHARE) ?: 1);
    if (!atomic_compare_exchange_weak_explicit(&loop->next, &first, end, memory_order_relaxed,
                                               memory_order_relaxed))
      continue;
    void *pool = objc_autoreleasePoolPush();
    ran += end - first;
    for (; first < end; first++)
      loop->function(loop->context, first);
    objc_autoreleasePoolPop(pool);
  }
  if (ran && atomic_fetch_add(&loop->finished, ran) + ran == loop->count)
    latch_open(&loop->done);
}

static void leaveLoop(loop_t *loop) {
  if (atomic_fetch_sub(&loop->users, 1) == 1)
    free(loop);
}

// The queue may be gone by now, but then no iteration is left to look at it.
static void help(void *context) {
  loop_t *loop = context;
  frame_t frame = {loop->queue, false, currentFrame};
  currentFrame = &frame;
  runIterations(loop);
  currentFrame = frame.outer;
  leaveLoop(loop);
}

static void lead(void *context) {
  loop_t *loop = context;
  dispatch_queue_t root = loop->queue;
  while (root->type == QUEUE_CONCURRENT)
    root = root->object.target;
  if (root->type == QUEUE_GLOBAL)
    loop->threads = loop->count < processorCount() ? loop->count : processorCount();
  STORE_RELAXED(loop->users, loop->threads);
  for (size_t i = 1; i < loop->threads; i++)
    dispatch_async_f(root, loop, help);
  runIterations(loop);
  pool_await(&loop->done);
  leaveLoop(loop);
}

void dispatch_apply_f(size_t iterations, dispatch_queue_t queue, void *context,
                      void (*work)(void *context, size_t iteration)) {
  if (iterations == 0)
    return;
  loop_t *loop = allocated(malloc(sizeof *loop));
  *loop = (loop_t){.function = work,
                   .context = context,
                   .count = iterations,
                   .queue = queue ?: dispatch_get_global_queue(0, 0),
                   .threads = 1};
  // An inner loop must not wait for its queue behind a barrier that waits for the outer one.
  if (currentFrame && currentFrame->queue == queue && queue->type == QUEUE_CONCURRENT)
    callOut(lead, loop);
  else
    dispatch_sync_f(loop->queue, loop, lead);
}

static void callIteration(void *block, size_t iteration) { ((void (^)(size_t))block)(iteration); }

void dispatch_apply(size_t iterations, dispatch_queue_t queue,
                    DISPATCH_NOESCAPE void (^block)(size_t iteration)) {
  dispatch_apply_f(iterations, queue, block, callIteration);
}
