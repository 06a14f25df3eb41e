// What a waiter needs to know of an expectation.
#ifndef ORCHARD_XCTEST_WAITING_INTERNAL_H
#define ORCHARD_XCTEST_WAITING_INTERNAL_H

#include <XCTest/XCTWaiter.h>

@interface XCTestExpectation ()
// Zero until it is fulfilled. Then it tells which of two expectations came first.
@property(readonly) uint64_t fulfillmentToken;
// Called after it is fulfilled, on the thread that did that.
@property(copy) void (^didFulfill)(void);
@property BOOL hasBeenWaitedOn;

// For those that must look for themselves whether they are fulfilled.
@property(readonly) BOOL needsPolling;
- (void)poll;
// Once the wait is over, an expectation stops observing.
- (void)cleanUp;
@end

@interface XCTWaiter ()
@property(readonly) NSTimeInterval timeout;
@end

#endif
