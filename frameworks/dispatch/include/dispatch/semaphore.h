// Counting semaphores.
#ifndef ORCHARD_DISPATCH_SEMAPHORE_H
#define ORCHARD_DISPATCH_SEMAPHORE_H

#include <dispatch/object.h>
#include <dispatch/time.h>

DISPATCH_DECL(dispatch_semaphore);

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_semaphore_t
dispatch_semaphore_create(intptr_t value) DISPATCH_SYMBOL(dispatch_semaphore_create);
// Nonzero if the time ran out.
DISPATCH_EXPORT intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                                                 dispatch_time_t timeout)
    DISPATCH_SYMBOL(dispatch_semaphore_wait);
// Nonzero if a thread was woken.
DISPATCH_EXPORT intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore)
    DISPATCH_SYMBOL(dispatch_semaphore_signal);

DISPATCH_ASSUME_NONNULL_END

#endif
