// +initialize: sent once to each class, superclass first, before its first other message.
//
// The thread that runs it may message the class; any other waits. A class that finishes inside its
// superclass's +initialize stays closed to other threads until the superclass has finished too.
#ifndef ORCHARD_DISPATCH_INITIALIZE_H
#define ORCHARD_DISPATCH_INITIALIZE_H

#include "class/class.h"

// The class is realized, and the caller holds no lock. On return it is initialized, or this thread
// is the one that is initializing it.
void initializeNonMetaClass(Class cls);

// For a class or a metaclass in any state. `instance` may be nil, and `cause` is for the trace.
void initializeIfNeeded(Class cls, id instance, const char *cause);

// With runtimeLock, for a class that is being disposed of: it may be waiting for its superclass.
void initialize_forget(Class cls);

// In the child of a fork, where the other threads will never finish what they began.
void initialize_noteForked(void);

#endif
