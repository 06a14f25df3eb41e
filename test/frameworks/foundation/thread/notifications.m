// Observers hear what they asked for, in order, and a queue posts later without repeats.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSMutableArray *heard;

@interface Ear : NSObject
@end

@implementation Ear
- (void)hear:(NSNotification *)note {
  [heard addObject:note.name];
}
- (void)dealloc {
  [NSNotificationCenter.defaultCenter postNotificationName:@"gone" object:self];
}
@end

static id observe(NSNotificationCenter *center, NSString *name, id object, NSString *word) {
  return [center addObserverForName:name
                             object:object
                              queue:nil
                         usingBlock:^(NSNotification *note) {
                           [heard addObject:word];
                         }];
}

static void matchesNameAndObject(void) {
  NSNotificationCenter *center = [NSNotificationCenter new];
  NSObject *sender = [NSObject new];
  __block __weak id victim;
  observe(center, @"a", sender, @"both");
  observe(center, nil, nil, @"all");
  [center addObserverForName:@"b"
                      object:nil
                       queue:nil
                  usingBlock:^(NSNotification *note) {
                    [(NSNotificationCenter *)note.userInfo[@"center"] removeObserver:victim];
                  }];
  victim = observe(center, nil, sender, @"object");
  observe(center, @"a", nil, @"name");
  for (int i = 0; i < 100; i++) // observers that are freed at once, and make the tables grow
    [center addObserver:[Ear new] selector:@selector(hear:) name:@"a" object:nil],
        observe(center, @(i).stringValue, nil, @"other");
  [center postNotificationName:@"a" object:sender];
  [center postNotificationName:@"a" object:nil];
  [center postNotificationName:@"b" object:sender userInfo:@{@"center" : center}];
  EXPECT_LIST("both|all|object|name|all|name|all", heard);
}

static void removesOnlyWhatMatches(void) {
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  NS_VALID_UNTIL_END_OF_SCOPE Ear *ear = [Ear new];
  for (NSString *name in @[ @"a", @"a", @"b" ])
    [center addObserver:ear selector:@selector(hear:) name:name object:nil];
  [center removeObserver:ear name:@"b" object:nil];
  @autoreleasepool {
    [center addObserver:ear selector:@selector(hear:) name:@"gone" object:[Ear new]];
  }
  [center postNotificationName:@"a" object:nil];
  [center postNotificationName:@"b" object:nil];
  NSOperationQueue *queue = [NSOperationQueue new];
  id token = [center addObserverForName:@"c"
                                 object:nil
                                  queue:queue
                             usingBlock:^(NSNotification *note) {
                               [heard addObject:@(NSOperationQueue.currentQueue == queue)];
                             }];
  [center postNotificationName:@"c" object:nil];
  [center removeObserver:token], [center removeObserver:ear];
  EXPECT_LIST("gone|a|a|1", heard);
}

static void queueCoalesces(void) {
  NSNotificationCenter *center = [NSNotificationCenter new];
  [center addObserverForName:nil
                      object:nil
                       queue:nil
                  usingBlock:^(NSNotification *note) {
                    [heard addObject:note.name];
                  }];
  NSNotificationQueue *queue = [[NSNotificationQueue alloc] initWithNotificationCenter:center];
  NSArray *names = @[ @"idle", @"soon", @"now" ];
  for (int i = 0; i < 5; i++)
    [queue enqueueNotification:[NSNotification notificationWithName:names[i % 3] object:nil]
                  postingStyle:NSPostWhenIdle + i % 3];
  while (heard.count < 3)
    [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
  EXPECT_LIST("now|soon|idle", heard);
}

int main(void) {
  void (*cases[])(void) = {matchesNameAndObject, removesOnlyWhatMatches, queueCoalesces};
  for (int i = 0; i < 3; i++) {
    @autoreleasepool {
      heard = [NSMutableArray new];
      cases[i]();
    }
  }
  return failures;
}
