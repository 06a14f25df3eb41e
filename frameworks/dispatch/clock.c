#include "clock.h"

// The encoding has no room for later moments, which count as never.
static const int64_t LATEST = (INT64_C(1) << 62) - 1;

int64_t nanosecondsNow(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * (int64_t)NSEC_PER_SEC + now.tv_nsec;
}

moment_t moment_decode(dispatch_time_t time) {
  if (time == DISPATCH_TIME_FOREVER)
    return (moment_t){CLOCK_MONOTONIC, NEVER};
  if (time == DISPATCH_TIME_NOW)
    return (moment_t){CLOCK_MONOTONIC, nanosecondsNow(CLOCK_MONOTONIC)};
  if (time == DISPATCH_WALLTIME_NOW)
    return (moment_t){CLOCK_REALTIME, nanosecondsNow(CLOCK_REALTIME)};
  if (time <= (uint64_t)LATEST)
    return (moment_t){CLOCK_MONOTONIC, time};
  if (-time <= (uint64_t)LATEST)
    return (moment_t){CLOCK_REALTIME, -time};
  return (moment_t){CLOCK_MONOTONIC, NEVER};
}

// A moment before the clock's start becomes the earliest one that has no special meaning.
static dispatch_time_t encode(clockid_t clock, __int128 nanoseconds) {
  if (nanoseconds >= LATEST)
    return DISPATCH_TIME_FOREVER;
  if (clock == CLOCK_REALTIME)
    return nanoseconds < 3 ? -3 : -nanoseconds;
  return nanoseconds < 1 ? 1 : nanoseconds;
}

dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta) {
  moment_t moment = moment_decode(when);
  if (moment.nanoseconds == NEVER)
    return DISPATCH_TIME_FOREVER;
  return encode(moment.clock, (__int128)moment.nanoseconds + delta);
}

dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta) {
  if (!when)
    return dispatch_time(DISPATCH_WALLTIME_NOW, delta);
  return encode(CLOCK_REALTIME, (__int128)when->tv_sec * NSEC_PER_SEC + when->tv_nsec + delta);
}

uint64_t dispatch_benchmark(size_t count, void (^block)(void)) {
  int64_t start = nanosecondsNow(CLOCK_MONOTONIC);
  for (size_t i = 0; i < count; i++)
    block();
  return count ? (nanosecondsNow(CLOCK_MONOTONIC) - start) / count : 0;
}
