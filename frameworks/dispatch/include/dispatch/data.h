// Immutable bytes, in one or more regions of memory, that are joined and cut without copying.
#ifndef ORCHARD_DISPATCH_DATA_H
#define ORCHARD_DISPATCH_DATA_H

#include <dispatch/queue.h>

DISPATCH_DECL(dispatch_data);

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT dispatch_data_t dispatch_data_get_empty_np(void)
    DISPATCH_SYMBOL(dispatch_data_get_empty_np);
#define dispatch_data_empty dispatch_data_get_empty_np()

DISPATCH_EXPORT size_t dispatch_data_get_size(dispatch_data_t data)
    DISPATCH_SYMBOL(dispatch_data_get_size);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_concat(
    dispatch_data_t first, dispatch_data_t second) DISPATCH_SYMBOL(dispatch_data_create_concat);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length)
    DISPATCH_SYMBOL(dispatch_data_create_subrange);
// The same bytes in one region, which lasts as long as the result.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_map(
    dispatch_data_t data, const void *_Nullable *_Nullable buffer, size_t *_Nullable size)
    DISPATCH_SYMBOL(dispatch_data_create_map);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_copy_region(dispatch_data_t data, size_t location, size_t *offset)
    DISPATCH_SYMBOL(dispatch_data_copy_region);

#ifdef __BLOCKS__
DISPATCH_EXPORT const
    dispatch_block_t _dispatch_data_destructor_free DISPATCH_SYMBOL(dispatch_data_destructor_free);
DISPATCH_EXPORT const dispatch_block_t _dispatch_data_destructor_munmap
    DISPATCH_SYMBOL(dispatch_data_destructor_munmap);
#define DISPATCH_DATA_DESTRUCTOR_DEFAULT NULL // the bytes are copied
#define DISPATCH_DATA_DESTRUCTOR_FREE (_dispatch_data_destructor_free)
#define DISPATCH_DATA_DESTRUCTOR_MUNMAP (_dispatch_data_destructor_munmap)

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t
dispatch_data_create(const void *buffer, size_t size, dispatch_queue_t _Nullable queue,
                     dispatch_block_t _Nullable destructor) DISPATCH_SYMBOL(dispatch_data_create);

typedef bool (^dispatch_data_applier_t)(dispatch_data_t region, size_t offset, const void *buffer,
                                        size_t size);
DISPATCH_EXPORT bool dispatch_data_apply(dispatch_data_t data,
                                         DISPATCH_NOESCAPE dispatch_data_applier_t applier)
    DISPATCH_SYMBOL(dispatch_data_apply);
#endif

DISPATCH_ASSUME_NONNULL_END

#endif
