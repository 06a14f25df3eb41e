// An observation follows its path and its dependent keys as objects come and go.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "Inputs/recorder.h"

@interface Node : NSObject
@property int value;
@property Node *next;
@property(weak) Node *parent;
@property NSArray *items;
@end
@implementation Node
+ (NSSet *)keyPathsForValuesAffectingTotal {
  return [NSSet setWithObjects:@"value", @"next.total", @"echo", nil];
}
+ (NSSet *)keyPathsForValuesAffectingEcho {
  return [NSSet setWithObject:@"total"];
}
+ (NSSet *)keyPathsForValuesAffectingSecond {
  return [NSSet setWithObject:@"next.next"];
}
- (int)total {
  return _value + _next.total;
}
- (Node *)second {
  return _next.next;
}
@end

@interface StandIn : NSProxy
@property Node *target;
@end
@implementation StandIn
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [_target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:_target];
}
@end

static Node *node(int value, Node *next) {
  Node *made = [Node new];
  made.value = value;
  made.next = next;
  return made;
}

static void pathLeadsThroughAProxy(void) {
  Recorder *recorder = [Recorder new];
  StandIn *proxy = [StandIn alloc];
  proxy.target = node(2, nil);
  Node *root = node(1, (Node *)proxy);
  [root addObserver:recorder forKeyPath:@"next.value" options:BOTH context:NULL];
  [root addObserver:recorder forKeyPath:@"total" options:BOTH context:NULL];
  proxy.target.value = 5;
  EXPECT_TEXT("total 3>6|next.value 2>5", [recorder take]);
  root.next = nil;
  EXPECT(!proxy.target.observationInfo);
}

int main(void) {
  @autoreleasepool {
    pathLeadsThroughAProxy();
    Recorder *recorder = [Recorder new];
    Node *last = node(3, nil), *root = node(1, node(2, last));
    [root addObserver:recorder forKeyPath:@"second.value" options:BOTH context:NULL];
    last.value = 4;
    root.next.next = node(5, nil);
    last.value = 6;
    root.second.value = 7;
    root.next = nil;
    EXPECT_TEXT("second.value 3>4|second.value 4>5|second.value 5>7|second.value 7><null>",
                recorder.take);
    EXPECT(object_getClass(last) == [Node class]);
    [root removeObserver:recorder forKeyPath:@"second.value"];

    [root addObserver:recorder forKeyPath:@"total" options:BOTH context:NULL];
    root.next = node(2, last);
    last.value = 10;
    EXPECT_TEXT("total 1>9|total 9>13", recorder.take);

    [root addObserver:recorder forKeyPath:@"items.@count" options:BOTH context:NULL];
    [[root mutableArrayValueForKey:@"items"] addObject:@1];
    EXPECT_TEXT("items.@count <null>>1", recorder.take);
    EXPECT_RAISES(NSInvalidArgumentException, "is not supported",
                  [root addObserver:recorder forKeyPath:@"items.value" options:0 context:NULL]);

    // Any of the three parties may be freed first.
    __weak id weak;
    @autoreleasepool {
      Node *parent = node(1, nil), *child = node(1, last);
      Recorder *brief = [Recorder new];
      weak = root.parent = parent;
      [root addObserver:recorder forKeyPath:@"parent.value" options:0 context:NULL];
      [child addObserver:recorder forKeyPath:@"next.value" options:0 context:NULL];
      [last addObserver:brief forKeyPath:@"value" options:0 context:NULL];
    }
    EXPECT(!weak);
    [root removeObserver:recorder forKeyPath:@"parent.value"];
    last.value = 0;
    EXPECT_TEXT("total 13>3", recorder.take);
  }
  return failures;
}
