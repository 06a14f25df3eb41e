// Threads mix queues, operations, observers and notifications at random. The arguments are a seed
// and a number of rounds.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

enum { THREADS = 4, QUEUES = 4 };

@interface Model : NSObject
@property int value;
@end

@implementation Model
@end

@interface Listener : NSObject {
@public
  _Atomic int changes, notes;
}
@end

@implementation Listener
- (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  changes++;
}
- (void)hear:(NSNotification *)note {
  notes++;
}
@end

static dispatch_queue_t queues[QUEUES]; // all lead to the first, or are used as barriers
static dispatch_group_t group;
static NSOperationQueue *operations;
static Model *model;
static _Atomic int submitted, changes, notes;
static int ran[2]; // guarded by the first queue, and by the last

static void useQueue(unsigned *seed) {
  int index = rand_r(seed) % QUEUES;
  dispatch_queue_t queue = queues[index];
  dispatch_group_enter(group);
  dispatch_block_t work = ^{
    ran[index == QUEUES - 1]++, dispatch_group_leave(group);
  };
  submitted++;
  switch (rand_r(seed) % 5) {
  case 0:
    return dispatch_barrier_sync(queue, work);
  case 1:
    return dispatch_suspend(queue), dispatch_barrier_async(queue, work), dispatch_resume(queue);
  case 2:
    return dispatch_after(dispatch_time(DISPATCH_TIME_NOW, rand_r(seed) % NSEC_PER_MSEC), queue,
                          dispatch_block_create(DISPATCH_BLOCK_BARRIER, work));
  case 3:
    return dispatch_group_async(group, queue,
                                ^{
                                }),
           dispatch_barrier_async(queue, work);
  default: {
    NSOperation *first = [NSOperation new];
    NSOperation *second = [NSBlockOperation blockOperationWithBlock:^{
      dispatch_barrier_sync(queue, work);
    }];
    [operations addOperation:first];
    [second addDependency:first];
    [operations addOperation:second];
    [first cancel];
  }
  }
}

static void listenBriefly(void) {
  Listener *listener = [Listener new];
  [NSNotificationCenter.defaultCenter addObserver:listener
                                         selector:@selector(hear:)
                                             name:@"note"
                                           object:nil];
  [model addObserver:listener
          forKeyPath:@"value"
             options:NSKeyValueObservingOptionOld
             context:NULL];
  model.value = ++changes;
  notes++, [NSNotificationCenter.defaultCenter postNotificationName:@"note" object:model];
  [model removeObserver:listener forKeyPath:@"value"];
  if (!listener->changes || !listener->notes)
    abort();
}

int main(int argc, char **argv) {
  @autoreleasepool {
    unsigned firstSeed = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    int rounds = argc > 2 ? strtol(argv[2], NULL, 10) : 400;
    for (int i = 0; i < QUEUES; i++)
      queues[i] = dispatch_queue_create_with_target(NULL, i % 2 ? DISPATCH_QUEUE_CONCURRENT : NULL,
                                                    i % (QUEUES - 1) ? queues[i - 1] : NULL);
    group = dispatch_group_create();
    operations = [NSOperationQueue new];
    operations.maxConcurrentOperationCount = 3;
    model = [Model new];
    Listener *steady = [Listener new];
    [model addObserver:steady forKeyPath:@"value" options:0 context:NULL];
    [NSNotificationCenter.defaultCenter addObserver:steady
                                           selector:@selector(hear:)
                                               name:@"note"
                                             object:model];

    for (unsigned thread = 0; thread < THREADS; thread++) {
      dispatch_group_enter(group);
      [NSThread detachNewThreadWithBlock:^{
        unsigned seed = firstSeed * THREADS + thread;
        for (int i = 0; i < rounds; i++) {
          @autoreleasepool {
            rand_r(&seed) % 4 ? useQueue(&seed) : listenBriefly();
          }
        }
        dispatch_group_leave(group);
      }];
    }
    dispatch_group_notify(group, dispatch_get_main_queue(), ^{
      CFRunLoopStop(CFRunLoopGetMain());
    });
    CFRunLoopRun();
    [operations waitUntilAllOperationsAreFinished];
    [model removeObserver:steady forKeyPath:@"value"];
    EXPECT(ran[0] + ran[1] == submitted && steady->changes == changes && steady->notes == notes);
  }
  return failures;
}
