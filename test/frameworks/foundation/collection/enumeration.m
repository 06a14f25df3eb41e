// Each way of enumerating visits every member, and raises if the collection changes.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

#define EXPECT_MUTATION(...)                                                                       \
  EXPECT_RAISES(NSGenericException, "was mutated while being enumerated", __VA_ARGS__)

static NSMutableArray *numbers(int count) {
  NSMutableArray *list = [NSMutableArray array];
  for (int i = 0; i < count; i++)
    [list addObject:@(i)];
  return list;
}

static void visiting(void) {
  NSArray *list = numbers(100);
  NSDictionary *map = [NSDictionary dictionaryWithObjects:list forKeys:list];
  for (id collection in @[ list, [list copy], map, [NSSet setWithArray:list] ]) {
    int sum = 0;
    for (NSNumber *number in collection)
      sum += number.intValue;
    for (NSNumber *number in [collection objectEnumerator])
      sum += number.intValue;
    EXPECT(sum == 2 * 4950);
  }

  NSMutableArray *seen = [NSMutableArray array];
  [list enumerateObjectsWithOptions:NSEnumerationReverse
                         usingBlock:^(id number, NSUInteger index, BOOL *stop) {
                           [seen addObject:@(index)];
                           *stop = index == 98;
                         }];
  [map enumerateKeysAndObjectsUsingBlock:^(id key, id number, BOOL *stop) {
    [seen addObject:@(key == number)];
    *stop = YES;
  }];
  EXPECT_LIST("99|98|1", seen);

  NSEnumerator *enumerator = numbers(3).objectEnumerator;
  EXPECT_TEXT("0", enumerator.nextObject);
  EXPECT_LIST("1|2", enumerator.allObjects);
  EXPECT(!enumerator.nextObject);
}

static void mutating(void) {
  NSMutableArray *list = numbers(5);
  EXPECT_MUTATION(for (id number in list)[list addObject:number]);
  EXPECT_MUTATION(for (id number in list)[list removeObject:number]);
  EXPECT_MUTATION(for (id number in list.objectEnumerator) list[0] = number);

  // At every position but the last, on either side of a batch's end.
  for (int count = 2; count < 40; count++) {
    NSMutableSet *set = [NSMutableSet setWithArray:numbers(count)];
    int visited = 0;
    EXPECT_MUTATION(for (id number in set) if (++visited == count - 1)[set removeObject:number]);
  }
  NSMutableDictionary *map = [@{@1 : @1, @2 : @2} mutableCopy];
  [map enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
    map[key] = @"new";
  }];
  EXPECT_LIST("new|new", map.allValues);
  list = numbers(3);
  [list enumerateObjectsUsingBlock:^(NSNumber *number, NSUInteger index, BOOL *stop) {
    list[index] = @(number.intValue * 2);
  }];
  EXPECT_LIST("0|2|4", list);

  list = numbers(6);
  for (NSNumber *number in list.reverseObjectEnumerator)
    if (number.intValue % 2)
      [list removeObject:number];
  EXPECT_LIST("0|2|4", list);
}

int main(void) {
  @autoreleasepool {
    visiting();
    mutating();
  }
  return failures;
}
