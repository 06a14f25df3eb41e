// A block may change the collection that it enumerates, and sees each remaining member once.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMutableArray *list = [@[ @"a", @"b", @"c", @"d" ] mutableCopy];
    NSMutableString *seen = [NSMutableString string];
    [list enumerateObjectsUsingBlock:^(NSString *item, NSUInteger index, BOOL *stop) {
      [seen appendString:item];
      if (index == 1)
        [list removeObjectAtIndex:index];
    }];
    [list enumerateObjectsWithOptions:NSEnumerationReverse
                           usingBlock:^(NSString *item, NSUInteger index, BOOL *stop) {
                             [seen appendString:item];
                             [list removeAllObjects];
                           }];
    EXPECT_TEXT("abdd", seen);

    // Renaming every key closes the table's holes several times on the way.
    NSMutableDictionary *map = [NSMutableDictionary dictionary];
    for (int i = 0; i < 256; i++)
      map[@(i)] = @(i);
    __block int visits = 0;
    [map enumerateKeysAndObjectsUsingBlock:^(NSNumber *key, id value, BOOL *stop) {
      map[key] = nil;
      map[key.stringValue] = value;
      visits++;
    }];
    EXPECT(visits == 256 && map.count == 256 && [map[@"255"] isEqual:@255]);

    NSMutableSet *set = [NSMutableSet setWithArray:map.allValues];
    [set enumerateObjectsUsingBlock:^(NSNumber *number, BOOL *stop) {
      if (number.intValue != 7)
        [set removeObject:number];
    }];
    EXPECT_LIST("7", set.allObjects);
  }
  return failures;
}
