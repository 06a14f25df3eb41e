// What the runtime cannot survive ends the process, with the object and the cause.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/expect.h"

#include <orchard/abi.h>

static id weak, mutated;

@interface Dying : NSObject
@end
@implementation Dying
- (void)dealloc {
  EXPECT_ABORT(objc_storeWeak(&weak, self));
  EXPECT_ABORT(objc_initWeak(&weak, self));
  [super dealloc];
}
@end

static void weakReferences(void) {
  [[Dying new] release];
  // CHECK:      objc[{{[0-9]+}}]: Cannot form weak reference to instance (0x{{.*}}) of class Dying.
  // CHECK-NEXT: HALTED
  // CHECK-NEXT: Cannot form weak reference
  id object = objc_storeWeak(&weak, [NSObject new]);
  weak = [NSObject class];
  EXPECT_ABORT(objc_loadWeak(&weak));
  // CHECK:      Weak reference at [[WEAK:0x[0-9a-f]+]] contains {{.*}}, should contain
  // CHECK-NEXT: Weak reference loaded from [[WEAK]] contains {{.*}} which is not in the weak references table
  id copied = object;
  objc_destroyWeak(&copied);
  // CHECK:      Attempted to unregister unknown __weak variable at
  [object release];
  // CHECK-NEXT: __weak variable at [[WEAK]] holds {{.*}} instead of
}

static void poolTokens(void) {
  void *stale = objc_autoreleasePoolPush();
  objc_autoreleasePoolPop(stale);
  void *current = objc_autoreleasePoolPush();
  EXPECT_ABORT(objc_autoreleasePoolPop(stale));
  EXPECT_ABORT(objc_autoreleasePoolPop(&weak));
  __block void *foreign;
  joinThread(startThread(^{
    foreign = objc_autoreleasePoolPush();
  }));
  EXPECT_ABORT(objc_autoreleasePoolPop(foreign));
  objc_autoreleasePoolPop(current);
  // CHECK-COUNT-3: Invalid or prematurely-freed autorelease pool 0x
}

static void unansweredMessages(id object) {
  EXPECT_ABORT(SEND(void, object, "absent"));
  // CHECK: -[NSObject absent]: unrecognized selector sent to instance 0x{{.*}} (no message forward handler is installed)
  EXPECT_ABORT(SEND(void, [Dying class], "absent"));
  // CHECK: +[Dying absent]: unrecognized selector sent to instance
  EXPECT_ABORT([object performSelector:NULL]);
  // CHECK: -[NSObject <null selector>]: unrecognized selector
  EXPECT_ABORT([object methodSignatureForSelector:@selector(hash)]);
  // CHECK: -[NSObject methodSignatureForSelector:]: not available without Orchard's Foundation
  EXPECT_ABORT([NSObject instanceMethodSignatureForSelector:@selector(hash)]);
  // CHECK: +[NSObject instanceMethodSignatureForSelector:]: not available
}

@interface Forbidding : NSObject
@end
@implementation Forbidding
@end

// Clang has no way to set this flag.
static void forbiddenAssociations(void) {
  extern class_t forbidding __asm__("OBJC_CLASS_$_Forbidding");
  static class_ro_t ro = {RO_FORBIDS_ASSOCIATED_OBJECTS, 8, 8, .name = "Forbidding"};
  forbidding.bits.bits = (uintptr_t)&ro;
  Class cls = objc_allocateClassPair((Class)&forbidding, "Inheriting", 0);
  objc_registerClassPair(cls);
  EXPECT_ABORT(objc_setAssociatedObject([cls new], "key", cls, OBJC_ASSOCIATION_ASSIGN));
  // CHECK: objc_setAssociatedObject called on instance (0x{{.*}}) of class Inheriting which does not allow
}

static void noteMutation(id collection) { mutated = collection; }

static void others(id object) {
  EXPECT_ABORT(objc_enumerationMutation(object));
  // CHECK: mutation detected during 'for(... in ...)' enumeration of object 0x{{.*}} of class NSObject
  objc_setEnumerationMutationHandler(noteMutation);
  objc_enumerationMutation(object);
  EXPECT(mutated == object);

  EXPECT_ABORT(objc_setAssociatedObject(nil, "key", object, OBJC_ASSOCIATION_RETAIN));
  // CHECK: objc_setAssociatedObject called on nil, with a value of class NSObject
  EXPECT_ABORT(objc_getRequiredClass("Absent"));
  // CHECK: link error: class 'Absent' not found.
  EXPECT_ABORT(imp_implementationWithBlock(nil));
  // CHECK: imp_implementationWithBlock: the block is nil
  EXPECT_ABORT(class_setSuperclass([NSObject class], [Dying class]));
  // CHECK: class_setSuperclass: Dying cannot become the superclass of NSObject
  EXPECT_ABORT({
    class_t *cls = (class_t *)[Dying class];
    cls->superclass = cls;
    class_getInstanceMethod(cls, @selector(absent));
  });
  // CHECK: Memory corruption in class list.
}

int main(void) {
  id object = [NSObject new];
  weakReferences();
  poolTokens();
  unansweredMessages(object);
  forbiddenAssociations();
  others(object);
  [object release];
}
