// The macros that headers written for Foundation declare themselves with.
#ifndef ORCHARD_FOUNDATION_NSMACROS_H
#define ORCHARD_FOUNDATION_NSMACROS_H

#include <objc/NSObjCRuntime.h>

#define FOUNDATION_EXTERN OBJC_EXTERN
#define FOUNDATION_EXPORT OBJC_EXPORT
#define FOUNDATION_IMPORT OBJC_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define NS_INLINE static __inline__ __attribute__((always_inline, unused))

// Both `typedef NS_ENUM(type, Name) { ... };` and `NS_ENUM(type) { ... };` work. The typedef form
// names the enum before it defines it, which clang allows only as an extension.
#define ORCHARD_THIRD(first, second, third, ...) third
#define ORCHARD_ANONYMOUS_ENUM(attributes, type) enum attributes : type
#define ORCHARD_NAMED_ENUM(attributes, type, name)                                                 \
  _Pragma("clang diagnostic push")                                                                 \
      _Pragma("clang diagnostic ignored \"-Welaborated-enum-base\"") enum attributes name          \
      : type name;                                                                                 \
  _Pragma("clang diagnostic pop") enum name : type
#define ORCHARD_ENUM(attributes, ...)                                                              \
  ORCHARD_THIRD(__VA_ARGS__, ORCHARD_NAMED_ENUM, ORCHARD_ANONYMOUS_ENUM, )                         \
  (__attribute__(attributes), __VA_ARGS__)

#define NS_ENUM(...) ORCHARD_ENUM((enum_extensibility(open)), __VA_ARGS__)
#define NS_CLOSED_ENUM(type, name) ORCHARD_ENUM((enum_extensibility(closed)), type, name)
#define NS_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)
#ifdef __cplusplus // where `a | b` does not convert back to the enum
#define NS_OPTIONS(type, name)                                                                     \
  type name;                                                                                       \
  enum : name
#else
#define NS_OPTIONS(type, name) ORCHARD_ENUM((flag_enum, enum_extensibility(open)), type, name)
#endif

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE OBJC_ARC_UNAVAILABLE
#define NS_CONSUMED __attribute__((ns_consumed))
#define NS_FORMAT_ARGUMENT(index) __attribute__((format_arg(index)))
#define NS_FORMAT_FUNCTION(index, first) __attribute__((format(__NSString__, index, first)))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION                                               \
  __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_ROOT_CLASS __attribute__((objc_root_class))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_NONATOMIC_IOSONLY atomic

#define DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define DEPRECATED_MSG_ATTRIBUTE(message) __attribute__((deprecated(message)))
#define UNAVAILABLE_ATTRIBUTE __attribute__((unavailable))
#ifndef __deprecated
#define __deprecated DEPRECATED_ATTRIBUTE
#define __deprecated_msg(message) DEPRECATED_MSG_ATTRIBUTE(message)
#endif
#ifndef __unused
#define __unused __attribute__((unused))
#endif

// Releases of Apple's systems, and Swift, mean nothing here.
#define API_AVAILABLE(...)
#define API_DEPRECATED(...)
#define API_DEPRECATED_WITH_REPLACEMENT(...)
#define API_UNAVAILABLE(...)
#define NS_AVAILABLE(...)
#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_MAC(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_MAC(...)
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_STRING_ENUM
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

// Each operand is evaluated once. The counter keeps the names of nested uses apart.
#define ORCHARD_PICK_NUMBERED(a, b, ifLess, otherwise, n)                                          \
  __extension__({                                                                                  \
    __typeof__(a) orchard_a##n = (a);                                                              \
    __typeof__(b) orchard_b##n = (b);                                                              \
    orchard_a##n < orchard_b##n ? ifLess##n : otherwise##n;                                        \
  })
#define ORCHARD_PICK(a, b, ifLess, otherwise, n) ORCHARD_PICK_NUMBERED(a, b, ifLess, otherwise, n)
#ifndef MIN
#define MIN(a, b) ORCHARD_PICK(a, b, orchard_a, orchard_b, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) ORCHARD_PICK(a, b, orchard_b, orchard_a, __COUNTER__)
#endif
#ifndef ABS
#define ABS(a)                                                                                     \
  __extension__({                                                                                  \
    __typeof__(a) orchard_signed = (a);                                                            \
    orchard_signed < 0 ? -orchard_signed : orchard_signed;                                         \
  })
#endif

#endif
