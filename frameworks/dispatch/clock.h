// A dispatch_time_t is nanoseconds on the monotonic clock or, negated, nanoseconds since 1970.
#ifndef ORCHARD_DISPATCH_CLOCK_H
#define ORCHARD_DISPATCH_CLOCK_H

#include <dispatch/time.h>

typedef struct moment_t {
  clockid_t clock;
  int64_t nanoseconds; // NEVER for DISPATCH_TIME_FOREVER
} moment_t;

#define NEVER INT64_MAX

int64_t nanosecondsNow(clockid_t clock);
moment_t moment_decode(dispatch_time_t time);

static inline struct timespec timespecOf(int64_t nanoseconds) {
  return (struct timespec){nanoseconds / NSEC_PER_SEC, nanoseconds % NSEC_PER_SEC};
}

#endif
