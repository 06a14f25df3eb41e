// Changes of arrays, ordered sets and sets are reported member by member, however they are stored.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "Inputs/recorder.h"

@interface Shelf : NSObject {
  NSMutableArray *_bare, *_single, *_bulk;
  NSMutableSet *_marks;
}
@property(copy) NSArray *books;
@property(copy) NSOrderedSet *ranks;
@property(copy) NSSet *tags;
@end
@implementation Shelf
- (instancetype)init {
  self = [super init];
  _single = [NSMutableArray new];
  _bulk = [NSMutableArray new];
  _marks = [NSMutableSet new];
  return self;
}
- (void)insertObject:(id)object inSingleAtIndex:(NSUInteger)index {
  [_single insertObject:object atIndex:index];
}
- (void)removeObjectFromSingleAtIndex:(NSUInteger)index {
  [_single removeObjectAtIndex:index];
}
- (void)insertBulk:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  [_bulk insertObjects:objects atIndexes:indexes];
}
- (void)removeBulkAtIndexes:(NSIndexSet *)indexes {
  [_bulk removeObjectsAtIndexes:indexes];
}
- (void)replaceBulkAtIndexes:(NSIndexSet *)indexes withBulk:(NSArray *)objects {
  [_bulk replaceObjectsAtIndexes:indexes withObjects:objects];
}
- (void)addMarksObject:(id)object {
  [_marks addObject:object];
}
- (void)removeMarksObject:(id)object {
  [_marks removeObject:object];
}
@end

int main(void) {
  @autoreleasepool {
    Recorder *recorder = [Recorder new];
    Shelf *shelf = [Shelf new];
    for (NSString *key in @[ @"books", @"bare", @"single", @"bulk", @"ranks" ]) {
      [shelf addObserver:recorder forKeyPath:key options:BOTH context:NULL];
      id list = [key isEqual:@"ranks"] ? (id)[shelf mutableOrderedSetValueForKey:key]
                                       : [shelf mutableArrayValueForKey:key];
      [list addObjectsFromArray:@[ @1, @2 ]];
      [list replaceObjectAtIndex:1 withObject:@3];
      [list addObject:@4];
      [list removeObjectAtIndex:0];
      [list removeAllObjects];
      EXPECT_TEXT(" insert #0 #1 >(1,2)| replace #1 (2)>(3)| insert #2 >(4)| remove #0 (1)>| "
                  "remove #0 #1 (3,4)>",
                  [recorder.take stringByReplacingOccurrencesOfString:key withString:@""]);
    }
    for (NSString *key in @[ @"tags", @"marks" ]) {
      [shelf addObserver:recorder forKeyPath:key options:BOTH context:NULL];
      NSMutableSet *set = [shelf mutableSetValueForKey:key];
      [set addObjectsFromArray:@[ @1, @2 ]];
      [set setSet:[NSSet setWithObjects:@2, @3, nil]];
      [set minusSet:[NSSet setWithObjects:@3, @4, nil]];
      [set removeAllObjects];
      EXPECT_TEXT(" insert >(1,2)| replace (1)>(3)| remove (3)>| remove (2)>",
                  [recorder.take stringByReplacingOccurrencesOfString:key withString:@""]);
    }
    [shelf insertObject:@5 inSingleAtIndex:0];
    [shelf addMarksObject:@6];
    EXPECT_TEXT("single insert #0 >(5)|marks insert >(6)", recorder.take);
  }
  return failures;
}
