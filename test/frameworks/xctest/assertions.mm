// Each assertion passes when it should, evaluates its operands once, and fails in Xcode's words.
// RUN: %objcxx -fobjc-arc -Wall -Wextra -Werror %s -o %t && not %run %t | FileCheck %s
#import <XCTest/XCTest.h>

static int boom(void) {
  @throw [NSException exceptionWithName:@"Boom" reason:@"bang" userInfo:nil];
}
static int cxxBoom(void) { throw 1; }

@interface Tests : XCTestCase
@end

@implementation Tests
// CHECK: Test Case '-[Tests testFailures]' started.
- (void)testFailures {
  int one = 1;
  // CHECK-NEXT: assertions.mm:[[@LINE+1]]: error: -[Tests testFailures] : failed - 100% of 3
  XCTFail(@"100%% of %d", 3);
  XCTAssert(one > 1);               // CHECK-NEXT: : ((one > 1) is true) failed{{$}}
  XCTAssertFalse(one);              // CHECK-NEXT: : ((one) is false) failed
  XCTAssertNil(@"x");               // CHECK-NEXT: : ((@"x") == nil) failed: "x"
  XCTAssertNotNil(nil);             // CHECK-NEXT: : ((nil) != nil) failed
  XCTAssertEqualObjects(@1, nil);   // CHECK-NEXT: ("1") is not equal to ("(null)")
  XCTAssertNotEqualObjects(@1, @1); // CHECK-NEXT: ((@1) not equal to (@1)) failed: ("1") is equal
  XCTAssertIdentical(@"a", @"b");   // CHECK-NEXT: ("a") is not identical to ("b")
  XCTAssertEqual(one, 2.5);         // CHECK-NEXT: ("1") is not equal to ("2.5")
  XCTAssertGreaterThan(one, 1);     // CHECK-NEXT: ("1") is not greater than ("1")
  XCTAssertLessThanOrEqual(2U, 1U); // CHECK-NEXT: ("2") is greater than ("1")
  XCTAssertEqualWithAccuracy(1U, 3U, 1U); // CHECK-NEXT: ("1") is not equal to ("3") +/- ("1")
  XCTAssertEqualWithAccuracy(NAN, 1, 9);  // CHECK-NEXT: ((NAN) equal to (1) +/- (9)) failed
  XCTAssertEqual(boom(), 1);              // CHECK-NEXT: failed: throwing "bang"
  XCTAssertTrue(cxxBoom());               // CHECK-NEXT: failed: throwing an unknown exception
  XCTAssertThrows(one++);                 // CHECK-NEXT: ((one++) throws) failed
  XCTAssertNoThrow(boom());               // CHECK-NEXT: ((boom()) does not throw) failed: throwing
  // CHECK-NEXT: throws <NSException, "Other">) failed: throwing <NSException, "Boom"> "bang"
  XCTAssertThrowsSpecificNamed(boom(), NSException, @"Other");
  XCTAssertThrowsSpecific(boom(), NSString); // CHECK-NEXT: throws <NSString>) failed: throwing
  boom(); // CHECK-NEXT: <unknown>:0: error: -[Tests testFailures] : failed: caught "Boom", "bang"
}

// CHECK: Test Case '-[Tests testPasses]' passed
- (void)testPasses {
  int count = 0;
  XCTAssertEqual(++count, 1);
  XCTAssertEqualWithAccuracy(++count, 3, 1);
  XCTAssertNotEqualWithAccuracy(1.0, 2.0, 0.5);
  XCTAssertNotNil(@(++count));
  XCTAssertGreaterThanOrEqual(count, 3);
  XCTAssertLessThan(count, 4);
  XCTAssertEqualObjects(nil, nil);
  XCTAssertThrows(cxxBoom());
  XCTAssertThrowsSpecificNamed(boom(), NSException, @"Boom");
  XCTAssertNoThrowSpecific(boom(), NSString);
  XCTAssertNoThrowSpecificNamed(boom(), NSException, @"Other");
}
@end
// CHECK: Executed 2 tests, with 20 failures (3 unexpected)
