// One step of a build, which ninja runs as `orchard-test --step FILE`. The file is a property list
// with the command as a list of words, so no text of a project's ever passes through a shell.
//
// A step does not fail for a fault in the sources, as the rest should still be built. It writes the
// files that it had to leave out, each with the reason, to FILE.problems.
#ifndef ORCHARD_TEST_RUNNER_STEP_H
#define ORCHARD_TEST_RUNNER_STEP_H

#import "support/support.h"

void performStep(NSString *file);

// Each has a "file", a one-line "reason" and perhaps the compiler's "log". A file that was built
// in part also has "leftOut", the names of its missing methods, functions and classes.
NSArray<NSDictionary<NSString *, NSString *> *> *problemsOfStep(NSString *file);

#endif
