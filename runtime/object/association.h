// Associated objects: values that a program attaches to an object under keys of its own.
#ifndef ORCHARD_OBJECT_ASSOCIATION_H
#define ORCHARD_OBJECT_ASSOCIATION_H

#include "support/fork_locks.h"

// Releases the object's values. If it is deallocating, also any that their own deaths give it.
void _object_remove_associations(id object, bool deallocating);

void associations_atFork(fork_phase phase);

#endif
