// A test library can run a suite unseen, and one class that cannot list its tests stops no other.
// RUN: %objc -framework XCTest %s -o %t && not %run %t | FileCheck %s
#import <XCTest/XCTest.h>

@interface XCTestObservationCenter (Private)
- (void)_suspendObservationForBlock:(void (^)(void))block;
@end

@interface XCTestCase (Private)
+ (NSArray *)allSubclasses;
@end

@interface _Inner : XCTestCase
@end
@implementation _Inner {
  NSMutableArray *_basket;
}
- (void)setUp {
  _basket = [NSMutableArray arrayWithObject:@"pear"];
}
- (void)testKeepsWhatSetUpAutoreleased {
  XCTAssertEqualObjects(_basket, @[ @"pear" ]);
}
@end

@interface Broken : XCTestCase
@end
@implementation Broken
+ (NSArray<NSInvocation *> *)testInvocations {
  [NSException raise:@"Spec" format:@"no such example"];
  return nil;
}
@end
// CHECK: error: -[Broken testInvocations] : failed: caught "Spec", "no such example"

@interface Outer : XCTestCase
@end
@implementation Outer
- (void)test {
  __block XCTestRun *run;
  [XCTestObservationCenter.sharedTestObservationCenter _suspendObservationForBlock:^{
    @autoreleasepool {
      XCTestSuite *suite = [XCTestSuite testSuiteForTestCaseClass:[_Inner class]];
      [suite runTest];
      run = [suite.testRun retain];
    }
  }];
  XCTAssertEqual([run autorelease].testCaseCount, 1U);
  XCTAssertTrue([[XCTestCase allSubclasses] containsObject:[_Inner class]]);
}
@end
// CHECK: Test Case '-[Outer test]' started
// CHECK-NEXT: Test Case '-[Outer test]' passed
// CHECK: Test Case '-[_Inner testKeepsWhatSetUpAutoreleased]' passed
// CHECK: Executed 3 tests, with 1 failure
