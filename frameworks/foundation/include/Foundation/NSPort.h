// A port keeps a run loop from returning for lack of anything to wait for. It carries no messages.
#ifndef ORCHARD_FOUNDATION_NSPORT_H
#define ORCHARD_FOUNDATION_NSPORT_H

#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSNotificationName const NSPortDidBecomeInvalidNotification;

OBJC_VISIBLE @interface NSPort : NSObject<NSCopying>
+ (NSPort *)port;
@property(readonly, getter=isValid) BOOL valid;
- (void)invalidate;
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
@end

OBJC_VISIBLE @interface NSMachPort : NSPort
@end

NS_ASSUME_NONNULL_END

#endif
