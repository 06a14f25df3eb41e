#include "invocation/signature.h"
#include "support/classes.h"
#include "support/raise.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSProxy.h>
#include <objc/objc-internal.h>

// A question about type or ability is for the object that the proxy stands in for.
static BOOL forwardQuestion(NSProxy *proxy, SEL sel, const void *argument) {
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:signature_ofMethod([NSProxy class], sel)];
  invocation.target = proxy;
  invocation.selector = sel;
  [invocation setArgument:(void *)&argument atIndex:2];
  [proxy forwardInvocation:invocation];
  BOOL answer;
  [invocation getReturnValue:&answer];
  return answer;
}

// A root class's instance methods answer for its class objects too, unless a class method is here.
@implementation NSProxy

// clang-format off
+ (void)initialize {}
+ (id)alloc { return _objc_rootAlloc(self); }
+ (id)allocWithZone:(NSZone *)zone { return _objc_rootAllocWithZone(self, zone); }
+ (id)copyWithZone:(NSZone *)zone { return self; }
+ (id)copy { return self; }
- (void)dealloc { _objc_rootDealloc(self); }
- (void)finalize {} // only a garbage collector sent it

+ (id)retain { return self; }
+ (oneway void)release {}
+ (id)autorelease { return self; }
+ (NSUInteger)retainCount { return NSUIntegerMax; }
+ (BOOL)allowsWeakReference { return YES; }
+ (BOOL)retainWeakReference { return YES; }
- (instancetype)retain { return _objc_rootRetain(self); }
- (oneway void)release { _objc_rootRelease(self); }
- (instancetype)autorelease { return _objc_rootAutorelease(self); }
- (NSUInteger)retainCount { return _objc_rootRetainCount(self); }
- (BOOL)allowsWeakReference { return !_objc_rootIsDeallocating(self); }
- (BOOL)retainWeakReference { return _objc_rootTryRetain(self); }
- (NSZone *)zone { return _objc_rootZone(self); }

+ (Class)class { return self; }
+ (Class)superclass { return class_getSuperclass(self); }
+ (BOOL)isProxy { return NO; }
- (Class)class { return object_getClass(self); }
- (Class)superclass { return class_getSuperclass([self class]); }
- (BOOL)isProxy { return YES; }
- (instancetype)self { return self; }
- (NSUInteger)hash { return _objc_rootHash(self); }
- (BOOL)isEqual:(id)object { return object == self; }

+ (BOOL)isKindOfClass:(Class)cls { return inherits(self, cls); }
+ (BOOL)isMemberOfClass:(Class)cls { return object_getClass(self) == cls; }
+ (BOOL)respondsToSelector:(SEL)sel { return class_respondsToSelector(object_getClass(self), sel); }
+ (BOOL)instancesRespondToSelector:(SEL)sel { return class_respondsToSelector(self, sel); }
- (BOOL)isKindOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)isMemberOfClass:(Class)cls { return forwardQuestion(self, _cmd, cls); }
- (BOOL)respondsToSelector:(SEL)sel { return forwardQuestion(self, _cmd, sel); }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return forwardQuestion(self, _cmd, protocol); }
// clang-format on

+ (BOOL)isSubclassOfClass:(Class)ancestor {
  return self == ancestor || [class_getSuperclass(self) isSubclassOfClass:ancestor];
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
  return class_conformsToProtocol(self, protocol) ||
         [class_getSuperclass(self) conformsToProtocol:protocol];
}

- (id)performSelector:(SEL)sel {
  return ((id (*)(id, SEL))objc_msgSend)(self, sel);
}

- (id)performSelector:(SEL)sel withObject:(id)object {
  return ((id (*)(id, SEL, id))objc_msgSend)(self, sel, object);
}

- (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second {
  return ((id (*)(id, SEL, id, id))objc_msgSend)(self, sel, first, second);
}

+ (NSString *)description {
  return NSStringFromClass(self);
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%s: %p>", object_getClassName(self), self];
}

- (NSString *)debugDescription {
  return [self description];
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return signature_ofMethod(object_getClass(self), sel);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  raiseFormat(NSInvalidArgumentException, @"*** -[NSProxy methodSignatureForSelector:] called!");
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  raiseFormat(NSInvalidArgumentException, @"*** -[NSProxy forwardInvocation:] called!");
}

- (void)doesNotRecognizeSelector:(SEL)sel {
  raiseFormat(NSInvalidArgumentException, @"*** %c[NSProxy doesNotRecognizeSelector:%s] called!",
              object_isClass(self) ? '+' : '-', sel_getName(sel));
}

@end
