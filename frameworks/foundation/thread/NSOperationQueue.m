// Operations that have not started stand in a line for each priority. Whenever there is room, the
// first ready one of the most urgent line is handed to a dispatch queue. It keeps its place until
// it says that it has finished, which may be long after -start has returned.
#include "thread/operation.h"

#include "support/memory.h"
#include "support/raise.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <Foundation/NSThread.h>

enum { PRIORITIES = 5 };
typedef TAILQ_HEAD(ticket_list_t, ticket_t) ticket_list_t;

static _Thread_local NSOperationQueue *currentQueue;

@implementation NSOperationQueue {
  bool _isMain;

  // Under the mutex.
  ticket_list_t _all, _lines[PRIORITIES], _barriers; // each in the order of arrival
  uint64_t _lastNumber;
  NSUInteger _count, _readyCount; // the second counts only in the lines
  NSInteger _startedCount, _maxConcurrentOperationCount;
  BOOL _suspended;
  dispatch_queue_t _underlyingQueue;
  pthread_cond_t _emptied;
}

// The lines. All of these need the mutex.

static ticket_list_t *lineOf(const ticket_t *ticket) {
  NSInteger rank =
      (NSOperationQueuePriorityVeryHigh - ticket->priority) / NSOperationQueuePriorityHigh;
  return ticket->isBarrier ? &ticket->queue->_barriers : &ticket->queue->_lines[rank];
}

static void joinLine(ticket_t *ticket) {
  ticket_list_t *line = lineOf(ticket);
  ticket_t *ahead = TAILQ_LAST(line, ticket_list_t);
  while (ahead && ahead->number > ticket->number)
    ahead = TAILQ_PREV(ahead, ticket_list_t, inLine);
  if (ahead)
    TAILQ_INSERT_AFTER(line, ahead, ticket, inLine);
  else
    TAILQ_INSERT_HEAD(line, ticket, inLine);
  ticket->isInLine = true;
  ticket->queue->_readyCount += ticket->isReady;
}

static void leaveLine(ticket_t *ticket) {
  TAILQ_REMOVE(lineOf(ticket), ticket, inLine);
  ticket->isInLine = false;
  ticket->queue->_readyCount -= ticket->isReady;
}

void ticket_setReady(ticket_t *ticket, bool isReady) {
  if (ticket->isInLine)
    ticket->queue->_readyCount += isReady - ticket->isReady;
  ticket->isReady = isReady;
}

void ticket_setPriority(ticket_t *ticket, NSOperationQueuePriority priority) {
  bool isInLine = ticket->isInLine;
  if (isInLine)
    leaveLine(ticket);
  ticket->priority = priority;
  if (isInLine)
    joinLine(ticket);
}

static ticket_t *nextToStart(NSOperationQueue *self) {
  NSInteger limit = self->_maxConcurrentOperationCount;
  if (self->_suspended || !self->_readyCount || (limit >= 0 && self->_startedCount >= limit))
    return NULL;
  ticket_t *oldest = TAILQ_FIRST(&self->_all), *barrier = TAILQ_FIRST(&self->_barriers);
  if (oldest->isBarrier)
    return oldest->isInLine ? oldest : NULL;
  for (int rank = 0; rank < PRIORITIES; rank++) {
    ticket_t *ticket;
    TAILQ_FOREACH(ticket, &self->_lines[rank], inLine) {
      if (barrier && ticket->number > barrier->number)
        break;
      if (ticket->isReady)
        return ticket;
    }
  }
  return NULL;
}

// Starting and finishing

static void startOperation(NSOperationQueue *self, NSOperation *operation) {
  NSOperationQueue *outer = currentQueue;
  currentQueue = self;
  if (!operation.isFinished) // as a subclass may be once it is cancelled
    [operation start];
  currentQueue = outer;
}

static NSOperation *copyNextOperation(NSOperationQueue *self, dispatch_queue_t *underlying) {
  HOLD(operationMutex());
  ticket_t *ticket = nextToStart(self);
  if (!ticket)
    return nil;
  leaveLine(ticket);
  self->_startedCount++;
  *underlying = [self->_underlyingQueue retain];
  return [ticket->operation retain];
}

void operationQueue_schedule(NSOperationQueue *self) {
  for (;;) {
    AUTO_RELEASE dispatch_queue_t underlying = nil;
    AUTO_RELEASE NSOperation *operation = copyNextOperation(self, &underlying);
    if (!operation)
      return;
    NSQualityOfService quality = operation.qualityOfService;
    if (quality == NSQualityOfServiceDefault)
      quality = self.qualityOfService;
    dispatch_queue_t global =
        dispatch_get_global_queue(quality, 0) ?: dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0);
    dispatch_async(underlying ?: global, ^{
      startOperation(self, operation);
    });
  }
}

static void changeOperations(NSOperationQueue *self, NS_NOESCAPE void (^change)(void)) {
  changeKey(self, @"operations", ^{
    changeKey(self, @"operationCount", change);
  });
}

void operationQueue_remove(NSOperationQueue *self, ticket_t *ticket) {
  changeOperations(self, ^{
    HOLD(operationMutex());
    if (ticket->isInLine)
      leaveLine(ticket);
    else
      self->_startedCount--;
    TAILQ_REMOVE(&self->_all, ticket, inQueue);
    ticket->queue = nil;
    self->_count--;
    if (self->_count == 0)
      pthread_cond_broadcast(&self->_emptied);
  });
  operationQueue_schedule(self);
  [ticket->operation release];
  [self release];
}

// Returns what is wrong with the operation, or null. Needs the mutex.
static const char *enqueue(NSOperationQueue *self, ticket_t *ticket) {
  if (ticket->hasFinished)
    return "is finished and cannot be enqueued";
  if (ticket->wasEnqueued)
    return "is already enqueued on a queue";
  [ticket->operation retain];
  ticket->queue = [self retain];
  ticket->wasEnqueued = true;
  ticket->number = ++self->_lastNumber;
  TAILQ_INSERT_TAIL(&self->_all, ticket, inQueue);
  self->_count++;
  joinLine(ticket);
  return NULL;
}

// None is started before all are in, so that priorities hold among them.
static void addOperations(NSOperationQueue *self, SEL _cmd, NSArray<NSOperation *> *operations) {
  for (NSOperation *operation in operations) {
    if (!operation_ticket(operation)->operation)
      RAISE_INVALID(@"%@ has not called NSOperation's -init", operation.class);
    if (operation.isExecuting)
      RAISE_INVALID(@"operation is executing and cannot be enqueued");
  }
  __block const char *fault = NULL;
  changeOperations(self, ^{
    for (NSOperation *operation in operations) {
      bool isReady = operation.isReady;
      HOLD(operationMutex());
      const char *found = enqueue(self, operation_ticket(operation));
      if (found)
        fault = found;
      else
        ticket_setReady(operation_ticket(operation), isReady);
    }
  });
  // An operation may have changed between the question and its joining the line.
  for (NSOperation *operation in operations)
    operation_review(operation);
  operationQueue_schedule(self);
  if (fault)
    RAISE_INVALID(@"operation %s", fault);
}

+ (NSOperationQueue *)mainQueue {
  static NSOperationQueue *queue;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    queue = [NSOperationQueue new];
    queue.name = @"NSOperationQueue Main Queue";
    queue.qualityOfService = NSQualityOfServiceUserInteractive;
    queue.maxConcurrentOperationCount = 1;
    queue.underlyingQueue = dispatch_get_main_queue();
    queue->_isMain = true;
  });
  return queue;
}

+ (NSOperationQueue *)currentQueue {
  return currentQueue ?: NSThread.isMainThread ? self.mainQueue : nil;
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingIsSuspended {
  return [NSSet setWithObject:@"suspended"];
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  TAILQ_INIT(&_all);
  TAILQ_INIT(&_barriers);
  for (int rank = 0; rank < PRIORITIES; rank++)
    TAILQ_INIT(&_lines[rank]);
  _maxConcurrentOperationCount = NSOperationQueueDefaultMaxConcurrentOperationCount;
  _qualityOfService = NSQualityOfServiceDefault;
  _name = [[NSString alloc] initWithFormat:@"NSOperationQueue %p", self];
  return self;
}

- (void)dealloc {
  pthread_cond_destroy(&_emptied);
  [_underlyingQueue release];
  [_name release];
  [super dealloc];
}

- (void)addOperation:(NSOperation *)operation {
  if (!operation)
    return;
  AUTO_RELEASE NSArray *operations = [[NSArray alloc] initWithObjects:&operation count:1];
  addOperations(self, _cmd, operations);
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)waits {
  addOperations(self, _cmd, operations);
  for (NSOperation *operation in waits ? operations : nil)
    [operation waitUntilFinished];
}

- (void)addOperationWithBlock:(void (^)(void))block {
  AUTO_RELEASE NSBlockOperation *operation = [NSBlockOperation new];
  [operation addExecutionBlock:block];
  [self addOperation:operation];
}

- (void)addBarrierBlock:(void (^)(void))block {
  NSBlockOperation *operation = [NSBlockOperation blockOperationWithBlock:block];
  operation_ticket(operation)->isBarrier = true;
  addOperations(self, _cmd, @[ operation ]);
}

- (NSArray<NSOperation *> *)operations {
  NSMutableArray *operations = [NSMutableArray array];
  HOLD(operationMutex());
  ticket_t *ticket;
  TAILQ_FOREACH(ticket, &_all, inQueue) {
    if (!ticket->isBarrier)
      [operations addObject:ticket->operation];
  }
  return operations;
}

- (NSUInteger)operationCount {
  HOLD(operationMutex());
  return _count;
}

- (void)cancelAllOperations {
  @autoreleasepool {
    // The last first, so that none starts because an earlier one has made room.
    for (NSOperation *operation in self.operations.reverseObjectEnumerator)
      [operation cancel];
  }
}

- (void)waitUntilAllOperationsAreFinished {
  HOLD(operationMutex());
  while (_count)
    pthread_cond_wait(&_emptied, operationMutex());
}

- (NSInteger)maxConcurrentOperationCount {
  HOLD(operationMutex());
  return _maxConcurrentOperationCount;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
  if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
    RAISE_INVALID(@"count (%ld) cannot be negative", (long)count);
  if (_isMain)
    return;
  pthread_mutex_lock(operationMutex());
  _maxConcurrentOperationCount = count;
  pthread_mutex_unlock(operationMutex());
  operationQueue_schedule(self);
}

- (BOOL)isSuspended {
  HOLD(operationMutex());
  return _suspended;
}

- (void)setSuspended:(BOOL)isSuspended {
  if (_isMain)
    return;
  pthread_mutex_lock(operationMutex());
  _suspended = isSuspended;
  pthread_mutex_unlock(operationMutex());
  operationQueue_schedule(self);
}

- (dispatch_queue_t)underlyingQueue {
  HOLD(operationMutex());
  return _underlyingQueue;
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue {
  if (_isMain)
    return;
  if (self.operationCount)
    RAISE_INVALID(@"operation queue must be empty in order to change underlying dispatch queue");
  AUTO_RELEASE dispatch_queue_t old = nil;
  HOLD(operationMutex());
  old = _underlyingQueue;
  _underlyingQueue = [queue retain];
}

@end
