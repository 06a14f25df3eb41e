// Threads add observers, remove them and change a path, all at once.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"
#include <pthread.h>

enum { THREADS = 4, ROUNDS = 300 };

@interface Node : NSObject {
@public
  _Atomic int _heard;
}
@property int value;
@property Node *next;
@end
@implementation Node
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _heard++;
}
@end

static Node *root;

static void *work(void *unused) {
  for (int i = 0; i < ROUNDS; i++) {
    @autoreleasepool {
      Node *observer = [Node new], *next = [Node new];
      [root addObserver:observer forKeyPath:@"next.value" options:0 context:NULL];
      [next addObserver:observer forKeyPath:@"value" options:0 context:NULL];
      root.next = next;
      next.value = i;
      assert(observer->_heard > 0);
      [root removeObserver:observer forKeyPath:@"next.value"];
    }
  }
  return NULL;
}

int main(void) {
  @autoreleasepool {
    root = [Node new];
    Node *steady = [Node new];
    [root addObserver:steady forKeyPath:@"next" options:0 context:NULL];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
      pthread_create(&threads[i], NULL, work, NULL);
    for (int i = 0; i < THREADS; i++)
      pthread_join(threads[i], NULL);
    [root removeObserver:steady forKeyPath:@"next"];
    EXPECT(steady->_heard == THREADS * ROUNDS && !root.observationInfo);
  }
  return failures;
}
