// What NSObject answers, as an instance and as a class.
// RUN: %objc -w %s -o %t && %run %t
#include "../Inputs/expect.h"

#include <orchard/abi.h>

@interface Thing : NSObject
@end
@implementation Thing
- (id)first:(id)first {
  return first;
}
- (id)first:(id)first second:(id)second {
  return second;
}
- (id)copyWithZone:(struct _NSZone *)zone {
  return (id)1;
}
- (id)mutableCopyWithZone:(struct _NSZone *)zone {
  return (id)2;
}
- (id)description {
  return (id)3;
}
- (SEL)selector {
  return @selector(forwarded);
}
- (void)doesNotRecognizeSelector:(SEL)sel {
  EXPECT(sel == @selector(forwarded));
  @throw self;
}
@end

static void either(id object, id other) {
  EXPECT([object isEqual:object] && ![object isEqual:other] && [object hash] == (NSUInteger)object);
  EXPECT([object self] == object && [object class] == [Thing class] && ![object isProxy]);
  EXPECT([object superclass] == [NSObject class] && [object isKindOfClass:[NSObject class]]);
  EXPECT([object isMemberOfClass:object_getClass(object)]);
  EXPECT(![object isMemberOfClass:[NSObject class]] && [object zone]);
  EXPECT([object conformsToProtocol:@protocol(NSObject)]);
  EXPECT([object respondsToSelector:@selector(hash)] && ![object respondsToSelector:NULL]);
  EXPECT([object performSelector:@selector(self)] == object);
  EXPECT([object methodForSelector:@selector(absent)] == _objc_msgForward);
  EXPECT(![object forwardingTargetForSelector:@selector(absent)]);
}

static void instance(Thing *thing, id other) {
  EXPECT([thing performSelector:@selector(first:) withObject:other] == other);
  EXPECT([thing performSelector:@selector(first:second:) withObject:nil withObject:other] == other);
  EXPECT([thing copy] == (id)1 && [thing mutableCopy] == (id)2);
  EXPECT([thing debugDescription] == (id)3 && ![other description]);
  EXPECT(SEND(BOOL, thing, "allowsWeakReference") && SEND(BOOL, thing, "retainWeakReference"));
  [thing release];
  id thrown = nil;
  @try {
    [thing forwardInvocation:(id)thing];
  } @catch (id caught) {
    thrown = caught;
  }
  EXPECT(thrown == thing);
}

static void class(id cls) {
  EXPECT(![cls isKindOfClass:cls] && [cls isSubclassOfClass:cls]);
  EXPECT(![NSObject isSubclassOfClass:cls] && ![cls description] && ![cls debugDescription]);
  EXPECT([cls copy] == cls && [cls copyWithZone:NULL] == cls);
  EXPECT([cls mutableCopy] == cls && [cls mutableCopyWithZone:NULL] == cls);
  SEL sel = @selector(first:);
  EXPECT([cls instancesRespondToSelector:sel] && ![cls respondsToSelector:sel]);
  EXPECT([cls instanceMethodForSelector:sel] == class_getMethodImplementation(cls, sel));
  EXPECT(![cls resolveInstanceMethod:sel] && ![cls resolveClassMethod:sel]);
  EXPECT([cls respondsToSelector:@selector(initialize)]);
  EXPECT(![cls respondsToSelector:@selector(load)]);
}

// What compiled classes refer to.
static void symbols(void) {
  extern class_t thingClass __asm__("OBJC_CLASS_$_Thing"),
      metaclass __asm__("OBJC_METACLASS_$_NSObject"),
      protocolMetaclass __asm__("OBJC_METACLASS_$_Protocol");
  extern const int32_t isaOffset __asm__("OBJC_IVAR_$_NSObject.isa");
  extern const bucket_t _objc_empty_cache[2];
  extern const void *const _objc_empty_vtable;
  EXPECT(thingClass.cache.buckets == _objc_empty_cache && !_objc_empty_cache[1].key);
  EXPECT(isaOffset == 0 && !_objc_empty_vtable && protocolMetaclass.superclass == &metaclass);
}

int main(void) {
  symbols();
  id thing = [[Thing allocWithZone:NULL] init], other = [NSObject new];
  either(thing, other);
  either([Thing class], other);
  instance(thing, other);
  class([Thing class]);
  [thing release];
  [other release];
}
