// Queues keep their order and their exclusion through barriers, targets, suspension and apply.
// RUN: %objc -Wall -Werror -x c %s -o %t && %run %t
#include "Inputs/check.h"

#include <Block.h>

static void serialQueuesExclude(void) {
  dispatch_queue_t root = dispatch_queue_create("root", NULL);
  dispatch_queue_t wide =
      dispatch_queue_create_with_target("wide", DISPATCH_QUEUE_CONCURRENT, root);
  dispatch_queue_t leaf = dispatch_queue_create_with_target("leaf", NULL, wide);
  __block int total = 0, next = 0;
  for (int i = 0; i < 500; i++)
    dispatch_async(leaf, ^{
      VERIFY(next++ == i), total++;
    });
  dispatch_apply(300, globalQueue(), ^(size_t i) {
    (i % 2 ? dispatch_sync_f : dispatch_async_f)(i % 3 ? wide : leaf, NULL, free);
    dispatch_sync(i % 3 ? wide : root, ^{
      total++;
    });
  });
  dispatch_apply(50, wide, ^(size_t i) {
    total++;
  });
  dispatch_sync(leaf, ^{
    dispatch_assert_queue(root);
    VERIFY(total == 850);
  });
  dispatch_assert_queue_not(root);
  dispatch_release(root), dispatch_release(wide), dispatch_release(leaf);
}

static void barriersExcludeReaders(void) {
  dispatch_queue_t queue = dispatch_queue_create(NULL, DISPATCH_QUEUE_CONCURRENT);
  __block _Atomic int reads = 0;
  __block int writes = 0;
  for (int round = 0; round < 100; round++) {
    for (int i = 0; i < 5; i++)
      dispatch_async(queue, ^{
        VERIFY(writes == round), reads++;
      });
    dispatch_block_t write = dispatch_block_create(round % 2 ? DISPATCH_BLOCK_BARRIER : 0, ^{
      VERIFY(reads == 5 * ++writes);
    });
    if (round % 2)
      dispatch_async(queue, write);
    else if (round % 4)
      dispatch_barrier_async(queue, write);
    else
      dispatch_barrier_sync(queue, write);
    Block_release(write);
  }
  dispatch_sync(queue, ^{
    VERIFY(writes == 100);
  });
  VERIFY(strcmp(dispatch_queue_get_label(queue), "") == 0);
  dispatch_release(queue);
}

static void suspensionsAreCounted(void) {
  dispatch_semaphore_t ran = dispatch_semaphore_create(0);
  dispatch_queue_t queue = dispatch_queue_create("held", DISPATCH_QUEUE_SERIAL_INACTIVE);
  dispatch_async(queue, ^{
    dispatch_suspend(queue), dispatch_suspend(queue), dispatch_semaphore_signal(ran);
  });
  dispatch_async_f(queue, ran, signalSemaphore);
  VERIFY(staysQuiet(ran));
  dispatch_activate(queue);
  await(ran);
  dispatch_resume(queue);
  VERIFY(staysQuiet(ran));
  dispatch_resume(queue);
  await(ran);
  dispatch_release(queue), dispatch_release(ran);
}

static void newTargetHoldsForLaterWork(void) {
  static char key;
  dispatch_semaphore_t gate = dispatch_semaphore_create(0), freed = dispatch_semaphore_create(0);
  dispatch_queue_t queue = dispatch_queue_create("moved", NULL),
                   target = dispatch_queue_create("target", NULL);
  dispatch_queue_set_specific(target, &key, freed, signalSemaphore);
  dispatch_async(queue, ^{
    await(gate), VERIFY(!dispatch_get_specific(&key));
  });
  dispatch_set_target_queue(queue, target);
  dispatch_async(queue, ^{
    VERIFY(dispatch_get_specific(&key) == freed);
  });
  dispatch_semaphore_signal(gate);
  VERIFY(!dispatch_queue_get_specific(queue, &key));
  dispatch_release(target), dispatch_release(queue);
  await(freed);
  dispatch_release(gate), dispatch_release(freed);
}

static void applyVisitsEachIndexOnce(void) {
  static char visits[40][1000];
  dispatch_apply(40, DISPATCH_APPLY_AUTO, ^(size_t i) {
    dispatch_apply(1000, globalQueue(), ^(size_t j) {
      visits[i][j]++;
    });
  });
  for (int i = 0; i < 40000; i++)
    VERIFY(visits[i / 1000][i % 1000] == 1);
}

int main(void) {
  serialQueuesExclude();
  barriersExcludeReaders();
  suspensionsAreCounted();
  newTargetHoldsForLaterWork();
  applyVisitsEachIndexOnce();

  dispatch_queue_t onMain =
      dispatch_queue_create_with_target("on main", NULL, dispatch_get_main_queue());
  dispatch_async(globalQueue(), ^{
    dispatch_sync(onMain, ^{
      dispatch_assert_queue(dispatch_get_main_queue());
      VERIFY(strcmp(dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL), "on main") == 0);
    });
    dispatch_async(onMain, ^{
      exit(0);
    });
  });
  dispatch_main();
}
