// An index set agrees with a plain bit mask, and arrays take one.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static uint64_t maskOf(NSIndexSet *set) {
  __block uint64_t mask = 0;
  [set enumerateIndexesWithOptions:NSEnumerationReverse
                        usingBlock:^(NSUInteger index, BOOL *stop) {
                          mask |= 1ULL << index;
                        }];
  return mask;
}

static void agreesWithMask(void) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  uint64_t mask = 0;
  for (int step = 0; step < 3000 && !failures; step++) {
    NSRange range = NSMakeRange(next_random(40), next_random(6));
    uint64_t below = (1ULL << range.location) - 1;
    uint64_t bits = ((1ULL << range.length) - 1) << range.location;
    EXPECT([set countOfIndexesInRange:range] == __builtin_popcountll(mask & bits));
    EXPECT([set containsIndexesInRange:range] == (bits && (mask & bits) == bits));
    EXPECT([set indexLessThanIndex:range.location] ==
           (mask & below ? 63 - __builtin_clzll(mask & below) : NSNotFound));
    EXPECT([set indexGreaterThanOrEqualToIndex:range.location] ==
           (mask & ~below ? __builtin_ctzll(mask & ~below) : NSNotFound));
    unsigned choice = next_random(5);
    if (choice < 2) {
      [set addIndexesInRange:range];
      mask |= bits;
    } else if (choice == 2) {
      [set removeIndexesInRange:range];
      mask &= ~bits;
    } else if (choice == 3 && mask < 1ULL << 50) {
      [set shiftIndexesStartingAtIndex:range.location by:range.length];
      mask = (mask & below) | (mask & ~below) << range.length;
    } else {
      [set shiftIndexesStartingAtIndex:range.location by:-range.length];
      mask = (mask & below >> range.length) | (mask & ~below) >> range.length;
    }
    EXPECT(maskOf(set) == mask && set.count == __builtin_popcountll(mask) &&
           [set isEqual:[set copy]]);
  }
}

int main(void) {
  @autoreleasepool {
    agreesWithMask();
    EXPECT_RAISES(NSRangeException, "NSNotFound - 1", [NSIndexSet indexSetWithIndex:NSNotFound]);

    NSMutableArray *list = [@[ @0, @1, @2, @3, @4 ] mutableCopy];
    NSIndexSet *odd =
        [list indexesOfObjectsPassingTest:^BOOL(NSNumber *number, NSUInteger index, BOOL *stop) {
          return number.intValue % 2;
        }];
    EXPECT([odd.description hasSuffix:@"[number of indexes: 2 (in 2 ranges), indexes: (1 3)]"]);
    NSUInteger first;
    NSRange rest = {0, 9};
    EXPECT([odd getIndexes:&first maxCount:1 inIndexRange:&rest] == 1 && first == 1 &&
           NSEqualRanges(rest, NSMakeRange(2, 7)));
    EXPECT_LIST("1|3", [list objectsAtIndexes:odd]);
    [list removeObjectsAtIndexes:odd];
    EXPECT_RAISES(NSRangeException, "index 3 in index set", [list objectsAtIndexes:odd]);
    [list insertObjects:@[ @"a", @"b" ] atIndexes:odd];
    EXPECT_LIST("0|a|2|b|4", list);

    NSIndexPath *path = [[NSIndexPath indexPathWithIndex:1] indexPathByAddingIndex:2];
    EXPECT([path.description hasSuffix:@"{length = 2, path = 1 - 2}"]);
    EXPECT([path compare:[path indexPathByRemovingLastIndex]] == NSOrderedDescending &&
           [path indexAtPosition:2] == NSNotFound);
  }
  return failures;
}
