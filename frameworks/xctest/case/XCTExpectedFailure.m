#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSThread.h>

@implementation XCTExpectedFailureOptions

- (instancetype)init {
  if ((self = [super init])) {
    _issueMatcher = ^BOOL(XCTIssue *__unused issue) {
      return YES;
    };
    _enabled = _strict = YES;
  }
  return self;
}

+ (XCTExpectedFailureOptions *)nonStrictOptions {
  XCTExpectedFailureOptions *options = [self new];
  options.strict = NO;
  return options;
}

@end

@interface XCTExpectedFailure ()
@property(readwrite, copy) NSString *failureReason;
@property(readwrite) XCTIssue *issue; // the latest that matched
@property XCTExpectedFailureOptions *options;
@property NSThread *thread; // for a block's, which covers only its own thread
@end

@implementation XCTExpectedFailure
@end

// Those in force, the newest last. The class's lock guards it.
static NSMutableArray<XCTExpectedFailure *> *inForce;

static NSArray<XCTExpectedFailure *> *snapshot(void) {
  @synchronized([XCTExpectedFailure class]) {
    return [inForce copy];
  }
}

static XCTExpectedFailure *openScope(NSString *reason, XCTExpectedFailureOptions *options,
                                     NSThread *thread) {
  XCTExpectedFailure *scope = [XCTExpectedFailure new];
  scope.failureReason = reason;
  scope.options = options;
  scope.thread = thread;
  @synchronized([XCTExpectedFailure class]) {
    inForce = inForce ?: [NSMutableArray array];
    [inForce addObject:scope];
  }
  return scope;
}

static void closeScope(XCTExpectedFailure *scope, BOOL isComplete) {
  @synchronized([XCTExpectedFailure class]) {
    [inForce removeObjectIdenticalTo:scope];
  }
  if (!isComplete || scope.issue || !scope.options.enabled || !scope.options.strict)
    return;
  NSString *description = [NSString
      stringWithFormat:@"Expected failure '%@' but none recorded", scope.failureReason ?: @""];
  reportIssue(nil, makeIssue(XCTIssueTypeUnmatchedExpectedFailure, description, nil, 0));
}

XCTExpectedFailure *matchExpectedFailure(XCTIssue *issue) {
  if (issue.type == XCTIssueTypeUnmatchedExpectedFailure)
    return nil;
  for (XCTExpectedFailure *scope in snapshot().reverseObjectEnumerator) {
    if (scope.options.enabled && (!scope.thread || scope.thread == [NSThread currentThread]) &&
        scope.options.issueMatcher(issue)) {
      XCTExpectedFailure *match = [XCTExpectedFailure new];
      match.failureReason = scope.failureReason;
      match.issue = scope.issue = issue;
      return match;
    }
  }
  return nil;
}

void closeExpectedFailures(void) {
  for (XCTExpectedFailure *scope in snapshot())
    if (!scope.thread)
      closeScope(scope, !currentTest().testRun.hasBeenSkipped);
}

void XCTExpectFailure(NSString *reason) {
  XCTExpectFailureWithOptions(reason, [XCTExpectedFailureOptions new]);
}

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
  openScope(reason, options, nil);
}

void XCTExpectFailureInBlock(NSString *reason, XCT_NOESCAPE void (^block)(void)) {
  XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        XCT_NOESCAPE void (^block)(void)) {
  XCTExpectedFailure *scope = openScope(reason, options, [NSThread currentThread]);
  BOOL isComplete = NO;
  @try {
    block();
    isComplete = YES;
  } @finally {
    closeScope(scope, isComplete);
  }
}
