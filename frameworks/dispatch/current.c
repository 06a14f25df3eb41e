#include "current.h"

#include <pthread.h>
#include <stdlib.h>

_Thread_local const frame_t *currentFrame;

static dispatch_queue_t currentQueue(void) {
  if (currentFrame)
    return currentFrame->queue;
  return pthread_main_np() ? &mainQueue : dispatch_get_global_queue(0, 0);
}

static bool isOnQueue(dispatch_queue_t queue, bool mustOwn) {
  for (const frame_t *frame = currentFrame; frame; frame = frame->outer)
    for (dispatch_queue_t level = frame->queue; level; level = level->object.target)
      if (level == queue &&
          (!mustOwn || queue_isSerial(queue) || (level == frame->queue && frame->isBarrier)))
        return true;
  return queue == &mainQueue && pthread_main_np();
}

bool current_isOn(dispatch_queue_t queue) { return isOnQueue(queue, false); }
bool current_owns(dispatch_queue_t queue) { return isOnQueue(queue, true); }

dispatch_queue_t dispatch_get_current_queue(void) { return currentQueue(); }

const char *dispatch_queue_get_label(dispatch_queue_t queue) {
  return (queue ?: currentQueue())->label;
}

void dispatch_assert_queue(dispatch_queue_t queue) {
  if (!current_isOn(queue))
    crash("Block was expected to execute on queue [%s]", queue->label);
}

void dispatch_assert_queue_barrier(dispatch_queue_t queue) {
  if (!current_owns(queue))
    crash("Block was expected to act as a barrier on queue [%s]", queue->label);
}

void dispatch_assert_queue_not(dispatch_queue_t queue) {
  if (current_isOn(queue))
    crash("Block was not expected to execute on queue [%s]", queue->label);
}

// Specifics

typedef struct specific_t {
  struct specific_t *next;
  const void *key;
  void *value;
  dispatch_function_t destructor;
} specific_t;

static specific_t **findSpecific(dispatch_queue_t queue, const void *key) {
  specific_t **link = &queue->specifics;
  while (*link && (*link)->key != key)
    link = &(*link)->next;
  return link;
}

static void destroySpecific(specific_t *specific) {
  if (specific->destructor)
    dispatch_async_f(dispatch_get_global_queue(0, 0), specific->value, specific->destructor);
  free(specific);
}

void specifics_dispose(dispatch_queue_t queue) {
  for (specific_t *specific; (specific = queue->specifics);) {
    queue->specifics = specific->next;
    destroySpecific(specific);
  }
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *context,
                                 dispatch_function_t destructor) {
  if (!key)
    return;
  specific_t *added = context ? allocated(malloc(sizeof *added)) : NULL;
  spinlock_lock(&queue->lock);
  specific_t **link = findSpecific(queue, key), *old = *link;
  if (old)
    *link = old->next;
  if (added) {
    *added = (specific_t){queue->specifics, key, context, destructor};
    queue->specifics = added;
  }
  spinlock_unlock(&queue->lock);
  if (old)
    destroySpecific(old);
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) {
  spinlock_lock(&queue->lock);
  const specific_t *specific = *findSpecific(queue, key);
  void *value = specific ? specific->value : NULL;
  spinlock_unlock(&queue->lock);
  return value;
}

void *dispatch_get_specific(const void *key) {
  void *value = NULL;
  for (dispatch_queue_t queue = currentQueue(); queue && !value; queue = queue->object.target)
    value = dispatch_queue_get_specific(queue, key);
  return value;
}
