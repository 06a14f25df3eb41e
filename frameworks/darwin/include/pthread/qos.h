// Setting a thread's quality of service.
#ifndef ORCHARD_DARWIN_PTHREAD_QOS_H
#define ORCHARD_DARWIN_PTHREAD_QOS_H

#include <sys/qos.h>

__BEGIN_DECLS
// Returns 0, or EINVAL for an unknown class or a priority outside QOS_MIN_RELATIVE_PRIORITY...0.
__attribute__((visibility("default"))) int pthread_set_qos_class_self_np(qos_class_t qos_class,
                                                                         int relative_priority);
__END_DECLS

#endif
