#include <pthread.h>
#include <unistd.h>

int pthread_main_np(void) { return gettid() == getpid(); }
