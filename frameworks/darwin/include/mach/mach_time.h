// Clocks that never go back. Their unit is the nanosecond.
#ifndef ORCHARD_DARWIN_MACH_MACH_TIME_H
#define ORCHARD_DARWIN_MACH_MACH_TIME_H

#include <os/base.h>
#include <stdint.h>

__BEGIN_DECLS

typedef int kern_return_t;
#define KERN_SUCCESS 0

typedef struct mach_timebase_info {
  uint32_t numer, denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

OS_EXPORT kern_return_t mach_timebase_info(mach_timebase_info_t info);
OS_EXPORT uint64_t mach_absolute_time(void);
OS_EXPORT uint64_t mach_approximate_time(void);
OS_EXPORT kern_return_t mach_wait_until(uint64_t deadline);

// This one goes on while the machine sleeps.
OS_EXPORT uint64_t mach_continuous_time(void);

__END_DECLS

#endif
