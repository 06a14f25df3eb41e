// dispatch_once runs once among threads, and immutable objects can be shared.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

#include <pthread.h>

enum { THREADS = 8 };

static int runs;
static NSDictionary *shared;

static void *work(void *failed) {
  @autoreleasepool {
    static dispatch_once_t once;
    dispatch_once(&once, ^{
      usleep(20000); // so that the others arrive and must wait
      runs++;
      shared = @{[@"é" stringByAppendingString:@"!"] : @[ @1, @"two" ]};
    });
    for (int i = 0; i < 200; i++)
      if (![[shared valueForKeyPath:@"é!.@count"] isEqual:@2] || shared.description.length == 0)
        *(bool *)failed = true;
  }
  return NULL;
}

int main(void) {
  @autoreleasepool {
    pthread_t threads[THREADS];
    bool failed[THREADS] = {false};
    for (int i = 0; i < THREADS; i++)
      pthread_create(&threads[i], NULL, work, &failed[i]);
    for (int i = 0; i < THREADS; i++) {
      pthread_join(threads[i], NULL);
      EXPECT(!failed[i]);
    }
    EXPECT(runs == 1);

    static dispatch_once_t retried;
    EXPECT_RAISES(Failure, "first", dispatch_once(&retried, ^{
                    [NSException raise:@"Failure" format:@"first"];
                  }));
    for (int i = 0; i < 2; i++)
      dispatch_once(&retried, ^{
        runs++;
      });
    EXPECT(runs == 2);
  }
  return failures;
}
