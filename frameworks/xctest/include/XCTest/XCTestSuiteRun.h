// The run of a suite, whose counts are the sums of its tests'.
#ifndef ORCHARD_XCTEST_XCTESTSUITERUN_H
#define ORCHARD_XCTEST_XCTESTSUITERUN_H

#include <XCTest/XCTestRun.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestSuiteRun : XCTestRun
@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)testRun;
@end

NS_ASSUME_NONNULL_END

#endif
