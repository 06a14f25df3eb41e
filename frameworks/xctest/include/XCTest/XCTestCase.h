// A subclass's tests are its methods that start with "test", take no argument and return nothing.
// Each runs on an instance of its own.
#ifndef ORCHARD_XCTEST_XCTESTCASE_H
#define ORCHARD_XCTEST_XCTESTCASE_H

#include <XCTest/XCAbstractTest.h>
#include <XCTest/XCTContext.h>
#include <XCTest/XCTestAssertions.h>

@class NSInvocation, XCTIssue, XCTestSuite;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestCase : XCTest <XCTActivity>
+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithSelector:(SEL)selector;

@property(strong, nullable) NSInvocation *invocation;
// With NO, the first failure on the test's own thread ends the test. It is still torn down.
@property BOOL continueAfterFailure;

// In order of name.
@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property(class, readonly) XCTestSuite *defaultTestSuite;

// Before the class's first test, and after its last.
+ (void)setUp;
+ (void)tearDown;

// Sets up, runs the test method and tears down.
- (void)invokeTest;

// They run before -tearDown, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;
- (void)addAsyncTeardownBlock:(void (^)(void (^completion)(NSError *_Nullable error)))block;

// Every failure passes through both of these, so a subclass may override either.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

typedef NSString *XCTPerformanceMetric NS_TYPED_EXTENSIBLE_ENUM;
XCT_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

// The block runs ten times, and the times are logged.
@interface XCTestCase (XCTPerformanceAnalysis)
@property(class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
- (void)measureBlock:(XCT_NOESCAPE void (^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(XCT_NOESCAPE void (^)(void))block;
- (void)startMeasuring;
- (void)stopMeasuring;
@end

NS_ASSUME_NONNULL_END

#endif
