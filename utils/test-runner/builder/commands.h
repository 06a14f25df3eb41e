// From build settings to the arguments of orchard-clang.
#ifndef ORCHARD_TEST_RUNNER_COMMANDS_H
#define ORCHARD_TEST_RUNNER_COMMANDS_H

#import "builder/layout.h"

// All but the input and the outputs. `headerFlags` are the target's.
Strings *compileCommand(Target *target, NSString *source, Strings *headerFlags);
// The target, and the static libraries whose code goes into its image and into none that it links.
NSArray<Target *> *partsOfImage(Target *target);
// All but those parts' objects and the output.
Strings *linkCommand(Target *target);

#endif
