// An operation's states and dependencies, and its two subclasses.
#include "thread/operation.h"

#include "support/memory.h"
#include "support/raise.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSInvocation.h>
#include <Foundation/NSMethodSignature.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>
#include <objc/runtime.h>
#include <stdatomic.h>

NSExceptionName const NSInvocationOperationVoidResultException =
    @"NSInvocationOperationVoidResultException";
NSExceptionName const NSInvocationOperationCancelledException =
    @"NSInvocationOperationCancelledException";

DEFINE_GLOBAL_MUTEX(operationMutex)

// An operation that waits for another, as that other sees it. The reference is weak, because the
// waiting one retains what it depends on.
@interface _NSDependent : NSObject {
@package
  id _weakOperation;
}
@end

@implementation _NSDependent

- (void)dealloc {
  objc_destroyWeak(&_weakOperation);
  [super dealloc];
}

@end

// The class object observes the operations that may keep their own state.
@interface _NSOperationWatcher : NSObject
@end

@implementation _NSOperationWatcher

+ (void)observeValueForKeyPath:(NSString *)__unused keyPath
                      ofObject:(id)operation
                        change:(NSDictionary *)__unused change
                       context:(void *)__unused context {
  operation_review(operation);
}

@end

static NSString *const watchedKeys[] = {@"isFinished", @"isReady"};

typedef enum { OPERATION_NEW, OPERATION_STARTING, OPERATION_EXECUTING, OPERATION_FINISHED } state_t;

@implementation NSOperation {
  _Atomic state_t _state;
  atomic_bool _isCancelled;
  bool _isWatched;

  // Under the mutex.
  ticket_t _ticket;
  unsigned _reviews;
  NSMutableArray<NSOperation *> *_dependencies;
  NSUInteger _finishedDependencies; // so many at the start of that array are known to have finished
  NSMutableArray<_NSDependent *> *_dependents;
  pthread_cond_t _retired;
  bool _isRetired; // finished, and its dependents and its queue know
}

ticket_t *operation_ticket(NSOperation *operation) { return &operation->_ticket; }

static void runCompletionBlock(NSOperation *self) {
  void (^block)(void) = self.completionBlock;
  if (!block)
    return;
  dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
    self.completionBlock = nil; // it often captures the operation
    block();
  });
}

static void readinessMayChange(NSOperation *self, NS_NOESCAPE void (^change)(void)) {
  changeKey(self, @"isReady", change);
  operation_review(self);
}

static void finish(NSOperation *self) {
  AUTO_RELEASE NSArray *dependents = nil;
  NSOperationQueue *queue;
  {
    HOLD(operationMutex());
    if (self->_ticket.hasFinished)
      return;
    self->_ticket.hasFinished = true;
    dependents = self->_dependents;
    self->_dependents = nil;
    queue = self->_ticket.queue;
  }
  [[self retain] autorelease]; // a caller up the stack may be relying on the queue's reference
  for (_NSDependent *dependent in dependents) {
    AUTO_RELEASE NSOperation *operation = objc_loadWeakRetained(&dependent->_weakOperation);
    if (operation)
      readinessMayChange(operation, ^{
                         });
  }
  runCompletionBlock(self);
  if (queue)
    operationQueue_remove(queue, &self->_ticket);
  HOLD(operationMutex());
  self->_isRetired = true;
  pthread_cond_broadcast(&self->_retired);
}

void operation_review(NSOperation *self) {
  if (self.isFinished) {
    finish(self);
    return;
  }
  unsigned review;
  {
    HOLD(operationMutex());
    if (!self->_ticket.isInLine)
      return;
    review = ++self->_reviews;
  }
  bool isReady = self.isReady;
  AUTO_RELEASE NSOperationQueue *queue = nil;
  {
    HOLD(operationMutex());
    if (review != self->_reviews) // a later review has a fresher answer
      return;
    ticket_setReady(&self->_ticket, isReady);
    queue = [self->_ticket.queue retain];
  }
  if (queue && isReady)
    operationQueue_schedule(queue);
}

// Each state has two keys, such as "isFinished" and "finished", and programs use either.
+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  static NSString *const pairs[][2] = {{@"isFinished", @"finished"},
                                       {@"isExecuting", @"executing"},
                                       {@"isReady", @"ready"},
                                       {@"isCancelled", @"cancelled"}};
  NSSet *keyPaths = [super keyPathsForValuesAffectingValueForKey:key];
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    for (int side = 0; side < 2; side++)
      if ([key isEqualToString:pairs[i][side]])
        return [keyPaths setByAddingObject:pairs[i][!side]];
  return keyPaths;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _ticket.operation = self;
  _threadPriority = 0.5;
  _qualityOfService = NSQualityOfServiceDefault;
  Class cls = object_getClass(self);
  _isWatched = cls != NSOperation.class && cls != NSBlockOperation.class &&
               cls != NSInvocationOperation.class;
  for (int i = 0; _isWatched && i < 2; i++)
    [self addObserver:(id)_NSOperationWatcher.class
           forKeyPath:watchedKeys[i]
              options:0
              context:NULL];
  return self;
}

- (void)dealloc {
  for (int i = 0; _isWatched && i < 2; i++)
    [self removeObserver:(id)_NSOperationWatcher.class forKeyPath:watchedKeys[i]];
  pthread_cond_destroy(&_retired);
  [_dependencies release];
  [_dependents release];
  [_completionBlock release];
  [_name release];
  [super dealloc];
}

static void setFinished(NSOperation *self) {
  bool wasExecuting = self->_state == OPERATION_EXECUTING;
  [self willChangeValueForKey:@"isFinished"];
  if (wasExecuting)
    [self willChangeValueForKey:@"isExecuting"];
  self->_state = OPERATION_FINISHED;
  if (wasExecuting)
    [self didChangeValueForKey:@"isExecuting"];
  [self didChangeValueForKey:@"isFinished"];
  operation_review(self);
}

- (void)start {
  if (_state == OPERATION_FINISHED)
    return;
  if (_state == OPERATION_NEW && !self.isCancelled && !self.isReady)
    RAISE_INVALID(@"receiver is not yet ready to execute");
  state_t expected = OPERATION_NEW;
  if (!atomic_compare_exchange_strong(&_state, &expected, OPERATION_STARTING))
    RAISE_INVALID(@"receiver is already executing");

  AUTO_RELEASE NSOperation *kept = [self retain];
  if (!self.isCancelled) {
    changeKey(self, @"isExecuting", ^{
      _state = OPERATION_EXECUTING;
    });
    @autoreleasepool {
      [self main];
    }
  }
  @autoreleasepool {
    setFinished(kept);
  }
}

- (void)main {
}

- (void)cancel {
  if (_isCancelled || _state == OPERATION_FINISHED)
    return;
  readinessMayChange(self, ^{
    changeKey(self, @"isCancelled", ^{
      _isCancelled = true;
    });
  });
}

- (void)waitUntilFinished {
  HOLD(operationMutex());
  while (!_isRetired)
    pthread_cond_wait(&_retired, operationMutex());
}

- (BOOL)isCancelled {
  return _isCancelled;
}

- (BOOL)isExecuting {
  return _state == OPERATION_EXECUTING;
}

- (BOOL)isFinished {
  return _state == OPERATION_FINISHED;
}

- (BOOL)isConcurrent {
  return NO;
}

- (BOOL)isAsynchronous {
  return NO;
}

// A cancelled operation no longer waits, so that its queue can be rid of it.
- (BOOL)isReady {
  HOLD(operationMutex());
  NSUInteger count = _dependencies.count;
  while (_finishedDependencies < count && _dependencies[_finishedDependencies]->_ticket.hasFinished)
    _finishedDependencies++;
  return _isCancelled || _finishedDependencies == count;
}

- (NSArray<NSOperation *> *)dependencies {
  HOLD(operationMutex());
  return [[_dependencies copy] autorelease] ?: @[];
}

- (void)addDependency:(NSOperation *)dependency {
  if (!dependency)
    return;
  AUTO_RELEASE _NSDependent *dependent = [_NSDependent new];
  objc_initWeak(&dependent->_weakOperation, self);
  readinessMayChange(self, ^{
    changeKey(self, @"dependencies", ^{
      HOLD(operationMutex());
      _dependencies = _dependencies ?: [NSMutableArray new];
      if ([_dependencies indexOfObjectIdenticalTo:dependency] != NSNotFound)
        return;
      [_dependencies addObject:dependency];
      if (!dependency->_ticket.hasFinished)
        [(dependency->_dependents = dependency->_dependents ?: [NSMutableArray new])
            addObject:dependent];
    });
  });
}

// The other operation will still have this one review itself, which does no harm.
- (void)removeDependency:(NSOperation *)dependency {
  if (!dependency)
    return;
  AUTO_RELEASE NSOperation *removed = [dependency retain];
  readinessMayChange(self, ^{
    changeKey(self, @"dependencies", ^{
      HOLD(operationMutex());
      [_dependencies removeObjectIdenticalTo:removed];
      _finishedDependencies = 0;
    });
  });
}

- (NSOperationQueuePriority)queuePriority {
  HOLD(operationMutex());
  return _ticket.priority;
}

// Any other number goes toward normal until it is one of the five.
- (void)setQueuePriority:(NSOperationQueuePriority)priority {
  priority = MAX(NSOperationQueuePriorityVeryLow, MIN(priority, NSOperationQueuePriorityVeryHigh));
  HOLD(operationMutex());
  ticket_setPriority(&_ticket, priority - priority % NSOperationQueuePriorityHigh);
}

@end

@implementation NSBlockOperation {
  NSMutableArray<void (^)(void)> *_blocks; // under the mutex
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
  NSBlockOperation *operation = [[self new] autorelease];
  [operation addExecutionBlock:block];
  return operation;
}

- (void)dealloc {
  [_blocks release];
  [super dealloc];
}

- (void)addExecutionBlock:(void (^)(void))block {
  if (!block)
    RAISE_INVALID(@"block is nil");
  if (self.isExecuting || self.isFinished)
    RAISE_INVALID(@"blocks cannot be added after the operation has started executing or finished");
  AUTO_RELEASE id copy = [block copy];
  HOLD(operationMutex());
  [(_blocks = _blocks ?: [NSMutableArray new]) addObject:copy];
}

- (NSArray<void (^)(void)> *)executionBlocks {
  HOLD(operationMutex());
  return [[_blocks copy] autorelease] ?: @[];
}

// The first block runs here, and the others on workers.
- (void)main {
  NSArray<void (^)(void)> *blocks = self.executionBlocks;
  AUTO_RELEASE dispatch_group_t others = blocks.count > 1 ? dispatch_group_create() : nil;
  for (NSUInteger i = 1; i < blocks.count; i++)
    dispatch_group_async(others, dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), blocks[i]);
  if (blocks.count)
    blocks[0]();
  if (others)
    dispatch_group_wait(others, DISPATCH_TIME_FOREVER);
}

@end

@implementation NSInvocationOperation {
  id _exception; // set before the operation is finished
}

- (instancetype)init {
  NSInvocation *none = nil;
  return [self initWithInvocation:none];
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
  NSMethodSignature *signature = [target methodSignatureForSelector:selector];
  if (!signature) {
    [self release];
    return nil;
  }
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = target;
  invocation.selector = selector;
  if (signature.numberOfArguments > 2)
    [invocation setArgument:&argument atIndex:2];
  return [self initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if (!(self = [super init]))
    return nil;
  _invocation = [invocation retain];
  [invocation retainArguments];
  return self;
}

- (void)dealloc {
  [_invocation release];
  [_exception release];
  [super dealloc];
}

- (void)main {
  @try {
    [_invocation invoke];
  } @catch (id exception) {
    _exception = [exception retain];
  }
}

- (id)result {
  if (self.isCancelled)
    raiseInMethod(self, _cmd, NSInvocationOperationCancelledException, @"operation was cancelled");
  if (!self.isFinished)
    return nil;
  if (_exception)
    @throw _exception;
  NSMethodSignature *signature = _invocation.methodSignature;
  if (signature.methodReturnLength == 0)
    raiseInMethod(self, _cmd, NSInvocationOperationVoidResultException, @"void result");
  AUTO_FREE void *value = allocateArray(1, signature.methodReturnLength);
  [_invocation getReturnValue:value];
  const char *type = signature.methodReturnType;
  return *type == _C_ID || *type == _C_CLASS ? *(id *)value
                                             : [NSValue valueWithBytes:value objCType:type];
}

@end
