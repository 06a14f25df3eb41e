// Assertions raise, and an uncaught exception is reported in Apple's words, after the handler.
// RUN: %objc -fobjc-arc %s -o %t && not --crash %run %t 2>&1 | FileCheck %s
// RUN: %objc -fobjc-arc -DNS_BLOCK_ASSERTIONS %s -o %t
// RUN: not --crash %run %t 2>&1 | FileCheck --check-prefix=BLOCKED %s
#import <Foundation/Foundation.h>

@interface Lenient : NSAssertionHandler
@end
@implementation Lenient
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  NSLog(@"let off: %@", format);
}
@end

@interface Shortage : NSException
@end
@implementation Shortage
@end

@interface Till : NSObject
@end
@implementation Till
- (void)take:(int)amount {
  NSParameterAssert(amount % 5 == 0);
  NSAssert(amount < 10, @"%d is too much", amount);
}
@end

static void attempt(void (^block)(void)) {
  @try {
    block();
  } @catch (Shortage *shortage) {
    NSLog(@"shortage %@ %@ %d", shortage.reason, shortage.userInfo[@"of"],
          shortage.callStackSymbols.count > 1);
  } @catch (NSException *exception) {
    NSLog(@"%@: %@", exception.name, exception.reason);
  }
}

static void handler(NSException *exception) { NSLog(@"handler sees %@", exception.name); }

int main(void) {
  @autoreleasepool {
    // BLOCKED-NOT: Assertion
    // BLOCKED: shortage
    attempt(^{
      [[Till new] take:3];
    });
    // CHECK: *** Assertion failure in -[Till take:], {{.*}}exception.m:{{[0-9]+}}
    // CHECK-NEXT: NSInternalInconsistencyException: Invalid parameter not satisfying: amount % 5 == 0
    attempt(^{
      [[Till new] take:15];
    });
    // CHECK: NSInternalInconsistencyException: 15 is too much
    attempt(^{
      NSCAssert(0, @"in a function");
    });
    // CHECK: NSInternalInconsistencyException: in a function
    attempt(^{
      [[Shortage exceptionWithName:@"Short" reason:@"out" userInfo:@{@"of" : @"figs"}] raise];
    });
    // CHECK-NEXT: shortage out figs 1
    attempt(^{
      [(id)[Till class] count];
    });
    // CHECK-NEXT: NSInvalidArgumentException: +[Till count]: unrecognized selector sent to class 0x

    NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = [Lenient new];
    NSCAssert(0, @"once");
    // CHECK-NEXT: let off: once

    NSSetUncaughtExceptionHandler(handler);
    [(id)[Till new] count];
    // CHECK-NEXT: handler sees NSInvalidArgumentException
    // CHECK-NEXT: *** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[Till count]: unrecognized selector sent to instance 0x{{[0-9a-f]+}}'
    // CHECK-NEXT: *** First throw call stack:
  }
}
