// Groups, semaphores and blocks wake their waiters, and blocked workers starve nothing.
// RUN: %objc -Wall -Werror -x c %s -o %t && %run %t
#include "Inputs/check.h"

#include <Block.h>

static void groupsAreReusable(void) {
  dispatch_group_t group = dispatch_group_create();
  dispatch_semaphore_t told = dispatch_semaphore_create(0);
  VERIFY(dispatch_group_wait(group, DISPATCH_TIME_NOW) == 0);
  for (int round = 0; round < 100; round++) {
    __block _Atomic int done = 0;
    for (int i = 0; i < 4; i++)
      dispatch_group_async(group, globalQueue(), ^{
        done++;
      });
    dispatch_group_notify(group, globalQueue(), ^{
      VERIFY(done == 4), dispatch_semaphore_signal(told);
    });
    VERIFY(dispatch_group_wait(group, DISPATCH_TIME_FOREVER) == 0 && done == 4);
    await(told);
  }
  dispatch_group_enter(group);
  VERIFY(dispatch_group_wait(group, dispatch_walltime(NULL, NSEC_PER_MSEC)) != 0);
  dispatch_group_notify_f(group, globalQueue(), told, signalSemaphore);
  dispatch_release(group); // it lasts until it is left
  dispatch_group_leave(group);
  await(told);
  VERIFY(dispatch_semaphore_wait(told, DISPATCH_TIME_NOW) != 0 && staysQuiet(told));
  VERIFY(dispatch_semaphore_signal(told) == 0 &&
         dispatch_semaphore_wait(told, DISPATCH_TIME_NOW) == 0);
  VERIFY(!dispatch_semaphore_create(-1));
  dispatch_release(told);
}

static void cancelledBlockStillFinishes(void) {
  dispatch_semaphore_t told = dispatch_semaphore_create(0);
  dispatch_block_t block = dispatch_block_create(0, ^{
    abort();
  });
  dispatch_block_notify(block, globalQueue(), ^{
    dispatch_semaphore_signal(told);
  });
  VERIFY(!dispatch_block_testcancel(block));
  dispatch_block_cancel(block);
  VERIFY(dispatch_block_testcancel(block) && dispatch_block_wait(block, inMilliseconds(1)) != 0);
  dispatch_async(globalQueue(), block);
  VERIFY(dispatch_block_wait(block, DISPATCH_TIME_FOREVER) == 0);
  await(told);
  Block_release(block);
  dispatch_release(told);
}

static void outlast(int count, dispatch_block_t wait, dispatch_block_t wake) {
  dispatch_group_t group = dispatch_group_create();
  for (int i = 0; i < count; i++)
    dispatch_group_async(group, globalQueue(), wait);
  dispatch_queue_t waker = dispatch_queue_create("waker", NULL);
  for (int i = 0; i < count; i++)
    dispatch_group_async(group, waker, wake);
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  dispatch_release(group), dispatch_release(waker);
}

int main(void) {
  groupsAreReusable();
  cancelledBlockStillFinishes();

  static int ends[2];
  static _Atomic bool isSet;
  VERIFY(pipe(ends) == 0);
  outlast(
      3,
      ^{
        while (!isSet) {
        }
      },
      ^{
        isSet = true;
      });
  outlast(
      20,
      ^{
        VERIFY(read(ends[0], &(char){0}, 1) == 1);
      },
      ^{
        VERIFY(write(ends[1], "x", 1) == 1);
      });
  dispatch_semaphore_t gate = dispatch_semaphore_create(0);
  outlast(
      100,
      ^{
        await(gate);
      },
      ^{
        dispatch_semaphore_signal(gate);
      });
  dispatch_release(gate);
}
