// Expectations of each kind, and each verdict of a waiter.
// RUN: %objc -fobjc-arc %s -o %t && not %run %t | FileCheck %s --implicit-check-not=error:
#import <XCTest/XCTest.h>

@interface Tests : XCTestCase
@property int level;
@end

@implementation Tests
- (void)test1Fulfilled {
  XCTestExpectation *twice = [self expectationWithDescription:@"twice"];
  twice.expectedFulfillmentCount = 2;
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
  [self expectationForNotification:@"Ripe" object:nil handler:nil];
  [self expectationForPredicate:[NSPredicate predicateWithFormat:@"level > 1"]
            evaluatedWithObject:self
                        handler:nil];
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    [twice fulfill];
    dispatch_async(dispatch_get_main_queue(), ^{
      self.level = 1, self.level = 2;
      [NSNotificationCenter.defaultCenter postNotificationName:@"Ripe" object:nil];
      [NSThread detachNewThreadWithBlock:^{
        [twice fulfill];
      }];
    });
  });
  [self waitForExpectationsWithTimeout:100
                               handler:^(NSError *error) {
                                 XCTAssertNil(error);
                               }];
  XCTAssertThrows([twice fulfill]);
  XCTAssertThrows([self waitForExpectations:@[ twice ] timeout:0]);
}
// CHECK: test1Fulfilled]' passed

- (void)test2Verdicts {
  XCTestExpectation *first = [self expectationWithDescription:@"first"];
  XCTestExpectation *second = [self expectationWithDescription:@"second"];
  [second fulfill], [first fulfill];
  [self waitForExpectations:@[ first, second ] timeout:100 enforceOrder:YES];
  // CHECK: error: {{.*}} incorrect order: requires 'first', actually fulfilled 'second'.

  XCTestExpectation *never = [XCTestExpectation new],
                    *unwanted = [self expectationWithDescription:@"no"];
  never.inverted = unwanted.inverted = YES;
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ never ] timeout:0.01], XCTWaiterResultCompleted);
  [unwanted fulfill];
  [self waitForExpectations:@[ unwanted ] timeout:100];
  // CHECK: error: {{.*}} Fulfilled inverted expectation "no".

  [self expectationWithDescription:@"late"];
  [self waitForExpectationsWithTimeout:0.01
                               handler:^(NSError *error) {
                                 printf("code %ld\n", error.code);
                               }];
  // CHECK: error: {{.*}} Exceeded timeout of 0.01 seconds, with unfulfilled expectations: "late".
  // CHECK-NEXT: code 0
}

- (void)test3Forgotten {
  [self expectationWithDescription:@"forgotten"];
}
// CHECK: error: {{.*}} Failed due to unwaited expectation 'forgotten'.

- (void)test4Measures {
  __block int count = 0;
  [self measureBlock:^{
    count++;
  }];
  XCTAssertEqual(count, 10);
}
// CHECK: test4Measures]' measured [Time, seconds] average:
@end
