// posix_spawn starts the child, and a thread of the task's own waits for it.
#include "support/memory.h"
#include "support/raise.h"
#include "system/wakeup.h"
#include "value/file.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSFileHandle.h>
#include <Foundation/NSFileManager.h>
#include <Foundation/NSProcessInfo.h>
#include <Foundation/NSTask.h>
#include <Foundation/NSThread.h>
#include <Foundation/NSURL.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

NSNotificationName const NSTaskDidTerminateNotification = @"NSTaskDidTerminateNotification";

enum { STREAMS = 3 };

// Ends with NULL, and lasts as long as the autorelease pool.
static char **cStrings(NSArray<NSString *> *strings) {
  char **list = memory_autorelease(allocateZeroedArray(strings.count + 1, sizeof *list));
  for (NSUInteger i = 0; i < strings.count; i++)
    list[i] = (char *)strings[i].UTF8String;
  return list;
}

static NSFileHandle *childsEnd(id stream, int number) {
  if (![stream isKindOfClass:[NSPipe class]])
    return stream;
  return number == STDIN_FILENO ? [stream fileHandleForReading] : [stream fileHandleForWriting];
}

// Each stream goes by way of a higher number, as it may be one of the three that are replaced. As
// on a Mac, the child inherits no other descriptor.
static int redirect(posix_spawn_file_actions_t *actions, id *streams) {
  int descriptors[STREAMS], spare = STREAMS, error = 0;
  for (int i = 0; i < STREAMS; i++) {
    descriptors[i] = childsEnd(streams[i], i).fileDescriptor;
    spare = MAX(spare, descriptors[i] + 1);
  }
  for (int i = 0; i < STREAMS; i++)
    if (streams[i])
      error = error ?: posix_spawn_file_actions_adddup2(actions, descriptors[i], spare + i);
  for (int i = 0; i < STREAMS; i++)
    if (streams[i])
      error = error ?: posix_spawn_file_actions_adddup2(actions, spare + i, i);
  return error ?: posix_spawn_file_actions_addclosefrom_np(actions, STREAMS);
}

// Returns an errno. The child leads a process group, and has the default action for every signal.
static int spawn(NSTask *task, id *streams, pid_t *child) {
  NSMutableArray *variables = [NSMutableArray array];
  NSDictionary *environment = task.environment ?: NSProcessInfo.processInfo.environment;
  for (NSString *name in environment)
    [variables addObject:[NSString stringWithFormat:@"%@=%@", name, environment[name]]];
  char **words = cStrings([@[ task.launchPath ] arrayByAddingObjectsFromArray:task.arguments]);
  const char *program = task.executableURL.fileSystemRepresentation;
  if (access(program, X_OK) != 0)
    return errno;

  sigset_t none, all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int error =
      posix_spawn_file_actions_addchdir_np(&actions, file_name(task.currentDirectoryPath))
          ?: redirect(&actions, streams)
             ?: posix_spawn(child, program, &actions, &attributes, words, cStrings(variables));
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error;
}

@implementation NSTask {
  // @synchronized on the object guards these.
  NSString *_folder;
  pid_t _child;
  bool _hasEnded;
  int _status, _suspensions;
}

+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments {
  NSTask *task = [[self new] autorelease];
  task.launchPath = path;
  task.arguments = arguments;
  [task launch];
  return task;
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray<NSString *> *)arguments
                                    error:(out NSError **)error
                       terminationHandler:(void (^)(NSTask *))terminationHandler {
  NSTask *task = [[self new] autorelease];
  task.executableURL = url;
  task.arguments = arguments;
  task.terminationHandler = terminationHandler;
  return [task launchAndReturnError:error] ? task : nil;
}

- (void)dealloc {
  [_launchPath release];
  [_arguments release];
  [_environment release];
  [_folder release];
  [_standardInput release];
  [_standardOutput release];
  [_standardError release];
  [_terminationHandler release];
  [super dealloc];
}

- (NSURL *)executableURL {
  NSString *path = self.launchPath;
  return path ? [NSURL fileURLWithPath:path] : nil;
}

- (void)setExecutableURL:(NSURL *)url {
  self.launchPath = url.path;
}

- (NSString *)currentDirectoryPath {
  @synchronized(self) {
    return [[_folder retain] autorelease] ?: NSFileManager.defaultManager.currentDirectoryPath;
  }
}

- (void)setCurrentDirectoryPath:(NSString *)path {
  @synchronized(self) {
    [_folder autorelease];
    _folder = [path copy];
  }
}

- (NSURL *)currentDirectoryURL {
  return [NSURL fileURLWithPath:self.currentDirectoryPath isDirectory:YES];
}

- (void)setCurrentDirectoryURL:(NSURL *)url {
  NSString *path = url.path;
  self.currentDirectoryPath = path;
}

// ---- Running ----

// The child is reaped under the lock, so that no signal can go to a number that is free again.
static void awaitEnd(NSTask *self, _NSWakeup *notice) {
  siginfo_t ignored;
  TEMP_FAILURE_RETRY(waitid(P_PID, self.processIdentifier, &ignored, WEXITED | WNOWAIT));
  void (^handler)(NSTask *) = self.terminationHandler;
  @synchronized(self) {
    waitpid(self->_child, &self->_status, 0);
    self->_hasEnded = true;
    handler ? [notice invalidate] : [notice signal];
  }
  self.terminationHandler = nil;
  if (handler)
    handler(self);
}

- (BOOL)launchAndReturnError:(out NSError **)error {
  if (!self.launchPath)
    raiseFormat(NSInvalidArgumentException, @"must provide a launch path");
  id streams[STREAMS] = {self.standardInput, self.standardOutput, self.standardError};
  @synchronized(self) {
    if (_child)
      raiseFormat(NSInvalidArgumentException, @"task already launched");
    pid_t child = 0;
    int failure = spawn(self, streams, &child);
    if (failure) // a Mac gives the error for a missing file that is to be written
      return file_fail(error, failure, self.launchPath,
                       failure == ENOENT ? FILE_WRITING : FILE_READING);
    _child = child;
  }
  for (int i = 0; i < STREAMS; i++)
    if ([streams[i] isKindOfClass:[NSPipe class]])
      [childsEnd(streams[i], i) closeAndReturnError:NULL];

  __block _NSWakeup *unretained;
  _NSWakeup *notice = unretained = [[[_NSWakeup alloc] initWithBlock:^{
    [[self retain] autorelease];
    [unretained invalidate];
    [NSNotificationCenter.defaultCenter postNotificationName:NSTaskDidTerminateNotification
                                                      object:self];
  }] autorelease];
  [notice addToRunLoop:NSRunLoop.currentRunLoop mode:NSDefaultRunLoopMode];
  [NSThread detachNewThreadWithBlock:^{
    @autoreleasepool {
      awaitEnd(self, notice);
    }
  }];
  return YES;
}

- (void)launch {
  NSError *error = nil;
  if (![self launchAndReturnError:&error])
    raiseFormat(NSInvalidArgumentException, @"launch path not accessible: %@",
                error.localizedDescription);
}

// The last turn of the loop posts the notification.
- (void)waitUntilExit {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  while (self.running)
    if (![loop runMode:NSDefaultRunLoopMode beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.01]])
      [NSThread sleepForTimeInterval:0.001];
  [loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast];
}

// To the child and to its own children.
static BOOL sendSignal(NSTask *self, SEL _cmd, int number) {
  @synchronized(self) {
    if (!self->_child)
      RAISE_INVALID(@"task not launched");
    return !self->_hasEnded && kill(-self->_child, number) == 0;
  }
}

- (void)interrupt {
  sendSignal(self, _cmd, SIGINT);
}

- (void)terminate {
  sendSignal(self, _cmd, SIGTERM);
}

- (BOOL)suspend {
  @synchronized(self) {
    BOOL stopped = sendSignal(self, _cmd, SIGSTOP);
    _suspensions += stopped;
    return stopped;
  }
}

- (BOOL)resume {
  @synchronized(self) {
    _suspensions -= _suspensions > 0;
    return _suspensions || sendSignal(self, _cmd, SIGCONT);
  }
}

// ---- The outcome ----

- (int)processIdentifier {
  @synchronized(self) {
    return _child;
  }
}

- (BOOL)isRunning {
  @synchronized(self) {
    return _child && !_hasEnded;
  }
}

static int statusOf(NSTask *self, SEL _cmd) {
  @synchronized(self) {
    if (!self->_hasEnded)
      RAISE_INVALID(@"task %s", self->_child ? "still running" : "not launched");
    return self->_status;
  }
}

- (int)terminationStatus {
  int status = statusOf(self, _cmd);
  return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

- (NSTaskTerminationReason)terminationReason {
  return WIFSIGNALED(statusOf(self, _cmd)) ? NSTaskTerminationReasonUncaughtSignal
                                           : NSTaskTerminationReasonExit;
}

@end
