// How a target's sources find headers. As in Xcode, header maps lead from "Name.h" and from
// <Product/Name.h> to the file, wherever it is, and a framework has a module.
#ifndef ORCHARD_TEST_RUNNER_HEADERS_H
#define ORCHARD_TEST_RUNNER_HEADERS_H

#import "builder/layout.h"

// Writes the maps, and a framework's Headers and Modules folders.
void prepareHeaders(Target *target);
Strings *headerFlags(Target *target);

#endif
