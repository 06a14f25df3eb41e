// Zones, which are all one heap as on a 64-bit Mac, and the functions on pages and objects that
// were declared with them.
#ifndef ORCHARD_FOUNDATION_NSZONE_H
#define ORCHARD_FOUNDATION_NSZONE_H

#include <Foundation/NSObjCRuntime.h>

NS_ASSUME_NONNULL_BEGIN

typedef struct _NSZone NSZone;

NS_INLINE NSZone *_Null_unspecified NSDefaultMallocZone(void) { return NULL; }
FOUNDATION_EXPORT NSZone *_Nullable NSZoneFromPointer(void *ptr);
FOUNDATION_EXPORT void *NSZoneMalloc(NSZone *_Nullable zone, NSUInteger size);
FOUNDATION_EXPORT void *NSZoneCalloc(NSZone *_Nullable zone, NSUInteger numElems,
                                     NSUInteger byteSize);
FOUNDATION_EXPORT void *NSZoneRealloc(NSZone *_Nullable zone, void *_Nullable ptr, NSUInteger size);
FOUNDATION_EXPORT void NSZoneFree(NSZone *_Nullable zone, void *ptr);

// With no garbage collector, this returns its argument.
#if !__has_feature(objc_arc)
NS_INLINE id _Nullable NSMakeCollectable(const void *_Nullable cf) { return (id)cf; }
#endif

FOUNDATION_EXPORT NSUInteger NSPageSize(void);
FOUNDATION_EXPORT NSUInteger NSLogPageSize(void);
FOUNDATION_EXPORT NSUInteger NSRoundUpToMultipleOfPageSize(NSUInteger bytes);
FOUNDATION_EXPORT NSUInteger NSRoundDownToMultipleOfPageSize(NSUInteger bytes);
FOUNDATION_EXPORT void *NSAllocateMemoryPages(NSUInteger bytes);
FOUNDATION_EXPORT void NSDeallocateMemoryPages(void *ptr, NSUInteger bytes);
FOUNDATION_EXPORT void NSCopyMemoryPages(const void *source, void *dest, NSUInteger bytes);
FOUNDATION_EXPORT NSUInteger NSRealMemoryAvailable(void);

NS_ASSUME_NONNULL_END

#endif
