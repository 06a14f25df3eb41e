// A worker takes work until there is none, looks for more for a moment, and then sleeps; after some
// seconds asleep it exits. Submitting wakes a worker only if none is looking, and a worker that
// takes work wakes the next if more is left, so a burst costs few wake-ups.
//
// While work waits and no more workers are allowed, a monitor thread asks the kernel which workers
// are blocked, and allows that many more.
#include "pool.h"

#include "queue.h"

#include <pthread.h>
#include <stdio.h>
#include <sys/queue.h>

enum {
  IDLE_SECONDS = 5,
  TICK_NANOSECONDS = 2000000,
  PATIENT_TICKS = 25, // how long busy workers may keep all other work waiting
  EAGER_WORKERS = 64, // workers beyond one a processor and these are added only if all are stuck
  FAIR_TURN = 32,     // one piece of work in so many is the least urgent, so that none starves
};

typedef struct worker_t {
  LIST_ENTRY(worker_t) link;
  latch_t wakeUp;
  pid_t thread;
  bool isAsleep, isWaiting;
} worker_t;

static struct pool_t {
  spinlock_t lock; // for all of this
  work_list_t lists[QOS_RANKS];
  atomic_uint pending; // the work in the lists
  unsigned taken;      // the work that has ever left them

  LIST_HEAD(, worker_t) awakeWorkers, sleepers;
  unsigned awake;   // with those that are starting
  unsigned looking; // awake, and about to look at the lists
  unsigned waiting; // awake, and between pool_willBlock and pool_didBlock
  unsigned stalled; // awake, and blocked in another way when the monitor last looked

  bool hasMonitor, isMonitoring;
  latch_t monitorWakeUp;
} pool;

static _Thread_local worker_t *currentWorker;

static void *runWorker(void *unused);
static void *runMonitor(void *unused);

static unsigned allowedAwake(void) {
  return processorCount() + (pool.waiting < EAGER_WORKERS ? pool.waiting : EAGER_WORKERS) +
         pool.stalled;
}

static void startMonitoringAndUnlock(void) {
  bool exists = pool.hasMonitor;
  pool.hasMonitor = pool.isMonitoring = true;
  spinlock_unlock(&pool.lock);
  if (exists) {
    latch_open(&pool.monitorWakeUp);
    return;
  }
  int error = startThread(runMonitor);
  if (error)
    crash("cannot start a thread: %s", strerror(error));
}

static void addWorkerAndUnlock(void) {
  pool.awake++;
  pool.looking++;
  worker_t *sleeper = LIST_FIRST(&pool.sleepers);
  if (sleeper) {
    LIST_REMOVE(sleeper, link);
    LIST_INSERT_HEAD(&pool.awakeWorkers, sleeper, link);
    sleeper->isAsleep = false;
  }
  spinlock_unlock(&pool.lock);
  if (sleeper) {
    latch_open(&sleeper->wakeUp);
  } else if (startThread(runWorker) != 0) { // the monitor will try again
    spinlock_lock(&pool.lock);
    pool.awake--;
    pool.looking--;
    if (pool.isMonitoring)
      spinlock_unlock(&pool.lock);
    else
      startMonitoringAndUnlock();
  }
}

// Keeps the rule that, while work is pending, a worker is looking or the monitor is watching.
static void balanceAndUnlock(void) {
  bool needsWorker = LOAD_RELAXED(pool.pending) && !pool.looking;
  if (needsWorker && pool.awake < allowedAwake())
    addWorkerAndUnlock();
  else if (needsWorker && !pool.isMonitoring)
    startMonitoringAndUnlock();
  else
    spinlock_unlock(&pool.lock);
}

// The child of a fork has no workers, and the parent's work is the parent's to do.
static void resetInChild(void) {
  pool = (struct pool_t){0};
  currentWorker = NULL;
}

static void installForkHandler(void *unused __attribute__((unused))) {
  pthread_atfork(NULL, NULL, resetInChild);
}

void pool_submit(work_t *work) {
  static dispatch_once_t once;
  dispatch_once_f(&once, NULL, installForkHandler);
  work_list_t *list = &pool.lists[qos_rank(work->qos)];
  spinlock_lock(&pool.lock);
  workList_append(list, work);
  STORE_RELAXED(pool.pending, LOAD_RELAXED(pool.pending) + 1);
  balanceAndUnlock();
}

// Workers

static work_t *takeWork(void) {
  if (!LOAD_RELAXED(pool.pending) || pool.awake > allowedAwake())
    return NULL;
  STORE_RELAXED(pool.pending, LOAD_RELAXED(pool.pending) - 1);
  bool isFairTurn = ++pool.taken % FAIR_TURN == 0;
  work_t *work = NULL;
  for (int i = 0; !work; i++)
    work = workList_take(&pool.lists[isFairTurn ? QOS_RANKS - 1 - i : i]);
  return work;
}

// Called and returns with the lock held. False if nobody needed the worker in time.
static bool sleepUntilNeeded(worker_t *self) {
  pool.awake--;
  self->isAsleep = true;
  STORE_RELAXED(self->wakeUp, LATCH_CLOSED);
  LIST_REMOVE(self, link);
  LIST_INSERT_HEAD(&pool.sleepers, self, link);
  balanceAndUnlock();

  if (!latch_wait(&self->wakeUp, dispatch_time(DISPATCH_TIME_NOW, IDLE_SECONDS * NSEC_PER_SEC))) {
    spinlock_lock(&pool.lock);
    if (self->isAsleep)
      return false;
    spinlock_unlock(&pool.lock);
    latch_wait(&self->wakeUp, DISPATCH_TIME_FOREVER); // chosen just now: the latch is about to open
  }
  spinlock_lock(&pool.lock);
  pool.looking--;
  return true;
}

static void *runWorker(void *unused __attribute__((unused))) {
  worker_t self = {.thread = gettid()};
  currentWorker = &self;
  spinlock_lock(&pool.lock);
  LIST_INSERT_HEAD(&pool.awakeWorkers, &self, link);
  pool.looking--;

  for (bool mayLook = false;;) {
    work_t *work = takeWork();
    if (work) {
      balanceAndUnlock();
      queue_runWork(work);
      if (!currentWorker) // the work forked, and this is the child
        return NULL;
      spinlock_lock(&pool.lock);
      mayLook = true;
    } else if (mayLook && !pool.looking) {
      pool.looking++;
      spinlock_unlock(&pool.lock);
      spinWhileEqual(&pool.pending, 0);
      spinlock_lock(&pool.lock);
      pool.looking--;
      mayLook = false;
    } else if (!sleepUntilNeeded(&self)) {
      break;
    }
  }
  LIST_REMOVE(&self, link);
  spinlock_unlock(&pool.lock);
  currentWorker = NULL;
  return NULL;
}

void pool_willBlock(void) {
  if (!currentWorker)
    return;
  spinlock_lock(&pool.lock);
  currentWorker->isWaiting = true;
  pool.waiting++;
  balanceAndUnlock();
}

void pool_didBlock(void) {
  if (!currentWorker)
    return;
  spinlock_lock(&pool.lock);
  currentWorker->isWaiting = false;
  pool.waiting--;
  spinlock_unlock(&pool.lock);
}

void pool_await(latch_t *latch) {
  if (spinWhileEqual(latch, LATCH_CLOSED))
    return;
  pool_willBlock();
  latch_wait(latch, DISPATCH_TIME_FOREVER);
  pool_didBlock();
}

// The monitor

// Whether the thread has a processor or wants one. See proc_pid_stat(5).
static bool isRunnable(pid_t thread) {
  char text[64];
  (void)snprintf(text, sizeof text, "/proc/self/task/%d/stat", thread);
  int file = open(text, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return false;
  ssize_t length = read(file, text, sizeof text);
  close(file);
  const char *endOfName = length > 0 ? memrchr(text, ')', length) : NULL;
  return endOfName && endOfName + 2 < text + length && endOfName[2] == 'R';
}

// Counts among the workers that were woken last: older ones are those that stay blocked. Called and
// returns with the lock held.
static unsigned countRunnable(void) {
  unsigned limit = processorCount() + EAGER_WORKERS, count = 0, runnable = 0;
  pid_t threads[limit];
  worker_t *worker;
  LIST_FOREACH(worker, &pool.awakeWorkers, link) {
    if (count < limit && !worker->isWaiting)
      threads[count++] = worker->thread;
  }
  spinlock_unlock(&pool.lock);
  for (unsigned i = 0; i < count; i++)
    runnable += isRunnable(threads[i]);
  spinlock_lock(&pool.lock);
  return runnable;
}

// How many more workers should be awake, or fewer if negative.
static int shortfall(unsigned runnable, unsigned ticksWithoutProgress) {
  int spare = (int)processorCount() - (int)runnable;
  bool isCrowded = pool.awake >= processorCount() + EAGER_WORKERS;
  if (spare > 0 && ticksWithoutProgress)
    return spare + (int)pool.awake / 4; // all of the next work may block too
  if (isCrowded)
    return spare < 0 ? spare : 0;
  // A worker that runs without end may be polling for something that pending work would do.
  return ticksWithoutProgress && ticksWithoutProgress % PATIENT_TICKS == 0 ? 1 : spare;
}

static void monitorWhilePending(void) {
  for (unsigned ticksWithoutProgress = 0; LOAD_RELAXED(pool.pending);) {
    unsigned takenBefore = pool.taken;
    spinlock_unlock(&pool.lock);
    nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS}, NULL);
    spinlock_lock(&pool.lock);
    if (!LOAD_RELAXED(pool.pending))
      return;
    ticksWithoutProgress = pool.taken == takenBefore ? ticksWithoutProgress + 1 : 0;
    if (pool.looking) // the work has a worker, which has yet to get a processor
      continue;

    int more = shortfall(countRunnable(), ticksWithoutProgress);
    int stalled = (int)pool.awake + more - (int)(allowedAwake() - pool.stalled);
    pool.stalled = stalled > 0 ? stalled : 0;
    balanceAndUnlock();
    spinlock_lock(&pool.lock);
  }
}

static void *runMonitor(void *unused __attribute__((unused))) {
  for (;;) {
    spinlock_lock(&pool.lock);
    monitorWhilePending();
    pool.isMonitoring = false;
    STORE_RELAXED(pool.monitorWakeUp, LATCH_CLOSED);
    spinlock_unlock(&pool.lock);
    latch_wait(&pool.monitorWakeUp, DISPATCH_TIME_FOREVER);
  }
}
