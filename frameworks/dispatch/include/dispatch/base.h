// The macros and the types that Dispatch's headers declare themselves with.
#ifndef ORCHARD_DISPATCH_BASE_H
#define ORCHARD_DISPATCH_BASE_H

#include <TargetConditionals.h>
#include <objc/objc-api.h>
#include <os/availability.h>
#include <os/base.h>
#include <os/object.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DISPATCH_API_VERSION 20181008

// In object files each name starts with "orchard_". A process can then also load libdispatch, whose
// objects are laid out differently, and neither library receives the other's calls.
#define DISPATCH_SYMBOL(name) __asm__("orchard_" #name)

#define DISPATCH_EXPORT OBJC_EXPORT
#define DISPATCH_INLINE static __inline__
#define DISPATCH_ALWAYS_INLINE __attribute__((always_inline))
#define DISPATCH_NOESCAPE OBJC_NOESCAPE
#define DISPATCH_NORETURN OBJC_NORETURN
#define DISPATCH_NOTHROW __attribute__((nothrow))
#define DISPATCH_RETURNS_RETAINED OS_OBJECT_RETURNS_RETAINED
#define DISPATCH_EXPECT(value, expected) __builtin_expect((value), (expected))

#ifdef __clang__
#define DISPATCH_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define DISPATCH_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#else
#define DISPATCH_ASSUME_NONNULL_BEGIN
#define DISPATCH_ASSUME_NONNULL_END
#endif

#if OS_OBJECT_USE_OBJC
OS_OBJECT_DECL(dispatch_object);
#define DISPATCH_DECL(name) OS_OBJECT_DECL_SUBCLASS(name, dispatch_object)
#define DISPATCH_DECL_SUBCLASS(name, base) OS_OBJECT_DECL_SUBCLASS(name, base)
#else
typedef void *dispatch_object_t;
#define DISPATCH_DECL(name) typedef struct name##_s *name##_t
#define DISPATCH_DECL_SUBCLASS(name, base) typedef base##_t name##_t
#endif
#define DISPATCH_GLOBAL_OBJECT(type, object) ((OS_OBJECT_BRIDGE type) & (object))

DISPATCH_DECL(dispatch_queue);

typedef void (*dispatch_function_t)(void *_Nullable);
#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
#endif

#endif
