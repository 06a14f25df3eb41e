// Holding a mutex until the scope is left, by a return or by an exception.
#ifndef ORCHARD_FOUNDATION_INVOCATION_LOCKING_H
#define ORCHARD_FOUNDATION_INVOCATION_LOCKING_H

#include <pthread.h>

static inline void unlockVariable(pthread_mutex_t **variable) { pthread_mutex_unlock(*variable); }

#define WITH_MUTEX(mutex)                                                                          \
  __attribute__((cleanup(unlockVariable))) pthread_mutex_t *held = (mutex);                        \
  pthread_mutex_lock(held)

#endif
