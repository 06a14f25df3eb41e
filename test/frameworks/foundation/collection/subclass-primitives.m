// A subclass that provides the primitive methods gets all the others.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Stars : NSString
@end
@implementation Stars
- (NSUInteger)length {
  return 3;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return 0x2605 + index % 2;
}
@end

@interface Squares : NSArray
@end
@implementation Squares
- (NSUInteger)count {
  return 4;
}
- (id)objectAtIndex:(NSUInteger)index {
  return @(index * index);
}
@end

@interface Stack : NSMutableArray
@end
@implementation Stack {
  NSMutableArray *_items;
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _items = [NSMutableArray new];
  return self;
}
- (NSUInteger)count {
  return _items.count;
}
- (id)objectAtIndex:(NSUInteger)index {
  return _items[index];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  [_items insertObject:object atIndex:index];
}
- (void)removeObjectAtIndex:(NSUInteger)index {
  [_items removeObjectAtIndex:index];
}
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  _items[index] = object;
}
@end

@interface Lengths : NSDictionary
@end
@implementation Lengths
- (NSUInteger)count {
  return 2;
}
- (id)objectForKey:(NSString *)key {
  return @(key.length);
}
- (NSEnumerator *)keyEnumerator {
  return @[ @"a", @"bb" ].objectEnumerator;
}
@end

@interface Half : NSNumber
@end
@implementation Half
- (const char *)objCType {
  return @encode(float);
}
- (void)getValue:(void *)value {
  *(float *)value = 0.5F;
}
@end

@interface Unfinished : NSSet
@end
@implementation Unfinished
@end

int main(void) {
  @autoreleasepool {
    Stars *stars = [Stars new];
    EXPECT([@"★☆★" isEqual:stars] && stars.hash == @"★☆★".hash && [stars hasSuffix:@"☆★"]);
    EXPECT_TEXT("<★☆★>", [NSString stringWithFormat:@"<%@>", stars]);

    EXPECT([@[ @0, @1, @4, @9 ] isEqual:[Squares new]]);
    EXPECT_LIST("0|1|4|9", [[Squares new] copy]);

    Stack *stack = [Stack arrayWithArray:@[ @3, @1, @2, @1 ]];
    [stack removeObject:@1];
    [stack sortUsingSelector:@selector(compare:)];
    EXPECT([stack isMemberOfClass:[Stack class]]);
    EXPECT_LIST("2|3", stack);
    EXPECT_RAISES(NSGenericException, "<Stack: ", for (id item in stack)[stack addObject:item]);

    EXPECT([[Lengths new] isEqual:@{@"a" : @1, @"bb" : @2}]);
    EXPECT([@0.5 isEqual:[Half new]] && [Half new].hash == (@0.5).hash);

    EXPECT_RAISES(NSInvalidArgumentException,
                  "method only defined for abstract class.  Define -[Unfinished count]!",
                  [[Unfinished new] count]);
    EXPECT_RAISES(NSInvalidArgumentException, "Define -[Stars initWithCharacters:length:]",
                  [Stars stringWithFormat:@"%d", 1]);
  }
  return failures;
}
