// The main queue is a serial queue that, in place of a target, has a flag that the main thread
// watches: in dispatch_main, or in a run loop.
#include "queue.h"

#include <dispatch/runloop.h>
#include <pthread.h>
#include <pthread/qos.h>

DECLARE_CLASS(dispatch_queue_main);

struct dispatch_queue_s mainQueue = {.object.isa = &dispatch_queue_main_class,
                                     .type = QUEUE_MAIN,
                                     .label = "com.apple.main-thread",
                                     .requestedQos = QOS_CLASS_USER_INTERACTIVE,
                                     .qos = QOS_CLASS_USER_INTERACTIVE};

static atomic_uint isReady;
static atomic_bool isInDispatchMain;
static void (*_Atomic wakeRunLoop)(void);

dispatch_queue_main_t dispatch_get_main_queue(void) { return &mainQueue; }

void mainQueue_schedule(void) {
  isReady = true;
  if (isInDispatchMain)
    futex_wake(&isReady, 1);
  void (*wake)(void) = wakeRunLoop;
  if (wake)
    wake();
}

void dispatch_main_queue_set_wakeup_np(void (*wake)(void)) { wakeRunLoop = wake; }

bool dispatch_main_queue_is_ready_np(void) { return isReady; }

void dispatch_main_queue_drain_np(void) {
  if (!atomic_exchange(&isReady, false))
    return;
  qos_class_t qos = qos_class_self();
  callOut(queue_drain, &mainQueue);
  pthread_set_qos_class_self_np(qos, 0);
}

void dispatch_main(void) {
  if (!pthread_main_np())
    crash("dispatch_main() must be called on the main thread");
  isInDispatchMain = true;
  for (;;) {
    dispatch_main_queue_drain_np();
    futex_wait(&isReady, false, DISPATCH_TIME_FOREVER);
  }
}
