// A run loop tells observers, fires timers and sources and serves the main queue, in Core Foundation's order.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSMutableArray *events;

static void perform(void *info) { [events addObject:(__bridge id)info]; }
static void cancel(void *info, CFRunLoopRef loop, CFRunLoopMode mode) {
  [events addObject:(__bridge id)mode];
}

static void passesAreObserved(void) {
  CFRunLoopRef loop = CFRunLoopGetCurrent();
  CFStringRef mode = CFSTR("private");
  CFRunLoopSourceContext context = {.info = @"source", .perform = perform, .cancel = cancel};
  CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 0, &context);
  CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
      NULL, kCFRunLoopAllActivities, true, 0,
      ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
        [events addObject:@(activity)];
        if (activity == kCFRunLoopBeforeWaiting)
          CFRunLoopStop(loop);
      });
  CFRunLoopAddObserver(loop, observer, mode);
  EXPECT(CFRunLoopRunInMode(mode, 100, false) == kCFRunLoopRunFinished && events.count == 0);

  CFRunLoopAddSource(loop, source, mode);
  CFRunLoopSourceSignal(source);
  CFRunLoopPerformBlock(loop, mode, ^{
    [events addObject:@"block"];
  });
  EXPECT(CFRunLoopRunInMode(mode, 100, false) == kCFRunLoopRunStopped);
  CFRunLoopObserverInvalidate(observer);
  EXPECT(CFRunLoopRunInMode(mode, 0, true) == kCFRunLoopRunTimedOut);
  CFRunLoopSourceSignal(source);
  EXPECT(CFRunLoopRunInMode(mode, 100, true) == kCFRunLoopRunHandledSource);
  CFRunLoopSourceInvalidate(source);
  EXPECT_LIST("1|2|4|block|source|2|4|32|64|128|source|private", events);
  EXPECT(CFGetTypeID(source) == CFRunLoopSourceGetTypeID() &&
         !CFRunLoopContainsSource(loop, source, mode));
  CFRelease(source), CFRelease(observer);
}

static void timersKeepToTheirModes(void) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  __block int ticks = 0;
  NSTimer *common = [NSTimer timerWithTimeInterval:0.001
                                           repeats:YES
                                             block:^(NSTimer *timer) {
                                               EXPECT_TEXT("tracking", loop.currentMode);
                                               if (++ticks == 3)
                                                 [timer invalidate],
                                                     CFRunLoopStop(loop.getCFRunLoop);
                                             }];
  [loop addTimer:common forMode:NSRunLoopCommonModes];
  __weak id weakTarget;
  NSTimer *plain;
  @autoreleasepool {
    NSMutableArray *target = [NSMutableArray new];
    weakTarget = target;
    plain = [NSTimer scheduledTimerWithTimeInterval:0
                                             target:target
                                           selector:@selector(removeObject:)
                                           userInfo:@"info"
                                            repeats:NO];
  }
  EXPECT(![loop runMode:@"tracking" beforeDate:NSDate.distantFuture]);
  CFRunLoopAddCommonMode(loop.getCFRunLoop, CFSTR("tracking"));
  EXPECT([loop runMode:@"tracking" beforeDate:NSDate.distantFuture] && ticks == 3);
  @autoreleasepool {
    EXPECT(plain.valid && weakTarget && [plain.userInfo isEqual:@"info"] && !loop.currentMode);
  }
  EXPECT([[loop limitDateForMode:NSDefaultRunLoopMode] isEqual:NSDate.distantFuture]);
  EXPECT(!plain.valid && !weakTarget);
}

static void messagesAreDelayedAndCancelled(void) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  SEL add = @selector(addObject:);
  for (NSString *word in @[ @"one", @"a cancelled message", @"two" ])
    [events performSelector:add withObject:word afterDelay:0];
  [NSObject cancelPreviousPerformRequestsWithTarget:events
                                           selector:add
                                             object:@"a cancelled message".mutableCopy];
  [loop performSelector:add target:events argument:@"late" order:9 modes:@[ NSDefaultRunLoopMode ]];
  [loop performSelector:add
                 target:events
               argument:@"early"
                  order:1
                  modes:@[ NSRunLoopCommonModes ]];
  [events performSelectorOnMainThread:add withObject:@"source" waitUntilDone:NO];
  [events performSelectorOnMainThread:add withObject:@"now" waitUntilDone:YES];
  [loop runUntilDate:NSDate.distantPast];
  EXPECT_LIST("now|source|early|late|one|two", events);
}

static void mainQueueIsNotReentered(void) {
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    dispatch_sync(dispatch_get_main_queue(), ^{
      dispatch_async(dispatch_get_main_queue(), ^{
        [events addObject:@"second"], CFRunLoopStop(CFRunLoopGetMain());
      });
      [NSRunLoop.mainRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
      [events addObject:@(NSThread.isMainThread)];
    });
  });
  CFRunLoopRun();
  EXPECT_LIST("1|second", events);
  EXPECT_TEXT("<OS_dispatch_queue_main: com.apple.main-thread>", dispatch_get_main_queue());
}

int main(void) {
  void (*cases[])(void) = {passesAreObserved, timersKeepToTheirModes,
                           messagesAreDelayedAndCancelled, mainQueueIsNotReentered};
  for (int i = 0; i < 4; i++) {
    @autoreleasepool {
      events = [NSMutableArray new];
      cases[i]();
    }
  }
  return failures;
}
