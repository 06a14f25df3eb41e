// Classes by name. All of it needs runtimeLock.
//
// The table is filled when a name is first asked for, so a program that never asks pays nothing.
// Filling it also reports two classes of one name. So it is filled at once if a quick look at the
// start-up images finds such a pair, and when a library is opened later.
#ifndef ORCHARD_CLASS_REGISTRY_H
#define ORCHARD_CLASS_REGISTRY_H

#include "class/class.h"
#include "class/image.h"

// Call before the classes of the `count` newest images are read. If it returns true, the table is
// in use, and each of those classes must be given to addNamedClass.
bool registry_expectImages(size_t count);
void addNamedClass(Class cls, const char *name, image_t *image);

// Finds a class in any state, including one that is still being built.
Class registry_find(const char *name);

// For classes built at run time. The name must be free.
void registry_add(Class cls);
void registry_remove(Class cls);

// A class whose weakly imported ancestor is missing does not exist for the program.
void registry_drop(Class cls);
bool registry_hasDropped(void);
// The class, or Nil if it was dropped.
Class remapClass(Class cls);

// The class whose metaclass this is. `instance` is a hint: it or one of its subclasses, or nil.
Class getNonMetaClass(Class metaclass, id instance);

#endif
