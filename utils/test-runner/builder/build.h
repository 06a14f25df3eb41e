// Builds targets with ninja, in parallel and only as far as they have changed.
#ifndef ORCHARD_TEST_RUNNER_BUILD_H
#define ORCHARD_TEST_RUNNER_BUILD_H

#import "builder/layout.h"

// `targets` are each after those that they need. Returns what could not be built, in the form of
// step.h's problems, with the "target" too.
NSArray<NSDictionary<NSString *, NSString *> *> *build(NSArray<Target *> *targets);

#endif
