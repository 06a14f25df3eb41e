// A copy of a collection with holes in its storage has the same members, and goes its own way.
// RUN: %objc -fobjc-arc -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    NSMutableSet *set = [NSMutableSet set];
    NSMutableArray *array = [NSMutableArray array];
    for (int i = 0; i < 40; i++) {
      dictionary[@(i + 0.5)] = @(i);
      [set addObject:@(i + 0.5)];
      [array addObject:@(i + 0.5)];
    }
    for (int i = 0; i < 40; i += 3) {
      [dictionary removeObjectForKey:@(i + 0.5)];
      [set removeObject:@(i + 0.5)];
      [array removeObject:@(i + 0.5)];
    }
    for (id original in @[ dictionary, set, array ]) {
      id frozen = [original copy], changed = [frozen mutableCopy];
      EXPECT([frozen count] == 26 && [original isEqual:frozen] && [original isEqual:changed]);
      [changed removeAllObjects];
      EXPECT([[changed copy] count] == 0 && [frozen isEqual:original]);
    }

    NSMutableSet *few = [NSMutableSet setWithObjects:@0.5, @1.5, nil];
    [few minusSet:set];
    EXPECT([few isEqual:[NSSet setWithObject:@0.5]] && set.count == 26);
  }
  return failures;
}
