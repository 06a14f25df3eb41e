// A million keys with a long common prefix get distinct hashes, and a look-up compares one key.
// REQUIRES: O2
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

enum { COUNT = 1000000 };

static unsigned long comparisons;

// Its hashes differ only in their high bits, as addresses do.
@interface Key : NSObject <NSCopying>
@property NSUInteger number;
@end
@implementation Key
- (NSUInteger)hash {
  return _number << 32;
}
- (BOOL)isEqual:(Key *)other {
  comparisons++;
  return other.number == _number;
}
- (id)copyWithZone:(NSZone *)zone {
  return self;
}
@end

static NSUInteger distinct_hashes(int count, id (^make)(int i)) {
  NSMutableSet *hashes = [NSMutableSet set];
  for (int i = 0; i < count; i++)
    @autoreleasepool {
      [hashes addObject:@([make(i) hash])];
    }
  return hashes.count;
}

int main(void) {
  @autoreleasepool {
    NSMutableDictionary *map = [NSMutableDictionary dictionary];
    for (int i = 0; i < COUNT; i++) {
      Key *key = [Key new];
      key.number = i;
      map[key] = key;
    }
    Key *probe = [Key new];
    for (int i = 0; i < COUNT; i++) {
      probe.number = i;
      EXPECT([map[probe] number] == probe.number);
    }
    EXPECT(map.count == COUNT && comparisons < COUNT + COUNT / 100);

    NSString *prefix = [@"" stringByPaddingToLength:100 withString:@"path/" startingAtIndex:0];
    EXPECT(distinct_hashes(COUNT, ^(int i) {
             return [prefix stringByAppendingFormat:@"%d", i];
           }) == COUNT);
    EXPECT(distinct_hashes(10000, ^(int i) {
             return @(i / 1e4);
           }) == 10000);
  }
  return failures;
}
