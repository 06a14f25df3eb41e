// A lock of one word, whose waiters sleep. Locking it twice, or unlocking it from another thread,
// ends the program with a message.
#ifndef ORCHARD_DARWIN_OS_LOCK_H
#define ORCHARD_DARWIN_OS_LOCK_H

#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

__BEGIN_DECLS

typedef struct os_unfair_lock_s {
  uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#define OS_UNFAIR_LOCK_INIT (os_unfair_lock())
#else
#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif

OS_EXPORT void os_unfair_lock_lock(os_unfair_lock_t lock);
OS_EXPORT bool os_unfair_lock_trylock(os_unfair_lock_t lock);
OS_EXPORT void os_unfair_lock_unlock(os_unfair_lock_t lock);
OS_EXPORT void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
OS_EXPORT void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);

__END_DECLS

#endif
