// What the parts of XCTest tell each other about tests, runs and issues.
#ifndef ORCHARD_XCTEST_INTERNAL_H
#define ORCHARD_XCTEST_INTERNAL_H

#include <XCTest/XCTExpectedFailure.h>
#include <XCTest/XCTestCase.h>
#include <XCTest/XCTestCaseRun.h>
#include <XCTest/XCTestObservationCenter.h>
#include <XCTest/XCTestSuite.h>

// The innermost test case or suite that is running, whichever thread asks. Nil between runs.
XCTest *currentTest(void);
// Makes `test` the current one while the block runs.
void whileCurrent(XCTest *test, void (^block)(void));

// Runs the block, and turns an exception that leaves it into an issue of the current test's.
// Returns whether the block ran to its end.
BOOL runGuarded(void (^block)(void));

XCTIssue *makeIssue(XCTIssueType type, NSString *description, NSString *file, NSUInteger line);
// Sends it to `test`, or if that is nil to the current test.
void reportIssue(XCTestCase *test, XCTIssue *issue);

// The one known fault that is in force and matches, if any. It then counts as having happened.
XCTExpectedFailure *matchExpectedFailure(XCTIssue *issue);
// At the end of a test: reports the strict ones that never happened.
void closeExpectedFailures(void);

// The order of methods. It is the same at every level of optimization.
NSComparisonResult compareNames(NSString *left, NSString *right);

// For runs and tests that have more to say to the log than observers are told.
@protocol XCTestLogging <XCTestObservation>
@optional
- (void)testCase:(XCTestCase *)testCase wasSkipped:(XCTIssue *)reason;
@end

// Calls the block for each observer that responds to `sel`, the oldest first unless `reversed`.
void tellObservers(SEL sel, BOOL reversed, void (^block)(id<XCTestLogging> observer));

// Writes one line of the log, after anything that the test itself has printed.
void logLine(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

// XCTSkip throws this.
@interface _XCTSkipException : _XCTestCaseInterruptionException
@property XCTIssue *issue;
@end

@interface XCTest ()
@property(readwrite) XCTestRun *testRun;
@end

@interface XCTestRun ()
@property(readwrite) BOOL hasBeenSkipped;
@end

@interface XCTestSuite ()
@property(readwrite, copy) NSArray<__kindof XCTest *> *tests;
// Set if +setUp skipped. Each of the tests is then skipped too.
@property XCTIssue *skipReason;
@end

@interface XCTestCase () {
@package
  NSMutableArray *_expectations; // that the test has made and not yet waited for
  NSTimeInterval _measuringSince, _measuredTime;
}
// Called last, to fail for expectations that were never waited for.
@property(copy) void (^expectationCheck)(XCTestCase *testCase);
- (void)_skip:(XCTIssue *)reason;
@end

@interface XCTestCase (Subclasses)
// In order of name. It is private on a Mac, and test libraries replace it to choose what runs.
+ (NSArray<Class> *)allSubclasses;
@end

@interface XCTIssue (Location)
// As the compiler spelled it. Nil if the issue has no place.
@property(readonly) NSString *_file;
@property(readonly) NSUInteger _line;
@end

#endif
