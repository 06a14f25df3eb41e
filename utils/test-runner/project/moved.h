// A project outlives the layout of its checkout when nobody opens it in Xcode any more.
#ifndef ORCHARD_TEST_RUNNER_MOVED_H
#define ORCHARD_TEST_RUNNER_MOVED_H

#import "project/Project.h"

// Where a file that the project names has gone: the only file of that name below the nearest folder
// of its old path that is still there. Nil if there is none or several, or outside the checkout.
NSString *findMovedFile(Project *project, NSString *path);

#endif
