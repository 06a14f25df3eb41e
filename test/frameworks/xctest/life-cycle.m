// The order of set-up and tear-down, and each way for a test to end early.
// RUN: %objc -fobjc-arc %s -o %t && not %run %t | FileCheck %s --implicit-check-not=unreached
#import <XCTest/XCTest.h>

@interface Order : XCTestCase
@end
@implementation Order
+ (void)setUp {
  puts("+setUp");
}
+ (void)tearDown {
  puts("+tearDown");
}
- (void)setUpWithCompletionHandler:(void (^)(NSError *))done {
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    printf("1"), done(nil);
  });
}
- (BOOL)setUpWithError:(NSError **)error {
  return printf("2");
}
- (void)setUp {
  printf("3");
}
- (void)tearDown {
  printf("6");
}
- (BOOL)tearDownWithError:(NSError **)error {
  return printf("7");
}
- (void)tearDownWithCompletionHandler:(void (^)(NSError *))done {
  puts("8"), done(nil);
}
- (void)testZ {
  [self addTeardownBlock:^{
    printf("5");
  }];
  [self addTeardownBlock:^{
    printf("4");
  }];
}
- (void)testa {
  self.continueAfterFailure = NO;
  XCTAssertNoThrow(XCTFail(@"stop"));
  puts("unreached");
}
- (void)testWithArgument:(int)argument {
  puts("unreached");
}
- (int)testWithResult {
  return puts("unreached");
}
@end
// CHECK: +setUp
// CHECK: 123{{.*}} error: -[Order testa] : failed - stop
// CHECK-NEXT: 678
// CHECK: 12345678
// CHECK-NEXT: '-[Order testZ]' passed
// CHECK-NEXT: +tearDown

@interface Outcomes : XCTestCase
@end
@implementation Outcomes
- (void)test1Known {
  XCTExpectFailure(@"a known fault");
  XCTFail();
}
// CHECK: Expected failure in -[Outcomes test1Known]: failedReason: (a known fault)
// CHECK-NEXT: test1Known]' passed
- (void)test2Mended {
  XCTExpectFailureInBlock(@"mended", ^{
                          });
  XCTExpectFailureWithOptions(@"sometimes", XCTExpectedFailureOptions.nonStrictOptions);
}
// CHECK: test2Mended] : Expected failure 'mended' but none recorded
// CHECK-NEXT: test2Mended]' failed
- (void)test3Skips {
  XCTSkipUnless(YES);
  XCTSkipIf(1 < 2, @"not %s", "today");
  puts("unreached");
}
// CHECK: test3Skips] : Test skipped: (1 < 2) is true - not today
// CHECK-NEXT: test3Skips]' skipped
@end

@interface Refuses : XCTestCase
@end
@implementation Refuses
- (BOOL)setUpWithError:(NSError **)error {
  *error = [NSError errorWithDomain:@"Shop" code:7 userInfo:nil];
  return NO;
}
- (void)test {
  puts("unreached");
}
@end
// CHECK: -[Refuses test] : failed: caught error: "Error Domain=Shop Code=7

@interface Skipped : XCTestCase
@end
@implementation Skipped
+ (void)setUp {
  XCTSkip(@"the whole class");
}
- (void)test {
  puts("unreached");
}
@end
// CHECK: '-[Skipped test]' skipped
// CHECK: Executed 7 tests, with 2 tests skipped and 3 failures (1 unexpected)
