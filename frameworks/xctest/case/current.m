// Which test is running, and how a failure finds it.
#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSData.h>
#include <stdio.h>

static XCTest *current;

XCTest *currentTest(void) {
  @synchronized([XCTest class]) {
    return current;
  }
}

static void setCurrentTest(XCTest *test) {
  @synchronized([XCTest class]) {
    current = test;
  }
}

void whileCurrent(XCTest *test, void (^block)(void)) {
  XCTest *outer = currentTest();
  setCurrentTest(test);
  @try {
    block();
  } @finally {
    setCurrentTest(outer);
  }
}

void reportIssue(XCTestCase *test, XCTIssue *issue) {
  XCTest *target = test ?: currentTest();
  if ([target isKindOfClass:[XCTestCase class]])
    [(XCTestCase *)target recordIssue:issue];
  else if (target)
    [target.testRun recordIssue:issue];
  else
    [NSException raise:NSInternalInconsistencyException
                format:@"%@:%lu: a failure with no test running: %@", issue._file, issue._line,
                       issue.compactDescription];
}

static void skipCurrentTest(XCTIssue *reason) {
  id test = currentTest();
  if ([test isKindOfClass:[XCTestCase class]])
    [test _skip:reason];
  else
    [test setSkipReason:reason];
}

static NSString *describeUncaught(id thrown) {
  if (![thrown isKindOfClass:[NSException class]])
    return [NSString stringWithFormat:@"failed: caught \"%@\"", thrown];
  NSException *exception = thrown;
  return [NSString stringWithFormat:@"failed: caught \"%@\", \"%@\"\n%@", exception.name,
                                    exception.reason, exception.callStackSymbols ?: @""];
}

BOOL runGuarded(void (^block)(void)) {
  NSString *problem;
  @try {
    block();
    return YES;
  } @catch (_XCTSkipException *skip) {
    skipCurrentTest(skip.issue);
  } @catch (_XCTestCaseInterruptionException *interruption) {
    // Its failure has been recorded.
  } @catch (id thrown) {
    problem = describeUncaught(thrown);
  } @catch (...) {
    problem = @"failed: caught an unknown exception";
  } @
  try {
    if (problem)
      reportIssue(nil, makeIssue(XCTIssueTypeUncaughtException, problem, nil, 0));
  } @catch (_XCTestCaseInterruptionException *interruption) {
    // The block has ended anyway.
  }
  return NO;
}

NSComparisonResult compareNames(NSString *left, NSString *right) {
  return [left caseInsensitiveCompare:right] ?: [left compare:right];
}

void logLine(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *line = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  // Half a surrogate pair in a message must not lose the whole line.
  NSData *bytes = [[line stringByAppendingString:@"\n"] dataUsingEncoding:NSUTF8StringEncoding
                                                     allowLossyConversion:YES];
  fwrite(bytes.bytes, 1, bytes.length, stdout);
  fflush(stdout);
}
