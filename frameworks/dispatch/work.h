// A piece of work: a call that waits in a queue's list or in the pool's.
#ifndef ORCHARD_DISPATCH_WORK_H
#define ORCHARD_DISPATCH_WORK_H

#include "object.h"

enum {
  WORK_BARRIER = 1 << 0,  // it needs its queue to itself, as all work on a serial queue does
  WORK_BLOCK = 1 << 1,    // the context is a block, to be released
  WORK_EMBEDDED = 1 << 2, // it is a part of something else, and is not to be freed
  WORK_WAITER = 1 << 3,   // no call: the context is the latch of a thread in dispatch_sync
  WORK_ADMITTED = 1 << 4, // `queue` is concurrent and has let it start: see queue.c
  WORK_KEEPS_QOS =
      1 << 5, // its class of service was asked for, and outranks a lower one of its queue
  WORK_CAPTURES =
      1 << 6, // the context is a block that follows the work, with captures to dispose of
};

typedef struct work_t {
  struct work_t *next;
  dispatch_function_t function;
  void *context;
  dispatch_group_t group; // to leave afterwards
  dispatch_queue_t queue; // retained, in work that is away from the queue it was submitted to
  uint8_t flags;
  uint8_t qos;
} work_t;

// Both note the caller's class of service.
work_t *work_create(void *context, dispatch_function_t function);
work_t *work_createWithBlock(dispatch_block_t block);
// Gives the thread the work's class of service, makes the call in an autorelease pool, and disposes
// of the work.
void work_perform(work_t *work);

static inline void callBlock(void *block) { ((dispatch_block_t)block)(); }

typedef struct work_list_t {
  work_t *first, *last;
} work_list_t;

static inline void workList_append(work_list_t *list, work_t *work) {
  work->next = NULL;
  *(list->first ? &list->last->next : &list->first) = work;
  list->last = work;
}

static inline work_t *workList_take(work_list_t *list) {
  work_t *work = list->first;
  if (work)
    list->first = work->next;
  return work;
}

// The classes of service, from 0 for the most urgent. The rank of anything else is -1.
enum { QOS_RANKS = 5 };
int qos_rank(intptr_t qos);

static inline bool qos_isValid(qos_class_t qos, int relativePriority) {
  return (qos == QOS_CLASS_UNSPECIFIED || qos_rank(qos) >= 0) && relativePriority <= 0 &&
         relativePriority >= QOS_MIN_RELATIVE_PRIORITY;
}

#endif
