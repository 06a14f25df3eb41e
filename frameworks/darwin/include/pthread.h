// glibc's <pthread.h>, with what Darwin adds to it.
#include_next <pthread.h>

#ifndef ORCHARD_DARWIN_PTHREAD_H
#define ORCHARD_DARWIN_PTHREAD_H

__BEGIN_DECLS
// Nonzero on the process's first thread.
__attribute__((visibility("default"))) int pthread_main_np(void);

// The kernel's number for a thread. 0 stands for the calling one.
int pthread_threadid_np(pthread_t, __uint64_t *) ORCHARD_DARWIN(pthread_threadid_np);

// A stack grows down from this address.
void *pthread_get_stackaddr_np(pthread_t) ORCHARD_DARWIN(pthread_get_stackaddr_np);
size_t pthread_get_stacksize_np(pthread_t) ORCHARD_DARWIN(pthread_get_stacksize_np);

#ifndef __USE_GNU
int pthread_getname_np(pthread_t, char *, size_t) __THROW;
int pthread_setname_np(pthread_t, const char *) __THROW;
#endif
#ifdef __clang__
// Darwin's form names the calling thread. Linux keeps the first 15 bytes.
__attribute__((overloadable)) int pthread_setname_np(const char *)
    ORCHARD_DARWIN(pthread_setname_np);
#endif
__END_DECLS

#endif
