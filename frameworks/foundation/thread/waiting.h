// Foundation's dates as the limits of pthread's waits, and a mutex that is held for a scope.
#ifndef ORCHARD_FOUNDATION_WAITING_H
#define ORCHARD_FOUNDATION_WAITING_H

#include <Foundation/NSDate.h>
#include <dispatch/once.h>
#include <pthread.h>

// Seconds on a clock, cut to what a timespec can hold.
static inline struct timespec timespecFromSeconds(double seconds) {
  seconds = seconds > 0 ? MIN(seconds, 1e15) : 0;
  time_t whole = (time_t)seconds;
  return (struct timespec){whole, (long)((seconds - (double)whole) * 1e9)};
}

static inline struct timespec timespecFromDate(NSDate *date) {
  return timespecFromSeconds(date.timeIntervalSince1970);
}

static inline double monotonicSeconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline pthread_mutex_t *lockMutex(pthread_mutex_t *mutex) {
  pthread_mutex_lock(mutex);
  return mutex;
}

static inline void unlockMutex(pthread_mutex_t **mutex) { pthread_mutex_unlock(*mutex); }

// Holds the mutex until the enclosing scope is left.
#define HOLD(mutex)                                                                                \
  __attribute__((cleanup(unlockMutex), unused)) pthread_mutex_t *heldMutex = lockMutex(mutex)

// Defines `function`, which returns a mutex for the whole process that a forked child finds free.
#define DEFINE_GLOBAL_MUTEX(function)                                                              \
  static pthread_mutex_t function##Storage = PTHREAD_MUTEX_INITIALIZER;                            \
  static void function##Lock(void) { pthread_mutex_lock(&function##Storage); }                     \
  static void function##Unlock(void) { pthread_mutex_unlock(&function##Storage); }                 \
  pthread_mutex_t *function(void) {                                                                \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{                                                                        \
      pthread_atfork(function##Lock, function##Unlock, function##Unlock);                          \
    });                                                                                            \
    return &function##Storage;                                                                     \
  }

#endif
