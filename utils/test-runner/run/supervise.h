// Runs a test program and follows its events (see <orchard/test_log.h>). If a test crashes or
// hangs, that is its failure, and the program is started again for the tests after it.
#ifndef ORCHARD_TEST_RUNNER_SUPERVISE_H
#define ORCHARD_TEST_RUNNER_SUPERVISE_H

#import "builder/layout.h"
#import "run/Result.h"

// With --list, the results are those that would run.
NSArray<Result *> *runTests(Target *target);

#endif
