// Runs a block in the run loops that it has been added to, when it is signalled or a descriptor is
// ready. While it is in a run loop, that loop has something to wait for and does not return.
#ifndef ORCHARD_FOUNDATION_WAKEUP_H
#define ORCHARD_FOUNDATION_WAKEUP_H

#include <Foundation/NSRunLoop.h>

@interface _NSWakeup : NSObject
- (instancetype)initWithBlock:(void (^)(void))block;
- (void)addToRunLoop:(NSRunLoop *)runLoop mode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop mode:(NSRunLoopMode)mode;
// From any thread. Several signals before the block runs count as one.
- (void)signal;
// Signals once, when the descriptor can be read or written without waiting.
- (void)signalWhenReady:(int)descriptor writing:(bool)writing;
// Leaves every run loop. The owner must send this, as the run loops hold the object.
- (void)invalidate;
@end

#endif
