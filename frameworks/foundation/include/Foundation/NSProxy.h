// A root class with almost no methods, so that nearly every message is forwarded.
#ifndef ORCHARD_FOUNDATION_NSPROXY_H
#define ORCHARD_FOUNDATION_NSPROXY_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// A subclass provides -methodSignatureForSelector: and -forwardInvocation:. There is no -init.
OBJC_VISIBLE NS_ROOT_CLASS @interface NSProxy<NSObject> { __unsafe_unretained Class isa; }
+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone NS_AUTOMATED_REFCOUNT_UNAVAILABLE;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)aSelector;
- (void)dealloc;
- (void)finalize;

- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)sel;
- (void)forwardInvocation:(NSInvocation *)invocation;

@property(readonly, copy) NSString *description;
@property(readonly, copy) NSString *debugDescription;
@end

NS_ASSUME_NONNULL_END

#endif
