// Which targets and system libraries a target needs.
//
// A project names some as targets. Others it names only as a library to link, and those that a
// package manager supplies show only in the imports of its sources. Such names are looked up among
// the libraries of the target's own project, the checkout's other projects, and --with.
#ifndef ORCHARD_TEST_RUNNER_DEPENDENCIES_H
#define ORCHARD_TEST_RUNNER_DEPENDENCIES_H

#import "project/Target.h"

// Sets their `dependencies`, `systemLibraries` and `usesModules`, and those of what they need.
// Returns all of them, each after those that it needs.
NSArray<Target *> *resolveDependencies(NSArray<Target *> *tests);

#endif
