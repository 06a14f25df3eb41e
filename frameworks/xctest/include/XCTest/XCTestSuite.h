// A named list of test cases and other suites.
#ifndef ORCHARD_XCTEST_XCTESTSUITE_H
#define ORCHARD_XCTEST_XCTESTSUITE_H

#include <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestSuite : XCTest
// The default suite of each subclass of XCTestCase in the process, in order of name.
@property(class, readonly) XCTestSuite *defaultTestSuite;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
// The name is "Class" or "Class/method".
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
+ (instancetype)testSuiteWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;

@property(readonly, copy) NSArray<__kindof XCTest *> *tests;
- (void)addTest:(XCTest *)test;
@end

NS_ASSUME_NONNULL_END

#endif
