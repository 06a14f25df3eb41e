// Types that are Objective-C objects to Objective-C, so that ARC manages them, and opaque pointers
// to C. Compile with -DOS_OBJECT_USE_OBJC=0 to have the pointers in Objective-C too.
#ifndef ORCHARD_OS_OBJECT_H
#define ORCHARD_OS_OBJECT_H

#if defined(__OBJC__)
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1
#else
#define OS_OBJECT_HAVE_OBJC_SUPPORT 0
#undef OS_OBJECT_USE_OBJC
#endif
#ifndef OS_OBJECT_USE_OBJC
#define OS_OBJECT_USE_OBJC OS_OBJECT_HAVE_OBJC_SUPPORT
#endif

#if OS_OBJECT_USE_OBJC
#include <objc/NSObject.h>

// clang-format off
#define OS_OBJECT_CLASS(name) OS_##name
#define OS_OBJECT_DECL_IMPL(name, adopted)                                                         \
  @protocol OS_##name <adopted>                                                                    \
  @end                                                                                             \
  typedef NSObject<OS_##name> *__attribute__((objc_independent_class)) name##_t
// clang-format on
#define OS_OBJECT_DECL(name) OS_OBJECT_DECL_IMPL(name, NSObject)
#define OS_OBJECT_DECL_SUBCLASS(name, super) OS_OBJECT_DECL_IMPL(name, OS_##super)
#define OS_OBJECT_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define OS_OBJECT_CONSUMED __attribute__((ns_consumed))
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 1
#if __has_feature(objc_arc)
#define OS_OBJECT_BRIDGE __bridge
#else
#define OS_OBJECT_BRIDGE
#endif
#else
#define OS_OBJECT_RETURNS_RETAINED
#define OS_OBJECT_CONSUMED
#define OS_OBJECT_BRIDGE
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 0
#endif

#endif
