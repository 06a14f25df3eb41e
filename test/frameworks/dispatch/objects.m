// Under ARC, Dispatch's objects are Objective-C objects, and work has a pool and a class of service.
// RUN: %objc -fobjc-arc -Wall -Werror %s -o %t && %run %t
#include "Inputs/check.h"

#include <objc/runtime.h>

static qos_class_t qosOn(dispatch_queue_t queue, dispatch_block_flags_t flags, qos_class_t asked) {
  __block qos_class_t found;
  dispatch_block_t block = dispatch_block_create_with_qos_class(flags, asked, 0, ^{
    found = qos_class_self();
  });
  dispatch_async(queue, block);
  dispatch_block_wait(block, DISPATCH_TIME_FOREVER);
  return found;
}

int main(void) {
  __weak dispatch_group_t weakGroup;
  __weak id weakMain = dispatch_get_main_queue();
  @autoreleasepool {
    dispatch_group_t group = dispatch_group_create();
    weakGroup = group;
    VERIFY(weakGroup == group && [group conformsToProtocol:@protocol(OS_dispatch_group)]);
  }
  VERIFY(!weakGroup && strcmp(object_getClassName(weakMain), "OS_dispatch_queue_main") == 0);

  dispatch_queue_attr_t attributes =
      dispatch_queue_attr_make_with_qos_class(DISPATCH_QUEUE_SERIAL, QOS_CLASS_UTILITY, -3);
  dispatch_queue_t queue = dispatch_queue_create("utility", attributes);
  int priority;
  VERIFY(dispatch_queue_get_qos_class(queue, &priority) == QOS_CLASS_UTILITY && priority == -3);
  VERIFY(qos_class_self() == qos_class_main());
  VERIFY(qosOn(queue, 0, QOS_CLASS_USER_INITIATED) == QOS_CLASS_UTILITY);
  VERIFY(qosOn(queue, DISPATCH_BLOCK_ENFORCE_QOS_CLASS, QOS_CLASS_USER_INITIATED) ==
         QOS_CLASS_USER_INITIATED);
  VERIFY(qosOn(dispatch_queue_create("plain", NULL), 0, QOS_CLASS_BACKGROUND) ==
         QOS_CLASS_BACKGROUND);
  VERIFY(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_LOW, 0) ==
         dispatch_get_global_queue(QOS_CLASS_UTILITY, 0));

  static __weak id pooled;
  dispatch_async(queue, ^{
    __autoreleasing id object = [NSObject new];
    pooled = object;
  });
  dispatch_sync(queue, ^{
    VERIFY(!pooled);
  });
}
