// The basic protocols, and counting references by hand where ARC forbids the messages.
#ifndef ORCHARD_FOUNDATION_NSOBJECT_H
#define ORCHARD_FOUNDATION_NSOBJECT_H

#include <Foundation/NSObjCRuntime.h>
#include <objc/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// Zones are ignored.
typedef struct _NSZone NSZone;
NS_INLINE NSZone *_Null_unspecified NSDefaultMallocZone(void) { return NULL; }

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

// A class can adopt these, as many do only to show a protocol list. There are no coders.
@class NSCoder;

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property(class, readonly) BOOL supportsSecureCoding;
@end

@interface NSObject (NSClassName)
@property(readonly, copy) NSString *className;
@end

typedef const void *CFTypeRef;
typedef long CFIndex;

FOUNDATION_EXPORT CFTypeRef _Nullable CFRetain(CFTypeRef _Nullable object);
FOUNDATION_EXPORT void CFRelease(CFTypeRef _Nullable object);
FOUNDATION_EXPORT CFIndex CFGetRetainCount(CFTypeRef _Nullable object);
FOUNDATION_EXPORT CFTypeRef _Nullable CFBridgingRetain(id _Nullable object);

NS_INLINE id _Nullable CFBridgingRelease(CFTypeRef _Nullable object) {
#if __has_feature(objc_arc)
  return (__bridge_transfer id)object;
#else
  return [(id)object autorelease];
#endif
}

NS_ASSUME_NONNULL_END

#endif
