// What programs do most with Dispatch. The blocks do next to nothing, so the time is the library's.
#define TIMER_CLOCK CLOCK_MONOTONIC
#include "timer.h"

#include <dispatch/dispatch.h>
#include <stdatomic.h>

enum { ITEMS = 1000 };

static dispatch_queue_t serial, global;
static long total;
static atomic_long done[ITEMS];

static long takeDone(void) {
  long sum = 0;
  for (int i = 0; i < ITEMS; i++)
    sum += atomic_exchange(&done[i], 0);
  return sum;
}

static long serial_async(void) {
  total = 0;
  for (long i = 0; i < 100000; i++)
    dispatch_async(serial, ^{
      total += i;
    });
  dispatch_sync(serial, ^{
                });
  return total;
}

static long serial_sync(void) {
  total = 0;
  for (long i = 0; i < 500000; i++)
    dispatch_sync(serial, ^{
      total += i;
    });
  return total;
}

static long group_fan_out(void) {
  dispatch_group_t group = dispatch_group_create();
  for (int round = 0; round < 50; round++) {
    for (int i = 0; i < ITEMS; i++)
      dispatch_group_async(group, global, ^{
        done[i] += i;
      });
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  }
  dispatch_release(group);
  return takeDone();
}

static long apply(void) {
  for (int round = 0; round < 500; round++)
    dispatch_apply(ITEMS, global, ^(size_t i) {
      done[i] += (long)i;
    });
  return takeDone();
}

int main(int argc, char **argv) {
  serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  global = dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0);
#define RUN(name) timer_run(#name, name, argc, argv)
  RUN(serial_async);
  RUN(serial_sync);
  RUN(group_fan_out);
  RUN(apply);
}
