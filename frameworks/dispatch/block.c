// dispatch_block_create wraps a block in another, which is laid out by hand so that its state can
// be found again. A wrapper is known by its invoke function.
#include "block.h"

#include <Block.h>

typedef struct wrapper_t {
  block_t block;
  dispatch_block_t body;
  dispatch_group_t unfinished; // entered until the first call ends
  dispatch_block_flags_t flags;
  qos_class_t qos;
  atomic_bool isCancelled, hasRun;
} wrapper_t;

enum { KNOWN_FLAGS = DISPATCH_BLOCK_ENFORCE_QOS_CLASS * 2 - 1 };

static void invokeWrapper(void *block) {
  wrapper_t *wrapper = block;
  if (!wrapper->isCancelled)
    wrapper->body();
  if (!atomic_exchange(&wrapper->hasRun, true))
    dispatch_group_leave(wrapper->unfinished);
}

static void copyWrapper(void *copy, const void *from) {
  wrapper_t *to = copy;
  to->body = allocated(_Block_copy(((const wrapper_t *)from)->body));
  to->unfinished = dispatch_group_create();
  dispatch_group_enter(to->unfinished);
}

static void disposeOfWrapper(void *block) {
  wrapper_t *wrapper = block;
  if (!wrapper->hasRun)
    dispatch_group_leave(wrapper->unfinished);
  release(wrapper->unfinished);
  _Block_release(wrapper->body);
}

dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags,
                                                      dispatch_qos_class_t qos_class,
                                                      int relative_priority,
                                                      dispatch_block_t block) {
  static const struct block_descriptor_t descriptor = {0, sizeof(wrapper_t), copyWrapper,
                                                       disposeOfWrapper, "v8@?0"};
  if (flags & ~KNOWN_FLAGS || !qos_isValid(qos_class, relative_priority))
    return badInput();
  wrapper_t wrapper = {.block = {_NSConcreteStackBlock, HAS_COPY_DISPOSE | HAS_SIGNATURE, 0,
                                 invokeWrapper, &descriptor},
                       .body = block,
                       .flags = flags,
                       .qos = qos_class};
  return allocated(_Block_copy(&wrapper));
}

dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block) {
  bool takesQos = flags & DISPATCH_BLOCK_ASSIGN_CURRENT &&
                  !(flags & (DISPATCH_BLOCK_NO_QOS_CLASS | DISPATCH_BLOCK_DETACHED));
  return dispatch_block_create_with_qos_class(
      flags, takesQos ? qos_class_self() : QOS_CLASS_UNSPECIFIED, 0, block);
}

void dispatch_block_perform(dispatch_block_flags_t flags,
                            DISPATCH_NOESCAPE dispatch_block_t block) {
  if (flags & ~KNOWN_FLAGS)
    crash("Invalid flags passed to dispatch_block_perform()");
  callOut(callBlock, block);
}

static wrapper_t *asWrapper(dispatch_block_t block) {
  wrapper_t *wrapper = (void *)block;
  return wrapper->block.invoke == invokeWrapper ? wrapper : NULL;
}

static wrapper_t *requireWrapper(dispatch_block_t block, const char *caller) {
  if (!block || !asWrapper(block))
    crash("Invalid block object passed to %s(): it must come from dispatch_block_create", caller);
  return asWrapper(block);
}

bool block_isBarrier(dispatch_block_t block) {
  return asWrapper(block) && asWrapper(block)->flags & DISPATCH_BLOCK_BARRIER;
}

void block_configureWork(dispatch_block_t block, work_t *work) {
  const wrapper_t *wrapper = asWrapper(block);
  if (!wrapper)
    return;
  if (wrapper->flags & DISPATCH_BLOCK_BARRIER)
    work->flags |= WORK_BARRIER;
  if (wrapper->qos)
    work->qos = wrapper->qos;
  else if (wrapper->flags & (DISPATCH_BLOCK_NO_QOS_CLASS | DISPATCH_BLOCK_DETACHED))
    work->qos = QOS_CLASS_DEFAULT;
  if (wrapper->flags & DISPATCH_BLOCK_ENFORCE_QOS_CLASS)
    work->flags |= WORK_KEEPS_QOS;
}

intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) {
  return dispatch_group_wait(requireWrapper(block, __func__)->unfinished, timeout);
}

void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                           dispatch_block_t notification) {
  dispatch_group_notify(requireWrapper(block, __func__)->unfinished, queue, notification);
}

void dispatch_block_cancel(dispatch_block_t block) {
  requireWrapper(block, __func__)->isCancelled = true;
}

intptr_t dispatch_block_testcancel(dispatch_block_t block) {
  return requireWrapper(block, __func__)->isCancelled;
}
