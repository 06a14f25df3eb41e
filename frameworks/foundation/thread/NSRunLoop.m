// Foundation's face on the loop of CFRunLoop.m, and the ports that keep one running.
#include "thread/run_loop.h"

#include "support/raise.h"
#include "thread/thread.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSPort.h>
#include <Foundation/NSString.h>
#include <stdlib.h>

NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";
NSNotificationName const NSPortDidBecomeInvalidNotification = @"NSPortDidBecomeInvalidNotification";

CFRunLoopRef CFRunLoopGetCurrent(void) { return (CFRunLoopRef)thread_runLoop(thread_current()); }
CFRunLoopRef CFRunLoopGetMain(void) { return (CFRunLoopRef)thread_runLoop(thread_main()); }

@implementation NSRunLoop

static bool canRun(NSRunLoop *loop, NSRunLoopMode mode) {
  return loop == (id)CFRunLoopGetCurrent() && !runLoop_isModeEmpty(loop, mode);
}

+ (NSRunLoop *)currentRunLoop {
  return (id)CFRunLoopGetCurrent();
}

+ (NSRunLoop *)mainRunLoop {
  return (id)CFRunLoopGetMain();
}

// A loop belongs to a thread, so there is no making another.
- (instancetype)init {
  [self release];
  return nil;
}

- (void)dealloc {
  for (run_mode_t *mode; (mode = _modes);) {
    _modes = mode->next;
    [mode->name release];
    free(mode);
  }
  pthread_cond_destroy(&_changed);
  [super dealloc];
}

- (CFRunLoopRef)getCFRunLoop {
  return (CFRunLoopRef)self;
}

- (NSRunLoopMode)currentMode {
  return [(id)CFRunLoopCopyCurrentMode((CFRunLoopRef)self) autorelease];
}

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode {
  REQUIRE(mode);
  runLoop_addItem(self, itemOf(timer), mode);
}

- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  [port scheduleInRunLoop:self forMode:mode];
}

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  [port removeFromRunLoop:self forMode:mode];
}

- (NSDate *)limitDateForMode:(NSRunLoopMode)mode {
  if (canRun(self, mode))
    CFRunLoopRunInMode((CFStringRef)mode, 0, true);
  if (!canRun(self, mode))
    return nil;
  CFAbsoluteTime next = CFRunLoopGetNextTimerFireDate((CFRunLoopRef)self, (CFStringRef)mode);
  return next ? [NSDate dateWithTimeIntervalSinceReferenceDate:next] : NSDate.distantFuture;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
  [self runMode:mode beforeDate:limit];
}

- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
  REQUIRE(mode);
  if (!canRun(self, mode))
    return NO;
  CFRunLoopRunInMode((CFStringRef)mode, limit.timeIntervalSinceNow, true);
  return YES;
}

- (void)runUntilDate:(NSDate *)limit {
  while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] && limit.timeIntervalSinceNow > 0) {
  }
}

- (void)run {
  [self runUntilDate:NSDate.distantFuture];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
  REQUIRE(modes && block);
  CFRunLoopPerformBlock((CFRunLoopRef)self, modes, block);
  CFRunLoopWakeUp((CFRunLoopRef)self);
}

- (void)performBlock:(void (^)(void))block {
  [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

@end

// To a loop, a port is a source that is never signalled.
@interface NSPort () <_NSRunLoopItem>
@end

@implementation NSPort {
  item_t _item;
}

+ (NSPort *)port {
  return [[NSMachPort new] autorelease];
}

- (instancetype)init {
  if ((self = [super init]))
    item_setUp(&_item, self, ITEM_SOURCE,
               ^(id object __unused, CFRunLoopActivity activity __unused){
               });
  return self;
}

- (item_t *)_item {
  return &_item;
}

- (id)copyWithZone:(NSZone *)__unused zone {
  return [self retain];
}

- (BOOL)isValid {
  return item_isValid(&_item);
}

- (void)invalidate {
  if (!item_isValid(&_item))
    return;
  [[self retain] autorelease];
  item_invalidate(&_item);
  [NSNotificationCenter.defaultCenter postNotificationName:NSPortDidBecomeInvalidNotification
                                                    object:self];
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  runLoop_addItem(loop, &_item, mode);
}

// The loop may now have nothing to wait for.
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  runLoop_removeItem(loop, &_item, mode);
  if (loop)
    CFRunLoopWakeUp((CFRunLoopRef)loop);
}

@end

@implementation NSMachPort
@end
