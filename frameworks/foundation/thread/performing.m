// The -performSelector: methods that send a message later, or on another thread.
#include "thread/run_loop.h"

#include "support/memory.h"
#include "support/raise.h"
#include "thread/thread.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <dispatch/dispatch.h>

// Later: a timer, which its loop also keeps in a set, where a cancellation looks for it.

@interface _NSPerformTimer : NSTimer {
@package
  id _target, _argument; // the callout retains them
  SEL _selector;
  bool _isOrdered;
}
@end

@implementation _NSPerformTimer
@end

static void forgetTimer(NSRunLoop *loop, _NSPerformTimer *timer) {
  HOLD(runLoopMutex());
  [loop->_performTimers removeObject:timer];
}

static _NSPerformTimer *createTimer(NSRunLoop *loop, id target, SEL selector, id argument,
                                    NSTimeInterval delay) {
  void *owner = loop; // so that the block does not retain it
  _NSPerformTimer *timer =
      [[_NSPerformTimer alloc] _initWithFireTime:CFAbsoluteTimeGetCurrent() + delay
                                        interval:0
                                         callout:^(id fired, CFRunLoopActivity activity __unused) {
                                           forgetTimer(owner, fired);
                                           sendWithArgument(target, selector, argument);
                                         }];
  timer->_target = target;
  timer->_selector = selector;
  timer->_argument = argument;
  return timer;
}

static void scheduleTimer(NSRunLoop *loop, _NSPerformTimer *timer, NSArray<NSString *> *modes) {
  if (modes.count == 0)
    return;
  {
    HOLD(runLoopMutex());
    [(loop->_performTimers = loop->_performTimers ?: [NSMutableSet new]) addObject:timer];
  }
  for (NSString *mode in modes)
    runLoop_addItem(loop, itemOf(timer), mode);
}

// A null selector cancels all of the target's messages.
static void cancelTimers(NSRunLoop *loop, bool isOrdered, id target, SEL selector, id argument) {
  AUTO_RELEASE NSMutableArray *candidates = [NSMutableArray new];
  {
    HOLD(runLoopMutex());
    for (_NSPerformTimer *timer in loop->_performTimers)
      if (timer->_target == target && timer->_isOrdered == isOrdered &&
          (!selector || timer->_selector == selector))
        [candidates addObject:timer];
  }
  for (_NSPerformTimer *timer in candidates) {
    AUTO_RELEASE item_callout_t keepsArgument = item_copyCallout(itemOf(timer));
    if (keepsArgument && (!selector || timer->_argument == argument ||
                          (argument && [timer->_argument isEqual:argument]))) {
      forgetTimer(loop, timer);
      [timer invalidate];
    }
  }
}

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
  [self performSelector:selector
             withObject:argument
             afterDelay:delay
                inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes {
  REQUIRE(selector);
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  AUTO_RELEASE _NSPerformTimer *timer = createTimer(loop, self, selector, argument, delay);
  scheduleTimer(loop, timer, modes);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
  cancelTimers(NSRunLoop.currentRunLoop, false, target, NULL, nil);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(id)argument {
  if (selector)
    cancelTimers(NSRunLoop.currentRunLoop, false, target, selector, argument);
}

@end

@implementation NSRunLoop (NSOrderedPerform)

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes {
  REQUIRE(selector);
  AUTO_RELEASE _NSPerformTimer *timer = createTimer(self, target, selector, argument, 0);
  timer->_isOrdered = true;
  itemOf(timer)->deadline = 0; // the same for all, so that their order decides
  itemOf(timer)->order = (CFIndex)MIN(order, (NSUInteger)NSIntegerMax);
  scheduleTimer(self, timer, modes);
}

- (void)cancelPerformSelector:(SEL)selector target:(id)target argument:(id)argument {
  if (selector)
    cancelTimers(self, true, target, selector, argument);
}

- (void)cancelPerformSelectorsWithTarget:(id)target {
  cancelTimers(self, true, target, NULL, nil);
}

@end

// On another thread: a request in that thread's mailbox, which has a source for each mode that has
// been asked for.

@interface _NSPerformRequest : NSObject {
@package
  id _target, _argument;
  SEL _selector;
  NSArray<NSString *> *_modes;
  dispatch_semaphore_t _answered; // if the sender waits
  bool _wasSent;
}
@end

@implementation _NSPerformRequest

- (void)answer {
  if (_answered)
    dispatch_semaphore_signal(_answered);
}

- (void)dealloc {
  [_target release];
  [_argument release];
  [_modes release];
  [_answered release];
  [super dealloc];
}

@end

// The run loops' mutex guards it.
@interface _NSThreadMailbox : NSObject <_NSThreadAttachment>
@end

@implementation _NSThreadMailbox {
  NSMutableArray<_NSPerformRequest *> *_requests; // nil once the thread has ended
  NSMutableDictionary<NSString *, id> *_sources;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _requests = [NSMutableArray new];
  _sources = [NSMutableDictionary new];
  return self;
}

- (void)dealloc {
  [_requests release];
  [_sources release];
  [super dealloc];
}

- (NSUInteger)indexOfRequestFrom:(NSUInteger)index mode:(const run_mode_t *)mode {
  while (index < _requests.count && !mode_isAmong(mode, _requests[index]->_modes))
    index++;
  return index;
}

// The sources stay signalled only for the requests that are left, which a run loop inside this
// request must be able to reach.
- (_NSPerformRequest *)copyNextRequestForLoop:(NSRunLoop *)loop {
  HOLD(runLoopMutex());
  const run_mode_t *mode = loop->_run->mode;
  NSUInteger index = [self indexOfRequestFrom:0 mode:mode];
  _NSPerformRequest *request = index < _requests.count ? [_requests[index] retain] : nil;
  if (request)
    [_requests removeObjectAtIndex:index];
  index = [self indexOfRequestFrom:index mode:mode];
  if (_requests.count == 0)
    for (NSString *name in _sources)
      itemOf(_sources[name])->isSignalled = false;
  else if (index < _requests.count)
    for (NSString *name in _requests[index]->_modes)
      itemOf(_sources[name])->isSignalled = true;
  return request;
}

- (NSUInteger)count {
  HOLD(runLoopMutex());
  return _requests.count;
}

// Requests that arrive meanwhile wait for the next pass, so that timers get their turn.
- (void)performRequests {
  for (NSUInteger left = self.count; left > 0; left--) {
    AUTO_RELEASE _NSPerformRequest *request =
        [self copyNextRequestForLoop:NSRunLoop.currentRunLoop];
    if (!request)
      return;
    request->_wasSent = true;
    @try {
      @autoreleasepool {
        sendWithArgument(request->_target, request->_selector, request->_argument);
      }
    } @finally {
      [request answer];
    }
  }
}

static void performOwnRequests(void) {
  [thread_attachment(thread_current(), _NSThreadMailbox.class) performRequests];
}

- (bool)addRequest:(_NSPerformRequest *)request forLoop:(NSRunLoop *)loop {
  AUTO_RELEASE NSMutableArray *sources = [NSMutableArray new];
  {
    HOLD(runLoopMutex());
    if (!_requests)
      return false;
    [_requests addObject:request];
    for (NSString *name in request->_modes) {
      if (!_sources[name])
        _sources[name] = [(id)source_create(^{
          performOwnRequests();
        }) autorelease];
      itemOf(_sources[name])->isSignalled = true;
      [sources addObject:_sources[name]];
    }
  }
  for (NSUInteger i = 0; i < sources.count; i++)
    runLoop_addItem(loop, itemOf(sources[i]), request->_modes[i]);
  CFRunLoopWakeUp((CFRunLoopRef)loop);
  return true;
}

- (void)threadDidEnd {
  pthread_mutex_lock(runLoopMutex());
  AUTO_RELEASE NSArray *unsent = _requests;
  _requests = nil;
  pthread_mutex_unlock(runLoopMutex());
  for (_NSPerformRequest *request in unsent)
    [request answer];
  for (NSString *name in _sources)
    item_invalidate(itemOf(_sources[name]));
}

@end

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)waits
                  modes:(NSArray<NSString *> *)modes {
  REQUIRE(selector && thread);
  if (waits && thread == thread_current()) {
    sendWithArgument(self, selector, argument);
    return;
  }
  if (modes.count == 0)
    return;
  AUTO_RELEASE _NSPerformRequest *request = [_NSPerformRequest new];
  request->_target = [self retain];
  request->_selector = selector;
  request->_argument = [argument retain];
  request->_modes = [modes copy];
  request->_answered = waits ? dispatch_semaphore_create(0) : nil;

  bool isAccepted;
  @autoreleasepool {
    isAccepted =
        [thread_attachment(thread, _NSThreadMailbox.class) addRequest:request
                                                              forLoop:thread_runLoop(thread)];
  }
  if (waits && isAccepted)
    dispatch_semaphore_wait(request->_answered, DISPATCH_TIME_FOREVER);
  if (waits && !request->_wasSent)
    raiseInMethod(self, _cmd, NSDestinationInvalidException,
                  @"target thread exited while waiting for the perform");
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)waits {
  [self performSelector:selector
               onThread:thread
             withObject:argument
          waitUntilDone:waits
                  modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)waits
                              modes:(NSArray<NSString *> *)modes {
  [self performSelector:selector
               onThread:thread_main()
             withObject:argument
          waitUntilDone:waits
                  modes:modes];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)waits {
  [self performSelector:selector onThread:thread_main() withObject:argument waitUntilDone:waits];
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
  [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
