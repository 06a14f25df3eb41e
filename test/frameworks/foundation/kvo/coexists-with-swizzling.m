// The notifying subclass hides itself, and works with libraries that swizzle or subclass.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "Inputs/recorder.h"

@interface Person : NSObject
@property int age;
- (void)hooked_setAge:(int)age;
@end
#pragma clang diagnostic ignored "-Wincomplete-implementation"
@implementation Person
@end

static int hooks;

static void hook(Person *self, SEL _cmd, int age) {
  hooks++;
  [self hooked_setAge:age];
}

static Class subclass(Class parent, const char *name) {
  Class cls = objc_allocateClassPair(parent, name, 0);
  objc_registerClassPair(cls);
  return cls;
}

int main(void) {
  @autoreleasepool {
    Recorder *recorder = [Recorder new];
    Person *person = [Person new];
    [person addObserver:recorder forKeyPath:@"age" options:BOTH context:NULL];
    Class notifying = object_getClass(person);
    EXPECT_TEXT("NSKVONotifying_Person", notifying);
    EXPECT(person.class == [Person class] && [person isMemberOfClass:[Person class]]);

    // The original class is swizzled afterwards.
    Method setter = class_getInstanceMethod([Person class], @selector(setAge:));
    void (*original)(id, SEL, int) = (void (*)(id, SEL, int))method_getImplementation(setter);
    method_setImplementation(setter, imp_implementationWithBlock(^(id self, int age) {
                               original(self, @selector(setAge:), 2 * age);
                             }));
    person.age = 1;
    EXPECT_TEXT("age 0>2", recorder.take);

    // The notifying class is hooked in place, and its method goes on under another name.
    IMP announcing = class_replaceMethod(notifying, @selector(setAge:), (IMP)hook, "v@:i");
    class_addMethod(notifying, @selector(hooked_setAge:), announcing, "v@:i");
    person.age = 2;
    EXPECT(hooks == 1);
    EXPECT_TEXT("age 2>4", recorder.take);

    // Another class is put on top of it, and stays when the observer goes.
    Class above = subclass(notifying, "Above");
    object_setClass(person, above);
    person.age = 3;
    [person removeObserver:recorder forKeyPath:@"age"];
    EXPECT(object_getClass(person) == above);
    EXPECT_TEXT("age 4>6", recorder.take);

    // The object has a class made at run time already.
    Class below = subclass([Person class], "Below");
    object_setClass(person, below);
    [person addObserver:recorder forKeyPath:@"age" options:BOTH context:NULL];
    person.age = 4;
    [person removeObserver:recorder forKeyPath:@"age"];
    EXPECT(object_getClass(person) == below);
    EXPECT_TEXT("age 6>8", recorder.take);
  }
  return failures;
}
