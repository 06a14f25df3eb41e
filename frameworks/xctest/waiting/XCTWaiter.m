// A wait is a loop: judge the expectations, and if there is no verdict yet, run the run loop until
// something happens. An expectation that another thread fulfils wakes it through a source.
#include "waiting/internal.h"

#include <CoreFoundation/CFRunLoop.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSException.h>
#include <Foundation/NSProcessInfo.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <math.h>

static const NSTimeInterval POLLING_INTERVAL = 0.05, LONGEST_SLEEP = 3600;
static const XCTWaiterResult UNDECIDED = 0;

static NSTimeInterval now(void) { return [NSProcessInfo processInfo].systemUptime; }

static _Thread_local __unsafe_unretained XCTWaiter *innermostWaiter;

static void doNothing(void *__unused info) {}

static void checkUsage(NSArray<XCTestExpectation *> *expectations) {
  NSString *violation;
  if (expectations.count == 0)
    violation = @"call made to wait without any expectations having been set.";
  else if ([NSSet setWithArray:expectations].count < expectations.count)
    violation = @"each expectation can appear only once in the 'expectations' parameter.";
  for (XCTestExpectation *expectation in expectations)
    if (expectation.hasBeenWaitedOn)
      violation =
          [NSString stringWithFormat:
                        @"expectations can only be waited on once, `%@` has already been waited on",
                        expectation];
  if (violation)
    [NSException raise:NSInternalInconsistencyException format:@"API violation - %@", violation];
}

@implementation XCTWaiter {
  NSArray<XCTestExpectation *> *_expectations;
  BOOL _enforcesOrder;
  NSTimeInterval _deadline;
  XCTWaiter *_outer; // the one whose run loop started this wait
  // Those that explain the verdict.
  XCTestExpectation *_culprit, *_required;
  NSMutableArray<XCTestExpectation *> *_unfulfilled;
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
  if ((self = [super init]))
    _delegate = delegate;
  return self;
}

- (NSArray<XCTestExpectation *> *)fulfilledExpectations {
  NSMutableArray<XCTestExpectation *> *fulfilled = [NSMutableArray array];
  for (XCTestExpectation *expectation in _expectations)
    if (expectation.fulfillmentToken)
      [fulfilled addObject:expectation];
  [fulfilled sortUsingComparator:^(XCTestExpectation *left, XCTestExpectation *right) {
    return left.fulfillmentToken < right.fulfillmentToken ? NSOrderedAscending
                                                          : NSOrderedDescending;
  }];
  return fulfilled;
}

// An inverted expectation holds the wait until its time is up.
- (XCTWaiterResult)_judge {
  BOOL isLate = now() >= _deadline, hasInverted = NO;
  _unfulfilled = [NSMutableArray array];
  XCTestExpectation *previous;
  for (XCTestExpectation *expectation in _expectations) {
    if (expectation.needsPolling)
      [expectation poll];
    uint64_t token = expectation.fulfillmentToken;
    _culprit = expectation;
    if (expectation.inverted) {
      if (token)
        return XCTWaiterResultInvertedFulfillment;
      hasInverted = YES;
      continue;
    }
    if (!token)
      [_unfulfilled addObject:expectation];
    _required = previous;
    if (_enforcesOrder && token && previous && (previous.fulfillmentToken ?: UINT64_MAX) > token)
      return XCTWaiterResultIncorrectOrder;
    previous = expectation;
  }
  if (_unfulfilled.count == 0 && (isLate || !hasInverted))
    return XCTWaiterResultCompleted;
  if (isLate)
    return XCTWaiterResultTimedOut;
  return now() >= [self _firstToTimeOut]->_deadline && [self _firstToTimeOut] != self
             ? XCTWaiterResultInterrupted
             : UNDECIDED;
}

- (XCTWaiter *)_firstToTimeOut {
  XCTWaiter *first = self;
  for (XCTWaiter *waiter = _outer; waiter; waiter = waiter->_outer)
    if (waiter->_deadline < first->_deadline)
      first = waiter;
  return first;
}

- (XCTWaiterResult)_runUntilDecided {
  id loop = (__bridge id)CFRunLoopGetCurrent();
  id source = CFBridgingRelease(
      CFRunLoopSourceCreate(NULL, 0, &(CFRunLoopSourceContext){.perform = doNothing}));
  NSTimeInterval longestSleep = LONGEST_SLEEP;
  for (XCTestExpectation *expectation in _expectations) {
    longestSleep = expectation.needsPolling ? POLLING_INTERVAL : longestSleep;
    expectation.didFulfill = ^{
      CFRunLoopSourceSignal((__bridge CFRunLoopSourceRef)source);
      CFRunLoopWakeUp((__bridge CFRunLoopRef)loop);
    };
  }
  CFRunLoopAddSource((__bridge CFRunLoopRef)loop, (__bridge CFRunLoopSourceRef)source,
                     kCFRunLoopDefaultMode);
  @try {
    XCTWaiterResult result;
    while ((result = [self _judge]) == UNDECIDED) {
      @autoreleasepool {
        NSTimeInterval remaining = [self _firstToTimeOut]->_deadline - now();
        CFRunLoopRunInMode(kCFRunLoopDefaultMode, fmin(remaining, longestSleep), true);
      }
    }
    return result;
  } @finally {
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)source);
  }
}

- (void)_tellDelegate:(XCTWaiterResult)result {
  id<XCTWaiterDelegate> delegate = self.delegate;
#define WANTS(verdict, method)                                                                     \
  (result == verdict && [delegate respondsToSelector:@selector(method)])
  if (WANTS(XCTWaiterResultTimedOut, waiter:didTimeoutWithUnfulfilledExpectations:))
    [delegate waiter:self didTimeoutWithUnfulfilledExpectations:_unfulfilled];
  if (WANTS(XCTWaiterResultInvertedFulfillment, waiter:didFulfillInvertedExpectation:))
    [delegate waiter:self didFulfillInvertedExpectation:_culprit];
  if (WANTS(XCTWaiterResultIncorrectOrder,
            waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:))
    [delegate waiter:self
        fulfillmentDidViolateOrderingConstraintsForExpectation:_culprit
                                           requiredExpectation:_required];
  if (WANTS(XCTWaiterResultInterrupted, nestedWaiter:wasInterruptedByTimedOutWaiter:))
    [delegate nestedWaiter:self wasInterruptedByTimedOutWaiter:[self _firstToTimeOut]];
#undef WANTS
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  checkUsage(expectations);
  _expectations = [expectations copy];
  _enforcesOrder = enforceOrder;
  _timeout = seconds;
  _deadline = now() + seconds;
  for (XCTestExpectation *expectation in _expectations)
    expectation.hasBeenWaitedOn = YES;

  XCTWaiterResult result;
  _outer = innermostWaiter;
  innermostWaiter = self;
  @try {
    result = [self _runUntilDecided];
  } @finally {
    innermostWaiter = _outer;
    for (XCTestExpectation *expectation in _expectations) {
      expectation.didFulfill = nil;
      [expectation cleanUp];
    }
  }
  [self _tellDelegate:result];
  return result;
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
  return [self waitForExpectations:expectations timeout:INFINITY];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  return [[self new] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [[self new] waitForExpectations:expectations timeout:seconds];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
  return [[self new] waitForExpectations:expectations];
}

@end
