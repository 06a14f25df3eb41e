// What is at a path that the user gave, and which of its test targets to run.
#ifndef ORCHARD_TEST_RUNNER_CHECKOUT_H
#define ORCHARD_TEST_RUNNER_CHECKOUT_H

#import "project/Target.h"

// The projects there, in groups. Those of the first group are nearest the top of the folder: a
// library's own project comes before those of its examples.
NSArray<Strings *> *findProjects(NSString *path);

// The test targets that the command line means. It says which it chose, and fails if there is none.
NSArray<Target *> *chooseTestTargets(void);

#endif
