#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSInvocation.h>
#include <Foundation/NSMethodSignature.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSThread.h>
#include <XCTest/XCTWaiter.h>
#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

typedef void (^completion_t)(NSError *error);

static BOOL isTestMethod(Method method) {
  char result[8];
  method_getReturnType(method, result, sizeof result);
  return !strncmp(sel_getName(method_getName(method)), "test", strlen("test")) &&
         method_getNumberOfArguments(method) == 2 && result[0] == _C_VOID;
}

static NSInvocation *invocationOf(Class cls, SEL selector) {
  NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
  if (!signature)
    return nil;
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = selector;
  return invocation;
}

static void reportError(NSError *error) {
  NSString *description = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
  XCTMutableIssue *issue = [makeIssue(XCTIssueTypeThrownError, description, nil, 0) mutableCopy];
  issue.associatedError = error;
  reportIssue(nil, issue);
}

// Runs a step that ends by calling a completion handler, perhaps later and on another thread.
static BOOL runAsynchronousStep(void (^step)(completion_t completion)) {
  __block NSError *failure;
  return runGuarded(^{
           XCTestExpectation *done = [[XCTestExpectation alloc] initWithDescription:@"completion"];
           step(^(NSError *error) {
             failure = error;
             [done fulfill];
           });
           [XCTWaiter waitForExpectations:@[ done ]];
           if (failure)
             reportError(failure);
         }) &&
         !failure;
}

static BOOL runFallibleStep(BOOL (^step)(NSError **error)) {
  return runAsynchronousStep(^(completion_t completion) {
    NSError *error;
    if (step(&error))
      completion(nil);
    else
      completion(error ?: [NSError errorWithDomain:XCTestErrorDomain code:-1 userInfo:nil]);
  });
}

// The issue that is on its way through -recordIssue: and -recordFailureWithDescription:… on this
// thread. Each calls the other, so that an override of either sees it, but only once.
static _Thread_local __unsafe_unretained XCTIssue *issueInTransit;

static void inTransit(XCTIssue *issue, void (^block)(void)) {
  issueInTransit = issue;
  @try {
    block();
  } @finally {
    issueInTransit = nil;
  }
}

@implementation XCTestCase {
  NSMutableArray<void (^)(completion_t)> *_teardownBlocks;
  NSThread *_thread; // that runs the test, while it does
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
  return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
  return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector]
                                                    : nil;
}

- (instancetype)init {
  return [self initWithInvocation:nil];
}

- (instancetype)initWithSelector:(SEL)selector {
  return [self initWithInvocation:invocationOf([self class], selector)];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [super init])) {
    _invocation = invocation;
    _continueAfterFailure = YES;
    _teardownBlocks = [NSMutableArray array];
    _expectations = [NSMutableArray array];
  }
  return self;
}

+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableSet<NSString *> *names = [NSMutableSet set];
  for (Class cls = self; cls != [XCTestCase class]; cls = class_getSuperclass(cls)) {
    Method *methods = class_copyMethodList(cls, NULL);
    for (Method *method = methods; method && *method; method++)
      if (isTestMethod(*method))
        [names addObject:NSStringFromSelector(method_getName(*method))];
    free(methods);
  }
  NSMutableArray<NSInvocation *> *invocations = [NSMutableArray array];
  NSComparator byName = ^(id left, id right) {
    return compareNames(left, right);
  };
  for (NSString *name in [names.allObjects sortedArrayUsingComparator:byName])
    [invocations addObject:invocationOf(self, NSSelectorFromString(name))];
  return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
  return [XCTestSuite testSuiteForTestCaseClass:self];
}
+ (void)setUp {
}
+ (void)tearDown {
}

- (NSUInteger)testCaseCount {
  return 1;
}
- (Class)testRunClass {
  return [XCTestCaseRun class];
}

- (NSString *)name {
  return [NSString
      stringWithFormat:@"-[%@ %@]", [self class], NSStringFromSelector(self.invocation.selector)];
}

// ---- Running ----

- (void)performTest:(XCTestRun *)run {
  self.testRun = run;
  XCTestSuite *suite = (XCTestSuite *)currentTest();
  XCTIssue *skipReason = [suite isKindOfClass:[XCTestSuite class]] ? suite.skipReason : nil;
  whileCurrent(self, ^{
    [run start];
    if (skipReason) {
      [self _skip:skipReason];
    } else {
      @synchronized(self) {
        self->_thread = [NSThread currentThread];
      }
      // There is one pool for it all, so what -setUp autoreleases lasts until after -tearDown.
      runGuarded(^{
        @autoreleasepool {
          [self invokeTest];
        }
      });
      @synchronized(self) {
        self->_thread = nil;
      }
      if (self.expectationCheck)
        self.expectationCheck(self);
      closeExpectedFailures();
    }
    [run stop];
  });
}

- (void)invokeTest {
  BOOL isSetUp = runAsynchronousStep(^(completion_t done) {
                   [self setUpWithCompletionHandler:done];
                 }) &&
                 runFallibleStep(^(NSError **error) {
                   return [self setUpWithError:error];
                 }) &&
                 runGuarded(^{
                   [self setUp];
                 });
  if (isSetUp)
    runGuarded(^{
      [self.invocation invokeWithTarget:self];
    });

  for (void (^block)(completion_t); (block = [self _takeTeardownBlock]);)
    runAsynchronousStep(block);
  runGuarded(^{
    [self tearDown];
  });
  runFallibleStep(^(NSError **error) {
    return [self tearDownWithError:error];
  });
  runAsynchronousStep(^(completion_t done) {
    [self tearDownWithCompletionHandler:done];
  });
}

- (void)addTeardownBlock:(void (^)(void))block {
  [self addAsyncTeardownBlock:^(completion_t completion) {
    block();
    completion(nil);
  }];
}

- (void)addAsyncTeardownBlock:(void (^)(completion_t))block {
  @synchronized(self) {
    [_teardownBlocks addObject:[block copy]];
  }
}

- (void (^)(completion_t))_takeTeardownBlock {
  @synchronized(self) {
    id block = _teardownBlocks.lastObject;
    if (block)
      [_teardownBlocks removeLastObject];
    return block;
  }
}

- (void)_skip:(XCTIssue *)reason {
  self.testRun.hasBeenSkipped = YES;
  tellObservers(@selector(testCase:wasSkipped:), NO, ^(id<XCTestLogging> observer) {
    [observer testCase:self wasSkipped:reason];
  });
}

- (void)addAttachment:(XCTAttachment *)attachment {
  logLine(@"    Added attachment %@", attachment);
}

// ---- Failing ----

- (void)recordIssue:(XCTIssue *)issue {
  if (issueInTransit)
    return [self _record:issue];
  inTransit(issue, ^{
    [self recordFailureWithDescription:issue.compactDescription
                                inFile:issue._file ?: @"<unknown>"
                                atLine:issue._line
                              expected:issue.type == XCTIssueTypeAssertionFailure];
  });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
  XCTIssue *original = issueInTransit;
  BOOL isUnchanged = [original.compactDescription isEqual:description] && original._line == line;
  XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
  XCTIssue *issue = isUnchanged ? original : makeIssue(type, description, file, line);
  if (original)
    [self _record:issue];
  else
    inTransit(issue, ^{
      [self recordIssue:issue];
    });
}

// Private on a Mac, where test libraries report an exception with it.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description
                                      exception:(NSException *)__unused exception {
  [self recordIssue:makeIssue(XCTIssueTypeUncaughtException, description, nil, 0)];
}

- (void)_record:(XCTIssue *)issue {
  XCTExpectedFailure *known = matchExpectedFailure(issue);
  // A test that has ended can no longer fail, so its late failures go to the one that is running.
  XCTestRun *run = self.testRun && !self.testRun.stopDate ? self.testRun : currentTest().testRun;
  if (known)
    tellObservers(@selector(testCase:didRecordExpectedFailure:), NO, ^(id<XCTestLogging> observer) {
      [observer testCase:self didRecordExpectedFailure:known];
    });
  else
    [run recordIssue:issue];

  @synchronized(self) {
    if (self.continueAfterFailure || _thread != [NSThread currentThread])
      return;
  }
  @throw [[_XCTestCaseInterruptionException alloc] initWithName:@"_XCTestCaseInterruptionException"
                                                         reason:@"Interrupting test"
                                                       userInfo:nil];
}

@end
