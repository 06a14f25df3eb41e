// Map tables, hash tables and pointer arrays let go of weak items, through any growth.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMapTable *byKey = [NSMapTable weakToStrongObjectsMapTable];
    NSMapTable *byValue = [NSMapTable strongToWeakObjectsMapTable];
    NSHashTable *table = [NSHashTable weakObjectsHashTable];
    NSPointerArray *array = [NSPointerArray weakObjectsPointerArray];
    NSMutableArray *owners = [NSMutableArray array];
    @autoreleasepool {
      for (int i = 0; i < 100; i++) {
        id object = [NSObject new];
        if (i % 10 == 0)
          [owners addObject:object];
        [byKey setObject:@(i) forKey:object];
        [byValue setObject:object forKey:@(i)];
        [table addObject:object];
        [array insertPointer:(__bridge void *)object atIndex:0];
      }
    }
    EXPECT(byKey.count == 10 && byValue.count == 10 && table.count == 10 && array.count == 100);
    EXPECT([[byKey objectForKey:owners[3]] isEqual:@30] && [byValue objectForKey:@30] == owners[3]);
    EXPECT(![byValue objectForKey:@31] && byValue.dictionaryRepresentation.count == 10);
    EXPECT([table.setRepresentation isEqual:[NSSet setWithArray:owners]] &&
           [table isEqual:[table copy]]);
    [array compact];
    EXPECT(array.count == 10 &&
           [array.allObjects isEqual:owners.reverseObjectEnumerator.allObjects]);
    array.count = 11;
    EXPECT(![array pointerAtIndex:10]);
    EXPECT_RAISES(NSRangeException, "beyond bounds 11", [array pointerAtIndex:11]);
    EXPECT_RAISES(NSGenericException, "mutated",
                  for (id object in table)[table removeObject:object]);
  }
  return failures;
}
