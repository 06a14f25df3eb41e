#include "runner/events.h"
#include "runner/crash.h"

#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSJSONSerialization.h>
#include <fcntl.h>
#include <orchard/test_log.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// JSON cannot hold half a surrogate pair.
static NSString *wellFormed(NSString *text) {
  NSData *bytes = [text dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
  return [[NSString alloc] initWithData:bytes ?: [NSData data] encoding:NSUTF8StringEncoding]
             ?: @"";
}

@implementation XCTestEvents {
  FILE *_stream;
  pid_t _process;    // a child that a test forks has nothing to report
  NSUInteger _depth; // of test cases: one may run another, which is then its own business
}

+ (instancetype)eventsForSupervisor {
  const char *number = getenv(ORCHARD_TEST_EVENTS);
  if (!number)
    return nil;
  int descriptor = (int)strtol(number, NULL, 10);
  unsetenv(ORCHARD_TEST_EVENTS);
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  reportCrashesTo(descriptor);
  XCTestEvents *events = [self new];
  events->_stream = fdopen(descriptor, "w");
  events->_process = getpid();
  return events->_stream ? events : nil;
}

- (void)send:(NSString *)event with:(NSDictionary *)fields {
  if (getpid() != _process)
    return;
  NSMutableDictionary *record = [fields mutableCopy];
  record[@"event"] = event;
  NSMutableData *line = [[NSJSONSerialization dataWithJSONObject:record options:0
                                                           error:NULL] mutableCopy];
  [line appendBytes:"\n" length:1];
  fwrite(line.bytes, 1, line.length, _stream);
  fflush(_stream);
}

- (BOOL)_isNested {
  return __atomic_load_n(&_depth, __ATOMIC_RELAXED) > 1;
}

- (void)testCaseWillStart:(XCTestCase *)test {
  if (__atomic_add_fetch(&_depth, 1, __ATOMIC_RELAXED) == 1)
    [self send:@"started" with:@{@"name" : wellFormed(test.name)}];
}

- (void)testCaseDidFinish:(XCTestCase *)test {
  if (__atomic_sub_fetch(&_depth, 1, __ATOMIC_RELAXED) == 0)
    [self send:@"finished" with:@{@"seconds" : @(test.testRun.totalDuration)}];
}

- (void)_sendIssue:(XCTIssue *)issue {
  if ([self _isNested])
    return;
  [self send:@"issue"
        with:@{
          @"message" : wellFormed(issue.compactDescription),
          @"file" : wellFormed(issue._file ?: @"<unknown>"),
          @"line" : @(issue._line),
          @"unexpected" : @(issue.type == XCTIssueTypeUncaughtException ||
                            issue.type == XCTIssueTypeThrownError),
        }];
}

- (void)testCase:(XCTestCase *)__unused test didRecordIssue:(XCTIssue *)issue {
  [self _sendIssue:issue];
}
- (void)testSuite:(XCTestSuite *)__unused suite didRecordIssue:(XCTIssue *)issue {
  [self _sendIssue:issue];
}

- (void)testCase:(XCTestCase *)__unused test wasSkipped:(XCTIssue *)reason {
  if (![self _isNested])
    [self send:@"skipped" with:@{@"message" : wellFormed(reason.compactDescription)}];
}

@end
