// glibc's <sys/cdefs.h>, with the attribute macros that Darwin's has. Every header of libc includes
// it, on both systems.
//
// A few of Linux's and glibc's headers have a field called __unused or __used. Each has a header
// of the same name here, which hides the macro from it.
#include_next <sys/cdefs.h>

#ifndef ORCHARD_DARWIN_SYS_CDEFS_H
#define ORCHARD_DARWIN_SYS_CDEFS_H

// Apple's name for AArch64, where no struct is returned through the _stret functions.
#if defined(__aarch64__) && !defined(__arm64__)
#define __arm64__ 1
#endif

#ifndef __abortlike
#define __abortlike __attribute__((__noreturn__, __cold__))
#endif
#ifndef __dead2
#define __dead2 __attribute__((__noreturn__))
#endif
#ifndef __deprecated
#define __deprecated __attribute__((__deprecated__))
#endif
#ifndef __deprecated_enum_msg
#define __deprecated_enum_msg(message) __attribute__((__deprecated__(message)))
#endif
#ifndef __deprecated_msg
#define __deprecated_msg(message) __attribute__((__deprecated__(message)))
#endif
#ifndef __disable_tail_calls
#define __disable_tail_calls __attribute__((__disable_tail_calls__))
#endif
#ifndef __not_tail_called
#define __not_tail_called __attribute__((__not_tail_called__))
#endif
#ifndef __printf0like
#define __printf0like(index, first) __attribute__((__format__(__printf__, index, first)))
#endif
#ifndef __printflike
#define __printflike(index, first) __attribute__((__format__(__printf__, index, first)))
#endif
#ifndef __pure2
#define __pure2 __attribute__((__const__))
#endif
#ifndef __result_use_check
#define __result_use_check __attribute__((__warn_unused_result__))
#endif
#ifndef __scanflike
#define __scanflike(index, first) __attribute__((__format__(__scanf__, index, first)))
#endif
#ifndef __unavailable
#define __unavailable __attribute__((__unavailable__))
#endif
#ifndef __unused
#define __unused __attribute__((__unused__))
#endif
#ifndef __used
#define __used __attribute__((__used__))
#endif

#define __swift_unavailable(message)

// Gives a function of Darwin's libc a symbol of its own, so that it cannot collide with one of
// glibc or libbsd that has the same name.
#define ORCHARD_DARWIN(name) __asm__("orchard_" #name) __attribute__((__visibility__("default")))

#endif
