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
    *number = ~((__int64_t)clock >> 3);
  return error;
}

__attribute__((overloadable)) int pthread_setname_np(const char *name) {
  char start[16];
  snprintf(start, sizeof start, "%s", name);
  return pthread_setname_np(pthread_self(), start);
}

typedef struct extent_t {
  void *lowest;
  size_t size;
} extent_t;

// For the first thread glibc reads /proc, so each thread remembers its own.
static extent_t stackOf(pthread_t thread) {
  static _Thread_local extent_t own;
  extent_t other = {0}, *stack = pthread_equal(thread, pthread_self()) ? &own : &other;
  pthread_attr_t attributes;
  if (!stack->size && pthread_getattr_np(thread, &attributes) == 0) {
    pthread_attr_getstack(&attributes, &stack->lowest, &stack->size);
    pthread_attr_destroy(&attributes);
  }
  return *stack;
}

void *pthread_get_stackaddr_np(pthread_t thread) {
  extent_t stack = stackOf(thread);
  return stack.size ? (char *)stack.lowest + stack.size : NULL;
}

size_t pthread_get_stacksize_np(pthread_t thread) { return stackOf(thread).size; }
