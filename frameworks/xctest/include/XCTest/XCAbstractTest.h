// What a test case and a suite of tests have in common.
#ifndef ORCHARD_XCTEST_XCABSTRACTTEST_H
#define ORCHARD_XCTEST_XCABSTRACTTEST_H

#include <XCTest/XCTestDefines.h>

@class XCTestRun;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTest : NSObject
@property(readonly) NSUInteger testCaseCount;
@property(readonly, copy) NSString *name;
@property(readonly, nullable) Class testRunClass;
@property(readonly, nullable) XCTestRun *testRun;

// -runTest makes a run of the testRunClass, and passes it to -performTest:.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

// These six are called around each test, in this order.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
@end

NS_ASSUME_NONNULL_END

#endif
