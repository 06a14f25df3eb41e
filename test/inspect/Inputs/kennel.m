#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Animal : NSObject
@property(nonatomic) int age;
@end
@implementation Animal
- (void)eat {
}
@end

@interface Bird : NSObject
@end
@implementation Bird
- (void)fly {
}
@end

@interface Dog : Animal
@property(nonatomic, weak) Dog *pal;
@end
@interface Dog (Elsewhere)
- (void)swim;
- (void)fly;
@end

static void paddle(id self, SEL sel) {}

@implementation Dog
- (void)bark {
}
- (void)growl {
}
- (void)eat {
  [super eat];
  self.age = 1;
}
+ (BOOL)resolveInstanceMethod:(SEL)sel {
  return sel == @selector(swim) && class_addMethod(self, sel, (IMP)paddle, "v@:");
}
- (id)forwardingTargetForSelector:(SEL)sel {
  return [Bird new];
}
@end

@implementation Dog (Tricks)
- (void)sit {
}
@end

@interface Puppy : Dog
@end
@implementation Puppy
@end

Dog *stray;

int main(void) {
  @autoreleasepool {
    Dog *dog = [Dog new];
    [dog bark];
    [dog bark];
    [dog eat];
    for (int i = 0; i < 3; i++)
      dog.age += i;
    [dog isKindOfClass:Animal.class];
    [dog swim];
    [dog fly];
    method_exchangeImplementations(class_getInstanceMethod(Dog.class, @selector(bark)),
                                   class_getInstanceMethod(Dog.class, @selector(growl)));
    [dog bark];
    stray = [Puppy new];
    stray.pal = dog;
    object_setClass(dog, Puppy.class);
    printf("%s\n", [NSString stringWithFormat:@"%@", @(dog.age)].UTF8String);
  }
}
