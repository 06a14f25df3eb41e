// A counted set keeps a member until it is removed as often as it was added.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSCountedSet *set = [NSCountedSet setWithArray:@[ @"a", @"b", @"a" ]];
    NSCountedSet *copy = [set copy];
    EXPECT(set.count == 2 && [set countForObject:@"a"] == 2 && [set isEqual:copy]);
    [set removeObject:@"a"];
    [set removeObject:@"c"];
    EXPECT([set containsObject:@"a"] && ![set isEqual:copy]);
    [copy minusSet:set];
    EXPECT([copy.description hasSuffix:@"(a [1])"]);
    [set removeObject:@"a"];
    EXPECT_LIST("b", set.allObjects);
  }
  return failures;
}
