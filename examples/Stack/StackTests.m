// An ordinary Xcode project. Run `orchard-test` in this folder.
#import "Stack.h"
#import <XCTest/XCTest.h>

@interface StackTests : XCTestCase
@property Stack<NSString *> *stack;
@end

@implementation StackTests

- (void)setUp {
  self.stack = [Stack new];
}

- (void)testPopsTheLastElementFirst {
  [self.stack push:@"fig"];
  [self.stack push:@"pear"];
  XCTAssertEqualObjects([self.stack pop], @"pear");
  XCTAssertEqual(self.stack.count, 1U);
}

- (void)testRaisesWhenEmpty {
  XCTAssertThrowsSpecificNamed([self.stack pop], NSException, NSRangeException);
}

- (void)testCountCanBeObserved {
  [self keyValueObservingExpectationForObject:self.stack keyPath:@"count" expectedValue:@1];
  dispatch_async(dispatch_get_main_queue(), ^{
    [self.stack push:@"fig"];
  });
  [self waitForExpectationsWithTimeout:10 handler:nil];
}

@end
