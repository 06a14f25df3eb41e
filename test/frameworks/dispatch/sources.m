// Sources and dispatch_after report time, data, signals and files, and stop when told to.
// RUN: %objc -Wall -Werror -x c %s -o %t && %run %t %t.file
#include "Inputs/check.h"

#include <signal.h>
#include <sys/stat.h>

static dispatch_queue_t queue;
static dispatch_semaphore_t told;

static void cancelAndRelease(dispatch_source_t source) {
  dispatch_set_context(source, told);
  dispatch_source_set_cancel_handler_f(source, signalSemaphore);
  dispatch_source_cancel(source);
  VERIFY(dispatch_source_testcancel(source));
  await(told);
  dispatch_release(source);
}

static void delayedWorkIsNeverEarly(void) {
  __block int next = 0;
  dispatch_time_t start = inMilliseconds(0);
  dispatch_suspend(queue);
  for (int i = 0; i < 40; i++) {
    dispatch_time_t when = dispatch_time(start, (i * 17 % 40) * NSEC_PER_MSEC);
    dispatch_after(when, queue, ^{
      VERIFY(inMilliseconds(0) >= when);
      if (++next == 40)
        dispatch_semaphore_signal(told);
    });
  }
  dispatch_resume(queue);
  await(told);
  dispatch_after_f(dispatch_walltime(NULL, NSEC_PER_MSEC), queue, told, signalSemaphore);
  await(told);
  VERIFY(dispatch_time(DISPATCH_TIME_FOREVER, -5) == DISPATCH_TIME_FOREVER);
  VERIFY(dispatch_time(DISPATCH_TIME_NOW, INT64_MAX) == DISPATCH_TIME_FOREVER);
}

static void timerCountsMissedFirings(void) {
  dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
  dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, NSEC_PER_MSEC, 0);
  dispatch_source_set_event_handler(timer, ^{
    VERIFY(dispatch_source_get_data(timer) >= 20);
    dispatch_source_set_timer(timer, DISPATCH_TIME_FOREVER, 0, 0);
    dispatch_semaphore_signal(told);
  });
  VERIFY(staysQuiet(told));
  dispatch_resume(timer);
  await(told);
  VERIFY(staysQuiet(told));
  cancelAndRelease(timer);
}

static void releasedTimerStops(void) {
  dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
  dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, NSEC_PER_MSEC, 0);
  dispatch_source_set_event_handler(timer, ^{
    abort();
  });
  dispatch_set_context(timer, told);
  dispatch_set_finalizer_f(timer, signalSemaphore);
  dispatch_sync(queue, ^{
    dispatch_resume(timer), usleep(5000), dispatch_release(timer);
  });
  await(told);
}

static void merges(dispatch_source_type_t type, uintptr_t expected) {
  dispatch_source_t source = dispatch_source_create(type, 0, 0, queue);
  __block bool isRegistered = false;
  dispatch_source_set_registration_handler(source, ^{
    isRegistered = true;
  });
  dispatch_source_set_event_handler(source, ^{
    VERIFY(isRegistered && dispatch_source_get_data(source) == expected);
    dispatch_semaphore_signal(told);
  });
  dispatch_source_merge_data(source, 3);
  dispatch_source_merge_data(source, 6);
  dispatch_activate(source);
  await(told);
  cancelAndRelease(source);
}

static void pipeIsWatchedToItsEnd(void) {
  static int ends[2];
  VERIFY(pipe(ends) == 0);
  dispatch_source_t writer = dispatch_source_create(DISPATCH_SOURCE_TYPE_WRITE, ends[1], 0, queue);
  dispatch_source_set_event_handler(writer, ^{
    VERIFY(write(ends[1], "abc", 3) == 3), dispatch_source_cancel(writer);
  });
  dispatch_source_set_cancel_handler(writer, ^{
    close(ends[1]);
  });
  dispatch_source_t reader = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, ends[0], 0, queue);
  __block uintptr_t left = 3;
  dispatch_source_set_event_handler(reader, ^{
    VERIFY(dispatch_source_get_data(reader) == left);
    left--;
    if (read(ends[0], &(char){0}, 1) == 0)
      dispatch_source_cancel(reader), dispatch_semaphore_signal(told);
  });
  dispatch_resume(reader), dispatch_resume(writer);
  await(told);
  dispatch_release(reader), dispatch_release(writer);
}

static void ignoredSignalIsReported(void) {
  signal(SIGUSR1, SIG_IGN);
  dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_SIGNAL, SIGUSR1, 0, queue);
  dispatch_source_set_registration_handler(source, ^{
    dispatch_semaphore_signal(told);
  });
  dispatch_source_set_event_handler(source, ^{
    VERIFY(dispatch_source_get_data(source) == 1), dispatch_semaphore_signal(told);
  });
  dispatch_resume(source);
  await(told);
  kill(getpid(), SIGUSR1);
  await(told);
  VERIFY(signal(SIGUSR1, SIG_IGN) == SIG_IGN);
  kill(getpid(), SIGUSR1);
  await(told);
  cancelAndRelease(source);
}

static void fileIsWatchedUntilDeleted(const char *path) {
  int file = open(path, O_CREAT | O_TRUNC | O_WRONLY, 0600);
  dispatch_source_t source = dispatch_source_create(
      DISPATCH_SOURCE_TYPE_VNODE, file, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_DELETE, queue);
  static _Atomic uintptr_t events;
  dispatch_source_set_event_handler(source, ^{
    events = dispatch_source_get_data(source);
    dispatch_semaphore_signal(told);
  });
  dispatch_resume(source);
  VERIFY(fchmod(file, 0640) == 0 && write(file, "x", 1) == 1);
  await(told);
  VERIFY(events == DISPATCH_VNODE_WRITE);
  unlink(path);
  await(told);
  VERIFY(events == DISPATCH_VNODE_DELETE);
  cancelAndRelease(source);
  close(file);
}

static void benchmarkCallsItsBlock(void) {
  __block int calls = 0;
  VERIFY(dispatch_benchmark(3, ^{
           calls++;
           usleep(1000);
         }) >= NSEC_PER_MSEC);
  VERIFY(calls == 3);
}

int main(int argc, char **argv) {
  VERIFY(argc == 2);
  queue = dispatch_queue_create("handlers", NULL);
  told = dispatch_semaphore_create(0);
  delayedWorkIsNeverEarly();
  timerCountsMissedFirings();
  releasedTimerStops();
  merges(DISPATCH_SOURCE_TYPE_DATA_ADD, 9);
  merges(DISPATCH_SOURCE_TYPE_DATA_OR, 7);
  merges(DISPATCH_SOURCE_TYPE_DATA_REPLACE, 6);
  pipeIsWatchedToItsEnd();
  ignoredSignalIsReported();
  fileIsWatchedUntilDeleted(argv[1]);
  benchmarkCallsItsBlock();
}
