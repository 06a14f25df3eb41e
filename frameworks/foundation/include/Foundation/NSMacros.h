// The macros that headers written for Foundation declare themselves with.
#ifndef ORCHARD_FOUNDATION_NSMACROS_H
#define ORCHARD_FOUNDATION_NSMACROS_H

#include <AvailabilityMacros.h>
#include <objc/NSObjCRuntime.h>
#include <os/availability.h>
#include <sys/cdefs.h>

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
#define ORCHARD_NAMED_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)
#define ORCHARD_ANONYMOUS_ERROR_ENUM(domain) NS_ENUM(NSInteger)
#define NS_ERROR_ENUM(...)                                                                         \
  ORCHARD_THIRD(__VA_ARGS__, ORCHARD_NAMED_ERROR_ENUM, ORCHARD_ANONYMOUS_ERROR_ENUM, )(__VA_ARGS__)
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
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#define NS_NO_TAIL_CALL __attribute__((not_tail_called))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_BLOCKS_AVAILABLE 1
#define NS_NONATOMIC_IPHONEONLY NS_NONATOMIC_IOSONLY
#define NS_UNICHAR_IS_EIGHT_BIT 0

// Releases of Apple's systems, and Swift, mean nothing here.
#define NS_AVAILABLE(...)
#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_IPHONE(...)
#define NS_AVAILABLE_MAC(...)
#define NS_CALENDAR_DEPRECATED(...)
#define NS_CALENDAR_DEPRECATED_MAC(...)
#define NS_CALENDAR_ENUM_DEPRECATED(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_AVAILABLE_MAC(...)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_IPHONE(...)
#define NS_DEPRECATED_MAC(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_ENUM_AVAILABLE(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_AVAILABLE_MAC(...)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)
#define NS_REFINED_FOR_SWIFT
#define NS_REFINED_FOR_SWIFT_ASYNC(...)
#define NS_STRING_ENUM
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_NOTHROW
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(...)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(...)
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_MAIN_ACTOR
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONISOLATED_UNSAFE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_SENDING
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM

// Releases of Foundation, to compare with NSFoundationVersionNumber.
#define NSFoundationVersionNumber10_0 397.40
#define NSFoundationVersionNumber10_1 425.00
#define NSFoundationVersionNumber10_2 462.00
#define NSFoundationVersionNumber10_3 500.00
#define NSFoundationVersionNumber10_4 567.00
#define NSFoundationVersionNumber10_5 677.00
#define NSFoundationVersionNumber10_6 751.00
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056
#define NSFoundationVersionNumber10_9_2 1056.13
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_10_3 1153.20
#define NSFoundationVersionNumber10_10_Max 1199
#define NSFoundationVersionNumber10_11 1252
#define NSFoundationVersionNumber10_11_4 1258
#define NSFoundationVersionNumber10_11_Max 1299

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
