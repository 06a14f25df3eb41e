// The log of a run, in the line format of Xcode's that other tools parse.
#ifndef ORCHARD_XCTEST_LOG_H
#define ORCHARD_XCTEST_LOG_H

#include "case/internal.h"

@interface XCTestLog : NSObject <XCTestLogging>
// A supervisor prints the totals of this suite itself, as it may need several launches.
@property(weak) XCTestSuite *unloggedSuite;
@end

#endif
