// glibc's <pthread.h>, with what Darwin adds to it.
#ifndef ORCHARD_DARWIN_PTHREAD_H
#define ORCHARD_DARWIN_PTHREAD_H

#include_next <pthread.h>

__BEGIN_DECLS
// Nonzero on the process's first thread.
__attribute__((visibility("default"))) int pthread_main_np(void);
__END_DECLS

#endif
