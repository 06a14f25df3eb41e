#include "runner/crash.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 64 };

static int events;
static pid_t supervised;

typedef struct walk_t {
  int frames; // written so far
} walk_t;

// The frames before the interrupted one are the handler's own. The interrupted one has the address
// of an instruction, where the others have the address after a call.
static _Unwind_Reason_Code writeFrame(struct _Unwind_Context *context, void *state) {
  walk_t *walk = state;
  int wasInterrupted = 0;
  uintptr_t address = _Unwind_GetIPInfo(context, &wasInterrupted);
  struct dl_find_object object;
  if ((!walk->frames && !wasInterrupted) || _dl_find_object((void *)address, &object) != 0)
    return _URC_NO_REASON;
  char line[PATH_MAX + 64];
  int length = snprintf(line, sizeof line, "{\"event\":\"frame\",\"address\":\"0x%lx\"}\t%.*s\n",
                        address - !wasInterrupted - object.dlfo_link_map->l_addr, PATH_MAX,
                        object.dlfo_link_map->l_name);
  if (write(events, line, length) != length)
    return _URC_END_OF_STACK;
  return ++walk->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void onFatalSignal(int number) {
  if (getpid() == supervised)
    _Unwind_Backtrace(writeFrame, &(walk_t){0});
  raise(number);
}

void reportCrashesTo(int descriptor) {
  events = descriptor;
  supervised = getpid();
  // Room for the handler after the main thread has overflowed its own stack.
  static char room[1 << 17];
  stack_t present;
  if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
    sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);

  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGQUIT};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
    // A sanitizer's handler gives a better report. A shell has background jobs ignore SIGQUIT.
    struct sigaction action;
    sigaction(signals[i], NULL, &action);
    if (action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
      continue;
    action = (struct sigaction){.sa_handler = onFatalSignal, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    sigaction(signals[i], &action, NULL);
  }
}
