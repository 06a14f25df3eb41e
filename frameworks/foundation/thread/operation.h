// What an operation and its queue know of each other.
//
// A subclass can override -isReady and -isFinished, and says through key-value observing when they
// change. The operation then asks itself, outside any lock, and keeps the answers here, where its
// queue can read them. One mutex guards all operations and queues. Nothing is released, and no
// method that a subclass could override is called, while it is held.
#ifndef ORCHARD_FOUNDATION_OPERATION_H
#define ORCHARD_FOUNDATION_OPERATION_H

#include "thread/waiting.h"

#include <Foundation/NSKeyValueObserving.h>
#include <Foundation/NSOperation.h>
#include <sys/queue.h>

pthread_mutex_t *operationMutex(void);

typedef struct ticket_t {
  NSOperation *operation;  // retained while it is in a queue
  NSOperationQueue *queue; // retained likewise
  TAILQ_ENTRY(ticket_t) inQueue, inLine;
  uint64_t number; // the order of arrival
  NSOperationQueuePriority priority;
  bool isReady, isInLine, isBarrier, wasEnqueued, hasFinished;
} ticket_t;

ticket_t *operation_ticket(NSOperation *operation);
// Asks the operation whether it is ready or finished, and acts on the answer.
void operation_review(NSOperation *self);

// These two need the mutex.
void ticket_setReady(ticket_t *ticket, bool isReady);
void ticket_setPriority(ticket_t *ticket, NSOperationQueuePriority priority);

// Starts as many operations as may now start.
void operationQueue_schedule(NSOperationQueue *self);
void operationQueue_remove(NSOperationQueue *self, ticket_t *ticket);

// Makes a change that key-value observers of `key` are told of.
static inline void changeKey(id object, NSString *key, NS_NOESCAPE void (^change)(void)) {
  [object willChangeValueForKey:key];
  change();
  [object didChangeValueForKey:key];
}

#endif
