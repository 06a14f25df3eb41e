#include "signals.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/eventfd.h>

static struct {
  struct sigaction action; // the program's
  atomic_uint count;
} signals[NSIG];

static atomic_int wakeUpFile;

static bool isIgnoredByDefault(int number) {
  return number == SIGCHLD || number == SIGCONT || number == SIGURG || number == SIGWINCH;
}

static void handleSignal(int number, siginfo_t *information, void *context) {
  int savedError = errno;
  const struct sigaction *action = &signals[number].action;
  int wakeUp = wakeUpFile; // this load also makes the action visible
  signals[number].count++;
  eventfd_write(wakeUp, 1);
  if (action->sa_handler == SIG_DFL) {
    if (!isIgnoredByDefault(number)) {
      sigaction(number, action, NULL);
      (void)raise(number);
    }
  } else if (action->sa_handler != SIG_IGN) {
    if (action->sa_flags & SA_SIGINFO)
      action->sa_sigaction(number, information, context);
    else
      action->sa_handler(number);
  }
  errno = savedError;
}

void signal_intercept(int number, int wakeUp) {
  struct sigaction action;
  if (sigaction(number, NULL, &action) != 0 || action.sa_sigaction == handleSignal)
    return;
  signals[number].action = action;
  wakeUpFile = wakeUp;
  if (action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL)
    action.sa_flags = SA_RESTART | (action.sa_handler == SIG_IGN ? SA_NOCLDWAIT : 0);
  action.sa_flags |= SA_SIGINFO;
  action.sa_sigaction = handleSignal;
  sigaction(number, &action, NULL);
}

void signal_restore(int number) {
  struct sigaction action;
  if (sigaction(number, NULL, &action) == 0 && action.sa_sigaction == handleSignal)
    sigaction(number, &signals[number].action, NULL);
  signals[number].count = 0;
}

unsigned signal_takeCount(int number) { return atomic_exchange(&signals[number].count, 0); }

void signals_restoreAll(void) {
  for (int number = 1; number < NSIG; number++)
    signal_restore(number);
}
