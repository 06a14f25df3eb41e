// The root class, and the protocol that every root class is expected to adopt.
#ifndef ORCHARD_OBJC_NSOBJECT_H
#define ORCHARD_OBJC_NSOBJECT_H

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

#ifdef __OBJC__

@class NSString, NSMethodSignature, NSInvocation, Protocol;
struct _NSZone;

@protocol NSObject
@property(readonly) NSUInteger hash;
@property(readonly) Class superclass;
@property(readonly, copy) NSString *description;

- (BOOL)isEqual:(id)object;
- (Class)class;
- (instancetype)self;
- (BOOL)isProxy;

- (id)performSelector:(SEL)aSelector;
- (id)performSelector:(SEL)aSelector withObject:(id)object;
- (id)performSelector:(SEL)aSelector withObject:(id)object1 withObject:(id)object2;

- (BOOL)isKindOfClass:(Class)aClass;
- (BOOL)isMemberOfClass:(Class)aClass;
- (BOOL)conformsToProtocol:(Protocol *)aProtocol;
- (BOOL)respondsToSelector:(SEL)aSelector;

- (instancetype)retain OBJC_ARC_UNAVAILABLE;
- (oneway void)release OBJC_ARC_UNAVAILABLE;
- (instancetype)autorelease OBJC_ARC_UNAVAILABLE;
- (NSUInteger)retainCount OBJC_ARC_UNAVAILABLE;
- (struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

@optional
@property(readonly, copy) NSString *debugDescription;
@end

// One word for ever: clang folds that size into the ivar offsets of every subclass.
OBJC_ROOT_CLASS OBJC_VISIBLE @interface NSObject<NSObject> { Class isa OBJC_ISA_AVAILABILITY; }

+ (void)load;
+ (void)initialize;

+ (instancetype)new;
+ (instancetype)alloc;
+ (instancetype)allocWithZone:(struct _NSZone *)zone;
#if defined(NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER) &&                                         \
    !NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
- (instancetype)init;
#else
- (instancetype)init NS_DESIGNATED_INITIALIZER;
#endif
- (void)dealloc;
- (void)finalize OBJC_DEPRECATED("only a garbage collector sent it, and there is none");

- (id)copy;
- (id)mutableCopy;
+ (id)copyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
+ (id)mutableCopyWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;

+ (Class)class;
+ (Class)superclass;
+ (NSUInteger)hash;
+ (NSString *)description;
+ (NSString *)debugDescription;
+ (BOOL)isSubclassOfClass:(Class)aClass;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
+ (BOOL)instancesRespondToSelector:(SEL)aSelector;
- (IMP)methodForSelector:(SEL)aSelector;
+ (IMP)instanceMethodForSelector:(SEL)aSelector;

// What happens to a message that finds no method, in order.
+ (BOOL)resolveInstanceMethod:(SEL)sel;
+ (BOOL)resolveClassMethod:(SEL)sel;
- (id)forwardingTargetForSelector:(SEL)aSelector;
- (NSMethodSignature *)methodSignatureForSelector:(SEL)aSelector;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)aSelector;
- (void)forwardInvocation:(NSInvocation *)anInvocation;
- (void)doesNotRecognizeSelector:(SEL)aSelector;

// The runtime sends these to a class that overrides them or counts its own references.
- (BOOL)allowsWeakReference __attribute__((unavailable));
- (BOOL)retainWeakReference __attribute__((unavailable));
@end

#endif
#endif
