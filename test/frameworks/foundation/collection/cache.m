// A cache evicts what was used least recently, tells its delegate, and is safe among threads.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

#include <pthread.h>

@interface Watcher : NSObject <NSCacheDelegate>
@property NSMutableArray *evicted;
@end
@implementation Watcher
- (void)cache:(NSCache *)cache willEvictObject:(id)object {
  [_evicted addObject:object];
}
@end

static void *churn(void *shared) {
  NSCache *cache = (__bridge NSCache *)shared;
  for (int i = 0; i < 500; i++)
    @autoreleasepool {
      [cache setObject:@[ @(i % 20) ] forKey:@(i % 20)];
      NSArray *found = [cache objectForKey:@(i % 7)];
      EXPECT(!found || [found[0] intValue] == i % 7);
    }
  return NULL;
}

int main(void) {
  @autoreleasepool {
    Watcher *watcher = [Watcher new];
    watcher.evicted = [NSMutableArray array];
    NSCache *cache = [NSCache new];
    cache.delegate = watcher;
    cache.totalCostLimit = 10;
    [cache setObject:@"a" forKey:@1 cost:4];
    [cache setObject:@"b" forKey:@2 cost:4];
    EXPECT_TEXT("a", [cache objectForKey:@1]);
    [cache setObject:@"c" forKey:@3 cost:4];
    cache.countLimit = 1;
    EXPECT(![cache objectForKey:@1] && [cache objectForKey:@3]);
    [cache removeAllObjects];
    EXPECT_LIST("b|a|c", watcher.evicted);

    cache.delegate = nil;
    cache.countLimit = 10;
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, churn, (__bridge void *)cache) == 0);
    churn((__bridge void *)cache);
    pthread_join(thread, NULL);
  }
  return failures;
}
