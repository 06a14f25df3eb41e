// What synthesized accessors call: accessors.c for objects, struct_accessors.c for structs, and
// cpp_accessors.c for C++ objects.
#ifndef ORCHARD_OBJECT_ACCESSORS_H
#define ORCHARD_OBJECT_ACCESSORS_H

#include "support/fork_locks.h"

// Before any lock is taken for a fork: gives the copies that are under way time to finish.
void cppObjectLocks_awaitCopies(void);

void cppObjectLocks_atFork(fork_phase phase);
void propertyLocks_atFork(fork_phase phase);
void structLocks_atFork(fork_phase phase);

#endif
