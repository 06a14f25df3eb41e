// Each operation is one or two system calls, in a method that reports an error. The older method
// beside it raises instead.
#include "support/raise.h"
#include "system/wakeup.h"
#include "value/file.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSFileHandle.h>

#include <dispatch/dispatch.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

NSExceptionName const NSFileHandleOperationException = @"NSFileHandleOperationException";
NSNotificationName const NSFileHandleReadCompletionNotification =
    @"NSFileHandleReadCompletionNotification";
NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification =
    @"NSFileHandleReadToEndOfFileCompletionNotification";
NSNotificationName const NSFileHandleDataAvailableNotification =
    @"NSFileHandleDataAvailableNotification";
NSString *const NSFileHandleNotificationDataItem = @"NSFileHandleNotificationDataItem";

typedef void (^handler_t)(NSFileHandle *);

typedef struct watch_t {
  handler_t handler;
  dispatch_source_t source;
} watch_t;

static void raiseFailure(id self, SEL _cmd, NSError *error) OBJC_NORETURN;
static void raiseFailure(id self, SEL _cmd, NSError *error) {
  NSError *cause = error.userInfo[NSUnderlyingErrorKey];
  raiseInMethod(self, _cmd, NSFileHandleOperationException, @"%s", strerror(cause.code));
}

// The value of a message that is given `&error`, which must succeed.
#define OR_RAISE(message)                                                                          \
  ({                                                                                               \
    NSError *error = nil;                                                                          \
    __typeof__(message) result = message;                                                          \
    if (!result)                                                                                   \
      raiseFailure(self, _cmd, error);                                                             \
    result;                                                                                        \
  })

static BOOL succeeded(bool success, file_access_t access, NSError **error) {
  return success || file_fail(error, errno, nil, access);
}

// What has arrived, after waiting for the first byte. Of a regular file, that is all the rest.
static NSData *readAvailable(int descriptor, NSError **error) {
  struct stat status;
  NSData *data;
  if (!fstat(descriptor, &status) && S_ISREG(status.st_mode)) {
    data = file_read(descriptor, SIZE_MAX);
  } else {
    char buffer[1 << 14];
    ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, buffer, sizeof buffer));
    data = count < 0 ? nil : [NSData dataWithBytes:buffer length:count];
  }
  return succeeded(data, FILE_READING, error) ? data : nil;
}

@implementation NSFileHandle {
  _Atomic int _descriptor; // -1 once it is closed
  bool _closeOnDealloc, _isNullDevice;
  watch_t _reading, _writing; // @synchronized on the object guards these
}

// clang-format off
#define SHARED_HANDLE(name, descriptor, isNullDevice)                                              \
  + (NSFileHandle *)name {                                                                         \
    static NSFileHandle *shared;                                                                   \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{                                                                        \
      shared = [[NSFileHandle alloc] initWithFileDescriptor:descriptor];                           \
      shared->_isNullDevice = isNullDevice;                                                        \
    });                                                                                            \
    return shared;                                                                                 \
  }
SHARED_HANDLE(fileHandleWithStandardInput, STDIN_FILENO, false)
SHARED_HANDLE(fileHandleWithStandardOutput, STDOUT_FILENO, false)
SHARED_HANDLE(fileHandleWithStandardError, STDERR_FILENO, false)
SHARED_HANDLE(fileHandleWithNullDevice, open("/dev/null", O_RDWR | O_CLOEXEC), true)
// clang-format on

static id openPath(Class cls, NSString *path, int flags, NSError **error) {
  int descriptor = TEMP_FAILURE_RETRY(open(file_name(path), flags | O_CLOEXEC));
  if (descriptor >= 0)
    return [[[cls alloc] initWithFileDescriptor:descriptor closeOnDealloc:YES] autorelease];
  file_fail(error, errno, path, flags == O_RDONLY && errno != ENOENT ? FILE_READING : FILE_WRITING);
  return nil;
}

static id openURL(Class cls, NSURL *url, int flags, NSError **error) {
  NSString *path = file_pathOfURL(url, flags == O_RDONLY ? FILE_READING : FILE_WRITING, error);
  return path ? openPath(cls, path, flags, error) : nil;
}

+ (instancetype)fileHandleForReadingAtPath:(NSString *)path {
  return openPath(self, path, O_RDONLY, NULL);
}

+ (instancetype)fileHandleForWritingAtPath:(NSString *)path {
  return openPath(self, path, O_WRONLY, NULL);
}

+ (instancetype)fileHandleForUpdatingAtPath:(NSString *)path {
  return openPath(self, path, O_RDWR, NULL);
}

+ (instancetype)fileHandleForReadingFromURL:(NSURL *)url error:(NSError **)error {
  return openURL(self, url, O_RDONLY, error);
}

+ (instancetype)fileHandleForWritingToURL:(NSURL *)url error:(NSError **)error {
  return openURL(self, url, O_WRONLY, error);
}

+ (instancetype)fileHandleForUpdatingURL:(NSURL *)url error:(NSError **)error {
  return openURL(self, url, O_RDWR, error);
}

- (instancetype)init {
  return [self initWithFileDescriptor:-1];
}

- (instancetype)initWithFileDescriptor:(int)fd {
  return [self initWithFileDescriptor:fd closeOnDealloc:NO];
}

- (instancetype)initWithFileDescriptor:(int)fd closeOnDealloc:(BOOL)closeopt {
  if ((self = [super init])) {
    _descriptor = fd;
    _closeOnDealloc = closeopt;
  }
  return self;
}

- (void)dealloc {
  if (_closeOnDealloc && _descriptor >= 0)
    close(_descriptor);
  [super dealloc];
}

- (int)fileDescriptor {
  return _descriptor;
}

- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error {
  return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error {
  NSData *data = file_read(_descriptor, length);
  return succeeded(data, FILE_READING, error) ? data : nil;
}

- (BOOL)writeData:(NSData *)data error:(out NSError **)error {
  return succeeded(file_write(_descriptor, data.bytes, data.length), FILE_WRITING, error);
}

static BOOL seek(NSFileHandle *self, off_t offset, int whence, unsigned long long *result,
                 NSError **error) {
  off_t reached = lseek(self->_descriptor, offset, whence);
  if (reached >= 0 && result)
    *result = reached;
  return succeeded(reached >= 0, FILE_READING, error);
}

- (BOOL)getOffset:(out unsigned long long *)offsetInFile error:(out NSError **)error {
  return seek(self, 0, SEEK_CUR, offsetInFile, error);
}

- (BOOL)seekToEndReturningOffset:(out unsigned long long *)offsetInFile
                           error:(out NSError **)error {
  return seek(self, 0, SEEK_END, offsetInFile, error);
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(out NSError **)error {
  return seek(self, offset, SEEK_SET, NULL, error);
}

- (BOOL)truncateAtOffset:(unsigned long long)offset error:(out NSError **)error {
  return _isNullDevice || (succeeded(!ftruncate(_descriptor, offset), FILE_WRITING, error) &&
                           [self seekToOffset:offset error:error]);
}

- (BOOL)synchronizeAndReturnError:(out NSError **)error {
  // A pipe or a terminal has nothing to flush, which Linux reports as EINVAL.
  return succeeded(!fsync(_descriptor) || errno == EINVAL, FILE_WRITING, error);
}

- (BOOL)closeAndReturnError:(out NSError **)error {
  if (_isNullDevice)
    return YES;
  self.readabilityHandler = self.writeabilityHandler = nil;
  int descriptor = atomic_exchange(&_descriptor, -1);
  return descriptor < 0 || succeeded(!close(descriptor), FILE_WRITING, error);
}

// clang-format off
- (NSData *)availableData { return OR_RAISE(readAvailable(_descriptor, &error)); }
- (NSData *)readDataToEndOfFile { return OR_RAISE([self readDataToEndOfFileAndReturnError:&error]); }
- (void)writeData:(NSData *)data { OR_RAISE([self writeData:data error:&error]); }
- (void)synchronizeFile { OR_RAISE([self synchronizeAndReturnError:&error]); }
- (void)closeFile { OR_RAISE([self closeAndReturnError:&error]); }
// clang-format on

- (NSData *)readDataOfLength:(NSUInteger)length {
  return OR_RAISE([self readDataUpToLength:length error:&error]);
}

- (unsigned long long)offsetInFile {
  unsigned long long offset;
  OR_RAISE([self getOffset:&offset error:&error]);
  return offset;
}

- (unsigned long long)seekToEndOfFile {
  unsigned long long offset;
  OR_RAISE([self seekToEndReturningOffset:&offset error:&error]);
  return offset;
}

- (void)seekToFileOffset:(unsigned long long)offset {
  OR_RAISE([self seekToOffset:offset error:&error]);
}

- (void)truncateFileAtOffset:(unsigned long long)offset {
  OR_RAISE([self truncateAtOffset:offset error:&error]);
}

// Reads in the run loop, each time that a read would not wait, until `name` can be posted.
static void notifyWhenRead(NSFileHandle *self, NSNotificationName name,
                           NSArray<NSRunLoopMode> *modes) {
  NSMutableData *all = name == NSFileHandleDataAvailableNotification ? nil : [NSMutableData data];
  __block _NSWakeup *wakeup = [[_NSWakeup alloc] initWithBlock:^{
    NSError *error = nil;
    NSData *data = all ? readAvailable(self->_descriptor, &error) : nil;
    [all appendData:data ?: [NSData data]];
    if (data.length && name == NSFileHandleReadToEndOfFileCompletionNotification)
      return [wakeup signalWhenReady:self->_descriptor writing:false];
    [wakeup invalidate];
    NSMutableDictionary *details = all ? [NSMutableDictionary dictionary] : nil;
    details[NSFileHandleNotificationDataItem] = all;
    details[@"NSFileHandleError"] =
        error ? @([(NSError *)error.userInfo[NSUnderlyingErrorKey] code]) : nil;
    [NSNotificationCenter.defaultCenter postNotificationName:name object:self userInfo:details];
  }];
  for (NSRunLoopMode mode in modes.count ? modes : @[ NSDefaultRunLoopMode ])
    [wakeup addToRunLoop:NSRunLoop.currentRunLoop mode:mode];
  [wakeup signalWhenReady:self->_descriptor writing:false];
  [wakeup release];
}

- (void)readInBackgroundAndNotify {
  [self readInBackgroundAndNotifyForModes:nil];
}

- (void)readInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
  notifyWhenRead(self, NSFileHandleReadCompletionNotification, modes);
}

- (void)readToEndOfFileInBackgroundAndNotify {
  [self readToEndOfFileInBackgroundAndNotifyForModes:nil];
}

- (void)readToEndOfFileInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
  notifyWhenRead(self, NSFileHandleReadToEndOfFileCompletionNotification, modes);
}

- (void)waitForDataInBackgroundAndNotify {
  [self waitForDataInBackgroundAndNotifyForModes:nil];
}

- (void)waitForDataInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
  notifyWhenRead(self, NSFileHandleDataAvailableNotification, modes);
}

// The source holds the handle until the handler is removed or the file is closed. It has its own
// descriptor, which must stay open until the source is cancelled.
static void setHandler(NSFileHandle *self, watch_t *watch, dispatch_source_type_t type,
                       handler_t handler) {
  @synchronized(self) {
    if (watch->source) {
      dispatch_source_cancel(watch->source);
      dispatch_release(watch->source);
    }
    [watch->handler autorelease];
    *watch = (watch_t){[handler copy], NULL};
    int own = handler ? fcntl(self->_descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    if (own < 0)
      return;
    watch->source = dispatch_source_create(
        type, own, 0, dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0));
    dispatch_source_set_event_handler(watch->source, ^{
      @autoreleasepool {
        handler(self);
      }
    });
    dispatch_source_set_cancel_handler(watch->source, ^{
      close(own);
    });
    dispatch_resume(watch->source);
  }
}

static handler_t handlerOf(NSFileHandle *self, const watch_t *watch) {
  @synchronized(self) {
    return [[watch->handler retain] autorelease];
  }
}

- (handler_t)readabilityHandler {
  return handlerOf(self, &_reading);
}

- (void)setReadabilityHandler:(handler_t)handler {
  setHandler(self, &_reading, DISPATCH_SOURCE_TYPE_READ, handler);
}

- (handler_t)writeabilityHandler {
  return handlerOf(self, &_writing);
}

- (void)setWriteabilityHandler:(handler_t)handler {
  setHandler(self, &_writing, DISPATCH_SOURCE_TYPE_WRITE, handler);
}

@end

@implementation NSPipe

+ (NSPipe *)pipe {
  return [[self new] autorelease];
}

- (instancetype)init {
  int ends[2];
  if (!(self = [super init]) || pipe2(ends, O_CLOEXEC)) {
    [self release];
    return nil;
  }
  _fileHandleForReading = [[NSFileHandle alloc] initWithFileDescriptor:ends[0] closeOnDealloc:YES];
  _fileHandleForWriting = [[NSFileHandle alloc] initWithFileDescriptor:ends[1] closeOnDealloc:YES];
  return self;
}

- (void)dealloc {
  [_fileHandleForReading release];
  [_fileHandleForWriting release];
  [super dealloc];
}

@end
