// Concrete classes allocate, factories reach a subclass's initializer, and a hash is the count.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Logged : NSMutableDictionary
@property BOOL initialized;
@end
@implementation Logged
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _initialized = YES;
  return self;
}
@end

@interface Kept : NSNumber
@end
@implementation Kept {
  int _kept;
}
- (NSNumber *)initWithInt:(int)value {
  if ((self = [super init]))
    _kept = value;
  return self;
}
- (const char *)objCType {
  return @encode(int);
}
- (int)intValue {
  return _kept;
}
@end

int main(void) {
  @autoreleasepool {
    NSArray *pair = @[ @1, @2 ];
    for (id list in @[ pair, [pair mutableCopy], @[] ])
      EXPECT([[[list class] arrayWithArray:pair] isEqual:pair]);
    for (id map in @[ @{@1 : @2}, [NSMutableDictionary new], @{} ])
      EXPECT([[[map class] dictionaryWithObject:@3 forKey:@4] isEqual:@{@4 : @3}]);
    for (id set in
         @[ [NSSet set], [NSMutableSet set], [NSOrderedSet new], [NSMutableOrderedSet new] ])
      EXPECT([[[[set class] alloc] initWithArray:pair] hash] == 2);
    NSMutableArray *made = [[[NSMutableArray array] class] new];
    [made addObject:@1];
    EXPECT([[[@1.5 class] numberWithInt:4] isEqual:@4]);

    NSSet *holder = [NSSet setWithObject:made];
    made[0] = @"changed";
    EXPECT([holder containsObject:made] && made.hash == 1 && @{@1 : pair}.hash == 1);

    EXPECT([Logged dictionary].initialized);
    NSNumber *kept = [Kept numberWithInt:6];
    EXPECT([kept isKindOfClass:[Kept class]] && [kept isEqual:@6.0] && kept.hash == (@6).hash);
  }
  return failures;
}
