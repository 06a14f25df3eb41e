// Where queues come from: attributes, the create functions, and the global queues.
#include "queue.h"

DECLARE_CLASS(dispatch_queue_attr);
DECLARE_CLASS(dispatch_queue_concurrent);
DECLARE_CLASS(dispatch_queue_global);
DECLARE_CLASS(dispatch_queue_serial);

struct dispatch_queue_attr_s {
  object_t object;
  qos_class_t qos;
  int8_t relativePriority;
  bool isConcurrent, isInactive;
};

struct dispatch_queue_attr_s _dispatch_queue_attr_concurrent = {
    .object.isa = &dispatch_queue_attr_class, .isConcurrent = true};

static struct dispatch_queue_attr_s attributesOf(dispatch_queue_attr_t attr) {
  return attr ? *attr : (struct dispatch_queue_attr_s){.object.isa = &dispatch_queue_attr_class};
}

// Programs never release attributes, so each possible value has a place, filled at its first use.
static dispatch_queue_attr_t intern(struct dispatch_queue_attr_s value) {
  static struct slot_t {
    dispatch_once_t once;
    struct dispatch_queue_attr_s attributes;
  } slots[QOS_RANKS + 1][1 - QOS_MIN_RELATIVE_PRIORITY][2][2];
  struct slot_t *slot = &slots[qos_rank(value.qos) + 1][-value.relativePriority][value.isConcurrent]
                              [value.isInactive];
  dispatch_once(&slot->once, ^{
    slot->attributes = value;
  });
  return &slot->attributes;
}

dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attr) {
  struct dispatch_queue_attr_s value = attributesOf(attr);
  value.isInactive = true;
  return intern(value);
}

// Each piece of work has an autorelease pool of its own, which every frequency allows.
dispatch_queue_attr_t
dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t attr,
                                                    dispatch_autorelease_frequency_t frequency
                                                    __attribute__((unused))) {
  return intern(attributesOf(attr));
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attr,
                                                              dispatch_qos_class_t qos_class,
                                                              int relative_priority) {
  if (!qos_isValid(qos_class, relative_priority))
    return attr;
  struct dispatch_queue_attr_s value = attributesOf(attr);
  value.qos = qos_class;
  value.relativePriority = relative_priority;
  return intern(value);
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attr,
                                                   dispatch_queue_t target) {
  struct dispatch_queue_attr_s attributes = attributesOf(attr);
  size_t labelSize = label ? strlen(label) + 1 : 0;
  dispatch_queue_t queue = object_create(attributes.isConcurrent ? &dispatch_queue_concurrent_class
                                                                 : &dispatch_queue_serial_class,
                                         &queueKind, sizeof *queue + labelSize);
  queue->type = attributes.isConcurrent ? QUEUE_CONCURRENT : QUEUE_SERIAL;
  queue->label = label ? memcpy(queue + 1, label, labelSize) : "";
  queue->requestedQos = attributes.qos;
  queue->relativePriority = attributes.qos ? attributes.relativePriority : 0;
  STORE_RELAXED(queue->suspension, attributes.isInactive ? INACTIVE : 0);
  dispatch_set_target_queue(queue, target ?: dispatch_get_global_queue(attributes.qos, 0));
  return queue;
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attr) {
  return dispatch_queue_create_with_target(label, attr, DISPATCH_TARGET_QUEUE_DEFAULT);
}

dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *relative_priority) {
  if (relative_priority)
    *relative_priority = queue->relativePriority;
  return queue->requestedQos;
}

// On the default queue, work keeps the class of its submitter.
#define GLOBAL_QUEUE(name, class)                                                                  \
  {.object.isa = &dispatch_queue_global_class,                                                     \
   .type = QUEUE_GLOBAL,                                                                           \
   .label = "com.apple.root." name "-qos",                                                         \
   .requestedQos = class,                                                                          \
   .qos = class == QOS_CLASS_DEFAULT ? QOS_CLASS_UNSPECIFIED : class}

static struct dispatch_queue_s globalQueues[QOS_RANKS] = {
    GLOBAL_QUEUE("user-interactive", QOS_CLASS_USER_INTERACTIVE),
    GLOBAL_QUEUE("user-initiated", QOS_CLASS_USER_INITIATED),
    GLOBAL_QUEUE("default", QOS_CLASS_DEFAULT),
    GLOBAL_QUEUE("utility", QOS_CLASS_UTILITY),
    GLOBAL_QUEUE("background", QOS_CLASS_BACKGROUND),
};

static intptr_t qosOfIdentifier(intptr_t identifier) {
  switch (identifier) {
  case DISPATCH_QUEUE_PRIORITY_HIGH:
    return QOS_CLASS_USER_INITIATED;
  case DISPATCH_QUEUE_PRIORITY_DEFAULT:
    return QOS_CLASS_DEFAULT;
  case DISPATCH_QUEUE_PRIORITY_LOW:
    return QOS_CLASS_UTILITY;
  case DISPATCH_QUEUE_PRIORITY_BACKGROUND:
    return QOS_CLASS_BACKGROUND;
  default:
    return identifier;
  }
}

dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags) {
  enum { OVERCOMMIT = 2 }; // Apple's one flag, which asks for a thread however busy the pool is
  int rank = qos_rank(qosOfIdentifier(identifier));
  return rank < 0 || flags & ~OVERCOMMIT ? NULL : &globalQueues[rank];
}
