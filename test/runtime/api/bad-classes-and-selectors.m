// What is not a class or not a selector gets a message, and not a stray crash.
// RUN: %objc --no-foundation -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/expect.h"

static void useAsClass(Class bad) {
  EXPECT_ABORT(class_getName(bad));
  EXPECT_ABORT(class_getSuperclass(bad));
  EXPECT_ABORT(class_getInstanceMethod(bad, @selector(init)));
  EXPECT_ABORT(class_addMethod(bad, @selector(init), abort, ""));
  EXPECT_ABORT(class_createInstance(bad, 0));
  EXPECT_ABORT(class_conformsToProtocol(bad, @protocol(NSObject)));
  EXPECT_ABORT(objc_allocateClassPair(bad, "Child", 0));
  EXPECT_ABORT(object_setClass([NSObject new], bad));
}

int main(void) {
  static void *zeros[8], *copy[8];
  memcpy(copy, (void *)[NSObject class], 5 * sizeof(void *));
  id instance = class_createInstance([NSObject class], 64);
  useAsClass((Class)zeros);
  useAsClass((Class)copy);
  useAsClass((Class)instance);
  useAsClass((Class)8);
  // CHECK-COUNT-32: Attempt to use unknown class 0x

  void (*volatile send)(id, SEL) = (void (*)(id, SEL))objc_msgSend;
  EXPECT_ABORT(send(instance, NULL));
  // CHECK: -[NSObject <null selector>]: unrecognized selector sent to instance
  EXPECT_ABORT(send(instance, (SEL)16));
  EXPECT_ABORT(class_addMethod([NSObject class], (SEL)16, abort, ""));
  EXPECT_ABORT(class_getMethodImplementation([NSObject class], (SEL)16));
  // CHECK-COUNT-3: 0x10 is not a selector
  EXPECT(!sel_isMapped((SEL)16));
  [instance release];
}
