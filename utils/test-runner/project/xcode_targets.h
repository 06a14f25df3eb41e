// From a project's objects to targets.
#ifndef ORCHARD_TEST_RUNNER_XCODE_TARGETS_H
#define ORCHARD_TEST_RUNNER_XCODE_TARGETS_H

#import "project/Project.h"
#import "project/Target.h"

// The same objects each time.
NSArray<Target *> *targetsOfProject(Project *project);

#endif
