// Constructing and destroying ivars. The compiler gives a class a hidden .cxx_construct method if
// it has C++ ivars with constructors, and a .cxx_destruct if any need destroying. That includes the
// strong and weak ivars of a class under ARC.
#ifndef ORCHARD_OBJECT_CXX_IVARS_H
#define ORCHARD_OBJECT_CXX_IVARS_H

#include "support/base.h"

// From the root class down. If a constructor fails or throws, what was done so far is undone and
// `memoryToFree` is freed. Returns the object, or nil.
id object_cxxConstruct(id object, void *memoryToFree);

// From the object's class up. The object is not a tagged pointer.
void object_cxxDestruct(id object);

#endif
