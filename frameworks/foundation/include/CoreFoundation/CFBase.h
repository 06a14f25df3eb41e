// What all of Core Foundation shares. Every CFTypeRef is an Objective-C object, so a cast is all
// that bridging takes. A function with Create or Copy in its name gives a reference that the caller
// must release.
#ifndef ORCHARD_COREFOUNDATION_CFBASE_H
#define ORCHARD_COREFOUNDATION_CFBASE_H

#include <Block.h>
#include <MacTypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define CF_EXTERN_C_BEGIN extern "C" {
#define CF_EXTERN_C_END }
#define CF_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define CF_EXTERN_C_BEGIN
#define CF_EXTERN_C_END
#define CF_EXPORT extern __attribute__((visibility("default")))
#endif
#define CF_INLINE static __inline__ __attribute__((always_inline, unused))

// Between these two, ARC takes the owner of a result from the function's name.
#define CF_IMPLICIT_BRIDGING_ENABLED _Pragma("clang arc_cf_code_audited begin")
#define CF_IMPLICIT_BRIDGING_DISABLED _Pragma("clang arc_cf_code_audited end")
#define CF_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")

#define CF_BRIDGED_TYPE(type) __attribute__((objc_bridge(type)))
#define CF_BRIDGED_MUTABLE_TYPE(type) __attribute__((objc_bridge_mutable(type)))
#define CF_RELATED_TYPE(type, to, from) __attribute__((objc_bridge_related(type, to, from)))
#define CF_CONSUMED __attribute__((cf_consumed))
#define CF_RELEASES_ARGUMENT __attribute__((cf_consumed))
#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_FORMAT_FUNCTION(index, first) __attribute__((format(CFString, index, first)))
#define CF_FORMAT_ARGUMENT(index) __attribute__((format_arg(index)))
#define CF_NOESCAPE __attribute__((noescape))
#define CF_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#if __has_feature(objc_arc)
#define CF_AUTOMATED_REFCOUNT_UNAVAILABLE __attribute__((unavailable("not available under ARC")))
#else
#define CF_AUTOMATED_REFCOUNT_UNAVAILABLE
#endif

// Releases of Apple's systems, and Swift, mean nothing here.
#define CF_AVAILABLE(...)
#define CF_AVAILABLE_IOS(...)
#define CF_AVAILABLE_MAC(...)
#define CF_DEPRECATED(...)
#define CF_DEPRECATED_IOS(...)
#define CF_DEPRECATED_MAC(...)
#define CF_ENUM_AVAILABLE(...)
#define CF_ENUM_DEPRECATED(...)
#define CF_EXTENSIBLE_STRING_ENUM
#define CF_REFINED_FOR_SWIFT
#define CF_STRING_ENUM
#define CF_SWIFT_NAME(...)
#define CF_SWIFT_UNAVAILABLE(...)
#define CF_TYPED_ENUM
#define CF_TYPED_EXTENSIBLE_ENUM

// Both `typedef CF_ENUM(type, Name) { ... };` and `CF_ENUM(type) { ... };` work. The typedef form
// names the enum before it defines it, which clang allows only as an extension.
#define ORCHARD_CF_THIRD(first, second, third, ...) third
#define ORCHARD_CF_ANONYMOUS_ENUM(type) enum : type
#define ORCHARD_CF_NAMED_ENUM(type, name)                                                          \
  _Pragma("clang diagnostic push")                                                                 \
      _Pragma("clang diagnostic ignored \"-Welaborated-enum-base\"") enum name : type name;        \
  _Pragma("clang diagnostic pop") enum name : type
#define CF_ENUM(...)                                                                               \
  ORCHARD_CF_THIRD(__VA_ARGS__, ORCHARD_CF_NAMED_ENUM, ORCHARD_CF_ANONYMOUS_ENUM, )(__VA_ARGS__)
#define CF_CLOSED_ENUM(type, name) CF_ENUM(type, name)
#define CF_OPTIONS(type, name)                                                                     \
  type name;                                                                                       \
  enum : name

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

typedef unsigned long CFTypeID, CFOptionFlags, CFHashCode;
typedef long CFIndex;

#ifdef __OBJC__
@class NSArray, NSCharacterSet, NSData, NSDate, NSDictionary, NSError, NSMutableArray,
    NSMutableCharacterSet, NSMutableData, NSMutableDictionary, NSMutableSet, NSMutableString,
    NSNull, NSNumber, NSSet, NSString;
#endif

typedef const CF_BRIDGED_TYPE(id) void *CFTypeRef;
typedef CF_BRIDGED_TYPE(id) CFTypeRef CFPropertyListRef;
typedef const struct CF_BRIDGED_TYPE(NSString) __CFString *CFStringRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableString) __CFString *CFMutableStringRef;
typedef const struct CF_BRIDGED_TYPE(NSNull) __CFNull *CFNullRef;
typedef const struct CF_BRIDGED_TYPE(id) __CFAllocator *CFAllocatorRef;

typedef CF_ENUM(CFIndex, CFComparisonResult) {
  kCFCompareLessThan = -1,
  kCFCompareEqualTo,
  kCFCompareGreaterThan,
};
typedef CFComparisonResult (*CFComparatorFunction)(const void *val1, const void *val2,
                                                   void *context);

enum : CFIndex { kCFNotFound = -1 };

typedef struct {
  CFIndex location;
  CFIndex length;
} CFRange;

CF_INLINE CFRange CFRangeMake(CFIndex loc, CFIndex len) {
  CFRange range = {loc, len};
  return range;
}

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT const CFNullRef kCFNull;
CF_EXPORT CFTypeID CFNullGetTypeID(void);

// Objects always come from malloc. An allocator matters where a function takes over a buffer:
// kCFAllocatorNull then leaves it alone, and any other frees it.
CF_EXPORT const CFAllocatorRef kCFAllocatorDefault;
CF_EXPORT const CFAllocatorRef kCFAllocatorSystemDefault;
CF_EXPORT const CFAllocatorRef kCFAllocatorMalloc;
CF_EXPORT const CFAllocatorRef kCFAllocatorMallocZone;
CF_EXPORT const CFAllocatorRef kCFAllocatorNull;
CF_EXPORT CFTypeID CFAllocatorGetTypeID(void);
CF_EXPORT CFAllocatorRef CFAllocatorGetDefault(void);
CF_EXPORT void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint);
CF_EXPORT void *CFAllocatorReallocate(CFAllocatorRef allocator, void *ptr, CFIndex newsize,
                                      CFOptionFlags hint);
CF_EXPORT void CFAllocatorDeallocate(CFAllocatorRef allocator, void *ptr);

CF_EXPORT CFTypeID CFGetTypeID(CFTypeRef cf);
CF_EXPORT CFStringRef CFCopyTypeIDDescription(CFTypeID type_id);
CF_EXPORT CFIndex CFGetRetainCount(CFTypeRef cf);
CF_EXPORT Boolean CFEqual(CFTypeRef cf1, CFTypeRef cf2);
CF_EXPORT CFHashCode CFHash(CFTypeRef cf);
CF_EXPORT CFStringRef CFCopyDescription(CFTypeRef cf);
CF_EXPORT CFAllocatorRef CFGetAllocator(CFTypeRef cf);
// Writes the description to standard error.
CF_EXPORT void CFShow(CFTypeRef obj);
CF_EXPORT CFTypeRef CFAutorelease(CFTypeRef CF_RELEASES_ARGUMENT arg);

CF_IMPLICIT_BRIDGING_DISABLED

CF_EXPORT CFTypeRef CFRetain(CFTypeRef cf);
CF_EXPORT void CFRelease(CFTypeRef cf);

#endif
