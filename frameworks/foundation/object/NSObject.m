// The methods of NSObject that need strings or signatures, which the runtime leaves to this
// library.
#include "invocation/signature.h"
#include "support/raise.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSProxy.h>
#include <objc/objc-internal.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSObject)

// The runtime only declares this. Programs send [super load], which on a Mac finds a category's.
+ (void)load {
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%s: %p>", class_getName([self class]), self];
}

+ (NSString *)description {
  return NSStringFromClass(self);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return signature_ofMethod(object_getClass(self), sel);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return signature_ofMethod(object_getClass(self), sel);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel {
  return signature_ofMethod(self, sel);
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

- (void)doesNotRecognizeSelector:(SEL)sel {
  raiseFormat(NSInvalidArgumentException, @"-[%s %s]: unrecognized selector sent to instance %p",
              object_getClassName(self), sel_getName(sel), self);
}

+ (void)doesNotRecognizeSelector:(SEL)sel {
  raiseFormat(NSInvalidArgumentException, @"+[%s %s]: unrecognized selector sent to class %p",
              class_getName(self), sel_getName(sel), self);
}

@end

@implementation NSObject (NSCoderMethods)

+ (NSInteger)version {
  return class_getVersion(self);
}

+ (void)setVersion:(NSInteger)version {
  class_setVersion(self, (int)version);
}

- (Class)classForCoder {
  return [self class];
}

- (id)replacementObjectForCoder:(NSCoder *)coder {
  return self;
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder {
  return self;
}

@end

@interface NSAutoContentAccessingProxy : NSProxy {
@public
  NSObject<NSDiscardableContent> *_target;
}
@end

@implementation NSAutoContentAccessingProxy

- (void)dealloc {
  [_target endContentAccess];
  [_target release];
  [super dealloc];
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [_target methodSignatureForSelector:sel];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:_target];
}

@end

@implementation NSObject (NSDiscardableContentProxy)

- (id)autoContentAccessingProxy {
  if (![self conformsToProtocol:@protocol(NSDiscardableContent)])
    return self;
  if (![(id<NSDiscardableContent>)self beginContentAccess])
    return nil;
  NSAutoContentAccessingProxy *proxy = [[NSAutoContentAccessingProxy alloc] autorelease];
  proxy->_target = (id)[self retain];
  return proxy;
}

@end

@implementation NSObject (NSClassName)

- (NSString *)className {
  return NSStringFromClass([self class]);
}

@end
