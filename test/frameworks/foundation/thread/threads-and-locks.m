// A port keeps a thread's loop alive for messages, and locks exclude other threads.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Worker : NSThread
@property NSPort *port;
@end

@implementation Worker
- (void)main {
  self.threadDictionary[@"key"] = @"value";
  [NSRunLoop.currentRunLoop addPort:self.port forMode:NSDefaultRunLoopMode];
  while (!self.cancelled)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  [NSThread exit];
}
- (void)call:(void (^)(void))block {
  block();
}
@end

static NSDate *soon(void) { return [NSDate dateWithTimeIntervalSinceNow:0.005]; }

int main(void) {
  @autoreleasepool {
    EXPECT(NSThread.isMainThread && NSThread.currentThread == NSThread.mainThread &&
           !NSThread.isMultiThreaded);
    EXPECT([NSThread.mainThread.description hasSuffix:@"{number = 1, name = main}"]);
    Worker *worker = [Worker new];
    worker.name = @"worker";
    worker.port = [NSMachPort port];
    worker.qualityOfService = NSQualityOfServiceUtility;
    NSMutableArray *seen = [NSMutableArray new];
    for (int i = 0; i < 3; i++) // before it has started
      [seen performSelector:@selector(addObject:) onThread:worker withObject:@(i) waitUntilDone:NO];
    [worker start];
    EXPECT_RAISES(NSInvalidArgumentException, "start the thread again", [worker start]);

    NSLock *lock = [NSLock new];
    NSRecursiveLock *recursive = [NSRecursiveLock new];
    NSConditionLock *stage = [[NSConditionLock alloc] initWithCondition:1];
    [lock lock], [recursive lock], [recursive lock], [recursive unlock];
    [worker performSelector:@selector(call:)
                   onThread:worker
                 withObject:^{
                   EXPECT(NSThread.currentThread == worker && worker.executing &&
                          !NSThread.isMainThread);
                   EXPECT(qos_class_self() == QOS_CLASS_UTILITY && worker.threadDictionary[@"key"]);
                   EXPECT(![lock tryLock] && ![lock lockBeforeDate:soon()] && ![recursive tryLock]);
                   EXPECT(![stage lockWhenCondition:2 beforeDate:soon()] &&
                          [stage tryLockWhenCondition:1]);
                   [stage unlockWithCondition:2];
                 }
              waitUntilDone:YES];
    [lock unlock], [recursive unlock];
    EXPECT_LIST("0|1|2", seen);

    NSCondition *condition = [NSCondition new];
    __block BOOL isExiting = NO;
    id token = [NSNotificationCenter.defaultCenter
        addObserverForName:NSThreadWillExitNotification
                    object:worker
                     queue:nil
                usingBlock:^(NSNotification *note) {
                  [stage lockWhenCondition:2], [stage unlock];
                  [condition lock], isExiting = YES, [condition signal], [condition unlock];
                }];
    [condition lock];
    EXPECT(![condition waitUntilDate:soon()]);
    [worker performSelector:@selector(cancel) onThread:worker withObject:nil waitUntilDone:NO];
    while (!isExiting)
      [condition wait];
    [condition unlock];
    EXPECT_RAISES(NSDestinationInvalidException, "target thread exited",
                  [seen performSelector:@selector(addObject:)
                               onThread:worker
                             withObject:@3
                          waitUntilDone:YES]);
    EXPECT(worker.finished);
    [NSNotificationCenter.defaultCenter removeObserver:token];
  }
  return failures;
}
