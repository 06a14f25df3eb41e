// Each waiting notification has a block or an observer in the run loop, which posts it if it is
// still in the queue by then.
#include <Foundation/NSNotificationQueue.h>

#include "support/memory.h"
#include "support/raise.h"
#include "thread/thread.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>

static bool matches(NSNotification *first, NSNotification *second, NSUInteger mask) {
  return mask != NSNotificationNoCoalescing &&
         (!(mask & NSNotificationCoalescingOnName) || [first.name isEqual:second.name]) &&
         (!(mask & NSNotificationCoalescingOnSender) || first.object == second.object);
}

@implementation NSNotificationQueue {
  NSNotificationCenter *_center;
  // Each in an array of its own, which tells two postings of one notification apart.
  NSMutableArray<NSArray<NSNotification *> *> *_waiting;
}

+ (NSNotificationQueue *)defaultQueue {
  return thread_attachment(thread_current(), NSNotificationQueue.class);
}

- (instancetype)init {
  return [self initWithNotificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center {
  if (!(self = [super init]))
    return nil;
  _center = [center retain];
  _waiting = [NSMutableArray new];
  return self;
}

- (void)dealloc {
  [_center release];
  [_waiting release];
  [super dealloc];
}

- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)style {
  [self enqueueNotification:notification
               postingStyle:style
               coalesceMask:NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender
                   forModes:nil];
}

static void callWhenIdle(NSArray<NSRunLoopMode> *modes, void (^block)(void)) {
  CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
      NULL, kCFRunLoopBeforeWaiting, false, 0,
      ^(CFRunLoopObserverRef fired __unused, CFRunLoopActivity activity __unused) {
        block();
        CFRunLoopWakeUp(CFRunLoopGetCurrent()); // for whatever the notification's observers queued
      });
  for (NSRunLoopMode mode in modes)
    CFRunLoopAddObserver(CFRunLoopGetCurrent(), observer, (CFStringRef)mode);
  CFRelease(observer);
}

- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(NSArray<NSRunLoopMode> *)modes {
  REQUIRE(notification);
  if (style == NSPostNow) {
    [self dequeueNotificationsMatching:notification coalesceMask:mask];
    NSRunLoopMode mode = NSRunLoop.currentRunLoop.currentMode;
    if (!mode || !modes || [modes containsObject:mode] ||
        [modes containsObject:NSRunLoopCommonModes])
      [_center postNotification:notification];
    return;
  }
  for (NSArray<NSNotification *> *entry in mask ? _waiting : nil)
    if (matches(entry[0], notification, mask))
      return;

  NSArray *entry = @[ notification ];
  [_waiting addObject:entry];
  void (^post)(void) = ^{
    NSUInteger index = [_waiting indexOfObjectIdenticalTo:entry];
    if (index == NSNotFound)
      return;
    [_waiting removeObjectAtIndex:index];
    [_center postNotification:notification];
  };
  modes = modes ?: @[ NSDefaultRunLoopMode ];
  if (style == NSPostASAP)
    [NSRunLoop.currentRunLoop performInModes:modes block:post];
  else
    callWhenIdle(modes, post);
}

- (void)dequeueNotificationsMatching:(NSNotification *)notification coalesceMask:(NSUInteger)mask {
  for (NSUInteger i = _waiting.count; i-- > 0;)
    if (matches(_waiting[i][0], notification, mask))
      [_waiting removeObjectAtIndex:i];
}

@end
