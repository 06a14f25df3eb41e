// Getting work through a queue. Whatever changes a queue ends in admitAndUnlock, which starts as
// much of the head of its list as may now start:
//
//   a reader    goes to the target by itself, and gives the queue back when it is done;
//   a barrier   stays in the list, and the queue's `drain` goes to the target. That runs all the
//               barriers in a row, so a busy serial queue passes through its target only once;
//   a waiter    is a thread in dispatch_sync, which is woken to make its call itself.
#include "queue.h"

#include "block.h"
#include "current.h"
#include "pool.h"

#include <stdlib.h>

static void runForwarded(void *work) { queue_runWork(work); }

// Sends work that holds `queue` on to the target.
static void forward(dispatch_queue_t queue, work_t *work) {
  dispatch_queue_t target = queue->object.target;
  if (queue->type == QUEUE_MAIN) {
    mainQueue_schedule();
  } else if (target->type == QUEUE_GLOBAL) {
    pool_submit(work);
  } else { // the target needs the work's fields for itself
    work_t *carrier = work_create(work, runForwarded);
    carrier->qos = work->qos;
    queue_submit(target, carrier);
  }
}

static bool canAdmit(dispatch_queue_t queue, bool isBarrier) {
  return !queue->hasWriter && !LOAD_RELAXED(queue->suspension) && !(isBarrier && queue->readers);
}

static void admit(dispatch_queue_t queue, bool isBarrier) {
  if (isBarrier)
    queue->hasWriter = true;
  else
    queue->readers++;
  queue->generation = forkGeneration;
}

static void admitAndUnlock(dispatch_queue_t queue) {
  work_list_t admitted = {0};
  for (work_t *work;
       (work = queue->waiting.first) && canAdmit(queue, work->flags & WORK_BARRIER);) {
    admit(queue, work->flags & WORK_BARRIER);
    if (work->flags & WORK_WAITER) {
      workList_take(&queue->waiting);
    } else if (work->flags & WORK_BARRIER) {
      queue->drain = (work_t){.function = queue_drain,
                              .context = retain(queue),
                              .flags = WORK_EMBEDDED,
                              .qos = work->qos};
      work = &queue->drain;
    } else {
      workList_take(&queue->waiting);
      work->flags |= WORK_ADMITTED;
      work->queue = retain(queue);
    }
    workList_append(&admitted, work);
  }
  spinlock_unlock(&queue->lock);

  for (work_t *work; (work = workList_take(&admitted));) {
    if (work->flags & WORK_WAITER)
      latch_open(work->context);
    else
      forward(queue, work);
  }
}

static void appendAndUnlock(dispatch_queue_t queue, work_t *work) {
  if (queue->generation != forkGeneration && (queue->hasWriter || queue->readers) &&
      queue->type != QUEUE_MAIN)
    crash("queue [%s] was busy at fork(), and cannot be used in the child", queue->label);
  workList_append(&queue->waiting, work);
  if (queue->hasWriter) // which will see to it
    spinlock_unlock(&queue->lock);
  else
    admitAndUnlock(queue);
}

static inline void giveBack(dispatch_queue_t queue, bool wasBarrier) {
  spinlock_lock(&queue->lock);
  if (wasBarrier)
    queue->hasWriter = false;
  else
    queue->readers--;
  if (queue->waiting.first)
    admitAndUnlock(queue);
  else
    spinlock_unlock(&queue->lock);
}

void queue_submit(dispatch_queue_t queue, work_t *work) {
  if (!queue)
    crash("NULL was passed in place of a queue");
  qos_class_t qos = LOAD_RELAXED(queue->qos);
  if (qos && !(work->flags & WORK_KEEPS_QOS && work->qos > qos))
    work->qos = qos;
  if (queue->type == QUEUE_GLOBAL) {
    work->queue = queue;
    pool_submit(work);
    return;
  }
  work->queue = NULL;
  if (queue_isSerial(queue))
    work->flags |= WORK_BARRIER;
  spinlock_lock(&queue->lock);
  appendAndUnlock(queue, work);
}

void queue_runWork(work_t *work) {
  dispatch_queue_t queue = work->queue;
  if (!queue) {
    work_perform(work);
    return;
  }
  bool isReader = work->flags & WORK_ADMITTED;
  frame_t frame = {queue, false, currentFrame};
  currentFrame = &frame;
  work_perform(work);
  currentFrame = frame.outer;
  if (isReader) {
    giveBack(queue, false);
    release(queue);
  }
}

static bool canDrain(dispatch_queue_t queue, const work_t *work, dispatch_queue_t target) {
  return work && (work->flags & (WORK_BARRIER | WORK_WAITER)) == WORK_BARRIER &&
         !LOAD_RELAXED(queue->suspension) && queue->object.target == target;
}

void queue_drain(void *context) {
  dispatch_queue_t queue = context, target = queue->object.target;
  frame_t frame = {queue, true, currentFrame};
  currentFrame = &frame;
  spinlock_lock(&queue->lock);
  // The whole list is taken at once, so that submitters seldom meet the lock held. Then the queue
  // goes to the back of its target's list, or back to the run loop, so that others get a turn.
  work_list_t batch = queue->waiting;
  queue->waiting.first = NULL;
  spinlock_unlock(&queue->lock);
  while (canDrain(queue, batch.first, target))
    work_perform(workList_take(&batch));
  currentFrame = frame.outer;

  spinlock_lock(&queue->lock);
  if (batch.first) {
    batch.last->next = queue->waiting.first;
    if (queue->waiting.first)
      batch.last = queue->waiting.last;
    queue->waiting = batch;
  }
  queue->hasWriter = false;
  admitAndUnlock(queue);
  release(queue);
}

// Asynchronous calls

static work_t *asBarrier(work_t *work) {
  work->flags |= WORK_BARRIER;
  return work;
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
  queue_submit(queue, work_createWithBlock(block));
}

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  queue_submit(queue, work_create(context, work));
}

void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
  queue_submit(queue, asBarrier(work_createWithBlock(block)));
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  queue_submit(queue, asBarrier(work_create(context, work)));
}

// Synchronous calls. The caller takes the queue and each of its targets, and makes the call itself.

typedef struct call_t {
  frame_t frame;
  dispatch_function_t function;
  void *context;
  latch_t done; // if the main thread makes the call
} call_t;

static void makeCall(const call_t *call) {
  const frame_t *outer = currentFrame;
  currentFrame = &call->frame;
  callOut(call->function, call->context);
  currentFrame = outer;
}

static void makeCallAndReport(void *context) {
  call_t *call = context;
  makeCall(call);
  latch_open(&call->done);
}

static void checkForDeadlock(dispatch_queue_t queue) {
  if (current_owns(queue))
    crash("dispatch_sync called on queue already owned by current thread [%s]", queue->label);
}

static __attribute__((noinline)) void waitForTurn(dispatch_queue_t queue, bool isBarrier) {
  checkForDeadlock(queue);
  latch_t turn = LATCH_CLOSED;
  work_t waiter = {.context = &turn, .flags = WORK_WAITER | (isBarrier ? WORK_BARRIER : 0)};
  spinlock_lock(&queue->lock);
  appendAndUnlock(queue, &waiter);
  pool_await(&turn);
}

static inline void take(dispatch_queue_t queue, bool isBarrier) {
  spinlock_lock(&queue->lock);
  bool isFree = !queue->waiting.first && canAdmit(queue, isBarrier);
  if (isFree)
    admit(queue, isBarrier);
  spinlock_unlock(&queue->lock);
  if (!isFree)
    waitForTurn(queue, isBarrier);
}

static void callThrough(dispatch_queue_t queue, bool isBarrier, call_t *call) {
  if (queue->type == QUEUE_GLOBAL) {
    makeCall(call);
  } else if (queue->type == QUEUE_MAIN) {
    checkForDeadlock(queue);
    dispatch_async_f(queue, call, makeCallAndReport);
    pool_await(&call->done);
  } else {
    isBarrier |= queue->type == QUEUE_SERIAL;
    take(queue, isBarrier);
    if (queue->object.target->type == QUEUE_GLOBAL)
      makeCall(call);
    else
      callThrough(queue->object.target, false, call);
    giveBack(queue, isBarrier);
  }
}

static void callSynchronously(dispatch_queue_t queue, bool isBarrier, void *context,
                              dispatch_function_t function) {
  if (!queue)
    crash("NULL was passed in place of a queue");
  call_t call = {{queue, isBarrier, currentFrame}, function, context, LATCH_CLOSED};
  callThrough(queue, isBarrier, &call);
}

void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  callSynchronously(queue, block_isBarrier(block), block, callBlock);
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  callSynchronously(queue, false, context, work);
}

void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  callSynchronously(queue, true, block, callBlock);
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  callSynchronously(queue, true, context, work);
}

void dispatch_async_and_wait(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_sync(queue, block);
}

void dispatch_async_and_wait_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  dispatch_sync_f(queue, context, work);
}

void dispatch_barrier_async_and_wait(dispatch_queue_t queue,
                                     DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_barrier_sync(queue, block);
}

void dispatch_barrier_async_and_wait_f(dispatch_queue_t queue, void *context,
                                       dispatch_function_t work) {
  dispatch_barrier_sync_f(queue, context, work);
}

// A queue as an object

static void suspendQueue(dispatch_object_t object, int change) {
  dispatch_queue_t queue = object;
  spinlock_lock(&queue->lock);
  suspension_change(&queue->suspension, change);
  admitAndUnlock(queue);
}

static void inheritQos(dispatch_queue_t queue, dispatch_queue_t target) {
  STORE_RELAXED(queue->qos, queue->requestedQos ?: LOAD_RELAXED(target->qos));
}

static void retargetCurrentQueue(void *target) {
  dispatch_queue_t queue = currentFrame->queue, old = queue->object.target;
  queue->object.target = target;
  release(old);
}

// A queue that has work changes its target once that work is done.
static void setQueueTarget(dispatch_object_t object, dispatch_queue_t target) {
  dispatch_queue_t queue = object;
  if (target == queue)
    crash("queue [%s] cannot be its own target", queue->label);
  inheritQos(queue, target);
  spinlock_lock(&queue->lock);
  bool isIdle = !queue->hasWriter && !queue->readers && !queue->waiting.first;
  if (isIdle || LOAD_RELAXED(queue->suspension) & INACTIVE) {
    dispatch_queue_t old = queue->object.target;
    queue->object.target = target;
    spinlock_unlock(&queue->lock);
    release(old);
  } else {
    spinlock_unlock(&queue->lock);
    dispatch_barrier_async_f(queue, target, retargetCurrentQueue);
  }
}

static void disposeOfQueue(dispatch_object_t object) {
  dispatch_queue_t queue = object;
  suspension_checkAtRelease(&queue->suspension);
  if (queue->hasWriter || queue->readers)
    crash("Release of a locked queue [%s]", queue->label);
  specifics_dispose(queue);
}

const kind_t queueKind = {disposeOfQueue, setQueueTarget, suspendQueue};
