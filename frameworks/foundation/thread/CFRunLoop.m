// Running a loop. Each pass of __CFRunLoopRun goes:
//
//   tell observers: BeforeTimers, BeforeSources
//   run blocks, then the sources that were signalled
//   unless a source ran: tell BeforeWaiting, sleep, tell AfterWaiting
//   fire the timers that are due, and give the main queue its turn
//   run blocks
//
// The functions have Core Foundation's names, so that a backtrace or a breakpoint from an article
// matches.
#include "thread/run_loop.h"

#include "support/memory.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <dispatch/runloop.h>
#include <math.h>

#define IN_BACKTRACES static __attribute__((noinline, disable_tail_calls))

IN_BACKTRACES void
__CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__(item_callout_t callout, id observer,
                                                              CFRunLoopActivity activity) {
  callout(observer, activity);
}

IN_BACKTRACES void __CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__(item_callout_t callout,
                                                                             id timer) {
  callout(timer, 0);
}

IN_BACKTRACES void
__CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__(item_callout_t callout, id source) {
  callout(source, 0);
}

IN_BACKTRACES void __CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__(void (^block)(void)) { block(); }

IN_BACKTRACES void __CFRUNLOOP_IS_SERVICING_THE_MAIN_DISPATCH_QUEUE__(void) {
  dispatch_main_queue_drain_np();
}

// What a mode has to do. These need the mutex.

static bool servesMainQueue(const run_mode_t *mode) {
  return mode->loop->_isMain && mode->isCommon && !mode->loop->_isInMainQueue;
}

static bool isEmpty(const run_mode_t *mode) {
  if (!mode || [mode->name isEqual:NSRunLoopCommonModes])
    return true;
  if (servesMainQueue(mode) || !TAILQ_EMPTY(&mode->members[ITEM_TIMER]) ||
      !TAILQ_EMPTY(&mode->members[ITEM_SOURCE]))
    return false;
  pending_block_t *pending;
  TAILQ_FOREACH(pending, &mode->loop->_blocks, link) {
    if (mode_isAmong(mode, pending->modes))
      return false;
  }
  return true;
}

static const item_t *nextTimer(const run_mode_t *mode) {
  const item_t *next = NULL;
  membership_t *membership;
  TAILQ_FOREACH(membership, &mode->members[ITEM_TIMER], ofMode) {
    if (!membership->item->isFiring && (!next || membership->item->deadline < next->deadline))
      next = membership->item;
  }
  return next;
}

// Calling out

typedef struct occasion_t {
  item_kind_t kind;
  CFRunLoopActivity activity; // for observers
  double now;                 // for timers
} occasion_t;

static bool isDue(const item_t *item, occasion_t occasion) {
  if (item->kind == ITEM_SOURCE)
    return item->isSignalled;
  if (item->isFiring) // it is running the loop again from its callout
    return false;
  return item->kind == ITEM_TIMER ? item->deadline <= occasion.now
                                  : item->activities & occasion.activity;
}

// Returns nil for none. Items that are alike stay in the order in which they were added.
static NSArray *copyDueItems(run_mode_t *mode, occasion_t occasion) {
  HOLD(runLoopMutex());
  NSMutableArray *due = nil;
  membership_t *membership;
  TAILQ_FOREACH(membership, &mode->members[occasion.kind], ofMode) {
    if (isDue(membership->item, occasion))
      [(due = due ?: [NSMutableArray new]) addObject:membership->item->object];
  }
  [due sortWithOptions:NSSortStable
       usingComparator:^NSComparisonResult(id first, id second) {
         const item_t *a = itemOf(first), *b = itemOf(second);
         if (a->deadline != b->deadline)
           return a->deadline < b->deadline ? NSOrderedAscending : NSOrderedDescending;
         return (a->order > b->order) - (a->order < b->order);
       }];
  return due;
}

typedef struct firing_t {
  item_t *item;
  item_callout_t callout; // nil if an earlier callout has left the item with nothing to do
  double deadline;
} firing_t;

static firing_t beginFiring(item_t *item, occasion_t occasion) {
  HOLD(runLoopMutex());
  if (!item->callout || !isDue(item, occasion))
    return (firing_t){0};
  item->isSignalled = false;
  item->isFiring = true;
  return (firing_t){item, [item->callout retain], item->deadline};
}

// A repeating timer keeps its rhythm and skips the firings it has missed, unless its callout has
// chosen a later date.
static void rescheduleTimer(item_t *timer, double firedFor) {
  if (timer->deadline > firedFor)
    return;
  double now = monotonicSeconds();
  timer->deadline = firedFor + (floor((now - firedFor) / timer->interval) + 1) * timer->interval;
  timer->fireDate = CFAbsoluteTimeGetCurrent() + (timer->deadline - now);
}

static void endFiring(firing_t *firing) {
  item_t *item = firing->item;
  if (!item)
    return;
  if (!item->repeats)
    item_invalidate(item);
  [firing->callout release];
  HOLD(runLoopMutex());
  item->isFiring = false;
  if (item->kind == ITEM_TIMER && item->repeats)
    rescheduleTimer(item, firing->deadline);
}

static bool fire(id object, occasion_t occasion) {
  @autoreleasepool {
    __attribute__((cleanup(endFiring))) firing_t firing = beginFiring(itemOf(object), occasion);
    if (!firing.callout)
      return false;
    if (occasion.kind == ITEM_TIMER)
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__(firing.callout, object);
    else if (occasion.kind == ITEM_SOURCE)
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__(firing.callout, object);
    else
      __CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__(firing.callout, object,
                                                                    occasion.activity);
  }
  return true;
}

static bool fireDueItems(run_mode_t *mode, occasion_t occasion, bool onlyOne) {
  AUTO_RELEASE NSArray *due = copyDueItems(mode, occasion);
  bool anyFired = false;
  for (id object in due)
    if ((anyFired |= fire(object, occasion)) && onlyOne)
      break;
  return anyFired;
}

IN_BACKTRACES void __CFRunLoopDoObservers(run_mode_t *mode, CFRunLoopActivity activity) {
  fireDueItems(mode, (occasion_t){ITEM_OBSERVER, activity, 0}, false);
}

IN_BACKTRACES bool __CFRunLoopDoSources0(run_mode_t *mode, bool onlyOne) {
  return fireDueItems(mode, (occasion_t){ITEM_SOURCE, 0, 0}, onlyOne);
}

IN_BACKTRACES void __CFRunLoopDoTimers(run_mode_t *mode) {
  fireDueItems(mode, (occasion_t){ITEM_TIMER, 0, monotonicSeconds()}, false);
}

static NSArray *copyDueBlocks(run_mode_t *mode) {
  HOLD(runLoopMutex());
  NSMutableArray *due = nil;
  for (pending_block_t *pending = TAILQ_FIRST(&mode->loop->_blocks), *next; pending;
       pending = next) {
    next = TAILQ_NEXT(pending, link);
    if (!mode_isAmong(mode, pending->modes))
      continue;
    [(due = due ?: [NSMutableArray new]) addObject:pending->block];
    TAILQ_REMOVE(&mode->loop->_blocks, pending, link);
    [pending->block release];
    [pending->modes release];
    free(pending);
  }
  return due;
}

IN_BACKTRACES void __CFRunLoopDoBlocks(run_mode_t *mode) {
  AUTO_RELEASE NSArray *due = copyDueBlocks(mode);
  for (void (^block)(void) in due) {
    @autoreleasepool {
      __CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__(block);
    }
  }
}

static bool mainQueueNeedsTurn(run_mode_t *mode) {
  HOLD(runLoopMutex());
  return servesMainQueue(mode) && dispatch_main_queue_is_ready_np();
}

static void setInMainQueue(NSRunLoop *loop, bool isInMainQueue) {
  HOLD(runLoopMutex());
  loop->_isInMainQueue = isInMainQueue;
}

// A loop that is run again from one of the queue's blocks does not serve the queue.
static bool serveMainQueue(run_mode_t *mode) {
  if (!mainQueueNeedsTurn(mode))
    return false;
  setInMainQueue(mode->loop, true);
  __CFRUNLOOP_IS_SERVICING_THE_MAIN_DISPATCH_QUEUE__();
  setInMainQueue(mode->loop, false);
  return true;
}

// The loop

// A wake-up counts from here on: what was signalled earlier is seen in this pass.
static void beginPass(NSRunLoop *loop) {
  HOLD(runLoopMutex());
  loop->_isWoken = false;
}

static void sleepUntilNeeded(run_t *run, double limit) {
  NSRunLoop *loop = run->mode->loop;
  HOLD(runLoopMutex());
  loop->_isWaiting = true;
  while (!loop->_isWoken && !run->isStopped &&
         !(servesMainQueue(run->mode) && dispatch_main_queue_is_ready_np())) {
    const item_t *timer = nextTimer(run->mode);
    double until = timer ? MIN(timer->deadline, limit) : limit;
    if (until <= monotonicSeconds())
      break;
    struct timespec time = timespecFromSeconds(until);
    pthread_cond_timedwait(&loop->_changed, runLoopMutex(), &time);
  }
  loop->_isWaiting = false;
}

static bool isStopped(const run_t *run) {
  HOLD(runLoopMutex());
  return run->isStopped;
}

IN_BACKTRACES CFRunLoopRunResult __CFRunLoopRun(run_t *run, double seconds, bool endsAfterSource) {
  run_mode_t *mode = run->mode;
  double limit = monotonicSeconds() + (seconds > 0 ? seconds : 0);
  // The main queue may skip the sleep, but not twice in a row, so that observers hear of one.
  for (bool mayHurry = false; !isStopped(run);) {
    beginPass(mode->loop);
    __CFRunLoopDoObservers(mode, kCFRunLoopBeforeTimers);
    __CFRunLoopDoObservers(mode, kCFRunLoopBeforeSources);
    __CFRunLoopDoBlocks(mode);
    bool handledSource = __CFRunLoopDoSources0(mode, endsAfterSource);
    if (handledSource)
      __CFRunLoopDoBlocks(mode);

    if (!handledSource && seconds > 0 && !(mayHurry && mainQueueNeedsTurn(mode))) {
      __CFRunLoopDoObservers(mode, kCFRunLoopBeforeWaiting);
      sleepUntilNeeded(run, limit);
      __CFRunLoopDoObservers(mode, kCFRunLoopAfterWaiting);
    }

    __CFRunLoopDoTimers(mode);
    bool servedMainQueue = serveMainQueue(mode);
    mayHurry = !servedMainQueue;
    __CFRunLoopDoBlocks(mode);

    if (endsAfterSource && (handledSource || servedMainQueue))
      return kCFRunLoopRunHandledSource;
    if (monotonicSeconds() >= limit)
      return kCFRunLoopRunTimedOut;
    if (!isStopped(run) && runLoop_isModeEmpty(mode->loop, mode->name))
      return kCFRunLoopRunFinished;
  }
  return kCFRunLoopRunStopped;
}

static bool beginRun(run_t *run, NSRunLoop *loop, NSString *modeName) {
  HOLD(runLoopMutex());
  run_mode_t *mode = runLoop_findMode(loop, modeName);
  if (isEmpty(mode))
    return false;
  *run = (run_t){.outer = loop->_run, .mode = mode};
  loop->_run = run;
  return true;
}

// The inner run may have used up a wake-up that was meant for the outer one.
static void endRun(run_t *run) {
  if (!run->mode)
    return;
  HOLD(runLoopMutex());
  run->mode->loop->_run = run->outer;
  run->mode->loop->_isWoken = true;
}

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnAfterSourceHandled) {
  __attribute__((cleanup(endRun))) run_t run = {0};
  if (!beginRun(&run, (id)CFRunLoopGetCurrent(), (id)mode))
    return kCFRunLoopRunFinished;
  __CFRunLoopDoObservers(run.mode, kCFRunLoopEntry);
  CFRunLoopRunResult result = __CFRunLoopRun(&run, seconds, returnAfterSourceHandled);
  __CFRunLoopDoObservers(run.mode, kCFRunLoopExit);
  return result;
}

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

// A loop from outside

const CFRunLoopMode kCFRunLoopDefaultMode = (CFStringRef) @"kCFRunLoopDefaultMode";
const CFRunLoopMode kCFRunLoopCommonModes = (CFStringRef) @"kCFRunLoopCommonModes";

static NSRunLoop *mainLoop;

// Dispatch may hold locks of its own here, but never takes one while the loops' mutex is held.
static void wakeForMainQueue(void) {
  HOLD(runLoopMutex());
  pthread_cond_signal(&mainLoop->_changed);
}

NSRunLoop *runLoop_create(bool isMain) {
  NSRunLoop *loop = [NSRunLoop alloc];
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_cond_init(&loop->_changed, &attributes);
  pthread_condattr_destroy(&attributes);
  TAILQ_INIT(&loop->_blocks);
  runLoop_makeMode(loop, NSDefaultRunLoopMode)->isCommon = true;
  loop->_isMain = isMain;
  if (isMain) {
    mainLoop = loop;
    dispatch_main_queue_set_wakeup_np(wakeForMainQueue);
  }
  return loop;
}

bool runLoop_isModeEmpty(NSRunLoop *loop, NSString *modeName) {
  HOLD(runLoopMutex());
  return isEmpty(runLoop_findMode(loop, modeName));
}

void CFRunLoopWakeUp(CFRunLoopRef rl) {
  NSRunLoop *loop = (id)rl;
  HOLD(runLoopMutex());
  loop->_isWoken = true;
  pthread_cond_signal(&loop->_changed);
}

void CFRunLoopStop(CFRunLoopRef rl) {
  NSRunLoop *loop = (id)rl;
  HOLD(runLoopMutex());
  if (loop->_run)
    loop->_run->isStopped = true;
  pthread_cond_signal(&loop->_changed);
}

Boolean CFRunLoopIsWaiting(CFRunLoopRef rl) {
  HOLD(runLoopMutex());
  return ((NSRunLoop *)rl)->_isWaiting;
}

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef rl) {
  HOLD(runLoopMutex());
  const run_t *run = ((NSRunLoop *)rl)->_run;
  return run ? (CFStringRef)[run->mode->name retain] : NULL;
}

CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef rl) {
  NSMutableArray *names = [NSMutableArray new];
  HOLD(runLoopMutex());
  for (run_mode_t *mode = ((NSRunLoop *)rl)->_modes; mode; mode = mode->next)
    if (![mode->name isEqual:NSRunLoopCommonModes])
      [names addObject:mode->name];
  return (CFArrayRef)names;
}

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef rl, CFRunLoopMode name) {
  HOLD(runLoopMutex());
  const run_mode_t *mode = runLoop_findMode((id)rl, (id)name);
  const item_t *timer = mode ? nextTimer(mode) : NULL;
  return timer ? timer->fireDate : 0;
}

void CFRunLoopPerformBlock(CFRunLoopRef rl, CFTypeRef mode, void (^block)(void)) {
  NSRunLoop *loop = (id)rl;
  if (!mode || !block)
    return;
  NSMutableArray *modes = [NSMutableArray new];
  if ([(id)mode isKindOfClass:NSString.class])
    [modes addObject:(id)mode];
  else
    for (NSString *name in (id)mode)
      [modes addObject:name];
  pending_block_t *pending = allocateZeroedArray(1, sizeof *pending);
  pending->block = [block copy];
  pending->modes = modes;

  HOLD(runLoopMutex());
  for (NSString *name in modes)
    runLoop_makeMode(loop, name);
  TAILQ_INSERT_TAIL(&loop->_blocks, pending, link);
}
