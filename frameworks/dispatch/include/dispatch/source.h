// A source runs a handler on a queue when something has happened. Events that arrive before the
// handler has its turn are merged. A new source does nothing until it is resumed or activated.
#ifndef ORCHARD_DISPATCH_SOURCE_H
#define ORCHARD_DISPATCH_SOURCE_H

#include <dispatch/queue.h>
#include <signal.h>

// A signal source needs a handler of Dispatch's, which setting the signal's action would replace.
// So these two lead to functions that keep it, and that otherwise only call the C library's.
#pragma redefine_extname signal orchard_signal
#pragma redefine_extname sigaction orchard_sigaction

DISPATCH_DECL(dispatch_source);
typedef const struct dispatch_source_type_s *dispatch_source_type_t;

#define DISPATCH_SOURCE_TYPE_DECL(name)                                                            \
  DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_##name                 \
  DISPATCH_SYMBOL(dispatch_source_type_##name)
DISPATCH_SOURCE_TYPE_DECL(data_add);
DISPATCH_SOURCE_TYPE_DECL(data_or);
DISPATCH_SOURCE_TYPE_DECL(data_replace);
DISPATCH_SOURCE_TYPE_DECL(read);
DISPATCH_SOURCE_TYPE_DECL(signal);
DISPATCH_SOURCE_TYPE_DECL(timer);
DISPATCH_SOURCE_TYPE_DECL(vnode);
DISPATCH_SOURCE_TYPE_DECL(write);
#define DISPATCH_SOURCE_TYPE_DATA_ADD (&_dispatch_source_type_data_add)
#define DISPATCH_SOURCE_TYPE_DATA_OR (&_dispatch_source_type_data_or)
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE (&_dispatch_source_type_data_replace)
#define DISPATCH_SOURCE_TYPE_READ (&_dispatch_source_type_read)
#define DISPATCH_SOURCE_TYPE_SIGNAL (&_dispatch_source_type_signal)
#define DISPATCH_SOURCE_TYPE_TIMER (&_dispatch_source_type_timer)
#define DISPATCH_SOURCE_TYPE_VNODE (&_dispatch_source_type_vnode)
#define DISPATCH_SOURCE_TYPE_WRITE (&_dispatch_source_type_write)

typedef unsigned long dispatch_source_timer_flags_t;
#define DISPATCH_TIMER_STRICT 0x1

typedef unsigned long dispatch_source_vnode_flags_t;
#define DISPATCH_VNODE_DELETE 0x1
#define DISPATCH_VNODE_WRITE 0x2
#define DISPATCH_VNODE_EXTEND 0x4
#define DISPATCH_VNODE_ATTRIB 0x8
#define DISPATCH_VNODE_LINK 0x10
#define DISPATCH_VNODE_RENAME 0x20
#define DISPATCH_VNODE_REVOKE 0x40

DISPATCH_ASSUME_NONNULL_BEGIN

// `handle` is a file descriptor or a signal's number, for the types that need one.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_source_t dispatch_source_create(
    dispatch_source_type_t type, uintptr_t handle, uintptr_t mask, dispatch_queue_t _Nullable queue)
    DISPATCH_SYMBOL(dispatch_source_create);

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_source_set_event_handler(dispatch_source_t source,
                                                       dispatch_block_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_event_handler);
DISPATCH_EXPORT void dispatch_source_set_cancel_handler(dispatch_source_t source,
                                                        dispatch_block_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_cancel_handler);
DISPATCH_EXPORT void dispatch_source_set_registration_handler(dispatch_source_t source,
                                                              dispatch_block_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_registration_handler);
#endif
// These handlers receive the source's context.
DISPATCH_EXPORT void dispatch_source_set_event_handler_f(dispatch_source_t source,
                                                         dispatch_function_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_event_handler_f);
DISPATCH_EXPORT void dispatch_source_set_cancel_handler_f(dispatch_source_t source,
                                                          dispatch_function_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_cancel_handler_f);
DISPATCH_EXPORT void
dispatch_source_set_registration_handler_f(dispatch_source_t source,
                                           dispatch_function_t _Nullable handler)
    DISPATCH_SYMBOL(dispatch_source_set_registration_handler_f);

DISPATCH_EXPORT void dispatch_source_cancel(dispatch_source_t source)
    DISPATCH_SYMBOL(dispatch_source_cancel);
DISPATCH_EXPORT intptr_t dispatch_source_testcancel(dispatch_source_t source)
    DISPATCH_SYMBOL(dispatch_source_testcancel);
DISPATCH_EXPORT uintptr_t dispatch_source_get_handle(dispatch_source_t source)
    DISPATCH_SYMBOL(dispatch_source_get_handle);
DISPATCH_EXPORT uintptr_t dispatch_source_get_mask(dispatch_source_t source)
    DISPATCH_SYMBOL(dispatch_source_get_mask);
// In the event handler: the merged value, a count of firings or signals, or a count of bytes.
DISPATCH_EXPORT uintptr_t dispatch_source_get_data(dispatch_source_t source)
    DISPATCH_SYMBOL(dispatch_source_get_data);
DISPATCH_EXPORT void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value)
    DISPATCH_SYMBOL(dispatch_source_merge_data);
// An interval of DISPATCH_TIME_FOREVER fires once.
DISPATCH_EXPORT void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                                               uint64_t interval, uint64_t leeway)
    DISPATCH_SYMBOL(dispatch_source_set_timer);

DISPATCH_ASSUME_NONNULL_END

#endif
