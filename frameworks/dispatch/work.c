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

static work_t *createWithRoom(void *context, dispatch_function_t function, size_t room) {
  // Work inherits its submitter's urgency, short of that of the user interface itself.
  qos_class_t qos = qos_class_self();
  if (qos > QOS_CLASS_USER_INITIATED)
    qos = QOS_CLASS_USER_INITIATED;
  work_t *work = allocated(malloc(sizeof *work + room));
  *work = (work_t){.function = function, .context = context, .qos = qos};
  return work;
}

work_t *work_create(void *context, dispatch_function_t function) {
  return createWithRoom(context, function, 0);
}

// Nothing else can come to refer to the copy of a block that is still on the stack, so it needs no
// reference count and can share the work's allocation.
static work_t *createWithStackBlock(const block_t *block) {
  _Static_assert(sizeof(work_t) % _Alignof(max_align_t) == 0, "the block is aligned as by malloc");
  work_t *work = createWithRoom(NULL, block->invoke, block->descriptor->size);
  work->context = memcpy(work + 1, block, block->descriptor->size);
  if (LOAD_RELAXED(block->flags) & HAS_COPY_DISPOSE) {
    block->descriptor->copy(work->context, block);
    work->flags = WORK_CAPTURES;
  }
  return work;
}

work_t *work_createWithBlock(dispatch_block_t block) {
  const block_t *layout = (void *)block;
  if (!block)
    crash("NULL was passed in place of a block");
  if (!(LOAD_RELAXED(layout->flags) & (IS_ON_HEAP | IS_GLOBAL)))
    return createWithStackBlock(layout);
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
  pthread_set_qos_class_self_np(work->qos, 0);

  void *pool = objc_autoreleasePoolPush();
  work->function(work->context);
  if (work->flags & WORK_BLOCK)
    _Block_release(work->context);
  else if (work->flags & WORK_CAPTURES)
    ((block_t *)work->context)->descriptor->dispose(work->context);
  objc_autoreleasePoolPop(pool);

  if (work->group)
    dispatch_group_leave(work->group);
  free(work);
}
