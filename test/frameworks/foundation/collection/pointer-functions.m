// Options and callbacks decide how a table owns and compares its items.
// RUN: %objc  -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMutableString *key = [NSMutableString stringWithString:@"key"];
    NSMapTable *byAddress = [NSMapTable mapTableWithKeyOptions:NSMapTableObjectPointerPersonality
                                                  valueOptions:NSMapTableCopyIn];
    [byAddress setObject:key forKey:key];
    EXPECT(![byAddress objectForKey:@"key"]);
    [key appendString:@"s"];
    EXPECT_TEXT("key", [byAddress objectForKey:key]);

    char word[] = "fig";
    NSHashTable *words = [NSHashTable hashTableWithOptions:NSPointerFunctionsMallocMemory |
                                                           NSPointerFunctionsCStringPersonality |
                                                           NSPointerFunctionsCopyIn];
    NSHashInsertKnownAbsent(words, word);
    word[0] = 'b';
    EXPECT(NSHashGet(words, "fig") && !NSHashGet(words, word));
    EXPECT_RAISES(NSInvalidArgumentException, "already in table",
                  NSHashInsertKnownAbsent(words, "fig"));
    EXPECT_RAISES(NSInvalidArgumentException, "do not go together",
                  [NSHashTable hashTableWithOptions:NSPointerFunctionsMallocMemory]);

    NSMapTable *numbered = NSCreateMapTable(NSIntegerMapKeyCallBacks, NSObjectMapValueCallBacks, 0);
    NSUInteger before = key.retainCount;
    NSMapInsert(numbered, (void *)0, key);
    NSMapInsert(numbered, (void *)7, key);
    EXPECT(NSMapGet(numbered, 0) == key && key.retainCount == before + 2);
    NSMapEnumerator enumerator = NSEnumerateMapTable(numbered);
    long sum = 0;
    for (void *number; NSNextMapEnumeratorPair(&enumerator, &number, NULL);)
      sum += 1 + (long)number;
    NSEndMapTableEnumeration(&enumerator);
    NSFreeMapTable(numbered);
    EXPECT(sum == 9 && key.retainCount == before);
  }
  return failures;
}
