// Accessors that were looked up once are right after swizzling, added methods and disposed classes.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Base : NSObject {
  int _size;
}
@end
@implementation Base
@end

static int seven(id self, SEL _cmd) { return 7; }
static double half(id self, SEL _cmd) { return 0.5; }
static signed char stored;
static void store(id self, SEL _cmd, signed char value) { stored = value; }

int main(void) {
  @autoreleasepool {
    Base *base = [Base new];
    [base setValue:@1 forKey:@"size"];
    EXPECT_TEXT("1", [base valueForKey:@"size"]);
    class_addMethod([Base class], sel_registerName("size"), (IMP)seven, "i@:");
    EXPECT_TEXT("7", [base valueForKey:@"size"]);
    class_addMethod([Base class], sel_registerName("getSize"), (IMP)half, "d@:");
    EXPECT_TEXT("0.5", [base valueForKey:@"size"]);
    class_replaceMethod([Base class], sel_registerName("getSize"),
                        imp_implementationWithBlock(^(id self) {
                          return 1.5;
                        }),
                        "d@:");
    EXPECT_TEXT("1.5", [base valueForKey:@"size"]);
    class_addMethod([Base class], sel_registerName("setSize:"), (IMP)store, "v@:c");
    [base setValue:@-3 forKey:@"size"];
    EXPECT(stored == -3);
  }
  // Each class is likely to get the address of the one before.
  for (int i = 0; i < 4; i++) {
    Class cls = objc_allocateClassPair([NSObject class], "Passing", 0);
    class_addMethod(cls, sel_registerName("size"), i % 2 ? (IMP)half : (IMP)seven,
                    i % 2 ? "d@:" : "i@:");
    objc_registerClassPair(cls);
    @autoreleasepool {
      EXPECT_TEXT(i % 2 ? "0.5" : "7", [[cls new] valueForKey:@"size"]);
    }
    objc_disposeClassPair(cls);
  }
  return failures;
}
