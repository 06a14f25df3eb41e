// Checks for tests that use Dispatch alone.
#include <dispatch/dispatch.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef OS_OBJECT_BRIDGE
#define OS_OBJECT_BRIDGE
#endif

#define VERIFY(...)                                                                                \
  ((__VA_ARGS__) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #__VA_ARGS__), abort()))

static inline dispatch_time_t inMilliseconds(int64_t count) {
  return dispatch_time(DISPATCH_TIME_NOW, count * NSEC_PER_MSEC);
}
static inline dispatch_queue_t globalQueue(void) { return dispatch_get_global_queue(0, 0); }
static inline void await(dispatch_semaphore_t semaphore) {
  dispatch_semaphore_wait(semaphore, DISPATCH_TIME_FOREVER);
}
static inline bool staysQuiet(dispatch_semaphore_t semaphore) {
  return dispatch_semaphore_wait(semaphore, inMilliseconds(30)) != 0;
}
static inline void signalSemaphore(void *semaphore) {
  dispatch_semaphore_signal((OS_OBJECT_BRIDGE dispatch_semaphore_t)semaphore);
}
