#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int pthread_main_np(void) { return gettid() == getpid(); }

// Linux makes the number of a thread's clock from the thread's own: its complement, moved up 3
// bits.
int pthread_threadid_np(pthread_t thread, __uint64_t *number) {
  clockid_t clock;
  int error = number ? pthread_getcpuclockid(thread ?: pthread_self(), &clock) : EINVAL;
  if (!error)
    *number = (__uint64_t) ~(clock >> 3);
  return error;
}

__attribute__((overloadable)) int pthread_setname_np(const char *name) {
  char start[16];
  snprintf(start, sizeof start, "%s", name);
  return pthread_setname_np(pthread_self(), start);
}
