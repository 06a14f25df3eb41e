// Notifications that the thread's run loop posts later, with repeats left out.
#ifndef ORCHARD_FOUNDATION_NSNOTIFICATIONQUEUE_H
#define ORCHARD_FOUNDATION_NSNOTIFICATIONQUEUE_H

#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSPostingStyle) {
  NSPostWhenIdle = 1,
  NSPostASAP = 2,
  NSPostNow = 3,
};

typedef NS_OPTIONS(NSUInteger, NSNotificationCoalescing) {
  NSNotificationNoCoalescing = 0,
  NSNotificationCoalescingOnName = 1,
  NSNotificationCoalescingOnSender = 2,
};

OBJC_VISIBLE @interface NSNotificationQueue : NSObject
// Each thread has its own.
@property(class, readonly, strong) NSNotificationQueue *defaultQueue;

- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)notificationCenter
    NS_DESIGNATED_INITIALIZER;
- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)postingStyle;
- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)postingStyle
               coalesceMask:(NSNotificationCoalescing)coalesceMask
                   forModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)dequeueNotificationsMatching:(NSNotification *)notification
                        coalesceMask:(NSUInteger)coalesceMask;
@end

NS_ASSUME_NONNULL_END

#endif
