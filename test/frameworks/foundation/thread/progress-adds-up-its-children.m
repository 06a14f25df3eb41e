// A parent's fraction follows its children's, observers hear of it, and cancelling goes down.
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

@interface Watcher : NSObject
@property NSMutableArray *seen;
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  if (![self.seen.lastObject isEqual:change[NSKeyValueChangeNewKey]])
    [self.seen addObject:change[NSKeyValueChangeNewKey]];
}
@end

int main(void) {
  @autoreleasepool {
    NSProgress *parent = [NSProgress discreteProgressWithTotalUnitCount:8];
    Watcher *watcher = [Watcher new];
    watcher.seen = [NSMutableArray array];
    [parent addObserver:watcher
             forKeyPath:@"fractionCompleted"
                options:NSKeyValueObservingOptionNew
                context:NULL];
    [parent becomeCurrentWithPendingUnitCount:4];
    NSProgress *child = [NSProgress progressWithTotalUnitCount:10];
    [parent resignCurrent];
    child.completedUnitCount = 5;
    EXPECT(parent.completedUnitCount == 0);
    EXPECT_TEXT("25% completed", parent.localizedDescription);
    child.completedUnitCount = 10;
    EXPECT(child.finished && parent.completedUnitCount == 4);
    [parent performAsCurrentWithPendingUnitCount:2
                                      usingBlock:^{
                                      }];
    EXPECT_LIST("0|0.25|0.5|0.75", watcher.seen);
    [parent removeObserver:watcher forKeyPath:@"fractionCompleted"];

    NSProgress *last = [NSProgress progressWithTotalUnitCount:-1 parent:parent pendingUnitCount:2];
    dispatch_semaphore_t cancelled = dispatch_semaphore_create(0);
    last.cancellationHandler = ^{
      dispatch_semaphore_signal(cancelled);
    };
    [parent cancel];
    dispatch_semaphore_wait(cancelled, DISPATCH_TIME_FOREVER);
    EXPECT(last.cancelled && last.indeterminate && !child.cancelled);
    EXPECT_RAISES(NSInvalidArgumentException, "already the child",
                  [child addChild:last withPendingUnitCount:1]);
  }
  return failures;
}
