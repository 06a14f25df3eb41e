// Classes that are built at run time. Such a class is realized and extended from the start, and
// owns its ro and everything in its lists. All of it needs runtimeLock.
#ifndef ORCHARD_CLASS_CONSTRUCT_H
#define ORCHARD_CLASS_CONSTRUCT_H

#include "class/class.h"

// Makes zero-filled memory a class under construction, and its metaclass. The name must be free.
void constructClassPair(Class superclass, const char *name, Class cls, Class metaclass);
void finishClassPair(Class cls);

// Whether a new class can be built in this memory. A replaceable class that is there is destroyed.
bool vacateForClass(Class memory);

// Frees all that the class and its metaclass own, but not their own memory.
void destructClassPair(Class cls);

// Makes zero-filled memory a sibling of `original`, with the same ivars and a copy of its methods.
void constructDuplicate(Class original, const char *name, Class duplicate);

// Only for a class that was built at run time.
static inline class_ro_t *class_writableRo(Class cls) { return (class_ro_t *)class_roAddress(cls); }

#endif
