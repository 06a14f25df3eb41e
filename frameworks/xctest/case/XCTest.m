#include "case/internal.h"

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

@implementation XCTest

- (NSUInteger)testCaseCount {
  return 0;
}
- (NSString *)name {
  return NSStringFromClass([self class]);
}
- (Class)testRunClass {
  return [XCTestRun class];
}
- (NSString *)description {
  return self.name;
}

- (void)runTest {
  self.testRun = [self.testRunClass testRunWithTest:self];
  [self performTest:self.testRun];
}

- (void)performTest:(XCTestRun *)__unused run {
  [NSException raise:NSInternalInconsistencyException
              format:@"%@ must override -performTest:", [self class]];
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
  completion(nil);
}
- (BOOL)setUpWithError:(NSError **)__unused error {
  return YES;
}
- (void)setUp {
}
- (void)tearDown {
}
- (BOOL)tearDownWithError:(NSError **)__unused error {
  return YES;
}
- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
  completion(nil);
}

@end
