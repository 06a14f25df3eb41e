// Realizing: what a class needs before its first use. It never sends a message.
#ifndef ORCHARD_CLASS_REALIZE_H
#define ORCHARD_CLASS_REALIZE_H

#include "class/class.h"

// Ends the process with a message unless `cls` is a class or a metaclass, in any state.
void checkIsKnownClass(Class cls);

// Needs runtimeLock. Does nothing for Nil or a realized class. `cause` is for the trace.
void realizeClassWithoutSwift(Class cls, const char *cause);

// For a class that the program passed in, which may be Nil and is checked.
static inline void realizeIfNeeded_nolock(Class cls, const char *cause) {
  if (!cls)
    return;
  checkIsKnownClass(cls);
  if (!class_rw(cls))
    realizeClassWithoutSwift(cls, cause);
}

// Takes runtimeLock if it has to. On return the class is whole, not only on its way.
void realizeIfNeeded(Class cls, const char *cause);

// Takes runtimeLock if it has to: the size is known only once the ivars have been slid.
static inline size_t alignedInstanceSize(Class cls, const char *cause) {
  realizeIfNeeded(cls, cause);
  return roundUp(class_ro(cls).instanceSize, sizeof(void *));
}

// Needs runtimeLock. Gives an unrealized class another superclass than it was compiled with.
void setSuperclassBeforeRealizing(Class cls, Class superclass);

#endif
