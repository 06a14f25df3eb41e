// The run of one test case. It tells the observers what happens.
#ifndef ORCHARD_XCTEST_XCTESTCASERUN_H
#define ORCHARD_XCTEST_XCTESTCASERUN_H

#include <XCTest/XCTestRun.h>

OBJC_VISIBLE
@interface XCTestCaseRun : XCTestRun
@end

#endif
