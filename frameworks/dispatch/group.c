// A group's count changes without the lock, except to reach zero. So under the lock a group that
// is not empty stays so, and whatever joins its list will be told.
#include "pool.h"
#include "queue.h"

#include <limits.h>

DECLARE_CLASS(dispatch_group);

struct dispatch_group_s {
  object_t object; // retained while the count is not zero
  atomic_size_t count;
  spinlock_t lock;
  atomic_uint timesEmptied;
  bool hasSleepers;
  work_list_t notifications;
};

dispatch_group_t dispatch_group_create(void) {
  static const kind_t kind = {0};
  return object_create(&dispatch_group_class, &kind, sizeof(struct dispatch_group_s));
}

void dispatch_group_enter(dispatch_group_t group) {
  if (atomic_fetch_add_explicit(&group->count, 1, memory_order_relaxed) == 0)
    retain(group);
}

static void submitNotification(work_t *work) {
  dispatch_queue_t queue = work->queue;
  queue_submit(queue, work);
  release(queue);
}

void dispatch_group_leave(dispatch_group_t group) {
  size_t count = LOAD_RELAXED(group->count);
  while (count > 1)
    if (atomic_compare_exchange_weak(&group->count, &count, count - 1))
      return;

  // Should another thread enter meanwhile, it must take the lock to empty and free the group.
  spinlock_lock(&group->lock);
  count = atomic_fetch_sub(&group->count, 1);
  if (count == 0)
    crash("Unbalanced call to dispatch_group_leave()");
  if (count > 1) {
    spinlock_unlock(&group->lock);
    return;
  }
  work_list_t notifications = group->notifications;
  bool hadSleepers = group->hasSleepers;
  group->notifications.first = NULL;
  group->hasSleepers = false;
  group->timesEmptied++;
  spinlock_unlock(&group->lock);

  if (hadSleepers)
    futex_wake(&group->timesEmptied, INT_MAX);
  for (work_t *work; (work = workList_take(&notifications));)
    submitNotification(work);
  release(group);
}

intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
  spinlock_lock(&group->lock);
  unsigned before = group->timesEmptied;
  bool isEmpty = group->count == 0;
  spinlock_unlock(&group->lock);
  if (isEmpty)
    return 0;
  if (timeout == DISPATCH_TIME_NOW)
    return TIMED_OUT;
  if (spinWhileEqual(&group->timesEmptied, before))
    return 0;

  spinlock_lock(&group->lock);
  group->hasSleepers = true;
  spinlock_unlock(&group->lock);
  pool_willBlock();
  while (group->timesEmptied == before && futex_wait(&group->timesEmptied, before, timeout)) {
  }
  pool_didBlock();
  return group->timesEmptied == before ? TIMED_OUT : 0;
}

static void submitInGroup(dispatch_group_t group, dispatch_queue_t queue, work_t *work) {
  dispatch_group_enter(group);
  work->group = group;
  queue_submit(queue, work);
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  submitInGroup(group, queue, work_createWithBlock(block));
}

void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                            dispatch_function_t work) {
  submitInGroup(group, queue, work_create(context, work));
}

static void submitWhenEmpty(dispatch_group_t group, dispatch_queue_t queue, work_t *work) {
  work->queue = retain(queue);
  spinlock_lock(&group->lock);
  bool isEmpty = group->count == 0;
  if (!isEmpty)
    workList_append(&group->notifications, work);
  spinlock_unlock(&group->lock);
  if (isEmpty)
    submitNotification(work);
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  submitWhenEmpty(group, queue, work_createWithBlock(block));
}

void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                             dispatch_function_t work) {
  submitWhenEmpty(group, queue, work_create(context, work));
}
