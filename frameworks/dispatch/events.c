// The thread sleeps in poll. Each clock has a heap of deadlines and a timerfd that is set to the
// earliest, and an eventfd interrupts the sleep when the list of files changes or a signal arrives.
#include "events.h"

#include "signals.h"
#include "support.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <unistd.h>

// Code that was compiled without Dispatch's header removes the handler that counts a signal when it
// sets that signal's action. The handler is put back this often.
enum { SIGNAL_CHECK_MILLISECONDS = 20 };

enum { CLOCKS = 2, OWN_FILES = CLOCKS + 1 };
static const clockid_t clocks[CLOCKS] = {CLOCK_MONOTONIC, CLOCK_REALTIME};

typedef struct heap_t {
  watch_t **watches;
  size_t count, capacity;
  int timer;
} heap_t;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct events_t {
  bool hasThread;
  int wakeUp;
  heap_t heaps[CLOCKS];
  uint64_t nextOrder;
  LIST_HEAD(, watch_t) files, signals;
  struct pollfd *polled;
} events;

// Deadlines

static heap_t *heapOf(const watch_t *watch) {
  return &events.heaps[watch->deadline.clock == CLOCK_REALTIME];
}

static bool isEarlier(const watch_t *a, const watch_t *b) {
  if (a->deadline.nanoseconds != b->deadline.nanoseconds)
    return a->deadline.nanoseconds < b->deadline.nanoseconds;
  return a->order < b->order;
}

static size_t moveTo(heap_t *heap, size_t index, watch_t *watch) {
  size_t from = watch->index;
  heap->watches[index] = watch;
  watch->index = index;
  return from;
}

// Puts `watch` in the gap at `index`, or above or below it, where it belongs.
static void settle(heap_t *heap, size_t index, watch_t *watch) {
  while (index > 0 && isEarlier(watch, heap->watches[(index - 1) / 2]))
    index = moveTo(heap, index, heap->watches[(index - 1) / 2]);
  for (size_t child; (child = 2 * index + 1) < heap->count;) {
    if (child + 1 < heap->count && isEarlier(heap->watches[child + 1], heap->watches[child]))
      child++;
    if (!isEarlier(heap->watches[child], watch))
      break;
    index = moveTo(heap, index, heap->watches[child]);
  }
  moveTo(heap, index, watch);
}

static void setTimer(const heap_t *heap) {
  struct itimerspec setting = {0};
  if (heap->count)
    setting.it_value = timespecOf(heap->watches[0]->deadline.nanoseconds);
  timerfd_settime(heap->timer, TFD_TIMER_ABSTIME, &setting, NULL);
}

static void fireDeadlines(heap_t *heap, clockid_t clock) {
  int64_t now = nanosecondsNow(clock);
  while (heap->count && heap->watches[0]->deadline.nanoseconds <= now) {
    watch_t *watch = heap->watches[0];
    watch_stop(watch);
    watch->fire(watch, 1);
  }
  setTimer(heap);
}

// The thread

static size_t listFiles(void) {
  size_t count = OWN_FILES;
  watch_t *watch;
  LIST_FOREACH(watch, &events.files, link) { watch->index = count++; }
  events.polled = allocated(reallocarray(events.polled, count, sizeof *events.polled));
  for (int i = 0; i < OWN_FILES; i++)
    events.polled[i] =
        (struct pollfd){i < CLOCKS ? events.heaps[i].timer : events.wakeUp, POLLIN, 0};
  LIST_FOREACH(watch, &events.files, link) {
    events.polled[watch->index] = (struct pollfd){watch->handle, watch->pollEvents, 0};
  }
  return count;
}

static void fireFiles(void) {
  for (watch_t *watch = LIST_FIRST(&events.files), *next; watch; watch = next) {
    next = LIST_NEXT(watch, link);
    int happened = watch->index ? events.polled[watch->index].revents : 0;
    if (happened)
      watch_stop(watch);
    if (happened & ~POLLNVAL) // a descriptor that was closed has no more events
      watch->fire(watch, 1);
  }
}

static void fireSignals(void) {
  unsigned counts[NSIG] = {0};
  watch_t *watch;
  LIST_FOREACH(watch, &events.signals, link) {
    signal_intercept(watch->handle, events.wakeUp);
    counts[watch->handle] += signal_takeCount(watch->handle);
  }
  LIST_FOREACH(watch, &events.signals, link) {
    if (counts[watch->handle])
      watch->fire(watch, counts[watch->handle]);
  }
}

static void *runEvents(void *unused __attribute__((unused))) {
  for (events_lock();;) {
    size_t count = listFiles();
    int timeout = LIST_EMPTY(&events.signals) ? -1 : SIGNAL_CHECK_MILLISECONDS;
    events_unlock();
    if (poll(events.polled, count, timeout) < 0 && errno != EINTR)
      crash("cannot wait for events: %s", strerror(errno));
    events_lock();

    for (int i = 0; i < OWN_FILES; i++)
      if (events.polled[i].revents & POLLNVAL)
        crash("the program closed descriptor %d, which is Dispatch's", events.polled[i].fd);
    eventfd_t ignored;
    if (events.polled[CLOCKS].revents)
      eventfd_read(events.wakeUp, &ignored);
    for (int i = 0; i < CLOCKS; i++)
      if (events.polled[i].revents)
        fireDeadlines(&events.heaps[i], clocks[i]);
    fireFiles();
    fireSignals();
  }
}

static void resetInChild(void) {
  pthread_mutex_init(&lock, NULL);
  if (!events.hasThread)
    return;
  signals_restoreInChild();
  close(events.wakeUp);
  for (int i = 0; i < CLOCKS; i++)
    close(events.heaps[i].timer);
  events = (struct events_t){0};
}

static void installForkHandler(void) {
  noticeForks();
  pthread_atfork(NULL, NULL, resetInChild);
}

void events_lock(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, installForkHandler);
  pthread_mutex_lock(&lock);
}

void events_unlock(void) { pthread_mutex_unlock(&lock); }

static int opened(int descriptor) {
  if (descriptor < 0)
    crash("cannot open a descriptor to wait for events: %s", strerror(errno));
  return descriptor;
}

static void start(watch_t *watch, int subject) {
  watch_stop(watch);
  watch->subject = subject;
  watch->generation = forkGeneration;
  if (events.hasThread)
    return;
  events.wakeUp = opened(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
  for (int i = 0; i < CLOCKS; i++)
    events.heaps[i].timer = opened(timerfd_create(clocks[i], TFD_CLOEXEC | TFD_NONBLOCK));
  events.hasThread = true;
  int error = startThread(runEvents);
  if (error)
    crash("cannot start a thread: %s", strerror(error));
}

// Watches

void watch_time(watch_t *watch, moment_t deadline) {
  start(watch, WATCH_TIME);
  watch->deadline = deadline;
  watch->order = events.nextOrder++;
  heap_t *heap = heapOf(watch);
  if (heap->count == heap->capacity) {
    heap->capacity = 2 * heap->capacity + 16;
    heap->watches = allocated(reallocarray(heap->watches, heap->capacity, sizeof(watch_t *)));
  }
  settle(heap, heap->count++, watch);
  if (watch->index == 0)
    setTimer(heap);
}

void watch_file(watch_t *watch, int descriptor, short pollEvents) {
  start(watch, WATCH_FILE);
  watch->handle = descriptor;
  watch->pollEvents = pollEvents;
  watch->index = 0; // not polled yet
  LIST_INSERT_HEAD(&events.files, watch, link);
  eventfd_write(events.wakeUp, 1);
}

void watch_signal(watch_t *watch, int number) {
  start(watch, WATCH_SIGNAL);
  watch->handle = number;
  LIST_INSERT_HEAD(&events.signals, watch, link);
  signal_intercept(number, events.wakeUp);
  eventfd_write(events.wakeUp, 1);
}

static bool isSignalWatched(int number) {
  watch_t *watch;
  LIST_FOREACH(watch, &events.signals, link) {
    if (watch->handle == number)
      return true;
  }
  return false;
}

void watch_stop(watch_t *watch) {
  int subject = watch->generation == forkGeneration ? watch->subject : WATCH_NOTHING;
  watch->subject = WATCH_NOTHING;
  if (subject == WATCH_TIME) {
    heap_t *heap = heapOf(watch);
    watch_t *last = heap->watches[--heap->count];
    if (last != watch)
      settle(heap, watch->index, last);
  } else if (subject == WATCH_FILE) {
    LIST_REMOVE(watch, link);
    eventfd_write(events.wakeUp, 1); // poll keeps the file open for as long as it waits
  } else if (subject == WATCH_SIGNAL) {
    LIST_REMOVE(watch, link);
    if (!isSignalWatched(watch->handle))
      signal_restore(watch->handle);
  }
}
