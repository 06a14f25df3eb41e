// @synchronized: a recursive lock for each object.
#ifndef ORCHARD_OBJECT_SYNC_H
#define ORCHARD_OBJECT_SYNC_H

#include "support/fork_locks.h"

void sync_atFork(fork_phase phase);

#endif
