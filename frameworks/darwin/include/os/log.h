// Logging by subsystem and level. Linux has no unified log, so each message is a line on standard
// error, as in Xcode's console.
#ifndef ORCHARD_DARWIN_OS_LOG_H
#define ORCHARD_DARWIN_OS_LOG_H

#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>
#ifdef __OBJC__
#include <objc/NSObject.h>
#endif

__BEGIN_DECLS

#ifdef __OBJC__
@protocol OS_os_log <NSObject>
@end
typedef NSObject<OS_os_log> *os_log_t;
#define ORCHARD_LOG_RETAINED __attribute__((ns_returns_retained))
#else
typedef struct os_log_s *os_log_t;
#define ORCHARD_LOG_RETAINED
#endif

typedef uint8_t os_log_type_t;
enum {
  OS_LOG_TYPE_DEFAULT = 0,
  OS_LOG_TYPE_INFO = 1,
  OS_LOG_TYPE_DEBUG = 2,
  OS_LOG_TYPE_ERROR = 16,
  OS_LOG_TYPE_FAULT = 17,
};

OS_EXPORT os_log_t os_log_create(const char *subsystem, const char *category) ORCHARD_LOG_RETAINED;
OS_EXPORT bool os_log_type_enabled(os_log_t log, os_log_type_t type);
OS_EXPORT os_log_t orchard_os_log_shared(bool isEnabled);
OS_EXPORT void orchard_os_log(os_log_t log, const char *format, ...)
    __attribute__((format(os_log, 2, 3)));

#define OS_LOG_DEFAULT orchard_os_log_shared(true)
#define OS_LOG_DISABLED orchard_os_log_shared(false)

#define os_log_with_type(log, type, ...) ((void)(type), orchard_os_log(log, __VA_ARGS__))
#define os_log(log, ...) orchard_os_log(log, __VA_ARGS__)
#define os_log_info(log, ...) orchard_os_log(log, __VA_ARGS__)
#define os_log_debug(log, ...) orchard_os_log(log, __VA_ARGS__)
#define os_log_error(log, ...) orchard_os_log(log, __VA_ARGS__)
#define os_log_fault(log, ...) orchard_os_log(log, __VA_ARGS__)
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

__END_DECLS

#endif
