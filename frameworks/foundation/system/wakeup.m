#include "system/wakeup.h"

#include <CoreFoundation/CFRunLoop.h>
#include <Foundation/NSArray.h>

#include <dispatch/dispatch.h>
#include <fcntl.h>
#include <unistd.h>

@implementation _NSWakeup {
  void (^_block)(void);
  // @synchronized on the object guards these.
  CFRunLoopSourceRef _source;
  NSMutableArray<NSRunLoop *> *_runLoops;
  dispatch_source_t _watch;
}

static void perform(void *info) {
  _NSWakeup *self = [(id)info retain];
  @autoreleasepool {
    self->_block();
  }
  [self release];
}

- (instancetype)initWithBlock:(void (^)(void))block {
  self = [super init];
  _block = [block copy];
  _runLoops = [NSMutableArray new];
  CFRunLoopSourceContext context = {
      .info = self, .retain = CFRetain, .release = CFRelease, .perform = perform};
  _source = CFRunLoopSourceCreate(NULL, 0, &context);
  return self;
}

- (void)dealloc {
  [_block release];
  [_runLoops release];
  [super dealloc];
}

- (void)addToRunLoop:(NSRunLoop *)runLoop mode:(NSRunLoopMode)mode {
  @synchronized(self) {
    [_runLoops addObject:runLoop];
    CFRunLoopAddSource([runLoop getCFRunLoop], _source, (CFStringRef)mode);
  }
}

- (void)removeFromRunLoop:(NSRunLoop *)runLoop mode:(NSRunLoopMode)mode {
  @synchronized(self) {
    NSUInteger index = [_runLoops indexOfObjectIdenticalTo:runLoop];
    if (index == NSNotFound)
      return;
    CFRunLoopRemoveSource([runLoop getCFRunLoop], _source, (CFStringRef)mode);
    [_runLoops removeObjectAtIndex:index];
  }
}

- (void)signal {
  @synchronized(self) {
    if (_source)
      CFRunLoopSourceSignal(_source);
    for (NSRunLoop *runLoop in _runLoops)
      CFRunLoopWakeUp([runLoop getCFRunLoop]);
  }
}

static void stopWatching(_NSWakeup *self) {
  if (!self->_watch)
    return;
  dispatch_source_cancel(self->_watch);
  dispatch_release(self->_watch);
  self->_watch = NULL;
}

- (void)signalWhenReady:(int)descriptor writing:(bool)writing {
  @synchronized(self) {
    if (_watch || !_source)
      return;
    // The source has its own descriptor, as the owner may close theirs at any time.
    int own = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    if (own < 0)
      return [self signal];
    _watch = dispatch_source_create(
        writing ? DISPATCH_SOURCE_TYPE_WRITE : DISPATCH_SOURCE_TYPE_READ, own, 0,
        dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0));
    dispatch_source_set_event_handler(_watch, ^{
      @synchronized(self) {
        stopWatching(self);
        [self signal];
      }
    });
    dispatch_source_set_cancel_handler(_watch, ^{
      close(own);
    });
    dispatch_resume(_watch);
  }
}

- (void)invalidate {
  [[self retain] autorelease];
  @synchronized(self) {
    stopWatching(self);
    if (_source) {
      CFRunLoopSourceInvalidate(_source);
      CFRelease(_source);
    }
    _source = NULL;
    [_runLoops removeAllObjects];
  }
}

@end
