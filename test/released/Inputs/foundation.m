// Compiled by the release, with -fobjc-arc: its inlined sends and accessors meet today's objects.
#import <Foundation/Foundation.h>

@interface Basket : NSObject
@property(copy) NSString *label;
@property NSNumber *weight;
@property(weak) id owner;
@property NSRange shelves;
@property(nonatomic) int count;
@end

@implementation Basket
@end

@interface Clerk : NSProxy
@property id target;
@end

@implementation Clerk
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [_target methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:_target];
}
@end

int main(int argc, char **argv) {
  @autoreleasepool {
    static dispatch_once_t once;
    NSMutableArray *baskets = [NSMutableArray array];
    for (int i = 0; i < 100; i++) {
      dispatch_once(&once, ^{
        puts("once");
      });
      Basket *basket = [Basket new];
      basket.label = [NSString stringWithFormat:@"b%d", i];
      basket.weight = @(i * 5000 + argc);
      basket.owner = baskets;
      basket.shelves = NSMakeRange(i, 2);
      basket.count =
          basket.weight.intValue % 7 + [basket.label respondsToSelector:@selector(length)];
      [baskets addObject:basket];
    }
    long total = 0;
    for (Basket *basket in baskets)
      total += basket.count + basket.label.length + NSMaxRange(basket.shelves) +
               [basket.weight isKindOfClass:[NSNumber class]] + (basket.owner == baskets);
    printf("%ld %d\n", total, [[baskets valueForKeyPath:@"@sum.count"] intValue]);

    Clerk *clerk = [Clerk alloc];
    clerk.target = @{@"été" : @[ @1.5, @"pear" ]};
    puts([[(NSDictionary *)clerk objectForKey:@"été"] componentsJoinedByString:@"+"].UTF8String);
    @try {
      [baskets objectAtIndex:100];
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String);
    }
  }
}
