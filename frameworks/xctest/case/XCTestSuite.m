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
static BOOL isSubclass(Class cls, Class ancestor) {
  while ((cls = class_getSuperclass(cls)))
    if (cls == ancestor)
      return YES;
  return NO;
}

@implementation XCTestCase (Subclasses)

+ (NSArray<Class> *)allSubclasses {
  NSMutableArray<NSString *> *names = [NSMutableArray array];
  Class *classes = objc_copyClassList(NULL);
  for (Class *cls = classes; *cls; cls++)
    if (isSubclass(*cls, self))
      [names addObject:@(class_getName(*cls))];
  free(classes);
  // In capitals, so that an underscore comes after the letters, as in Xcode.
  [names sortUsingComparator:^(NSString *left, NSString *right) {
    return [left.uppercaseString compare:right.uppercaseString] ?: [left compare:right];
  }];
  NSMutableArray<Class> *subclasses = [NSMutableArray array];
  for (NSString *name in names)
    [subclasses addObject:NSClassFromString(name)];
  return subclasses;
}

@end

// Stands for the tests of a class that raised while it was asked for them.
@interface XCTestUnlistedCase : XCTestCase
@property(copy) NSString *name;
@property id thrown;
@end

@implementation XCTestUnlistedCase
@synthesize name;
- (void)invokeTest {
  @throw self.thrown;
}
@end

// Test libraries run the user's code to make a suite. If it raises, the other classes still run.
static XCTestSuite *suiteOfClass(Class cls) {
  @try {
    return [cls defaultTestSuite];
  } @catch (id thrown) {
    XCTestUnlistedCase *test = [XCTestUnlistedCase new];
    test.name = [NSString stringWithFormat:@"-[%s testInvocations]", class_getName(cls)];
    test.thrown = thrown;
    XCTestSuite *suite = [XCTestSuite testSuiteWithName:@(class_getName(cls))];
    [suite addTest:test];
    return suite;
  }
}

@implementation XCTestSuite {
  NSString *_name;
  NSMutableArray<XCTest *> *_tests;
}

+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *all = [XCTestSuite testSuiteWithName:@"All tests"];
  for (Class cls in [XCTestCase allSubclasses]) {
    XCTestSuite *suite = suiteOfClass(cls);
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
  if (!isSubclass(cls, [XCTestCase class]))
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
