// Operations start by dependency and priority, and may finish later through key-value observing.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSMutableArray *done;

// Finishes when told to, through a plain setter.
@interface Later : NSOperation
@property(getter=isFinished) BOOL finished;
@property dispatch_semaphore_t started;
@end

@implementation Later
@synthesize finished = _finished;
- (BOOL)isAsynchronous {
  return YES;
}
- (void)start {
  dispatch_semaphore_signal(self.started);
}
@end

@interface Recorder : NSObject
@end

@implementation Recorder
- (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  [done addObject:[NSString stringWithFormat:@"%@=%@", key, change[NSKeyValueChangeNewKey]]];
}
@end

static NSOperation *noting(NSString *word) {
  return [NSBlockOperation blockOperationWithBlock:^{
    [done addObject:word];
  }];
}

static void orderFollowsDependenciesThenPriority(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  queue.suspended = YES;
  NSOperation *waits = noting(@"waits"), *low = noting(@"low"), *high = noting(@"high"),
              *cancelled = noting(@"cancelled");
  [waits addDependency:low];
  [cancelled addDependency:[NSOperation new]];
  [queue addOperations:@[ waits, low, noting(@"normal"), high, cancelled ] waitUntilFinished:NO];
  low.queuePriority = NSOperationQueuePriorityLow;
  high.queuePriority = 5;
  [cancelled cancel];
  [queue addBarrierBlock:^{
    [done addObject:@"barrier"];
  }];
  NSOperation *last = noting(@"last");
  last.queuePriority = NSOperationQueuePriorityVeryHigh;
  [queue addOperation:last];
  EXPECT(!waits.ready && cancelled.ready && high.queuePriority == NSOperationQueuePriorityHigh);
  EXPECT_RAISES(NSInvalidArgumentException, "not yet ready", [waits start]);
  EXPECT_RAISES(NSInvalidArgumentException, "already enqueued", [queue addOperation:low]);
  queue.suspended = NO;
  [queue waitUntilAllOperationsAreFinished];
  EXPECT_LIST("high|normal|low|waits|barrier|last", done);
  EXPECT(cancelled.finished && queue.operationCount == 0);
}

static void asynchronousOperationKeepsItsPlace(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  Later *later = [Later new];
  dispatch_semaphore_t step = later.started = dispatch_semaphore_create(0);
  later.completionBlock = ^{
    dispatch_semaphore_signal(step);
  };
  NSOperation *next = noting(@"next");
  [queue addOperations:@[ later, next ] waitUntilFinished:NO];
  dispatch_semaphore_wait(step, DISPATCH_TIME_FOREVER);
  [NSThread sleepForTimeInterval:0.02];
  [done addObject:@(queue.operationCount)];
  later.finished = YES;
  [next waitUntilFinished];
  dispatch_semaphore_wait(step, DISPATCH_TIME_FOREVER);
  EXPECT_LIST("2|next", done);
  EXPECT(!later.completionBlock);
}

static void statesAreObservable(void) {
  NSOperation *operation = noting(@"main");
  Recorder *recorder = [Recorder new];
  for (NSString *key in @[ @"isExecuting", @"finished" ])
    [operation addObserver:recorder
                forKeyPath:key
                   options:NSKeyValueObservingOptionNew
                   context:NULL];
  [operation start];
  for (NSString *key in @[ @"isExecuting", @"finished" ])
    [operation removeObserver:recorder forKeyPath:key];
  EXPECT_LIST("isExecuting=1|main|isExecuting=0|finished=1", done);
}

static void invocationsHaveResults(void) {
  NSInvocationOperation *append =
      [[NSInvocationOperation alloc] initWithTarget:@"a"
                                           selector:@selector(stringByAppendingString:)
                                             object:@"b"];
  NSInvocationOperation *empty =
      [[NSInvocationOperation alloc] initWithTarget:done
                                           selector:@selector(removeAllObjects)
                                             object:nil];
  EXPECT(!append.result);
  [empty addDependency:append];
  [NSOperationQueue.mainQueue addOperation:empty];
  [[NSOperationQueue new] addOperation:append];
  while (!empty.finished)
    [NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  EXPECT_TEXT("ab", append.result);
  EXPECT_RAISES(NSInvocationOperationVoidResultException, "void", empty.result);
}

int main(void) {
  void (*cases[])(void) = {orderFollowsDependenciesThenPriority, asynchronousOperationKeepsItsPlace,
                           statesAreObservable, invocationsHaveResults};
  for (int i = 0; i < 4; i++) {
    @autoreleasepool {
      done = [NSMutableArray new];
      cases[i]();
    }
  }
  return failures;
}
