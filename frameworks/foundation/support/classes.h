// Class clusters and the objects that live in static storage.
//
// NSString, NSArray and the others are abstract: they implement everything with a few primitive
// methods, which a private concrete class or a user's subclass supplies. Their +alloc gives a
// static placeholder, whose -init... returns the concrete object.
#ifndef ORCHARD_FOUNDATION_CLASSES_H
#define ORCHARD_FOUNDATION_CLASSES_H

#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <orchard/abi.h>
#include <stdint.h>

// Declares NAME_class, whose address is the class: a constant that an initializer can use.
#define DECLARE_CLASS_SYMBOL(name)                                                                 \
  extern struct objc_class name##_class __asm__("OBJC_CLASS_$_" #name)

// An object with no ivars. Its isa is raw, so its class needs IMMORTAL_METHODS.
typedef struct static_object_t {
  struct objc_class *isa;
} static_object_t;

// clang-format off
#define IMMORTAL_METHODS                                                                           \
  - (instancetype)retain { return self; }                                                          \
  - (oneway void)release {}                                                                        \
  - (instancetype)autorelease { return self; }                                                     \
  - (NSUInteger)retainCount { return NSUIntegerMax; }                                              \
  - (BOOL)allowsWeakReference { return YES; }                                                      \
  - (BOOL)retainWeakReference { return YES; }

// For a concrete class, so that [[object class] alloc] makes another object of its cluster.
#define ALLOCATES_AS(abstract)                                                                     \
  + (instancetype)allocWithZone:(NSZone *)zone { return (id)[abstract allocWithZone:zone]; }
// clang-format on

// object_getClass without a call, to compare with a NAME_class. Null for nil and a tagged pointer.
static inline const void *classInMemory(id object) {
  if ((intptr_t)object <= 0)
    return NULL;
  return (void *)(__atomic_load_n((uintptr_t *)(void *)object, __ATOMIC_RELAXED) & ISA_MASK);
}

// -respondsToSelector: without a message, which a proxy would forward.
static inline bool hasMethod(id object, SEL sel) {
  return class_respondsToSelector(object_getClass(object), sel);
}

// -isKindOfClass: without a message, which a proxy would forward.
static inline bool inherits(id object, Class ancestor) {
  for (Class cls = object_getClass(object); cls; cls = class_getSuperclass(cls))
    if (cls == ancestor)
      return true;
  return false;
}

// Whether `cls` has another method for `sel` than its ancestor `base` has.
static inline bool hasOwnMethod(Class cls, Class base, SEL sel) {
  return cls != base &&
         class_getMethodImplementation(cls, sel) != class_getMethodImplementation(base, sel);
}

#endif
