// --coverage, with LLVM's source-based profiles.
#ifndef ORCHARD_TEST_RUNNER_COVERAGE_H
#define ORCHARD_TEST_RUNNER_COVERAGE_H

#import "builder/layout.h"

// Before the tests run, and after. The report is on `targets`, but for files that hold tests.
void beginCoverage(void);
void reportCoverage(NSArray<Target *> *targets);

#endif
