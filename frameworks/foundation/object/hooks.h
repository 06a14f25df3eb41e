// What the library adds to the runtime when it is loaded. See hooks.m.
#ifndef ORCHARD_FOUNDATION_HOOKS_H
#define ORCHARD_FOUNDATION_HOOKS_H

#include <objc/NSObject.h>

// Records the call stack in an NSException that is about to be thrown, and returns it.
id exception_noteThrow(id thrown);
void exception_reportUncaught(id thrown);

#endif
