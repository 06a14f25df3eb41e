#import "run/supervise.h"
#import "options.h"

#include <orchard/test_log.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>

enum { EVENTS_DESCRIPTOR = 99, SECONDS_TO_DIE = 5 };

static NSTimeInterval now(void) { return [NSProcessInfo processInfo].systemUptime; }

// One start of the program.
@interface Launch : NSObject
@property Target *target;
@property NSMutableArray<Result *> *results; // of all launches
@property Strings *plan;
@property NSUInteger started; // of the plan
@property Result *current;
@property NSString *currentName;
@property NSTimeInterval lastProgress;
@property MutableStrings *frames;
@property BOOL isDone, timedOut;
@end

@implementation Launch

- (Result *)addResultFor:(NSString *)identifier {
  NSRange slash = [identifier rangeOfString:@"/"];
  Result *result = [Result new];
  result.target = self.target.name;
  result.suite = [identifier substringToIndex:slash.location];
  result.name = [identifier substringFromIndex:NSMaxRange(slash)];
  [self.results addObject:result];
  return result;
}

- (void)startNextTest:(NSString *)name {
  self.current =
      [self addResultFor:self.started < self.plan.count ? self.plan[self.started++]
                                                        : formatted(@"Unplanned/%@", name)];
  self.current.didRun = YES;
  self.currentName = name ?: formatted(@"-[%@ %@]", self.current.suite, self.current.name);
  self.lastProgress = now();
}

// A failure outside any test, as in +setUp, gets a result of its own.
- (void)addFailure:(NSString *)message isUnexpected:(BOOL)isUnexpected {
  Result *result =
      self.current
          ?: [self addResultFor:formatted(@"%@/outside any test", safeName(self.target.name))];
  [result.failures addObject:message];
  result.unexpected += isUnexpected;
}

- (void)handleLine:(NSString *)line {
  Strings *halves = [line componentsSeparatedByString:@"\t"];
  NSDictionary *event =
      [NSJSONSerialization JSONObjectWithData:[halves[0] dataUsingEncoding:NSUTF8StringEncoding]
                                      options:0
                                        error:NULL];
  NSString *kind = event[@"event"];
  if ([kind isEqual:@"planned"]) {
    self.plan = event[@"tests"];
  } else if ([kind isEqual:@"started"]) {
    [self startNextTest:event[@"name"]];
  } else if ([kind isEqual:@"issue"]) {
    [self addFailure:formatted(@"%@:%@: %@", event[@"file"], event[@"line"], event[@"message"])
        isUnexpected:[event[@"unexpected"] boolValue]];
  } else if ([kind isEqual:@"skipped"]) {
    self.current.skipReason = event[@"message"];
  } else if ([kind isEqual:@"finished"]) {
    self.current.seconds = [event[@"seconds"] doubleValue];
    self.current = nil;
    self.lastProgress = now();
  } else if ([kind isEqual:@"frame"]) {
    NSString *image = halves.lastObject.length ? halves.lastObject : self.target.binary;
    [self.frames addObjectsFromArray:@[ image, event[@"address"] ]];
  } else if ([kind isEqual:@"done"]) {
    self.isDone = YES;
  }
}

// Returns NO if there was nothing to read.
- (BOOL)readEventsFrom:(int)descriptor pending:(NSMutableData *)pending {
  char bytes[1 << 16];
  ssize_t count = read(descriptor, bytes, sizeof bytes);
  if (count <= 0)
    return NO;
  [pending appendBytes:bytes length:count];
  const char *start = pending.bytes, *end = memrchr(start, '\n', pending.length);
  if (end) {
    NSString *lines = [[NSString alloc] initWithBytes:start
                                               length:end - start
                                             encoding:NSUTF8StringEncoding];
    for (NSString *line in [lines componentsSeparatedByString:@"\n"])
      [self handleLine:line];
    [pending replaceBytesInRange:NSMakeRange(0, end + 1 - start) withBytes:NULL length:0];
  }
  return YES;
}

// Returns the wait status. A test's own child may keep the pipe open, so the end is told by
// waitpid.
- (int)follow:(pid_t)child events:(int)events {
  NSMutableData *pending = [NSMutableData data];
  self.lastProgress = now();
  for (int status;;) {
    struct pollfd readable = {events, POLLIN, 0};
    poll(&readable, 1, 100);
    BOOL hasEnded = waitpid(child, &status, WNOHANG) == child;
    while ([self readEventsFrom:events pending:pending])
      continue;
    if (hasEnded)
      return status;
    if (readable.revents & POLLHUP)
      usleep(1000);

    NSTimeInterval overdue = options.timeout ? now() - self.lastProgress - options.timeout : -1;
    if (overdue > SECONDS_TO_DIE)
      kill(child, SIGKILL);
    else if (overdue > 0 &&
             !self.timedOut) // the main thread runs the tests, and will say where it is
      self.timedOut = syscall(SYS_tgkill, child, child, SIGQUIT) == 0;
  }
}

// Lines such as "3  -[BasketTests testCrashes]  BasketTests.m:20". `*place` is the first in the
// project.
- (NSString *)backtraceWithPlace:(NSString **)place {
  MutableStrings *command =
      [@[ llvmProgram(@"llvm-symbolizer"), @"--output-style=JSON" ] mutableCopy];
  for (NSUInteger i = 0; i < self.frames.count; i += 2)
    [command addObject:formatted(@"%@ %@",
                                 [self.frames[i] containsString:@"\""]
                                     ? formatted(@"'%@'", self.frames[i])
                                     : formatted(@"\"%@\"", self.frames[i]),
                                 self.frames[i + 1])];
  NSString *output = @"[]";
  if (self.frames.count)
    run(command, &output);
  NSData *json = [captures(@"^(\\[.*\\])$", output).lastObject ?: @"[]"
      dataUsingEncoding:NSUTF8StringEncoding];

  NSMutableString *trace = [NSMutableString string];
  int number = 0;
  for (NSDictionary *frame in [NSJSONSerialization JSONObjectWithData:json options:0 error:NULL])
    for (NSDictionary *symbol in frame[@"Symbol"]) {
      NSString *image = frame[@"ModuleName"], *name = symbol[@"FunctionName"];
      NSString *source = [symbol[@"Line"] intValue]
                             ? formatted(@"%@:%@", symbol[@"FileName"], symbol[@"Line"])
                             : nil;
      [trace appendFormat:@"\n  %2d  %@  %@", number++, name.length ? name : frame[@"Address"],
                          source ?: image.lastPathComponent];
      if (!*place && [image hasPrefix:options.buildFolder])
        *place = source;
    }
  return trace;
}

// Returns whether there are tests left to run.
- (BOOL)reportEnd:(int)status {
  if (self.isDone && status == 0)
    return NO;
  NSString *cause =
      self.timedOut         ? formatted(@"hung: it was stopped after %g seconds", options.timeout)
      : WIFSIGNALED(status) ? formatted(@"crashed: %s", strsignal(WTERMSIG(status)))
                            : formatted(@"ended the program, with status %d", WEXITSTATUS(status));
  // Between tests, it is the set-up of the next one's class that did it.
  if (!self.current && !self.isDone && !options.onlyLists && self.started < self.plan.count) {
    [self startNextTest:nil];
    say(@"Test Case '%@' started.", self.currentName);
  }
  NSString *place, *message = [cause stringByAppendingString:[self backtraceWithPlace:&place]];
  place = place ?: @"<unknown>:0";
  say(@"%@", orchard_test_failure(
                 place, self.current ? self.currentName : oneLine(self.target.name), message));
  [self addFailure:formatted(@"%@: %@", place, message) isUnexpected:YES];
  if (!self.current)
    return NO;
  self.current.seconds = now() - self.lastProgress;
  say(@"%@", orchard_test_caseFinished(self.currentName, @"failed", self.current.seconds));
  return self.started < self.plan.count;
}

- (BOOL)runAfter:(NSUInteger)alreadyRun {
  MutableStrings *command =
      [@[ self.target.binary, @"--resume-after", @(alreadyRun).stringValue ] mutableCopy];
  for (NSString *pattern in options.filters)
    [command addObjectsFromArray:@[ @"--filter", pattern ]];
  for (NSString *pattern in options.exclusions)
    [command addObjectsFromArray:@[ @"--exclude", pattern ]];
  if (options.onlyLists)
    [command addObject:@"--list"];

  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    fail(@"cannot make a pipe: %s", strerror(errno));
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  setenv(ORCHARD_TEST_EVENTS, @(EVENTS_DESCRIPTOR).stringValue.UTF8String, 1);
  // A test that writes to its working folder should not write into the project.
  pid_t child = spawn(command, self.target.buildFolder, ends[1], @[ @(EVENTS_DESCRIPTOR) ]);
  close(ends[1]);
  self.frames = [NSMutableArray array];
  int status = [self follow:child events:ends[0]];
  close(ends[0]);
  for (NSString *identifier in options.onlyLists ? self.plan : nil)
    [self addResultFor:identifier].didRun = YES;
  return [self reportEnd:status];
}

@end

NSArray<Result *> *runTests(Target *target) {
  // As in Xcode, a sanitizer's first report fails the test, and leaks are not looked for.
  setenv("ASAN_OPTIONS", "detect_leaks=0", 0);
  setenv("TSAN_OPTIONS", "halt_on_error=1", 0);
  // Tests that an application hosts have its bundle as the main one.
  unsetenv("CFProcessPath");
  for (Target *host in target.dependencies)
    if (host.kind == TargetKindApplication)
      setenv("CFProcessPath", host.binary.fileSystemRepresentation, 0);
  NSMutableArray<Result *> *results = [NSMutableArray array];
  for (NSUInteger alreadyRun = 0;;) {
    Launch *launch = [Launch new];
    launch.target = target;
    launch.results = results;
    if (![launch runAfter:alreadyRun])
      return results;
    alreadyRun += launch.started;
    say(@"\nRestarting after unexpected exit, crash, or test timeout in %@; summary will include "
        @"totals from previous launches.\n",
        launch.currentName);
  }
}
