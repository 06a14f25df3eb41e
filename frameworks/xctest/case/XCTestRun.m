// The three kinds of run.
#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <XCTest/XCTestSuiteRun.h>

@interface XCTestRun ()
@property(readwrite, copy) NSDate *startDate, *stopDate;
@property(readwrite) NSUInteger failureCount, unexpectedExceptionCount;
@end

@implementation XCTestRun {
  NSUInteger _finalCount; // for a run that is kept after its test has gone
}

+ (instancetype)testRunWithTest:(XCTest *)test {
  return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
  if ((self = [super init]))
    _test = test;
  return self;
}

- (void)start {
  self.startDate = [NSDate date];
}
- (void)stop {
  _finalCount = self.test.testCaseCount;
  self.stopDate = [NSDate date];
}

- (NSTimeInterval)totalDuration {
  return [self.stopDate timeIntervalSinceDate:self.startDate];
}
- (NSTimeInterval)testDuration {
  return self.totalDuration;
}
- (NSUInteger)testCaseCount {
  return self.stopDate ? _finalCount : self.test.testCaseCount;
}
- (NSUInteger)executionCount {
  return self.stopDate ? 1 : 0;
}
- (NSUInteger)skipCount {
  return self.hasBeenSkipped ? 1 : 0;
}
- (NSUInteger)totalFailureCount {
  return self.failureCount + self.unexpectedExceptionCount;
}
- (BOOL)hasSucceeded {
  return self.stopDate && self.totalFailureCount == 0;
}

- (void)recordIssue:(XCTIssue *)issue {
  BOOL isUnexpected =
      issue.type == XCTIssueTypeUncaughtException || issue.type == XCTIssueTypeThrownError;
  __atomic_fetch_add(isUnexpected ? &_unexpectedExceptionCount : &_failureCount, 1,
                     __ATOMIC_RELAXED);
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
  XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
  [self recordIssue:makeIssue(type, description, file, line)];
}

@end

@implementation XCTestCaseRun

- (void)start {
  [super start];
  tellObservers(@selector(testCaseWillStart:), NO, ^(id<XCTestLogging> observer) {
    [observer testCaseWillStart:(XCTestCase *)self.test];
  });
}

- (void)stop {
  [super stop];
  tellObservers(@selector(testCaseDidFinish:), YES, ^(id<XCTestLogging> observer) {
    [observer testCaseDidFinish:(XCTestCase *)self.test];
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  [super recordIssue:issue];
  XCTestCase *test = (XCTestCase *)self.test;
  tellObservers(@selector(self), NO, ^(id<XCTestLogging> observer) {
    if ([observer respondsToSelector:@selector(testCase:didRecordIssue:)])
      [observer testCase:test didRecordIssue:issue];
    else if ([observer
                 respondsToSelector:@selector(testCase:didFailWithDescription:inFile:atLine:)])
      [observer testCase:test
          didFailWithDescription:issue.compactDescription
                          inFile:issue._file
                          atLine:issue._line];
  });
}

@end

@implementation XCTestSuiteRun {
  NSMutableArray<XCTestRun *> *_testRuns;
}

- (NSArray<XCTestRun *> *)testRuns {
  return [_testRuns copy] ?: @[];
}

- (void)addTestRun:(XCTestRun *)testRun {
  _testRuns = _testRuns ?: [NSMutableArray array];
  [_testRuns addObject:testRun];
}

- (double)_sumOf:(double (^)(XCTestRun *run))term {
  double sum = 0;
  for (XCTestRun *run in _testRuns)
    sum += term(run);
  return sum;
}

#define SUM_OF(property)                                                                           \
  [self _sumOf:^double(XCTestRun * run) {                                                          \
    return run.property;                                                                           \
  }]
- (NSTimeInterval)testDuration {
  return SUM_OF(testDuration);
}
- (NSUInteger)executionCount {
  return SUM_OF(executionCount);
}
- (NSUInteger)skipCount {
  return SUM_OF(skipCount);
}
- (NSUInteger)failureCount {
  return super.failureCount + SUM_OF(failureCount);
}
- (NSUInteger)unexpectedExceptionCount {
  return super.unexpectedExceptionCount + SUM_OF(unexpectedExceptionCount);
}

- (void)start {
  [super start];
  tellObservers(@selector(testSuiteWillStart:), NO, ^(id<XCTestLogging> observer) {
    [observer testSuiteWillStart:(XCTestSuite *)self.test];
  });
}

- (void)stop {
  [super stop];
  tellObservers(@selector(testSuiteDidFinish:), YES, ^(id<XCTestLogging> observer) {
    [observer testSuiteDidFinish:(XCTestSuite *)self.test];
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  [super recordIssue:issue];
  XCTestSuite *suite = (XCTestSuite *)self.test;
  tellObservers(@selector(self), NO, ^(id<XCTestLogging> observer) {
    if ([observer respondsToSelector:@selector(testSuite:didRecordIssue:)])
      [observer testSuite:suite didRecordIssue:issue];
    else if ([observer
                 respondsToSelector:@selector(testSuite:didFailWithDescription:inFile:atLine:)])
      [observer testSuite:suite
          didFailWithDescription:issue.compactDescription
                          inFile:issue._file
                          atLine:issue._line];
  });
}

@end
