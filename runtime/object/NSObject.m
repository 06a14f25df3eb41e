// The root class. Its methods are thin: the fast paths in C must behave exactly as they do.
//
// A class object also answers the instance methods, since the root metaclass inherits from this
// class. So only those class methods are here that differ, or that a category on NSObject's
// instances should not replace.
#include <objc/NSObject.h>
#include <objc/objc-internal.h>

#include "class/protocol.h"
#include "dispatch/forward.h"
#include "support/report.h"

static Class superclassOf(Class cls) { return cls ? class_superclass(cls) : Nil; }

static SEL checked(id receiver, SEL sel) {
  if (!sel)
    [receiver doesNotRecognizeSelector:sel];
  return sel;
}

static id perform(id receiver, SEL sel, id first, id second) {
  return ((id (*)(id, SEL, id, id))objc_msgSend)(receiver, checked(receiver, sel), first, second);
}

static _Noreturn void needsFoundation(id receiver, SEL sel) {
  _objc_fatal("%c[%s %s]: not available without Orchard's Foundation library",
              object_isClass(receiver) ? '+' : '-', object_getClassName(receiver),
              sel_getName(sel));
}

// What Foundation declares.
@protocol OrchardFoundation
- (SEL)selector;
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
@end

#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wincomplete-implementation" // +load is only declared

@implementation NSObject

+ (void)initialize {
}

// ---- Making and destroying ----

+ (instancetype)alloc {
  return _objc_rootAlloc(self);
}
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
  return _objc_rootAllocWithZone(self, zone);
}
+ (instancetype)new {
  return objc_alloc_init(self);
}
- (instancetype)init {
  return _objc_rootInit(self);
}
- (void)dealloc {
  _objc_rootDealloc(self);
}
- (void)finalize {
}
- (struct _NSZone *)zone {
  return _objc_rootZone(self);
}
- (id)copy {
  return [(id<OrchardFoundation>)self copyWithZone:NULL];
}
- (id)mutableCopy {
  return [(id<OrchardFoundation>)self mutableCopyWithZone:NULL];
}

// ---- Counting references ----

- (instancetype)retain {
  return _objc_rootRetain(self);
}
- (oneway void)release {
  _objc_rootRelease(self);
}
- (instancetype)autorelease {
  return _objc_rootAutorelease(self);
}
- (NSUInteger)retainCount {
  return _objc_rootRetainCount(self);
}
- (BOOL)_tryRetain {
  return _objc_rootTryRetain(self);
}
- (BOOL)_isDeallocating {
  return _objc_rootIsDeallocating(self);
}
- (BOOL)allowsWeakReference {
  return ![self _isDeallocating];
}
- (BOOL)retainWeakReference {
  return [self _tryRetain];
}

// ---- A class is never copied, counted or destroyed ----

+ (id)init {
  return self;
}
+ (void)dealloc {
}
+ (id)copy {
  return self;
}
+ (id)mutableCopy {
  return self;
}
+ (id)copyWithZone:(struct _NSZone *)zone {
  return self;
}
+ (id)mutableCopyWithZone:(struct _NSZone *)zone {
  return self;
}
+ (id)retain {
  return self;
}
+ (oneway void)release {
}
+ (id)autorelease {
  return self;
}
+ (NSUInteger)retainCount {
  return NSUIntegerMax;
}
+ (BOOL)_tryRetain {
  return YES;
}
+ (BOOL)_isDeallocating {
  return NO;
}
+ (BOOL)allowsWeakReference {
  return YES;
}
+ (BOOL)retainWeakReference {
  return YES;
}

// ---- Identity ----

+ (id)self {
  return self;
}
- (instancetype)self {
  return self;
}
+ (Class)class {
  return self;
}
- (Class)class {
  return object_getClass(self);
}
+ (Class)superclass {
  return superclassOf(self);
}
- (Class)superclass {
  return superclassOf([self class]);
}
+ (NSUInteger)hash {
  return _objc_rootHash(self);
}
- (NSUInteger)hash {
  return _objc_rootHash(self);
}
+ (BOOL)isEqual:(id)object {
  return object == self;
}
- (BOOL)isEqual:(id)object {
  return object == self;
}
+ (BOOL)isProxy {
  return NO;
}
- (BOOL)isProxy {
  return NO;
}

// Foundation replaces these two: there is no string class here.
+ (NSString *)description {
  return nil;
}
- (NSString *)description {
  return nil;
}
+ (NSString *)debugDescription {
  return [self description];
}
- (NSString *)debugDescription {
  return [self description];
}

// ---- Kinds and abilities. An instance answers for what -class says it is. ----

+ (BOOL)isMemberOfClass:(Class)aClass {
  return object_getClass(self) == aClass;
}
- (BOOL)isMemberOfClass:(Class)aClass {
  return [self class] == aClass;
}
+ (BOOL)isKindOfClass:(Class)aClass {
  return class_inheritsFrom(object_getClass(self), aClass);
}
- (BOOL)isKindOfClass:(Class)aClass {
  return class_inheritsFrom([self class], aClass);
}
+ (BOOL)isSubclassOfClass:(Class)aClass {
  return class_inheritsFrom(self, aClass);
}
+ (BOOL)conformsToProtocol:(Protocol *)protocol {
  return class_inheritsConformance(self, (protocol_t *)protocol);
}
- (BOOL)conformsToProtocol:(Protocol *)protocol {
  return class_inheritsConformance([self class], (protocol_t *)protocol);
}
+ (BOOL)respondsToSelector:(SEL)sel {
  return class_respondsToSelector(object_getClass(self), sel);
}
- (BOOL)respondsToSelector:(SEL)sel {
  return class_respondsToSelector([self class], sel);
}
+ (BOOL)instancesRespondToSelector:(SEL)sel {
  return class_respondsToSelector(self, sel);
}

// ---- Messages ----

+ (IMP)methodForSelector:(SEL)sel {
  return class_getMethodImplementation(object_getClass(self), checked(self, sel));
}
- (IMP)methodForSelector:(SEL)sel {
  return class_getMethodImplementation(object_getClass(self), checked(self, sel));
}
+ (IMP)instanceMethodForSelector:(SEL)sel {
  return class_getMethodImplementation(self, checked(self, sel));
}
+ (id)performSelector:(SEL)sel {
  return perform(self, sel, nil, nil);
}
- (id)performSelector:(SEL)sel {
  return perform(self, sel, nil, nil);
}
+ (id)performSelector:(SEL)sel withObject:(id)object {
  return perform(self, sel, object, nil);
}
- (id)performSelector:(SEL)sel withObject:(id)object {
  return perform(self, sel, object, nil);
}
+ (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second {
  return perform(self, sel, first, second);
}
- (id)performSelector:(SEL)sel withObject:(id)first withObject:(id)second {
  return perform(self, sel, first, second);
}

// ---- Messages that find no method ----

+ (BOOL)resolveInstanceMethod:(SEL)sel {
  return NO;
}
+ (BOOL)resolveClassMethod:(SEL)sel {
  return NO;
}
+ (id)forwardingTargetForSelector:(SEL)sel {
  return nil;
}
- (id)forwardingTargetForSelector:(SEL)sel {
  return nil;
}
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)sel {
  needsFoundation(self, _cmd);
}
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  needsFoundation(self, _cmd);
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  needsFoundation(self, _cmd);
}
+ (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:[(id<OrchardFoundation>)invocation selector]];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:[(id<OrchardFoundation>)invocation selector]];
}
+ (void)doesNotRecognizeSelector:(SEL)sel {
  failUnrecognized(self, sel);
}
- (void)doesNotRecognizeSelector:(SEL)sel {
  failUnrecognized(self, sel);
}

@end
