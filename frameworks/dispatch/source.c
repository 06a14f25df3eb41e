// A source gathers events in `pending`, and has at most one delivery on its way through its target
// queue. A delivery calls one handler. Timers and files are watched again only by the delivery, so
// a slow or suspended source costs nothing.
//
// The events lock guards every source. The events thread does not retain one: releasing a source
// stops it, as on a Mac.
#include "events.h"
#include "vnode.h"
#include "work.h"

#include <Block.h>
#include <limits.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

DECLARE_CLASS(dispatch_source);

typedef enum { DATA_ADD, DATA_OR, DATA_REPLACE, READ, WRITE, SIGNAL, TIMER, VNODE } source_type_t;

struct dispatch_source_type_s {
  source_type_t type;
};

const struct dispatch_source_type_s _dispatch_source_type_data_add = {DATA_ADD},
                                    _dispatch_source_type_data_or = {DATA_OR},
                                    _dispatch_source_type_data_replace = {DATA_REPLACE},
                                    _dispatch_source_type_read = {READ},
                                    _dispatch_source_type_write = {WRITE},
                                    _dispatch_source_type_signal = {SIGNAL},
                                    _dispatch_source_type_timer = {TIMER},
                                    _dispatch_source_type_vnode = {VNODE};

typedef struct handler_t {
  dispatch_function_t function;
  dispatch_block_t block; // owned
} handler_t;

enum { ON_REGISTRATION, ON_EVENT, ON_CANCEL, HANDLERS };

struct dispatch_source_s {
  object_t object;
  source_type_t type;
  uintptr_t handle, mask;
  id weakSelf; // nil once the source is being freed

  suspension_t suspension;
  handler_t handlers[HANDLERS];
  watch_t watch;
  uintptr_t pending;
  atomic_uintptr_t data; // what the event handler is being told
  moment_t deadline;
  uint64_t interval;
  vnode_t vnode;
  bool isDelivering, isCancelled, isFinished;
};

static void deliver(void *context);

static void scheduleDelivery(dispatch_source_t source) {
  bool hasNews =
      source->isCancelled || source->pending || source->handlers[ON_REGISTRATION].function;
  if (!hasNews || source->isDelivering || source->isFinished || source->suspension ||
      !objc_loadWeakRetained(&source->weakSelf))
    return;
  source->isDelivering = true;
  dispatch_async_f(source->object.target, source, deliver);
}

static void noteEvent(watch_t *watch, uintptr_t count) {
  dispatch_source_t source = (void *)((char *)watch - offsetof(struct dispatch_source_s, watch));
  source->pending += count;
  scheduleDelivery(source);
}

static void startWatching(dispatch_source_t source) {
  if (source->isCancelled || source->suspension & INACTIVE)
    return;
  if (source->type == TIMER && source->deadline.nanoseconds != NEVER)
    watch_time(&source->watch, source->deadline);
  else if (source->type == READ || source->type == WRITE)
    watch_file(&source->watch, (int)source->handle, source->type == READ ? POLLIN : POLLOUT);
  else if (source->type == VNODE)
    watch_file(&source->watch, source->vnode.notices, POLLIN);
  else if (source->type == SIGNAL)
    watch_signal(&source->watch, (int)source->handle);
}

// Returns how many times the timer has come due, and sets it for the next.
static uintptr_t advanceTimer(dispatch_source_t source) {
  moment_t *deadline = &source->deadline;
  int64_t late = nanosecondsNow(deadline->clock) - deadline->nanoseconds;
  uint64_t count = 1 + (late > 0 ? late / source->interval : 0);
  __int128 next = deadline->nanoseconds + (__int128)count * source->interval;
  deadline->nanoseconds = next < NEVER ? next : NEVER;
  startWatching(source);
  return count;
}

static uintptr_t bytesToRead(int descriptor) {
  int count = 0;
  return ioctl(descriptor, FIONREAD, &count) == 0 && count >= 0 ? count : 1;
}

// An estimate, as on a Mac.
static uintptr_t roomToWrite(int descriptor) {
  int size = fcntl(descriptor, F_GETPIPE_SZ), used = 0;
  if (size > 0)
    ioctl(descriptor, FIONREAD, &used);
  else if (getsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &size, &(socklen_t){sizeof size}) == 0)
    ioctl(descriptor, TIOCOUTQ, &used);
  return size > used ? size - used : 1;
}

static uintptr_t takeData(dispatch_source_t source) {
  uintptr_t pending = source->pending;
  source->pending = 0;
  switch (source->type) {
  case TIMER:
    return advanceTimer(source);
  case READ:
    return bytesToRead((int)source->handle);
  case WRITE:
    return roomToWrite((int)source->handle);
  case VNODE:
    return vnode_takeEvents(&source->vnode, (int)source->handle) & source->mask;
  default:
    return pending;
  }
}

static handler_t takeHandler(dispatch_source_t source, int which) {
  handler_t handler = source->handlers[which];
  source->handlers[which] = (handler_t){0};
  return handler;
}

// Gives up the lock for the call, and releases the handler's block.
static void callHandler(dispatch_source_t source, handler_t handler) {
  events_unlock();
  if (handler.function)
    handler.function(handler.block ? (void *)handler.block : source->object.context);
  _Block_release(handler.block);
  events_lock();
}

static void closeVnode(dispatch_source_t source) {
  if (source->type == VNODE && !source->isFinished)
    close(source->vnode.notices);
}

// Handlers often capture their source, so a cancelled source lets go of them all.
static void finish(dispatch_source_t source) {
  closeVnode(source);
  source->isFinished = true;
  callHandler(source, takeHandler(source, ON_CANCEL));
  for (int which = 0; which < HANDLERS; which++)
    callHandler(source, (handler_t){.block = takeHandler(source, which).block});
}

static void deliverEvent(dispatch_source_t source) {
  source->data = takeData(source);
  handler_t handler = source->handlers[ON_EVENT];
  if (source->data || source->type != VNODE) { // which hears of more than its mask asks for
    handler.block = _Block_copy(handler.block);
    callHandler(source, handler);
  }
  if (source->type == READ || source->type == WRITE || source->type == VNODE)
    startWatching(source);
}

static void deliver(void *context) {
  dispatch_source_t source = context;
  events_lock();
  bool isAbandoned = _objc_rootRetainCount(context) == 1 && !source->isCancelled;
  if (!source->suspension && !isAbandoned) {
    if (source->isCancelled)
      finish(source);
    else if (source->handlers[ON_REGISTRATION].function)
      callHandler(source, takeHandler(source, ON_REGISTRATION));
    else if (source->pending)
      deliverEvent(source);
  }
  source->isDelivering = false;
  if (!isAbandoned)
    scheduleDelivery(source);
  events_unlock();
  release(source);
}

// A source as an object

static void suspendSource(dispatch_object_t object, int change) {
  dispatch_source_t source = object;
  events_lock();
  bool wasInactive = source->suspension & INACTIVE;
  suspension_change(&source->suspension, change);
  if (wasInactive)
    startWatching(source);
  scheduleDelivery(source);
  events_unlock();
}

static void setSourceTarget(dispatch_object_t object, dispatch_queue_t target) {
  object_t *source = object;
  events_lock();
  dispatch_queue_t old = source->target;
  source->target = target;
  events_unlock();
  release(old);
}

static void disposeOfSource(dispatch_object_t object) {
  dispatch_source_t source = object;
  suspension_checkAtRelease(&source->suspension);
  events_lock();
  watch_stop(&source->watch);
  events_unlock();
  closeVnode(source);
  objc_destroyWeak(&source->weakSelf);
  for (int which = 0; which < HANDLERS; which++)
    _Block_release(source->handlers[which].block);
}

static bool areValid(source_type_t type, uintptr_t handle, uintptr_t mask) {
  switch (type) {
  case READ:
  case WRITE:
    return handle <= INT_MAX && !mask;
  case VNODE:
    return handle <= INT_MAX && mask && mask < 2 * DISPATCH_VNODE_REVOKE;
  case SIGNAL:
    return handle > 0 && handle < NSIG && !mask;
  case TIMER:
    return !handle && !(mask & ~DISPATCH_TIMER_STRICT);
  default:
    return !mask;
  }
}

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle,
                                         uintptr_t mask, dispatch_queue_t queue) {
  static const kind_t kind = {disposeOfSource, setSourceTarget, suspendSource};
  vnode_t vnode = {0};
  if (!type || !areValid(type->type, handle, mask) ||
      (type->type == VNODE && !vnode_open(&vnode, (int)handle)))
    return badInput();
  dispatch_source_t source = object_create(&dispatch_source_class, &kind, sizeof *source);
  source->object.target = retain(queue ?: dispatch_get_global_queue(0, 0));
  source->type = type->type;
  source->handle = handle;
  source->mask = mask;
  source->vnode = vnode;
  source->suspension = INACTIVE;
  source->watch.fire = noteEvent;
  source->deadline.nanoseconds = NEVER;
  objc_initWeak(&source->weakSelf, (id)source);
  return source;
}

static void setHandler(dispatch_source_t source, int which, dispatch_function_t function,
                       dispatch_block_t block) {
  handler_t handler = {block ? callBlock : function, _Block_copy(block)};
  events_lock();
  if (!source->isFinished) {
    handler_t old = source->handlers[which];
    source->handlers[which] = handler;
    handler = old;
    scheduleDelivery(source);
  }
  events_unlock();
  _Block_release(handler.block);
}

void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
  setHandler(source, ON_EVENT, NULL, handler);
}

void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler) {
  setHandler(source, ON_EVENT, handler, NULL);
}

void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
  setHandler(source, ON_CANCEL, NULL, handler);
}

void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler) {
  setHandler(source, ON_CANCEL, handler, NULL);
}

void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler) {
  setHandler(source, ON_REGISTRATION, NULL, handler);
}

void dispatch_source_set_registration_handler_f(dispatch_source_t source,
                                                dispatch_function_t handler) {
  setHandler(source, ON_REGISTRATION, handler, NULL);
}

void dispatch_source_cancel(dispatch_source_t source) {
  events_lock();
  source->isCancelled = true;
  watch_stop(&source->watch);
  scheduleDelivery(source);
  events_unlock();
}

intptr_t dispatch_source_testcancel(dispatch_source_t source) {
  events_lock();
  bool isCancelled = source->isCancelled;
  events_unlock();
  return isCancelled;
}

uintptr_t dispatch_source_get_handle(dispatch_source_t source) { return source->handle; }
uintptr_t dispatch_source_get_mask(dispatch_source_t source) { return source->mask; }
uintptr_t dispatch_source_get_data(dispatch_source_t source) { return source->data; }

void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) {
  events_lock();
  if (source->type == DATA_ADD)
    source->pending += value;
  else if (source->type == DATA_OR)
    source->pending |= value;
  else if (source->type == DATA_REPLACE)
    source->pending = value;
  else
    crash("dispatch_source_merge_data needs a source of one of the DATA types");
  scheduleDelivery(source);
  events_unlock();
}

// The leeway allows a timer to be late, and none is made late on purpose.
void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval,
                               uint64_t leeway __attribute__((unused))) {
  if (source->type != TIMER)
    crash("Attempt to set timer on a non-timer source");
  events_lock();
  watch_stop(&source->watch);
  source->pending = 0;
  source->deadline = moment_decode(start);
  source->interval = interval ?: 1;
  startWatching(source);
  events_unlock();
}
