// The macros that Objective-C headers declare themselves with.
#ifndef ORCHARD_OBJC_API_H
#define ORCHARD_OBJC_API_H

#ifndef __has_feature
#define __has_feature(x) 0
#endif

// GCC compiles these headers as C and C++, and has no nullability qualifiers.
#if !__has_feature(nullability)
#define _Nullable
#define _Nonnull
#define _Null_unspecified
#endif

// On a Mac, C and C++ accept the ownership qualifiers too, so that they can share a header with
// Objective-C. They mean nothing there.
#if !defined(__OBJC__) && !defined(__unsafe_unretained)
#define __unsafe_unretained
#endif
#if !defined(__OBJC__) && !defined(__strong)
#define __strong
#endif
#if !defined(__OBJC__) && !defined(__weak)
#define __weak
#endif

#define OBJC_API_VERSION 2
#define OBJC_NO_GC 1
#define OBJC_NO_GC_API 1

#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif
#define OBJC_VISIBLE __attribute__((visibility("default")))
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#define OBJC_IMPORT extern
#define OBJC_INLINE __inline
#define ORCHARD_INLINE static __inline __attribute__((__unused__))
#define OBJC_NORETURN __attribute__((noreturn))
#define OBJC_COLD __attribute__((cold))
#define OBJC_UNAVAILABLE(message) __attribute__((unavailable(message)))
#define OBJC_DEPRECATED(message) __attribute__((deprecated(message)))

// Releases of Apple's systems, and Swift, mean nothing here.
#define OBJC_AVAILABLE(...)
#define OBJC_SWIFT_UNAVAILABLE(message)
#define OBJC_REFINED_FOR_SWIFT
#define OBJC_GC_UNAVAILABLE

#ifdef __clang__
#define OBJC_NOESCAPE __attribute__((noescape))
#define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#else
#define OBJC_NOESCAPE
#define OBJC_NOT_TAIL_CALLED
#endif

#ifdef __OBJC__
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define OBJC_UNRETAINED __unsafe_unretained
#define OBJC_ISA_AVAILABILITY OBJC_DEPRECATED("the isa is packed: use object_getClass")
#else
#define OBJC_ROOT_CLASS
#define OBJC_RETURNS_RETAINED
#define OBJC_UNRETAINED
#define OBJC_ISA_AVAILABILITY
#endif

#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE OBJC_UNAVAILABLE("not available under automatic reference counting")
#else
#define OBJC_ARC_UNAVAILABLE
#endif

// For `typedef OBJC_ENUM(type, name) { ... };`
#define OBJC_ENUM(type, name)                                                                      \
  type name;                                                                                       \
  enum
#define OBJC_OPTIONS(type, name) OBJC_ENUM(type, name)

#endif
