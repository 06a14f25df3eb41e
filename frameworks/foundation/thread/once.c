// Foundation exports dispatch_once and dispatch_once_f under their plain names, which are the ones
// that objects compiled with Orchard 0.1 ask for. A library that wanted libdispatch's may get these
// instead, and cannot tell: both leave -1 in the predicate.
#include <dispatch/once.h>

#define PLAIN_NAME(name) __asm__(#name) __attribute__((weak, visibility("default")))

void plainOnce(dispatch_once_t *predicate, dispatch_block_t block) PLAIN_NAME(dispatch_once);
void plainOnceWithFunction(dispatch_once_t *predicate, void *context, dispatch_function_t function)
    PLAIN_NAME(dispatch_once_f);

void plainOnce(dispatch_once_t *predicate, dispatch_block_t block) {
  dispatch_once(predicate, block);
}

void plainOnceWithFunction(dispatch_once_t *predicate, void *context,
                           dispatch_function_t function) {
  dispatch_once_f(predicate, context, function);
}
