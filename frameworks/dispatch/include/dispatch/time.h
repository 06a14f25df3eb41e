// Moments, on the clock that counts from boot or on the wall clock, which can be set.
#ifndef ORCHARD_DISPATCH_TIME_H
#define ORCHARD_DISPATCH_TIME_H

#include <dispatch/base.h>
#include <time.h>

#ifndef NSEC_PER_SEC
#define NSEC_PER_SEC 1000000000ull
#endif
#ifndef NSEC_PER_MSEC
#define NSEC_PER_MSEC 1000000ull
#endif
#ifndef NSEC_PER_USEC
#define NSEC_PER_USEC 1000ull
#endif
#ifndef USEC_PER_SEC
#define USEC_PER_SEC 1000000ull
#endif
#ifndef MSEC_PER_SEC
#define MSEC_PER_SEC 1000ull
#endif

typedef uint64_t dispatch_time_t;
struct timespec;

#define DISPATCH_TIME_NOW (0ull)
#define DISPATCH_WALLTIME_NOW (~1ull)
#define DISPATCH_TIME_FOREVER (~0ull)

// `delta` nanoseconds after `when`. A null timespec means now.
DISPATCH_EXPORT dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta)
    DISPATCH_SYMBOL(dispatch_time);
DISPATCH_EXPORT dispatch_time_t dispatch_walltime(const struct timespec *_Nullable when,
                                                  int64_t delta) DISPATCH_SYMBOL(dispatch_walltime);

#ifdef __BLOCKS__
// The mean time of `count` calls, in nanoseconds. On a Mac, programs declare this themselves.
DISPATCH_EXPORT uint64_t dispatch_benchmark(size_t count, void (^_Nonnull block)(void))
    DISPATCH_SYMBOL(dispatch_benchmark);
#endif

#endif
