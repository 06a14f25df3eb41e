// A predicate is 0, then the address of the running thread's marker, then -1, as on a Mac. Threads
// wait on one condition for all predicates: they wait seldom, and once.
#include <dispatch/once.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// These are the functions behind the header's inline checks.
#undef dispatch_once
#undef dispatch_once_f

enum { ONCE_NEW = 0, ONCE_DONE = -1 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static _Thread_local char marker;

typedef struct attempt_t {
  dispatch_once_t *predicate;
  dispatch_once_t outcome;
} attempt_t;

// A forked child has neither the lock's owner nor the condition's waiters.
static void resetInChild(void) {
  pthread_mutex_init(&lock, NULL);
  pthread_cond_init(&changed, NULL);
}

static void installForkHandler(void) { pthread_atfork(NULL, NULL, resetInChild); }

// Waits for any other runner, and says whether the caller is now the runner.
static bool claim(dispatch_once_t *predicate) {
  static pthread_once_t installed = PTHREAD_ONCE_INIT;
  pthread_once(&installed, installForkHandler);
  int cancellation;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  pthread_mutex_lock(&lock);
  dispatch_once_t state;
  while ((state = __atomic_load_n(predicate, __ATOMIC_RELAXED)) != ONCE_NEW && state != ONCE_DONE) {
    if (state == (dispatch_once_t)&marker) {
      (void)fprintf(stderr, "dispatch_once: predicate %p is used again inside its own block\n",
                    (void *)predicate);
      abort();
    }
    pthread_cond_wait(&changed, &lock);
  }
  if (state == ONCE_NEW)
    __atomic_store_n(predicate, (dispatch_once_t)&marker, __ATOMIC_RELAXED);
  pthread_mutex_unlock(&lock);
  pthread_setcancelstate(cancellation, NULL);
  return state == ONCE_NEW;
}

static void publish(const attempt_t *attempt) {
  pthread_mutex_lock(&lock);
  __atomic_store_n(attempt->predicate, attempt->outcome, __ATOMIC_RELEASE);
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}

static __attribute__((noinline)) void runOnce(dispatch_once_t *predicate, void *context,
                                              dispatch_function_t function) {
  if (!claim(predicate))
    return;
  __attribute__((cleanup(publish))) attempt_t attempt = {predicate, ONCE_NEW};
  function(context);
  attempt.outcome = ONCE_DONE;
}

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) {
  if (__atomic_load_n(predicate, __ATOMIC_ACQUIRE) != ONCE_DONE)
    runOnce(predicate, context, function);
}

static void callBlock(void *block) { ((dispatch_block_t)block)(); }

void dispatch_once(dispatch_once_t *predicate, OBJC_NOESCAPE dispatch_block_t block) {
  dispatch_once_f(predicate, (void *)block, callBlock);
}
