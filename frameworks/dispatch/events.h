// One thread waits for all that comes from outside: moments, file descriptors and signals.
//
// Every function here but the first needs the events lock, and `fire` is called with it held. So
// once a watch has been stopped, nothing more is heard of it. The lock comes before a queue's.
#ifndef ORCHARD_DISPATCH_EVENTS_H
#define ORCHARD_DISPATCH_EVENTS_H

#include "clock.h"

#include <sys/queue.h>

typedef struct watch_t {
  void (*fire)(struct watch_t *watch, uintptr_t count);
  enum { WATCH_NOTHING, WATCH_TIME, WATCH_FILE, WATCH_SIGNAL } subject;
  unsigned generation; // a forked child does not inherit watches

  moment_t deadline;
  uint64_t order; // among equal deadlines
  size_t index;   // in a heap of deadlines, or in the array that poll was given

  int handle; // a descriptor or a signal
  short pollEvents;
  LIST_ENTRY(watch_t) link;
} watch_t;

void events_lock(void);
void events_unlock(void);

// A moment or a file fires once and stops. A signal goes on until it is stopped.
void watch_time(watch_t *watch, moment_t deadline);
void watch_file(watch_t *watch, int descriptor, short pollEvents);
void watch_signal(watch_t *watch, int number);
// Does nothing to a watch that is stopped.
void watch_stop(watch_t *watch);

#endif
