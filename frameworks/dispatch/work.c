#include "work.h"

#include "block.h"

#include <Block.h>
#include <pthread/qos.h>
#include <stdlib.h>

int qos_rank(intptr_t qos) {
  switch (qos) {
  case QOS_CLASS_USER_INTERACTIVE:
    return 0;
  case QOS_CLASS_USER_INITIATED:
    return 1;
  case QOS_CLASS_DEFAULT:
    return 2;
  case QOS_CLASS_UTILITY:
    return 3;
  case QOS_CLASS_BACKGROUND:
    return 4;
  default:
    return -1;
  }
}

work_t *work_create(void *context, dispatch_function_t function) {
  // Work inherits its submitter's urgency, short of that of the user interface itself.
  qos_class_t qos = qos_class_self();
  if (qos > QOS_CLASS_USER_INITIATED)
    qos = QOS_CLASS_USER_INITIATED;
  work_t *work = allocated(malloc(sizeof *work));
  *work = (work_t){.function = function, .context = context, .qos = qos};
  return work;
}

work_t *work_createWithBlock(dispatch_block_t block) {
  if (!block)
    crash("NULL was passed in place of a block");
  work_t *work = work_create(allocated(_Block_copy(block)), callBlock);
  work->flags = WORK_BLOCK;
  block_configureWork(block, work);
  return work;
}

void work_perform(work_t *work) {
  if (work->flags & WORK_EMBEDDED) { // it may be reused or gone as soon as the call starts
    work->function(work->context);
    return;
  }
  qos_class_t outerQos = qos_class_self();
  if (work->qos != outerQos)
    pthread_set_qos_class_self_np(work->qos, 0);

  void *pool = objc_autoreleasePoolPush();
  work->function(work->context);
  if (work->flags & WORK_BLOCK)
    _Block_release(work->context);
  objc_autoreleasePoolPop(pool);

  if (work->qos != outerQos)
    pthread_set_qos_class_self_np(outerQos, 0);
  if (work->group)
    dispatch_group_leave(work->group);
  free(work);
}
