// Quality of service: how urgent a thread's work is. It decides which waiting work Dispatch starts
// first. Linux's scheduler is not told, as a thread that lowers its priority cannot raise it again.
#ifndef ORCHARD_DARWIN_SYS_QOS_H
#define ORCHARD_DARWIN_SYS_QOS_H

#include <sys/cdefs.h>

typedef enum {
  QOS_CLASS_USER_INTERACTIVE = 0x21,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_BACKGROUND = 0x09,
  QOS_CLASS_UNSPECIFIED = 0x00,
} qos_class_t;

#define QOS_MIN_RELATIVE_PRIORITY (-15)

__BEGIN_DECLS
// The class of the calling thread, and the one that the main thread starts with.
__attribute__((visibility("default"))) qos_class_t qos_class_self(void);
__attribute__((visibility("default"))) qos_class_t qos_class_main(void);
__END_DECLS

#endif
