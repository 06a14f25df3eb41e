// Key-value coding: the search order, boxing, paths, hooks and collections.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Order : NSObject {
@public
  id _a, _isA, a, isA;
  id _isB, b, isB;
  id c, isC;
  id isD;
  id _viaSetter;
  __weak id _weak;
  NSRange _range;
  unsigned char _byte;
  int *_pointer;
}
@end
@implementation Order
- (id)getOne {
  return @"getOne";
}
- (id)one {
  return @"one";
}
- (id)two {
  return @"two";
}
- (id)isTwo {
  return @"isTwo";
}
- (id)isThree {
  return @"isThree";
}
- (id)_three {
  return @"_three";
}
- (id)_four {
  return @"_four";
}
- (void)setOne:(id)value {
  _viaSetter = @"setOne";
}
- (void)_setOne:(id)value {
  _viaSetter = @"_setOne";
}
- (void)_setA:(id)value {
  _viaSetter = @"_setA";
}
- (NSUInteger)countOfEvens {
  return 3;
}
- (id)objectInEvensAtIndex:(NSUInteger)index {
  return @(2 * index);
}
@end

@interface Person : NSObject
@property(copy) NSString *name;
@property int age;
@property(getter=isActive) BOOL active;
@property bool plain;
@property float height;
@property unsigned long long serial;
@property NSRect frame;
@property Person *friend;
@property(readonly) long fixed;
@end
@implementation Person
- (BOOL)validateAge:(id *)value error:(NSError **)error {
  return [*value intValue] >= 0;
}
@end

@interface Lenient : Person
@property NSMutableArray *log;
@end
@implementation Lenient
+ (BOOL)accessInstanceVariablesDirectly {
  return NO;
}
- (id)valueForUndefinedKey:(NSString *)key {
  return key.uppercaseString;
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  [_log addObject:key];
}
- (void)setNilValueForKey:(NSString *)key {
  [_log addObject:[@"nil " stringByAppendingString:key]];
}
@end

static void search_order(void) {
  Order *order = [Order new];
  NSArray *keys = @[ @"one", @"two", @"three", @"four" ];
  EXPECT_LIST("getOne|two|isThree|_four",
              [[order dictionaryWithValuesForKeys:keys] objectsForKeys:keys notFoundMarker:@""]);
  EXPECT_LIST("0|2|4", [order valueForKey:@"evens"]);
  [order setValue:@1 forKey:@"one"];
  EXPECT_TEXT("setOne", order->_viaSetter);
  [order setValuesForKeysWithDictionary:@{@"a" : @1, @"b" : @2, @"c" : @3, @"d" : @4}];
  EXPECT_TEXT("_setA", order->_viaSetter);
  EXPECT(!order->_a && order->_isB && !order->b && order->c && !order->isC && order->isD);
  order->_a = @"_a";
  EXPECT_TEXT("_a", [order valueForKey:@"a"]);

  @autoreleasepool {
    id object = [NSObject new];
    [order setValue:object forKey:@"weak"];
    EXPECT([order valueForKey:@"weak"] == object);
  }
  EXPECT(!order->_weak);
  [order setValuesForKeysWithDictionary:@{@"range" : @(NSMakeRange(1, 2)), @"byte" : @200}];
  EXPECT([[order valueForKey:@"range"] isEqual:@(NSMakeRange(1, 2))] && order->_byte == 200);
  EXPECT_TEXT("200", [order valueForKey:@"byte"]);
  EXPECT_RAISES(NSInvalidArgumentException, "expected to be", [order setValue:@1 forKey:@"range"]);
  for (NSString *key in @[ @"pointer", @"isa", @"", @"setOne:", @"absent" ])
    EXPECT_RAISES(
        NSUnknownKeyException,
        "valueForUndefinedKey:]: this class is not key value coding-compliant for the key",
        [order valueForKey:key]);
}

static void boxing_and_hooks(void) {
  Person *person = [Person new];
  [person setValuesForKeysWithDictionary:@{
    @"name" : [NSNull null],
    @"age" : @"41",
    @"active" : @"YES",
    @"plain" : @2,
    @"height" : @1.5,
    @"serial" : @(ULLONG_MAX),
    @"frame" : @(NSMakeRect(1, 2, 3, 4)),
    @"fixed" : @-8,
    @"friend" : [Person new]
  }];
  EXPECT(!person.name && person.age == 41 && person.active && person.plain && person.fixed == -8);
  EXPECT(person.height == 1.5 && person.serial == ULLONG_MAX && person.frame.size.height == 4);
  EXPECT_TEXT("NSRect: {{1, 2}, {3, 4}}", [person valueForKey:@"frame"]);
  EXPECT([[person valueForKey:@"serial"] isEqual:@(ULLONG_MAX)] &&
         [[person valueForKey:@"active"] isEqual:@YES]);

  [person setValue:@"Kea" forKeyPath:@"friend.name"];
  EXPECT_TEXT("3", [person valueForKeyPath:@"friend.name.length"]);
  EXPECT(![person valueForKeyPath:@"friend.friend.name"]);
  id age = @-1;
  EXPECT(![person validateValue:&age forKeyPath:@"friend.age" error:NULL]);
  EXPECT(![person validateValue:&age forKey:@"age" error:NULL] && [person validateValue:&age
                                                                                 forKey:@"name"
                                                                                  error:NULL]);
  EXPECT_RAISES(NSInvalidArgumentException, "could not set nil as the value for the key age.",
                [person setValue:nil forKey:@"age"]);
  EXPECT_RAISES(NSUnknownKeyException,
                "setValue:forUndefinedKey:", [person setValue:@1 forKey:@"x"]);

  Lenient *lenient = [Lenient new];
  lenient.log = [NSMutableArray array];
  [lenient setValue:@1 forKey:@"fixed"];
  [lenient setValue:nil forKey:@"age"];
  EXPECT_LIST("fixed|nil age", lenient.log);
  EXPECT_TEXT("X", [lenient valueForKey:@"x"]);
}

static void collections(void) {
  NSArray *rows = @[ @{@"n" : @1}, @{@"n" : @4}, @{}, @{@"n" : @1} ];
  EXPECT_LIST("1|4|<null>|1", [rows valueForKey:@"n"]);
  EXPECT_LIST("1|4", [rows valueForKeyPath:@"@distinctUnionOfObjects.n"]);
  NSDictionary *table = @{@"rows" : rows};
  NSMutableArray *results = [NSMutableArray array];
  for (NSString *path in @[ @"@count", @"@sum.n", @"@avg.n", @"@max.n", @"@min.n" ])
    [results addObject:[table valueForKeyPath:[@"rows." stringByAppendingString:path]]];
  EXPECT_LIST("4|6|1.5|4|1", results);
  EXPECT_TEXT("3", [[NSSet setWithObjects:@1, @2, nil] valueForKeyPath:@"@sum.self"]);
  EXPECT_RAISES(NSInvalidArgumentException, "the median operation",
                [rows valueForKeyPath:@"@median.n"]);

  NSMutableDictionary *map = [@{@"a" : @1} mutableCopy];
  [map setValue:nil forKey:@"a"];
  [@[ map ] setValue:@2 forKey:@"b"];
  EXPECT([map isEqual:@{@"b" : @2}] && [[map valueForKey:@"@count"] isEqual:@1]);
}

@interface Shelf : NSObject {
@public
  NSMutableArray *_bare, *_stock;
  NSMutableSet *_marks;
  int _calls;
}
@property(copy) NSArray *books;
@property(copy) NSSet *tags;
@end
@implementation Shelf
- (void)insertObject:(id)object inStockAtIndex:(NSUInteger)index {
  [_stock insertObject:object atIndex:index];
  _calls++;
}
- (void)removeObjectFromStockAtIndex:(NSUInteger)index {
  [_stock removeObjectAtIndex:index];
  _calls++;
}
- (void)addMarksObject:(id)object {
  [_marks addObject:object];
  _calls++;
}
- (void)removeMarksObject:(id)object {
  [_marks removeObject:object];
  _calls++;
}
@end

static void changing_proxies(void) {
  Shelf *shelf = [Shelf new];
  shelf->_stock = [NSMutableArray array];
  shelf->_marks = [NSMutableSet set];
  for (NSString *key in @[ @"books", @"bare", @"stock" ]) {
    NSMutableArray *array =
        [shelf mutableArrayValueForKeyPath:[@"self." stringByAppendingString:key]];
    [array addObjectsFromArray:@[ @1, @2, @3 ]];
    array[0] = @4;
    [array removeObjectAtIndex:1];
    EXPECT_LIST("4|3", [shelf valueForKey:key]);
    EXPECT([array isEqual:@[ @4, @3 ]]);
  }
  for (NSString *key in @[ @"tags", @"marks" ]) {
    NSMutableSet *set = [shelf mutableSetValueForKeyPath:key];
    [set addObjectsFromArray:@[ @1, @2 ]];
    [set removeObject:@1];
    EXPECT_LIST("2", [[shelf valueForKey:key] allObjects]);
    EXPECT([set isEqual:[NSSet setWithObject:@2]]);
  }
  EXPECT(shelf->_calls == 9);
  NSMutableArray *bare = shelf->_bare;
  [[shelf mutableArrayValueForKey:@"bare"] addObject:@5];
  EXPECT_LIST("4|3|5", bare);
  EXPECT_RAISES(NSUnknownKeyException, "absent",
                [[shelf mutableArrayValueForKey:@"absent"] addObject:@1]);
}

int main(void) {
  @autoreleasepool {
    search_order();
    boxing_and_hooks();
    collections();
    changing_proxies();
  }
  return failures;
}
