#include "runner/log.h"

#include <orchard/test_log.h>

static NSString *placeOf(XCTIssue *issue) {
  return [NSString stringWithFormat:@"%@:%lu", issue._file ?: @"<unknown>", issue._line];
}

@implementation XCTestLog

- (void)testSuiteWillStart:(XCTestSuite *)suite {
  if (suite != self.unloggedSuite)
    logLine(@"%@", orchard_test_suiteStarted(suite.name));
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
  XCTestRun *run = suite.testRun;
  orchard_test_totals totals = {run.executionCount,    run.skipCount,
                                run.totalFailureCount, run.unexpectedExceptionCount,
                                run.testDuration,      run.totalDuration};
  if (suite != self.unloggedSuite)
    logLine(@"%@", orchard_test_suiteFinished(suite.name, totals));
}

- (void)testCaseWillStart:(XCTestCase *)test {
  logLine(@"Test Case '%@' started.", test.name);
}

- (void)testCaseDidFinish:(XCTestCase *)test {
  XCTestRun *run = test.testRun;
  NSString *outcome = !run.hasSucceeded ? @"failed" : run.hasBeenSkipped ? @"skipped" : @"passed";
  logLine(@"%@", orchard_test_caseFinished(test.name, outcome, run.totalDuration));
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
  logLine(@"%@", orchard_test_failure(placeOf(issue), test.name, issue.compactDescription));
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
  logLine(@"%@", orchard_test_failure(placeOf(issue), suite.name, issue.compactDescription));
}

- (void)testCase:(XCTestCase *)test wasSkipped:(XCTIssue *)reason {
  logLine(@"%@: %@ : %@", placeOf(reason), test.name, reason.compactDescription);
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure {
  logLine(@"%@: Expected failure in %@: %@Reason: (%@)", placeOf(failure.issue), test.name,
          failure.issue.compactDescription, failure.failureReason ?: @"");
}

@end
