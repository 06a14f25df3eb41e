// Making and destroying instances: alloc.c and dealloc.c. Their memory is malloc's, so that the
// usual tools see leaks and uses after free.
#ifndef ORCHARD_OBJECT_LIFETIME_H
#define ORCHARD_OBJECT_LIFETIME_H

#include "support/base.h"

// Zeroed memory with an isa, on which no C++ constructor has run; nil if there is no memory.
id createUnconstructed(Class cls, size_t extraBytes);

// The last reference has gone, and the object is marked as deallocating.
void performDealloc(id object);

#endif
