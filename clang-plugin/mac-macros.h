#pragma clang system_header
// The macros that clang predefines for a Mac and that Objective-C relies on. orchard-clang names
// this file in -imacros, and the plugin has a copy for plain clang. __APPLE__ is left out: code
// takes it to mean Mach-O and Darwin's system calls.
#ifndef ORCHARD_MAC_MACROS_H
#define ORCHARD_MAC_MACROS_H

#ifndef __nullable
#define __nullable _Nullable
#endif
#ifndef __null_unspecified
#define __null_unspecified _Null_unspecified
#endif

// glibc has a __nonnull of its own, an attribute that it writes as __nonnull((1, 2)). Both uses
// become _Nonnull, which is a macro only before a parenthesis. Before two it is glibc's attribute.
// Before one, as in `id __nonnull (^block)(void)`, it stays the keyword.
#if !defined(__nonnull) && !defined(_Nonnull)
#define __nonnull _Nonnull
#define _Nonnull(...)                                                                              \
  __orchard_choose(__orchard_probe __orchard_first(__VA_ARGS__, ), __orchard_keyword)(__VA_ARGS__)
// This expands only before the second parenthesis. Its commas then put the attribute second.
#define __orchard_probe(...) , __orchard_attribute,
#define __orchard_attribute(positions) __attribute__((__nonnull__ positions))
#define __orchard_keyword(...) _Nonnull __orchard_not_a_call(__VA_ARGS__)
#define __orchard_not_a_call
#define __orchard_first(first, ...) first
#define __orchard_second(first, second, ...) second
// Each level has the preprocessor scan the arguments once more.
#define __orchard_choose(...) __orchard_rescan(__VA_ARGS__)
#define __orchard_rescan(...) __orchard_second(__VA_ARGS__, )
#endif

// <TargetConditionals.h> has the rest, and agrees with these.
#if defined(__OBJC__) && !defined(TARGET_OS_MAC) && !defined(TARGET_OS_OSX) &&                     \
    !defined(TARGET_OS_IPHONE) && !defined(TARGET_OS_IOS)
#define TARGET_OS_MAC 1
#define TARGET_OS_OSX 1
#define TARGET_OS_IPHONE 0
#define TARGET_OS_IOS 0
#define TARGET_OS_MACCATALYST 0
#define TARGET_OS_SIMULATOR 0
#define TARGET_OS_TV 0
#define TARGET_OS_VISION 0
#define TARGET_OS_WATCH 0
#define TARGET_IPHONE_SIMULATOR 0
#endif

// For Linux, clang defines `linux` and `unix` as 1. On a Mac they are ordinary names, which a
// variable or a method may have. Defined as themselves, they serve for that and for #ifdef too.
#if defined(__OBJC__) && defined(linux) && defined(unix)
#undef linux
#undef unix
#define linux linux
#define unix unix
#endif

#endif
