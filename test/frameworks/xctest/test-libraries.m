// What test libraries build on: generated tests, overrides that see failures, observers, and the
// names of SenTestingKit.
// RUN: %objc -fobjc-arc -framework SenTestingKit %s -o %t && not %run %t | FileCheck %s
#import <SenTestingKit/SenTestingKit.h>
#import <objc/runtime.h>

@interface Generated : XCTestCase <XCTestObservation>
@end
@implementation Generated
+ (NSArray<NSInvocation *> *)testInvocations {
  SEL sel = NSSelectorFromString(@"it_ripens");
  class_addMethod(self, sel, imp_implementationWithBlock(^(Generated *test) {
                    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:test];
                    XCTFail(@"by macro");
                    [test recordFailureWithDescription:@"by hand"
                                                inFile:@"Spec.m"
                                                atLine:7
                                              expected:YES];
                    XCTFail(@"swallowed");
                    [XCTestObservationCenter.sharedTestObservationCenter removeTestObserver:test];
                  }),
                  "v@:");
  return @[ [self testCaseWithSelector:sel].invocation ];
}
- (void)recordIssue:(XCTIssue *)issue {
  printf("new ");
  [super recordIssue:issue];
}
- (void)recordFailureWithDescription:(NSString *)text
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
  printf("old ");
  if (![text hasSuffix:@"swallowed"])
    [super recordFailureWithDescription:text inFile:file atLine:line expected:expected];
}
- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)text
                    inFile:(NSString *)file
                    atLine:(NSUInteger)line {
  printf("observed %s\n", text.UTF8String);
}
@end
// CHECK: {{^}}new old /{{.*}} error: -[Generated it_ripens] : failed - by macro
// CHECK-NEXT: observed failed - by macro
// CHECK-NEXT: {{^}}old new Spec.m:7: error: -[Generated it_ripens] : by hand
// CHECK: Executed 1 test, with 2 failures

@interface Old : SenTestCase
@end
@implementation Old
- (void)test {
  STAssertEquals(NSMakeRange(1, 2), NSMakeRange(1, 2), nil);
  STAssertEquals(1, 1L, @"%s", "types differ");
  [self failWithException:[NSException failureInFile:@"Old.m" atLine:3 withDescription:@"%d", 4]];
}
@end
// CHECK: ((1) equal to (1L)) failed: {{.*}} - types differ
// CHECK-NEXT: Old.m:3: error: -[Old test] : 4
// CHECK: Executed 1 test, with 2 failures
