// Every thread has an NSThread once it asks for one. A pthread key holds it, and the key's
// destructor is where any thread ends, however it was started.
#include "thread/thread.h"

#include "object/call_stack.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include "thread/run_loop.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>
#include <errno.h>
#include <pthread/qos.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

NSNotificationName const NSWillBecomeMultiThreadedNotification =
    @"NSWillBecomeMultiThreadedNotification";
NSNotificationName const NSDidBecomeSingleThreadedNotification =
    @"NSDidBecomeSingleThreadedNotification";
NSNotificationName const NSThreadWillExitNotification = @"NSThreadWillExitNotification";

enum { MAC_STACK_SIZE = 512 * 1024, KERNEL_NAME_SIZE = 16 };
typedef enum { THREAD_NEW, THREAD_STARTING, THREAD_EXECUTING, THREAD_FINISHED } thread_state_t;

static pthread_key_t threadKey;
static NSThread *mainThread;
static atomic_bool isMultiThreaded;
// Stays set while the key's destructor runs, when the key itself is empty.
static _Thread_local NSThread *currentThread;

@implementation NSThread {
  _Atomic thread_state_t _state;
  atomic_bool _isCancelled;
  atomic_uint _number; // for -description, given at first use
  void (^_body)(void);

  pthread_mutex_t _mutex; // for the rest
  NSString *_name;
  NSRunLoop *_runLoop;
  NSMutableDictionary *_dictionary;
  NSMutableArray *_attachments;
}

static void releaseBelongings(NSThread *thread) {
  pthread_mutex_lock(&thread->_mutex);
  thread->_state = THREAD_FINISHED;
  AUTO_RELEASE NSArray *attachments = thread->_attachments;
  AUTO_RELEASE id body = thread->_body;
  NSRunLoop *loop = thread->_runLoop;
  thread->_attachments = nil;
  thread->_body = nil;
  pthread_mutex_unlock(&thread->_mutex);

  for (id attachment in attachments)
    if (hasMethod(attachment, @selector(threadDidEnd)))
      [attachment threadDidEnd];
  if (loop)
    runLoop_empty(loop);
}

static void endThread(void *object) {
  NSThread *thread = object;
  @autoreleasepool {
    [NSNotificationCenter.defaultCenter postNotificationName:NSThreadWillExitNotification
                                                      object:thread];
    releaseBelongings(thread);
    [thread->_dictionary removeAllObjects];
  }
  currentThread = nil;
  if (thread != mainThread)
    [thread release];
}

NSThread *thread_main(void) {
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    pthread_key_create(&threadKey, endThread);
    mainThread = [NSThread new];
    mainThread->_state = THREAD_EXECUTING;
    mainThread->_number = 1;
    mainThread->_name = @"main";
    mainThread->_qualityOfService = NSQualityOfServiceUserInteractive;
  });
  return mainThread;
}

// Takes over a reference.
static void becomeCurrent(NSThread *thread) {
  thread_main();
  currentThread = thread;
  pthread_setspecific(threadKey, thread);
  thread->_state = THREAD_EXECUTING;
}

NSThread *thread_current(void) {
  if (!currentThread)
    becomeCurrent(pthread_main_np() ? thread_main() : [NSThread new]);
  return currentThread;
}

NSRunLoop *thread_runLoop(NSThread *thread) {
  bool isMain = thread == thread_main();
  HOLD(&thread->_mutex);
  return thread->_runLoop ?: (thread->_runLoop = runLoop_create(isMain));
}

id thread_attachment(NSThread *thread, Class cls) {
  HOLD(&thread->_mutex);
  if (thread->_state == THREAD_FINISHED)
    return nil;
  for (id attachment in thread->_attachments)
    if ([attachment class] == cls)
      return [[attachment retain] autorelease];
  id attachment = [[cls new] autorelease];
  [(thread->_attachments = thread->_attachments ?: [NSMutableArray new]) addObject:attachment];
  return attachment;
}

// So that debuggers and `top` show it.
static void tellKernel(NSString *name) {
  char bytes[KERNEL_NAME_SIZE];
  (void)snprintf(bytes, sizeof bytes, "%s", name.UTF8String ?: "");
  if (bytes[0] && !pthread_main_np()) // the main thread's name is the process's
    pthread_setname_np(pthread_self(), bytes);
}

static void *runThread(void *object) {
  NSThread *thread = object;
  becomeCurrent(thread);
  @autoreleasepool {
    tellKernel(thread.name);
    if (thread.qualityOfService != NSQualityOfServiceDefault)
      pthread_set_qos_class_self_np((qos_class_t)thread.qualityOfService, 0);
    if (!thread.isCancelled)
      [thread main];
  }
  return NULL;
}

+ (NSThread *)currentThread {
  return thread_current();
}

+ (NSThread *)mainThread {
  return thread_main();
}

+ (BOOL)isMainThread {
  return thread_current() == thread_main();
}

+ (BOOL)isMultiThreaded {
  return isMultiThreaded;
}

+ (NSArray<NSNumber *> *)callStackReturnAddresses __attribute__((disable_tail_calls)) {
  return callStack_returnAddresses();
}

+ (NSArray<NSString *> *)callStackSymbols {
  return callStack_symbols(callStack_returnAddresses(), false);
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block {
  AUTO_RELEASE NSThread *thread = [[self alloc] initWithBlock:block];
  [thread start];
}

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument {
  AUTO_RELEASE NSThread *thread = [[self alloc] initWithTarget:target
                                                      selector:selector
                                                        object:argument];
  [thread start];
}

static void sleepUntil(clockid_t clock, struct timespec time) {
  while (clock_nanosleep(clock, TIMER_ABSTIME, &time, NULL) == EINTR) {
  }
}

+ (void)sleepUntilDate:(NSDate *)date {
  sleepUntil(CLOCK_REALTIME, timespecFromDate(date));
}

+ (void)sleepForTimeInterval:(NSTimeInterval)interval {
  sleepUntil(CLOCK_MONOTONIC, timespecFromSeconds(monotonicSeconds() + interval));
}

+ (void)exit {
  pthread_exit(NULL);
}

+ (double)threadPriority {
  return thread_current().threadPriority;
}

+ (BOOL)setThreadPriority:(double)priority {
  thread_current().threadPriority = MAX(0, MIN(priority, 1));
  return YES;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _threadPriority = 0.5;
  _qualityOfService = NSQualityOfServiceDefault;
  _stackSize = MAC_STACK_SIZE;
  return self;
}

- (instancetype)initWithBlock:(void (^)(void))block {
  if (!block) {
    [self autorelease];
    RAISE_INVALID(@"block targets for threads cannot be nil");
  }
  if ((self = [self init]))
    _body = [block copy];
  return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
  if (target && ![target respondsToSelector:selector] &&
      ![target methodSignatureForSelector:selector]) {
    [self autorelease];
    RAISE_INVALID(@"target does not implement selector (*** -[%s %s])", object_getClassName(target),
                  sel_getName(selector));
  }
  if ((self = [self init]))
    _body = [^{
      sendWithArgument(target, selector, argument);
    } copy];
  return self;
}

- (void)dealloc {
  releaseBelongings(self);
  [_name release];
  [_runLoop release];
  [_dictionary release];
  [super dealloc];
}

- (void)start {
  thread_state_t expected = THREAD_NEW;
  if (!atomic_compare_exchange_strong(&_state, &expected, THREAD_STARTING))
    RAISE_INVALID(@"attempt to start the thread again");
  if (!atomic_exchange(&isMultiThreaded, true))
    [NSNotificationCenter.defaultCenter postNotificationName:NSWillBecomeMultiThreadedNotification
                                                      object:nil];

  // Linux's default stack is far larger than a Mac's, and is never made smaller.
  pthread_attr_t attributes;
  size_t defaultSize;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_getstacksize(&attributes, &defaultSize);
  pthread_attr_setstacksize(&attributes, MAX(defaultSize, self.stackSize));
  pthread_t handle;
  int error = pthread_create(&handle, &attributes, runThread, [self retain]);
  pthread_attr_destroy(&attributes);
  if (error) {
    _state = THREAD_NEW;
    [self release];
    raiseInMethod(self, _cmd, NSGenericException, @"cannot start a thread: %s", strerror(error));
  }
}

- (void)main {
  if (_body)
    _body();
}

- (void)cancel {
  _isCancelled = true;
}

- (BOOL)isCancelled {
  return _isCancelled;
}

- (BOOL)isExecuting {
  return _state == THREAD_EXECUTING;
}

- (BOOL)isFinished {
  return _state == THREAD_FINISHED;
}

- (BOOL)isMainThread {
  return self == thread_main();
}

- (NSMutableDictionary *)threadDictionary {
  HOLD(&_mutex);
  return _dictionary ?: (_dictionary = [NSMutableDictionary new]);
}

- (NSString *)name {
  HOLD(&_mutex);
  return [[_name retain] autorelease] ?: @"";
}

- (void)setName:(NSString *)name {
  NSString *copy = [name copy];
  if (self == currentThread)
    tellKernel(copy);
  HOLD(&_mutex);
  [_name release];
  _name = copy;
}

- (NSString *)description {
  static atomic_uint lastNumber = 1;
  unsigned none = 0;
  if (!_number)
    atomic_compare_exchange_strong(&_number, &none, ++lastNumber);
  NSString *name = self.name;
  return [NSString stringWithFormat:@"<%@: %p>{number = %u, name = %@}", self.class, self,
                                    atomic_load(&_number), name.length ? name : nil];
}

@end
