// Arrays, and a seeded comparison of the mutable one with a plain C array.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static void reading(void) {
  NSArray<NSString *> *words = @[ @"pear", @"fig", @"plum", @"fig" ];
  EXPECT([words[1] isEqual:@"fig"] && [words indexOfObject:[@"plum" mutableCopy]] == 2);
  EXPECT([words indexOfObject:@"kiwi"] == NSNotFound && !@[].firstObject && !@[].lastObject);
  EXPECT([words copy] == words && [[words mutableCopy] isEqual:words]);
  EXPECT([[words mutableCopy] hash] == words.hash && ![words isEqual:@[ @"pear" ]]);
  EXPECT_LIST("a|b", [NSArray arrayWithObjects:@"a", @"b", nil]);
  EXPECT_LIST("fig|plum|x", [[words subarrayWithRange:NSMakeRange(1, 2)] arrayByAddingObject:@"x"]);
  EXPECT_LIST("fig|plum|fig|pear", words.reverseObjectEnumerator.allObjects);
  EXPECT_LIST("fig|fig|pear|plum", [words sortedArrayUsingSelector:@selector(compare:)]);
  EXPECT_LIST("plum|pear|fig", [@[ @"plum", @"fig", @"pear" ]
                                   sortedArrayUsingComparator:^(NSString *a, NSString *b) {
                                     return [@(b.length) compare:@(a.length)];
                                   }]);

  NSMutableString *shared = [@"a" mutableCopy];
  NSArray *deep = [[NSArray alloc] initWithArray:@[ shared ] copyItems:YES];
  [shared appendString:@"b"];
  EXPECT_LIST("a", deep);

  EXPECT_RAISES(NSRangeException,
                "*** -[__NSArrayI objectAtIndexedSubscript:]: index 4 beyond bounds [0 .. 3]",
                words[4]);
  EXPECT_RAISES(NSRangeException, "index 0 beyond bounds for empty array", [@[] objectAtIndex:0]);
  EXPECT_RAISES(NSRangeException, "range {3, 2} extends",
                [words subarrayWithRange:NSMakeRange(3, 2)]);
  EXPECT_RAISES(NSInvalidArgumentException, "attempt to insert nil object from objects[1]",
                @[ @1, nothing() ]);
  EXPECT_RAISES(NSInvalidArgumentException, "-[__NSArrayI addObject:]: unrecognized selector",
                [(id)words addObject:@1]);
}

static NSUInteger search(id object, NSBinarySearchingOptions options) {
  return [@[ @1, @3, @3, @5 ] indexOfObject:object
                              inSortedRange:NSMakeRange(0, 4)
                                    options:options
                            usingComparator:^(NSNumber *left, NSNumber *right) {
                              return [left compare:right];
                            }];
}

static void searching(void) {
  EXPECT(search(@3, NSBinarySearchingFirstEqual) == 1 &&
         search(@3, NSBinarySearchingLastEqual) == 2);
  EXPECT(search(@4, 0) == NSNotFound && search(@4, NSBinarySearchingInsertionIndex) == 3);
  EXPECT(search(@3, NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex) == 3);
  NSMutableArray *list = [@[ @1, @2, @1, @1 ] mutableCopy];
  EXPECT_TEXT("2", [list firstObjectCommonWithArray:@[ @7, @2 ]]);
  EXPECT([list indexOfObjectWithOptions:NSEnumerationReverse
                            passingTest:^BOOL(id object, NSUInteger index, BOOL *stop) {
                              return [object isEqual:@1];
                            }] == 3);
  [list removeObject:@1 inRange:NSMakeRange(1, 2)];
  EXPECT_LIST("1|2|1", list);
}

static void changing(void) {
  NSMutableArray *list = [@[ @1, @2, @1, @3 ] mutableCopy];
  [list removeObject:list[0]];
  list[2] = @4;
  [list addObjectsFromArray:list];
  [list removeObjectsInArray:@[ @3 ]];
  EXPECT_LIST("2|4|2|4", list);
  [list sortUsingSelector:@selector(compare:)];
  EXPECT_LIST("2|2|4|4", list);
  EXPECT_RAISES(NSInvalidArgumentException,
                "-[__NSArrayM insertObject:atIndex:]: object cannot be nil",
                [list addObject:nothing()]);
  EXPECT_RAISES(NSRangeException, "index 5 beyond", list[5] = @0);
  EXPECT_RAISES(
      NSGenericException, "stop", [list sortUsingComparator:^NSComparisonResult(id a, id b) {
        @throw [NSException exceptionWithName:NSGenericException reason:@"stop" userInfo:nil];
      }]);
  EXPECT_LIST("2|2|4|4", list);

  __weak id member;
  @autoreleasepool {
    [list addObject:[NSObject new]];
    member = list.lastObject;
  }
  EXPECT(member);
  [list removeAllObjects];
  EXPECT(!member && list.count == 0);
}

static void agrees_with_model(void) {
  enum { MOST = 200 };
  unsigned model[MOST + 3], count = 0;
  NSMutableArray<NSNumber *> *list = [NSMutableArray array];
  for (unsigned step = 0; step < 5000; step++) {
    unsigned ends[] = {0, count, next_random(count + 1)};
    unsigned at = ends[next_random(3)];
    unsigned removed = MIN(next_random(3), count - at);
    unsigned added = count < MOST ? next_random(3) : 0;
    NSMutableArray *additions = [NSMutableArray array];
    memmove(model + at + added, model + at + removed, (count - at - removed) * sizeof *model);
    count += added - removed;
    for (unsigned i = 0; i < added; i++)
      [additions addObject:@(model[at + i] = step * 3 + i)];

    if (added == 1 && removed == 0)
      [list insertObject:additions[0] atIndex:at];
    else if (added == 0 && removed == 1)
      [list removeObjectAtIndex:at];
    else
      [list replaceObjectsInRange:NSMakeRange(at, removed) withObjectsFromArray:additions];
    unsigned index = 0;
    for (NSNumber *number in list)
      EXPECT(number.unsignedIntValue == model[index++]);
    EXPECT(index == count);
  }
}

int main(void) {
  @autoreleasepool {
    reading();
    searching();
    changing();
    agrees_with_model();
  }
  return failures;
}
