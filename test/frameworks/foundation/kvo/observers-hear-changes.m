// Options, contexts, order, manual notification, and Apple's exceptions.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "Inputs/recorder.h"

@interface Person : NSObject {
@public
  int _bare;
}
@property(nonatomic) int age, manual;
@property(nonatomic, copy) NSString *name;
@end
@implementation Person
+ (BOOL)automaticallyNotifiesObserversOfManual {
  return NO;
}
- (void)setName:(NSString *)name {
  if ([name isEqual:@"bad"])
    [NSException raise:@"Bad" format:@"name"];
  _name = name;
}
@end

static void options_and_order(Recorder *recorder) {
  Person *person = [Person new];
  [person addObserver:recorder forKeyPath:@"age" options:BOTH context:"1 "];
  [person addObserver:recorder
           forKeyPath:@"age"
              options:BOTH | NSKeyValueObservingOptionInitial | NSKeyValueObservingOptionPrior
              context:"2 "];
  EXPECT_TEXT("2 age >0", recorder.take);
  person.age = 3;
  EXPECT_TEXT("2 age 0> prior|2 age 0>3|1 age 0>3", recorder.take);
  EXPECT_TEXT("1 2", [@[
                @1, @([[(__bridge id)person.observationInfo
                        valueForKeyPath:@"_observances._property._keyPath"] count])
              ] componentsJoinedByString:@" "]);
  EXPECT_RAISES(NSRangeException, "is not registered as an observer",
                [person removeObserver:recorder forKeyPath:@"age" context:NULL]);
  [person removeObserver:recorder forKeyPath:@"age"];
  [person setValue:@4 forKey:@"age"];
  EXPECT_TEXT("1 age 3>4", recorder.take);
  [person removeObserver:recorder forKeyPath:@"age"];
  EXPECT(!person.observationInfo && object_getClass(person) == [Person class]);
}

static void without_a_setter(Recorder *recorder) {
  Person *person = [Person new];
  [person addObserver:recorder forKeyPath:@"manual" options:BOTH context:NULL];
  person.manual = 1;
  [person didChangeValueForKey:@"manual"];
  EXPECT(object_getClass(person) == [Person class]);
  [person willChangeValueForKey:@"manual"];
  person.manual = 2;
  [person didChangeValueForKey:@"manual"];
  [person addObserver:recorder forKeyPath:@"bare" options:BOTH context:NULL];
  person->_bare = 1;
  [person setValue:@2 forKey:@"bare"];
  EXPECT_TEXT("manual 1>2|bare 1>2", recorder.take);

  NSMutableDictionary *map = [NSMutableDictionary dictionary];
  [map addObserver:recorder forKeyPath:@"a" options:BOTH context:NULL];
  map[@"a"] = @1;
  map[@2] = @2;
  [map setValue:@2 forKey:@"a"];
  [map removeAllObjects];
  EXPECT_TEXT("a <null>>1|a 1>2|a 2><null>", recorder.take);
}

static void failures_leave_nothing_behind(Recorder *recorder) {
  Person *person = [Person new];
  [person addObserver:recorder forKeyPath:@"name" options:BOTH context:NULL];
  EXPECT_RAISES(Bad, "name", person.name = @"bad");
  [person didChangeValueForKey:@"name"];
  EXPECT_TEXT("", recorder.take);
  EXPECT_RAISES(NSUnknownKeyException, "absent",
                [person addObserver:recorder forKeyPath:@"absent.name" options:0 context:NULL]);
  EXPECT_RAISES(NSInvalidArgumentException, "is not supported. Key path: count",
                [@[ @1 ] addObserver:recorder forKeyPath:@"count" options:0 context:NULL]);
  NSObject *deaf = [NSObject new];
  [person addObserver:deaf forKeyPath:@"age" options:0 context:NULL];
  EXPECT_RAISES(NSInternalInconsistencyException, "received but not handled", person.age = 1);
  [person removeObserver:deaf forKeyPath:@"age"];
}

int main(void) {
  @autoreleasepool {
    Recorder *recorder = [Recorder new];
    options_and_order(recorder);
    without_a_setter(recorder);
    failures_leave_nothing_behind(recorder);
  }
  return failures;
}
