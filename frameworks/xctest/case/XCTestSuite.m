#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <XCTest/XCTestSuiteRun.h>
#include <objc/runtime.h>
#include <stdlib.h>

// The tests of one class, between its +setUp and +tearDown.
@interface XCTestCaseSuite : XCTestSuite
@property Class testCaseClass;
@end

@implementation XCTestCaseSuite
- (void)setUp {
  [self.testCaseClass setUp];
}
- (void)tearDown {
  [self.testCaseClass tearDown];
}
@end

// With no message, which would run the +initialize of every class in the process.
static BOOL isTestCaseClass(Class cls) {
  while ((cls = class_getSuperclass(cls)))
    if (cls == [XCTestCase class])
      return YES;
  return NO;
}

@implementation XCTestSuite {
  NSString *_name;
  NSMutableArray<XCTest *> *_tests;
}

+ (XCTestSuite *)defaultTestSuite {
  NSMutableArray<NSString *> *names = [NSMutableArray array];
  Class *classes = objc_copyClassList(NULL);
  for (Class *cls = classes; *cls; cls++)
    if (isTestCaseClass(*cls))
      [names addObject:@(class_getName(*cls))];
  free(classes);
  [names sortUsingComparator:^(id left, id right) {
    return compareNames(left, right);
  }];

  XCTestSuite *all = [XCTestSuite testSuiteWithName:@"All tests"];
  for (NSString *name in names) {
    XCTestSuite *suite = [NSClassFromString(name) defaultTestSuite];
    if (suite.testCaseCount)
      [all addTest:suite];
  }
  return all;
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
  XCTestCaseSuite *suite = [XCTestCaseSuite testSuiteWithName:NSStringFromClass(testCaseClass)];
  suite.testCaseClass = testCaseClass;
  for (NSInvocation *invocation in [testCaseClass testInvocations])
    [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
  return suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name {
  NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
  Class cls = NSClassFromString(parts[0]);
  if (!isTestCaseClass(cls))
    return [self testSuiteWithName:name];
  XCTestSuite *suite = [self testSuiteForTestCaseClass:cls];
  if (parts.count > 1) {
    XCTestCase *only = [cls testCaseWithSelector:NSSelectorFromString(parts[1])];
    suite.tests = only ? @[ only ] : @[];
  }
  return suite;
}

+ (instancetype)testSuiteWithName:(NSString *)name {
  return [[self alloc] initWithName:name];
}

- (instancetype)init {
  return [self initWithName:@""];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [super init])) {
    _name = [name copy];
    _tests = [NSMutableArray array];
  }
  return self;
}

- (NSString *)name {
  return _name;
}
- (Class)testRunClass {
  return [XCTestSuiteRun class];
}
- (NSArray<XCTest *> *)tests {
  return [_tests copy];
}
- (void)setTests:(NSArray<XCTest *> *)tests {
  _tests = [tests mutableCopy];
}
- (void)addTest:(XCTest *)test {
  [_tests addObject:test];
}

- (NSUInteger)testCaseCount {
  NSUInteger count = 0;
  for (XCTest *test in _tests)
    count += test.testCaseCount;
  return count;
}

- (void)performTest:(XCTestRun *)run {
  self.testRun = run;
  whileCurrent(self, ^{
    [run start];
    runGuarded(^{
      [self setUp];
    });
    for (XCTest *test in self.tests) {
      @autoreleasepool {
        [test runTest];
        [(XCTestSuiteRun *)run addTestRun:test.testRun];
      }
    }
    runGuarded(^{
      [self tearDown];
    });
    [run stop];
  });
}

@end
