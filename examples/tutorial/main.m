// The program of docs/tutorials.md: a class, a subclass and two categories.
// -DCLASS_LOAD gives the class a +load, and -DCATEGORY_LOAD gives one to each category.
#import <Foundation/Foundation.h>
#import <malloc/malloc.h>
#import <objc/runtime.h>

@interface Person : NSObject
@property(atomic, copy) NSString *name;
@property(nonatomic, assign) int age;
@end

@implementation Person
#ifdef CLASS_LOAD
+ (void)load {
}
#endif
+ (NSString *)species {
  return @"human";
}
- (void)walk {
}
- (void)greet {
}
- (void)rest {
}
@end

@implementation Person (Work)
#ifdef CATEGORY_LOAD
+ (void)load {
}
#endif
- (void)greet {
}
- (void)rest {
}
- (void)plan {
}
- (void)build {
}
@end

@protocol Playful
@end

@interface Person (Play) <Playful>
@end

@implementation Person (Play)
#ifdef CATEGORY_LOAD
+ (void)load {
}
#endif
- (void)greet {
}
- (void)rest {
}
- (void)sing {
}
- (void)dance {
}
@end

@interface Student : Person
@end

@implementation Student
@end

// Somewhere to stop, with everything in place.
static void look(Person *person, void (^birthday)(void)) {
  birthday();
  [person walk];
}

int main(void) {
  @autoreleasepool {
    Person *person = [[Person alloc] init];
    person.name = @"Ada";
    person.age = 36;

    __block int birthdays = 0;
    __weak Person *weakPerson = person;
    look(person, ^{
      birthdays++;
      weakPerson.age++;
    });
  }
}
