// Waits for expectations while it runs the thread's run loop.
#ifndef ORCHARD_XCTEST_XCTWAITER_H
#define ORCHARD_XCTEST_XCTWAITER_H

#include <Foundation/NSDate.h>
#include <XCTest/XCTestExpectation.h>

@class XCTWaiter;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTWaiterResult) {
  XCTWaiterResultCompleted = 1,
  XCTWaiterResultTimedOut,
  XCTWaiterResultIncorrectOrder,
  XCTWaiterResultInvertedFulfillment,
  XCTWaiterResultInterrupted, // a waiter further out on the same thread timed out
};

@protocol XCTWaiterDelegate <NSObject>
@optional
- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)unfulfilledExpectations;
- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)requiredExpectation;
- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation;
- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter;
@end

OBJC_VISIBLE
@interface XCTWaiter : NSObject
- (instancetype)initWithDelegate:(nullable id<XCTWaiterDelegate>)delegate;
@property(weak, nullable) id<XCTWaiterDelegate> delegate;
@property(readonly) NSArray<XCTestExpectation *> *fulfilledExpectations;

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds;
- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder;
+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds;
+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder;
@end

NS_ASSUME_NONNULL_END

#endif
