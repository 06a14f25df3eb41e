// The abstract streams, and a concrete one for each direction. Both concrete classes keep their
// state in a channel_t, over either a file or memory.
//
// A scheduled stream is woken after each change, and then tells its delegate the next thing due:
// that it opened, that it can be used once more, that it ended, or that it failed.
#include "support/raise.h"
#include "system/wakeup.h"
#include "value/file.h"
#include <Foundation/NSStream.h>
#include <Foundation/NSURL.h>

#include <errno.h>
#include <fcntl.h>
#include <objc/runtime.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey = @"kCFStreamPropertyDataWritten";
NSStreamPropertyKey const NSStreamFileCurrentOffsetKey = @"kCFStreamPropertyFileCurrentOffset";

typedef struct channel_t {
  NSStreamStatus status;
  int failure; // an errno value
  bool writing;

  NSString *path;
  int flags, descriptor;
  bool seekOnOpen;

  NSData *data;    // which is read, or if writing grows
  uint8_t *buffer; // the caller's, of `capacity` bytes
  size_t capacity, offset;

  id delegate;
  _NSWakeup *wakeup;
  NSStreamEvent told; // the events that are not to be sent again
} channel_t;

static bool isOpen(const channel_t *channel) {
  return channel->status == NSStreamStatusOpen || channel->status == NSStreamStatusAtEnd;
}

// Ends a read, a write or an opening. A negative count is a failure that errno explains.
static NSInteger settle(channel_t *channel, NSInteger count, bool atEnd) {
  channel->failure = count < 0 ? errno : 0;
  channel->status = count < 0 ? NSStreamStatusError
                    : atEnd   ? NSStreamStatusAtEnd
                              : NSStreamStatusOpen;
  channel->told &= NSStreamEventOpenCompleted | (atEnd ? NSStreamEventEndEncountered : 0);
  [channel->wakeup signal];
  return count;
}

static void openChannel(channel_t *channel) {
  if (channel->status != NSStreamStatusNotOpen)
    return;
  int result = 0;
  if (channel->path)
    result = channel->descriptor =
        TEMP_FAILURE_RETRY(open(file_name(channel->path), channel->flags | O_CLOEXEC, 0666));
  if (result >= 0 && channel->seekOnOpen)
    result = lseek(channel->descriptor, channel->offset, SEEK_SET) < 0 ? -1 : 0;
  settle(channel, result, false);
}

static void closeChannel(channel_t *channel) {
  if (channel->status == NSStreamStatusNotOpen || channel->status == NSStreamStatusClosed)
    return;
  if (channel->path && channel->descriptor >= 0)
    close(channel->descriptor);
  channel->descriptor = -1;
  if (channel->status != NSStreamStatusError)
    channel->status = NSStreamStatusClosed;
  [channel->wakeup invalidate];
  [channel->wakeup release];
  channel->wakeup = nil;
}

static void destroyChannel(channel_t *channel) {
  closeChannel(channel);
  [channel->wakeup invalidate];
  [channel->wakeup release];
  [channel->path release];
  [channel->data release];
}

static bool isReady(const channel_t *channel) {
  if (channel->status != NSStreamStatusOpen)
    return false;
  if (channel->path)
    return poll(&(struct pollfd){channel->descriptor, channel->writing ? POLLOUT : POLLIN, 0}, 1,
                0) > 0;
  return channel->offset < channel->capacity;
}

static NSStreamEvent nextEvent(channel_t *channel) {
  if (channel->status == NSStreamStatusError)
    return NSStreamEventErrorOccurred;
  if (!isOpen(channel))
    return NSStreamEventNone;
  if (!(channel->told & NSStreamEventOpenCompleted))
    return NSStreamEventOpenCompleted;
  if (isReady(channel))
    return channel->writing ? NSStreamEventHasSpaceAvailable : NSStreamEventHasBytesAvailable;
  if (channel->status == NSStreamStatusAtEnd || !channel->path)
    return NSStreamEventEndEncountered;
  [channel->wakeup signalWhenReady:channel->descriptor writing:channel->writing];
  return NSStreamEventNone;
}

static void tellDelegate(NSStream *stream, channel_t *channel) {
  NSStreamEvent event = nextEvent(channel) & ~channel->told;
  if (!event)
    return;
  channel->told |= event;
  [channel->wakeup signal];
  if ([stream.delegate respondsToSelector:@selector(stream:handleEvent:)])
    [stream.delegate stream:stream handleEvent:event];
}

static void schedule(NSStream *stream, channel_t *channel, NSRunLoop *runLoop, NSRunLoopMode mode) {
  __block NSStream *unretained = stream; // which invalidates the wakeup before it goes
  if (!channel->wakeup)
    channel->wakeup = [[_NSWakeup alloc] initWithBlock:^{
      tellDelegate([[unretained retain] autorelease], channel);
    }];
  [channel->wakeup addToRunLoop:runLoop mode:mode];
  [channel->wakeup signal];
}

static id propertyOf(const channel_t *channel, NSStreamPropertyKey key) {
  if ([key isEqual:NSStreamDataWrittenToMemoryStreamKey])
    return channel->writing ? [[channel->data copy] autorelease] : nil;
  if (![key isEqual:NSStreamFileCurrentOffsetKey] || (channel->writing && !channel->path))
    return nil;
  return @(channel->path && isOpen(channel) ? lseek(channel->descriptor, 0, SEEK_CUR)
                                            : (off_t)channel->offset);
}

static BOOL seek(channel_t *channel, off_t offset) {
  if (offset < 0 || (!channel->path && (channel->writing || (size_t)offset > channel->capacity)))
    return NO;
  if (channel->path && isOpen(channel) && lseek(channel->descriptor, offset, SEEK_SET) < 0)
    return NO;
  channel->offset = offset;
  channel->seekOnOpen = channel->path != nil;
  if (isOpen(channel))
    settle(channel, 0, false);
  return YES;
}

// clang-format off
#define CHANNEL_METHODS                                                                            \
  - (void)dealloc { destroyChannel(&_channel); [super dealloc]; }                                  \
  - (void)open { openChannel(&_channel); }                                                         \
  - (void)close { closeChannel(&_channel); }                                                       \
  - (id)delegate { return _channel.delegate ?: self; }                                             \
  - (void)setDelegate:(id)delegate { _channel.delegate = delegate; }                               \
  - (NSStreamStatus)streamStatus { return _channel.status; }                                       \
  - (NSError *)streamError {                                                                       \
    int code = _channel.failure;                                                                   \
    return code ? [NSError errorWithDomain:NSPOSIXErrorDomain code:code userInfo:nil] : nil;       \
  }                                                                                                \
  - (id)propertyForKey:(NSStreamPropertyKey)key { return propertyOf(&_channel, key); }             \
  - (BOOL)setProperty:(id)value forKey:(NSStreamPropertyKey)key {                                  \
    return [key isEqual:NSStreamFileCurrentOffsetKey] && seek(&_channel, [value longLongValue]);   \
  }                                                                                                \
  - (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {                     \
    schedule(self, &_channel, runLoop, mode);                                                      \
  }                                                                                                \
  - (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {                     \
    [_channel.wakeup removeFromRunLoop:runLoop mode:mode];                                         \
  }
// clang-format on

@interface __NSCFInputStream : NSInputStream
@end

@interface __NSCFOutputStream : NSOutputStream
@end

@implementation NSStream
// clang-format off
- (void)open { RAISE_ABSTRACT(); }
- (void)close { RAISE_ABSTRACT(); }
- (id<NSStreamDelegate>)delegate { RAISE_ABSTRACT(); }
- (void)setDelegate:(id<NSStreamDelegate>)delegate { RAISE_ABSTRACT(); }
- (NSStreamStatus)streamStatus { RAISE_ABSTRACT(); }
- (NSError *)streamError { RAISE_ABSTRACT(); }
- (id)propertyForKey:(NSStreamPropertyKey)key { RAISE_ABSTRACT(); }
- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key { RAISE_ABSTRACT(); }
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode { RAISE_ABSTRACT(); }
- (void)removeFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode { RAISE_ABSTRACT(); }
// clang-format on
@end

@implementation NSInputStream

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == NSInputStream.class ? [__NSCFInputStream allocWithZone:zone]
                                     : [super allocWithZone:zone];
}

+ (instancetype)inputStreamWithData:(NSData *)data {
  return [[[self alloc] initWithData:data] autorelease];
}

+ (instancetype)inputStreamWithFileAtPath:(NSString *)path {
  return [[[self alloc] initWithFileAtPath:path] autorelease];
}

+ (instancetype)inputStreamWithURL:(NSURL *)url {
  return [[[self alloc] initWithURL:url] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithFileAtPath:file_pathOfURL(url, FILE_READING, NULL)];
}

// A subclass has its own source, and calls these only to initialize itself.
// clang-format off
- (instancetype)initWithData:(NSData *)data { return [super init]; }
- (instancetype)initWithFileAtPath:(NSString *)path { return [super init]; }

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)len { RAISE_ABSTRACT(); }
- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)len { RAISE_ABSTRACT(); }
- (BOOL)hasBytesAvailable { RAISE_ABSTRACT(); }
// clang-format on

@end

@implementation NSOutputStream

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == NSOutputStream.class ? [__NSCFOutputStream allocWithZone:zone]
                                      : [super allocWithZone:zone];
}

+ (instancetype)outputStreamToMemory {
  return [[[self alloc] initToMemory] autorelease];
}

+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
  return [[[self alloc] initToBuffer:buffer capacity:capacity] autorelease];
}

+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)shouldAppend {
  return [[[self alloc] initToFileAtPath:path append:shouldAppend] autorelease];
}

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)shouldAppend {
  return [[[self alloc] initWithURL:url append:shouldAppend] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)shouldAppend {
  return [self initToFileAtPath:file_pathOfURL(url, FILE_WRITING, NULL) append:shouldAppend];
}

// clang-format off
- (instancetype)initToMemory { return [super init]; }
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity { return [super init]; }
- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)shouldAppend { return [super init]; }

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)len { RAISE_ABSTRACT(); }
- (BOOL)hasSpaceAvailable { RAISE_ABSTRACT(); }
// clang-format on

@end

static id initWithFile(NSStream *self, channel_t *channel, NSString *path, int flags) {
  *channel = (channel_t){.path = [path copy], .flags = flags, .writing = flags != O_RDONLY};
  if (path)
    return self;
  [self release];
  return nil;
}

@implementation __NSCFInputStream {
  channel_t _channel;
}
CHANNEL_METHODS

- (instancetype)initWithData:(NSData *)data {
  _channel = (channel_t){.data = [data copy], .capacity = data.length};
  return self;
}

- (instancetype)initWithFileAtPath:(NSString *)path {
  return initWithFile(self, &_channel, path, O_RDONLY);
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)len {
  if (_channel.status != NSStreamStatusOpen)
    return _channel.status == NSStreamStatusAtEnd ? 0 : -1;
  if (_channel.path) {
    ssize_t count = TEMP_FAILURE_RETRY(read(_channel.descriptor, buffer, len));
    return settle(&_channel, count, len && !count);
  }
  size_t count = MIN(len, _channel.capacity - _channel.offset);
  [_channel.data getBytes:buffer range:NSMakeRange(_channel.offset, count)];
  _channel.offset += count;
  return settle(&_channel, count, _channel.offset == _channel.capacity);
}

// A stream may always decline to show its buffer.
- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)len {
  return NO;
}

- (BOOL)hasBytesAvailable {
  return isReady(&_channel);
}

@end

@implementation __NSCFOutputStream {
  channel_t _channel;
}
CHANNEL_METHODS

- (instancetype)initToMemory {
  _channel = (channel_t){.writing = true, .data = [NSMutableData new], .capacity = NSIntegerMax};
  return self;
}

- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
  _channel = (channel_t){.writing = true, .buffer = buffer, .capacity = capacity};
  return self;
}

- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)shouldAppend {
  return initWithFile(self, &_channel, path,
                      O_WRONLY | O_CREAT | (shouldAppend ? O_APPEND : O_TRUNC));
}

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)len {
  if (_channel.status != NSStreamStatusOpen)
    return _channel.status == NSStreamStatusAtEnd ? 0 : -1;
  if (_channel.path)
    return settle(&_channel, TEMP_FAILURE_RETRY(write(_channel.descriptor, buffer, len)), false);
  if (len > _channel.capacity - _channel.offset) {
    errno = ENOMEM;
    return settle(&_channel, -1, false);
  }
  if (_channel.buffer && len)
    memcpy(_channel.buffer + _channel.offset, buffer, len);
  [(NSMutableData *)_channel.data appendBytes:buffer length:len];
  _channel.offset += len;
  return settle(&_channel, len, _channel.offset == _channel.capacity);
}

- (BOOL)hasSpaceAvailable {
  return isReady(&_channel);
}

@end
