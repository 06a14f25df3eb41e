// A queue owns no thread. It is a readers-writer lock with a list of the work that waits for it:
// a barrier is a writer, other work is a reader, and on a serial queue everything is a barrier.
// Work that has the lock goes on to the queue's target, and so on down to a global queue, which
// hands it to the pool, or to the main queue, which the main thread empties.
#ifndef ORCHARD_DISPATCH_PRIVATE_QUEUE_H
#define ORCHARD_DISPATCH_PRIVATE_QUEUE_H

#include "work.h"

typedef enum { QUEUE_SERIAL, QUEUE_CONCURRENT, QUEUE_MAIN, QUEUE_GLOBAL } queue_type_t;

struct dispatch_queue_s {
  object_t object; // its target changes only while nothing else holds the queue
  queue_type_t type;
  const char *label;
  qos_class_t requestedQos;
  int relativePriority;
  _Atomic qos_class_t qos; // that one, or else the target's; unspecified leaves it to the work

  spinlock_t lock; // for the rest
  suspension_t suspension;
  bool hasWriter;
  unsigned readers;
  unsigned generation; // forkGeneration when it last got a writer or a reader
  work_list_t waiting;
  work_t drain; // stands for this queue's barriers in its target's list
  struct specific_t *specifics;
};

extern const kind_t queueKind;
extern struct dispatch_queue_s mainQueue;

static inline bool queue_isSerial(dispatch_queue_t queue) {
  return queue->type == QUEUE_SERIAL || queue->type == QUEUE_MAIN;
}

void queue_submit(dispatch_queue_t queue, work_t *work);
// Runs work whose turn has come in a queue's list or in the pool's.
void queue_runWork(work_t *work);
// Runs the barriers at the head of the list. `context` is a queue that has been given its writer.
void queue_drain(void *context);

// In main_queue.c: has the main thread call queue_drain.
void mainQueue_schedule(void);

#endif
