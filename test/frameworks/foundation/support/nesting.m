// Structures that are very deep or contain themselves are freed, or raise: none overflows the stack.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"
#include <pthread.h>

enum { DEPTH = 30000, STACK_SIZE = 1 << 19 };

@interface Link : NSObject
@property NSArray *next;
@end
@implementation Link
- (NSString *)description {
  return [NSString stringWithFormat:@"link to %@", _next];
}
@end

static id chain(id end, int depth) {
  for (int i = 0; i < depth; i++)
    @autoreleasepool {
      end = i % 3 == 0 ? @[ end ] : i % 3 == 1 ? @{@"in" : end} : [@[ end ] mutableCopy];
    }
  return end;
}

static void deep(void) {
  __weak id bottom;
  @autoreleasepool {
    id end = [NSObject new];
    bottom = end;
    EXPECT([chain(end, 300) isEqual:chain(end, 300)]);
    id tower = chain(end, DEPTH);
    EXPECT([[NSSet setWithObject:tower] containsObject:tower]);
    EXPECT_RAISES(NSInvalidArgumentException, "nested", [tower description]);
  }
  EXPECT(!bottom);

  NSString *path = [@"" stringByPaddingToLength:5 * DEPTH withString:@"self." startingAtIndex:0];
  EXPECT_RAISES(NSInvalidArgumentException, "more than 1000 keys", [@"a" valueForKeyPath:path]);
  EXPECT_TEXT("a", [@"a" valueForKeyPath:[path substringToIndex:5 * 100 - 1]]);
}

static void cyclic(void) {
  NSMutableArray *one = [NSMutableArray array];
  NSMutableArray *other = [NSMutableArray array];
  [one addObject:@[ one ]];
  [other addObject:@[ other ]];
  EXPECT([one isEqualToArray:one]);
  EXPECT_RAISES(NSInvalidArgumentException, "contains itself", [one isEqual:other]);
  EXPECT_RAISES(NSInvalidArgumentException, "contains itself", [one valueForKey:@"a"]);
  EXPECT_RAISES(NSInvalidArgumentException, "contains itself", [one setValue:@1 forKey:@"a"]);
  [one removeAllObjects];
  [other removeAllObjects];

  Link *link = [Link new];
  link.next = @[ link ];
  EXPECT_RAISES(NSInvalidArgumentException, "contains itself", link.description);
  link.next = nil;
}

static void *run(void *unused) {
  @autoreleasepool {
    deep();
    cyclic();
  }
  return NULL;
}

int main(void) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  pthread_t thread;
  EXPECT(pthread_create(&thread, &attributes, run, NULL) == 0 && pthread_join(thread, NULL) == 0);
  return failures;
}
