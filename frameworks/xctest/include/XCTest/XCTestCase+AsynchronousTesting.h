// Expectations that belong to a test case, which fails if it does not wait for them.
#ifndef ORCHARD_XCTEST_XCTESTCASE_ASYNCHRONOUSTESTING_H
#define ORCHARD_XCTEST_XCTESTCASE_ASYNCHRONOUSTESTING_H

#include <XCTest/XCTKVOExpectation.h>
#include <XCTest/XCTNSNotificationExpectation.h>
#include <XCTest/XCTNSPredicateExpectation.h>
#include <XCTest/XCTWaiter.h>
#include <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);

@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(nullable id)expectedValue;
- (XCTestExpectation *)
    keyValueObservingExpectationForObject:(id)object
                                  keyPath:(NSString *)keyPath
                                  handler:(nullable XCKeyValueObservingExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                                          handler:
                                              (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:
                                              (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(nullable id)object
                                       handler:(nullable XCPredicateExpectationHandler)handler;

// Waits for all of the above that have not been waited for.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout
                               handler:(nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
               enforceOrder:(BOOL)enforceOrder;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder;
@end

NS_ASSUME_NONNULL_END

#endif
