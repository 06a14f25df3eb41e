#include "signals.h"

#include <errno.h>
#include <objc/objc-api.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/eventfd.h>

static struct {
  struct sigaction action; // the program's
  atomic_uint count;
  atomic_bool isIntercepted;
} signals[NSIG];

static atomic_int wakeUpFile;

// A handler may set an action, so whoever holds this lock has every signal blocked.
static pthread_mutex_t actionLock = PTHREAD_MUTEX_INITIALIZER;

static sigset_t lockActions(void) {
  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  pthread_mutex_lock(&actionLock);
  return previous;
}

static void unlockActions(const sigset_t *previous) {
  pthread_mutex_unlock(&actionLock);
  pthread_sigmask(SIG_SETMASK, previous, NULL);
}

#define HOLD_ACTIONS __attribute__((cleanup(unlockActions), unused)) sigset_t mask = lockActions()

static bool isIgnoredByDefault(int number) {
  return number == SIGCHLD || number == SIGCONT || number == SIGURG || number == SIGWINCH;
}

static struct sigaction programsAction(int number) {
  HOLD_ACTIONS;
  return signals[number].action;
}

static void handleSignal(int number, siginfo_t *information, void *context) {
  int savedError = errno;
  struct sigaction action = programsAction(number);
  signals[number].count++;
  eventfd_write(wakeUpFile, 1);
  if (action.sa_handler == SIG_DFL) {
    if (!isIgnoredByDefault(number)) {
      sigaction(number, &action, NULL);
      (void)raise(number);
    }
  } else if (action.sa_handler != SIG_IGN) {
    if (action.sa_flags & SA_SIGINFO)
      action.sa_sigaction(number, information, context);
    else
      action.sa_handler(number);
  }
  errno = savedError;
}

// Makes the handler stand in for `action`. Needs the lock.
static int standIn(int number, struct sigaction action) {
  signals[number].action = action;
  if (action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL)
    action.sa_flags = SA_RESTART | (action.sa_handler == SIG_IGN ? SA_NOCLDWAIT : 0);
  action.sa_flags |= SA_SIGINFO;
  action.sa_sigaction = handleSignal;
  return sigaction(number, &action, NULL);
}

void signal_intercept(int number, int wakeUp) {
  HOLD_ACTIONS;
  struct sigaction action;
  wakeUpFile = wakeUp;
  if (sigaction(number, NULL, &action) == 0 && action.sa_sigaction != handleSignal)
    signals[number].isIntercepted = standIn(number, action) == 0;
}

void signal_restore(int number) {
  HOLD_ACTIONS;
  struct sigaction action;
  if (sigaction(number, NULL, &action) == 0 && action.sa_sigaction == handleSignal)
    sigaction(number, &signals[number].action, NULL);
  signals[number].isIntercepted = false;
  signals[number].count = 0;
}

unsigned signal_takeCount(int number) { return atomic_exchange(&signals[number].count, 0); }

void signals_restoreInChild(void) {
  pthread_mutex_init(&actionLock, NULL);
  for (int number = 1; number < NSIG; number++)
    signal_restore(number);
}

// What a program calls in place of sigaction and signal: see <dispatch/source.h>.

static bool isIntercepted(int number) {
  return number > 0 && number < NSIG && signals[number].isIntercepted;
}

OBJC_VISIBLE int orchard_sigaction(int number, const struct sigaction *action,
                                   struct sigaction *previous) {
  if (!isIntercepted(number))
    return sigaction(number, action, previous);
  HOLD_ACTIONS;
  if (!isIntercepted(number)) // its last source has just been cancelled
    return sigaction(number, action, previous);
  struct sigaction old;
  sigaction(number, NULL, &old);
  if (old.sa_sigaction == handleSignal)
    old = signals[number].action;
  int result = action && action->sa_sigaction != handleSignal ? standIn(number, *action) : 0;
  if (previous)
    *previous = old;
  return result;
}

OBJC_VISIBLE sig_t orchard_signal(int number, sig_t handler) {
  if (!isIntercepted(number))
    return signal(number, handler);
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, previous;
  return orchard_sigaction(number, &action, &previous) == 0 ? previous.sa_handler : SIG_ERR;
}
