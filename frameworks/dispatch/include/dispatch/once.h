// Running something once. The predicate starts as 0 and ends as -1, so every call but the first
// costs a load and a comparison, in the caller.
#ifndef ORCHARD_DISPATCH_ONCE_H
#define ORCHARD_DISPATCH_ONCE_H

#include <dispatch/base.h>

typedef intptr_t dispatch_once_t;

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT void dispatch_once_f(dispatch_once_t *predicate, void *_Nullable context,
                                     dispatch_function_t function) DISPATCH_SYMBOL(dispatch_once_f);

DISPATCH_INLINE DISPATCH_ALWAYS_INLINE void _dispatch_once_f(dispatch_once_t *predicate,
                                                             void *_Nullable context,
                                                             dispatch_function_t function) {
  if (DISPATCH_EXPECT(__atomic_load_n(predicate, __ATOMIC_ACQUIRE), -1) != -1)
    dispatch_once_f(predicate, context, function);
}
#define dispatch_once_f _dispatch_once_f

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_once(dispatch_once_t *predicate,
                                   DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_SYMBOL(dispatch_once);

DISPATCH_INLINE DISPATCH_ALWAYS_INLINE void
_dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) {
  if (DISPATCH_EXPECT(__atomic_load_n(predicate, __ATOMIC_ACQUIRE), -1) != -1)
    dispatch_once(predicate, block);
}
#define dispatch_once _dispatch_once
#endif

DISPATCH_ASSUME_NONNULL_END

#endif
