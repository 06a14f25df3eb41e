// However many observers a post has, and however they asked, they are told in the order of adding.
// RUN: %objc -fobjc-arc -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSNotificationCenter *center = [NSNotificationCenter new];
    NSObject *sender = [NSObject new];
    NSMutableArray *heard = [NSMutableArray array], *wanted = [NSMutableArray array];
    NSMutableArray *tokens = [NSMutableArray array];
    for (int i = 0; i < 100; i++) {
      [tokens addObject:[center addObserverForName:i % 2 ? @"ping" : nil
                                            object:i % 3 ? sender : nil
                                             queue:nil
                                        usingBlock:^(NSNotification *note) {
                                          [heard addObject:@(i)];
                                        }]];
      [wanted addObject:@(i)];
      [heard removeAllObjects];
      [center postNotificationName:@"ping" object:sender];
      EXPECT([heard isEqual:wanted]);
    }
    for (id token in tokens) {
      [center removeObserver:token];
      [wanted removeObjectAtIndex:0];
      [heard removeAllObjects];
      [center postNotificationName:@"ping" object:sender];
      EXPECT([heard isEqual:wanted]);
    }
  }
  return failures;
}
