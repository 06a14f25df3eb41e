// A retain in a signal handler counts, also while the process has one thread, and also when it
// interrupts the move of references to the side table.
// REQUIRES: O0 || O2
// RUN: %objc %s -o %t && %run %t
#include "../Inputs/expect.h"

#include <sys/time.h>

enum { TICKS = 1000, RETAINS_PER_TICK = 20 };
static id object;
static volatile long ticks;

static void tick(int number) {
  for (int i = 0; i < RETAINS_PER_TICK; i++)
    [object retain];
  ticks++;
}

int main(void) {
  object = [NSObject new];
  for (int i = 0; i < 10000; i++) // the side table's entry is allocated here, not in the handler
    [object retain];
  signal(SIGALRM, tick);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
  while (ticks < TICKS)
    [[object retain] release];
  signal(SIGALRM, SIG_IGN);
  EXPECT([object retainCount] == 10001 + RETAINS_PER_TICK * ticks);
}
