// The class of protocol objects. Their memory is a protocol_t, and they live for ever.
#include <objc/Protocol.h>
#include <objc/runtime.h>

@implementation Protocol

- (instancetype)retain {
  return self;
}
- (oneway void)release {
}
- (instancetype)autorelease {
  return self;
}
- (NSUInteger)retainCount {
  return NSUIntegerMax;
}

- (BOOL)isEqual:(id)other {
  return object_getClass(other) == object_getClass(self) && protocol_isEqual(self, other);
}
- (NSUInteger)hash {
  return (NSUInteger)sel_getName(sel_registerName(protocol_getName(self)));
}
- (const char *)name {
  return protocol_getName(self);
}
- (BOOL)conformsTo:(Protocol *)other {
  return protocol_conformsToProtocol(self, other);
}

@end
