#include "case/internal.h"
#include "waiting/internal.h"

#include <Foundation/NSArray.h>
#include <XCTest/XCTestCase+AsynchronousTesting.h>
#include <math.h>

static NSString *quotedList(NSArray<XCTestExpectation *> *expectations, NSString *quote) {
  NSString *separator = [NSString stringWithFormat:@"%@, %@", quote, quote];
  return [NSString
      stringWithFormat:@"%@%@%@", quote, [expectations componentsJoinedByString:separator], quote];
}

static void fail(XCTestCase *test, NSString *description) {
  [test recordIssue:makeIssue(XCTIssueTypeAssertionFailure, description, nil, 0)];
}

static NSArray<XCTestExpectation *> *takeUnwaited(XCTestCase *test) {
  NSMutableArray<XCTestExpectation *> *unwaited = [NSMutableArray array];
  @synchronized(test) {
    for (XCTestExpectation *expectation in test->_expectations)
      if (!expectation.hasBeenWaitedOn)
        [unwaited addObject:expectation];
    [test->_expectations removeAllObjects];
  }
  return unwaited;
}

// A test that was cut short has an excuse.
static void checkAllWereWaitedFor(XCTestCase *test) {
  NSArray<XCTestExpectation *> *unwaited = takeUnwaited(test);
  [unwaited makeObjectsPerformSelector:@selector(cleanUp)];
  if (unwaited.count && !test.testRun.hasBeenSkipped && !test.testRun.totalFailureCount)
    fail(test,
         [NSString stringWithFormat:@"Failed due to unwaited expectation%s %@.",
                                    unwaited.count > 1 ? "s" : "", quotedList(unwaited, @"'")]);
}

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)_adopt:(XCTestExpectation *)expectation {
  self.expectationCheck = ^(XCTestCase *test) {
    checkAllWereWaitedFor(test);
  };
  @synchronized(self) {
    [_expectations addObject:expectation];
  }
  return expectation;
}

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
  XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
  expectation.assertForOverFulfill = YES;
  return [self _adopt:expectation];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)value {
  return [self _adopt:[[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                          object:object
                                                   expectedValue:value]];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)
                                                                 handler {
  XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                                       object:object];
  expectation.handler = handler;
  return [self _adopt:expectation];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
  return [self expectationForNotification:name
                                   object:object
                       notificationCenter:[NSNotificationCenter defaultCenter]
                                  handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
  XCTNSNotificationExpectation *expectation =
      [[XCTNSNotificationExpectation alloc] initWithName:name
                                                  object:object
                                      notificationCenter:center];
  expectation.handler = handler;
  return [self _adopt:expectation];
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler {
  XCTNSPredicateExpectation *expectation =
      [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate object:object];
  expectation.handler = handler;
  return [self _adopt:expectation];
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout
                               handler:(XCWaitCompletionHandler)handler {
  XCTWaiterResult result =
      [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:takeUnwaited(self)
                                                             timeout:timeout];
  XCTestErrorCode code = result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting
                                                           : XCTestErrorCodeFailureWhileWaiting;
  if (handler)
    handler(result == XCTWaiterResultCompleted ? nil
                                               : [NSError errorWithDomain:XCTestErrorDomain
                                                                     code:code
                                                                 userInfo:nil]);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
  [self waitForExpectations:expectations timeout:INFINITY enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
               enforceOrder:(BOOL)enforceOrder {
  [self waitForExpectations:expectations timeout:INFINITY enforceOrder:enforceOrder];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds {
  [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder {
  [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:expectations
                                                         timeout:seconds
                                                    enforceOrder:enforceOrder];
}

- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)unfulfilled {
  fail(self, [NSString stringWithFormat:@"Asynchronous wait failed: Exceeded timeout of %g "
                                        @"seconds, with unfulfilled expectations: %@.",
                                        waiter.timeout, quotedList(unfulfilled, @"\"")]);
}

- (void)waiter:(XCTWaiter *)__unused waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
  fail(self, [NSString stringWithFormat:@"Failed due to expectation fulfilled in incorrect order: "
                                        @"requires '%@', actually fulfilled '%@'.",
                                        required, expectation]);
}

- (void)waiter:(XCTWaiter *)__unused waiter
    didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
  fail(self, [NSString stringWithFormat:@"Fulfilled inverted expectation \"%@\".", expectation]);
}

- (void)nestedWaiter:(XCTWaiter *)__unused waiter
    wasInterruptedByTimedOutWaiter:(XCTWaiter *)outer {
  fail(self, [NSString stringWithFormat:@"Asynchronous waiter interrupted by an outer one, which "
                                        @"exceeded its timeout of %g seconds.",
                                        outer.timeout]);
}

@end
