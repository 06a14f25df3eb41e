// A timer is set by a date, but then waits on the monotonic clock, as on a Mac.
#include "thread/run_loop.h"

#include "support/memory.h"
#include "thread/thread.h"

#include <Foundation/NSInvocation.h>

// What a repeating timer gets for an interval that is not positive.
static const NSTimeInterval SHORTEST_INTERVAL = 0.0001;

static NSTimeInterval usableInterval(NSTimeInterval interval) {
  return interval > 0 ? interval : SHORTEST_INTERVAL;
}

void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime fireDate) {
  item_t *item = itemOf(timer);
  double delay = fireDate - CFAbsoluteTimeGetCurrent();
  double deadline = monotonicSeconds() + (delay > 0 ? delay : 0);
  HOLD(runLoopMutex());
  item->fireDate = fireDate;
  item->deadline = deadline;
  const membership_t *membership = LIST_FIRST(&item->memberships);
  if (membership)
    pthread_cond_signal(&membership->mode->loop->_changed);
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer) {
  HOLD(runLoopMutex());
  return itemOf(timer)->callout ? itemOf(timer)->fireDate : 0;
}

@implementation NSTimer {
  item_t _item;
  id _userInfo; // the callout retains it, so that it goes when the timer is invalidated
}

static NSTimer *scheduled(NSTimer *timer) {
  [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
  return timer;
}

static NSDate *firstDate(NSTimeInterval interval) {
  return [NSDate dateWithTimeIntervalSinceNow:usableInterval(interval)];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats {
  [invocation retainArguments];
  return [self timerWithTimeInterval:interval
                             repeats:repeats
                               block:^(NSTimer *timer __unused) {
                                 [invocation invoke];
                               }];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats {
  return [[[self alloc] initWithFireDate:firstDate(interval)
                                interval:interval
                                  target:target
                                selector:selector
                                userInfo:userInfo
                                 repeats:repeats] autorelease];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                           repeats:(BOOL)repeats
                             block:(void (^)(NSTimer *))block {
  return [[[self alloc] initWithFireDate:firstDate(interval)
                                interval:interval
                                 repeats:repeats
                                   block:block] autorelease];
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval invocation:invocation repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval
                                        target:target
                                      selector:selector
                                      userInfo:userInfo
                                       repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *))block {
  return scheduled([self timerWithTimeInterval:interval repeats:repeats block:block]);
}

- (instancetype)_initWithFireTime:(CFAbsoluteTime)time
                         interval:(double)interval
                          callout:(item_callout_t)callout {
  if (!(self = [super init]))
    return nil;
  item_setUp(&_item, self, ITEM_TIMER, callout);
  _item.repeats = interval > 0;
  _item.interval = interval > 0 ? interval : 0;
  CFRunLoopTimerSetNextFireDate((CFRunLoopTimerRef)self, time);
  return self;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *))block {
  return [self _initWithFireTime:date.timeIntervalSinceReferenceDate
                        interval:repeats ? usableInterval(interval) : 0
                         callout:^(id timer, CFRunLoopActivity activity __unused) {
                           block(timer);
                         }];
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats {
  _userInfo = userInfo;
  return [self initWithFireDate:date
                       interval:interval
                        repeats:repeats
                          block:^(NSTimer *timer) {
                            (void)userInfo;
                            sendWithArgument(target, selector, timer);
                          }];
}

- (void)dealloc {
  [_item.callout release];
  [super dealloc];
}

- (item_t *)_item {
  return &_item;
}

- (NSDate *)fireDate {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:CFRunLoopTimerGetNextFireDate(
                                                            (CFRunLoopTimerRef)self)];
}

- (void)setFireDate:(NSDate *)date {
  CFRunLoopTimerSetNextFireDate((CFRunLoopTimerRef)self, date.timeIntervalSinceReferenceDate);
}

- (NSTimeInterval)timeInterval {
  return _item.interval;
}

- (NSTimeInterval)tolerance {
  HOLD(runLoopMutex());
  return _item.tolerance;
}

// A tolerance allows a timer to be late, and none is made late on purpose.
- (void)setTolerance:(NSTimeInterval)tolerance {
  HOLD(runLoopMutex());
  _item.tolerance = _item.repeats ? MIN(tolerance, _item.interval / 2) : MAX(tolerance, 0);
}

- (BOOL)isValid {
  return item_isValid(&_item);
}

- (id)userInfo {
  AUTO_RELEASE item_callout_t callout = item_copyCallout(&_item);
  return callout ? [[_userInfo retain] autorelease] : nil;
}

- (void)fire {
  AUTO_RELEASE NSTimer *timer = [self retain];
  AUTO_RELEASE item_callout_t callout = item_copyCallout(&_item);
  if (callout)
    callout(timer, 0);
  if (!_item.repeats)
    item_invalidate(&_item);
}

- (void)invalidate {
  item_invalidate(&_item);
}

@end
