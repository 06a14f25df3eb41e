#include <errno.h>
#include <mach/mach_time.h>
#include <time.h>

enum { NANOSECONDS = 1000000000 };

static uint64_t readClock(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return (uint64_t)time.tv_sec * NANOSECONDS + (uint64_t)time.tv_nsec;
}

uint64_t mach_absolute_time(void) { return readClock(CLOCK_MONOTONIC); }
uint64_t mach_approximate_time(void) { return readClock(CLOCK_MONOTONIC_COARSE); }
uint64_t mach_continuous_time(void) { return readClock(CLOCK_BOOTTIME); }

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
  info->numer = info->denom = 1;
  return KERN_SUCCESS;
}

kern_return_t mach_wait_until(uint64_t deadline) {
  struct timespec time = {(time_t)(deadline / NANOSECONDS), (long)(deadline % NANOSECONDS)};
  while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL) == EINTR)
    continue;
  return KERN_SUCCESS;
}
