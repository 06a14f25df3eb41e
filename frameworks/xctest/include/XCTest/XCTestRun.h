// The record of running a test: when, and with how many failures.
#ifndef ORCHARD_XCTEST_XCTESTRUN_H
#define ORCHARD_XCTEST_XCTESTRUN_H

#include <Foundation/NSDate.h>
#include <XCTest/XCAbstractTest.h>

@class XCTIssue;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
@property(readonly, weak) XCTest *test;

- (void)start;
- (void)stop;
@property(readonly, copy, nullable) NSDate *startDate;
@property(readonly, copy, nullable) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
@property(readonly) NSTimeInterval testDuration;

@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

NS_ASSUME_NONNULL_END

#endif
