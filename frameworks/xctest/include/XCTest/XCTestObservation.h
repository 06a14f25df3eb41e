// What an observer of a run of tests can be told.
#ifndef ORCHARD_XCTEST_XCTESTOBSERVATION_H
#define ORCHARD_XCTEST_XCTESTOBSERVATION_H

#include <XCTest/XCTestDefines.h>

@class NSBundle, XCTExpectedFailure, XCTIssue, XCTestCase, XCTestSuite;

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional
- (void)testBundleWillStart:(NSBundle *)testBundle;
- (void)testBundleDidFinish:(NSBundle *)testBundle;

- (void)testSuiteWillStart:(XCTestSuite *)testSuite;
- (void)testSuite:(XCTestSuite *)testSuite didRecordIssue:(XCTIssue *)issue;
- (void)testSuiteDidFinish:(XCTestSuite *)testSuite;

- (void)testCaseWillStart:(XCTestCase *)testCase;
- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue;
- (void)testCase:(XCTestCase *)testCase didRecordExpectedFailure:(XCTExpectedFailure *)failure;
- (void)testCaseDidFinish:(XCTestCase *)testCase;

// The older forms, for an observer without the didRecordIssue: ones.
- (void)testSuite:(XCTestSuite *)testSuite
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
- (void)testCase:(XCTestCase *)testCase
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
@end

NS_ASSUME_NONNULL_END

#endif
