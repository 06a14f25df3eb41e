// An ordered set agrees with an array that has no duplicates, and its views follow it.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
    NSArray *view = set.array;
    NSMutableArray *model = [NSMutableArray array];
    for (int step = 0; step < 2000 && !failures; step++) {
      NSNumber *object = @(next_random(30));
      unsigned index = next_random((unsigned)model.count + 1);
      EXPECT([set indexOfObject:object] == [model indexOfObject:object]);
      unsigned choice = index == model.count ? 0 : next_random(5);
      if (choice < 2) {
        [set insertObject:object atIndex:index];
        if (![model containsObject:object])
          [model insertObject:object atIndex:index];
      } else if (choice == 2) {
        [set removeObject:object];
        [model removeObject:object];
      } else if (choice == 3) {
        set[index] = object;
        if (![model containsObject:object])
          model[index] = object;
      } else {
        [set exchangeObjectAtIndex:0 withObjectAtIndex:index];
        [model exchangeObjectAtIndex:0 withObjectAtIndex:index];
      }
      EXPECT([view isEqual:model] && [set.set isEqual:[NSSet setWithArray:model]]);
    }

    [set removeAllObjects];
    [set addObjectsFromArray:@[ @3, @1, @3, @2, @5 ]];
    [set moveObjectsAtIndexes:[NSIndexSet indexSetWithIndex:0] toIndex:2];
    EXPECT_LIST("1|2|3|5", view);
    [set minusSet:[NSSet setWithObject:@2]];
    [set unionOrderedSet:[NSOrderedSet orderedSetWithObjects:@1, @4, nil]];
    [set sortUsingComparator:^(id left, id right) {
      return [right compare:left];
    }];
    EXPECT_LIST("1|3|4|5", set.reversedOrderedSet.array);
    EXPECT([set isEqual:[set copy]] && ![set isEqual:set.reversedOrderedSet]);
    EXPECT_RAISES(NSGenericException, "mutated", for (id object in set)[set removeObject:object]);
  }
  return failures;
}
