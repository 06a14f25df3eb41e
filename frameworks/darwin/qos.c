#include <errno.h>
#include <pthread.h>
#include <pthread/qos.h>

static _Thread_local qos_class_t threadClass;

qos_class_t qos_class_main(void) { return QOS_CLASS_USER_INTERACTIVE; }

qos_class_t qos_class_self(void) {
  if (threadClass == QOS_CLASS_UNSPECIFIED)
    threadClass = pthread_main_np() ? qos_class_main() : QOS_CLASS_DEFAULT;
  return threadClass;
}

int pthread_set_qos_class_self_np(qos_class_t qos_class, int relative_priority) {
  if (relative_priority > 0 || relative_priority < QOS_MIN_RELATIVE_PRIORITY)
    return EINVAL;
  switch (qos_class) {
  case QOS_CLASS_USER_INTERACTIVE:
  case QOS_CLASS_USER_INITIATED:
  case QOS_CLASS_DEFAULT:
  case QOS_CLASS_UTILITY:
  case QOS_CLASS_BACKGROUND:
    threadClass = qos_class;
    return 0;
  default:
    return EINVAL;
  }
}
