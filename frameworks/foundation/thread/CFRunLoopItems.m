// Core Foundation's functions for a run loop's sources, observers and timers.
#include "thread/run_loop.h"

#include "support/raise.h"

#include <Foundation/NSString.h>

static void getContext(const void *object, CFRunLoopTimerContext *context) {
  const CFRunLoopSourceContext *kept = &itemOf(object)->context;
  *context =
      (CFRunLoopTimerContext){0, kept->info, kept->retain, kept->release, kept->copyDescription};
}

// Sources

@interface _NSRunLoopSource : NSObject <_NSRunLoopItem>
@end

@implementation _NSRunLoopSource {
  item_t _item;
}

- (item_t *)_item {
  return &_item;
}

// Unlike a timer or an observer, a source keeps its info after it is invalidated.
- (void)dealloc {
  [_item.callout release];
  if (_item.context.release)
    _item.context.release(_item.context.info);
  [super dealloc];
}

@end

CFRunLoopSourceRef source_create(void (^perform)(void)) {
  _NSRunLoopSource *source = [_NSRunLoopSource new];
  item_setUp(itemOf(source), source, ITEM_SOURCE,
             ^(id object __unused, CFRunLoopActivity activity __unused) {
               perform();
             });
  itemOf(source)->repeats = true;
  return (CFRunLoopSourceRef)source;
}

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator __unused, CFIndex order,
                                         CFRunLoopSourceContext *context) {
  if (!context || context->version != 0)
    raiseFormat(NSInvalidArgumentException, @"CFRunLoopSourceCreate needs a context of version 0");
  CFRunLoopSourceContext kept = *context;
  if (kept.retain)
    kept.info = (void *)kept.retain(kept.info);
  CFRunLoopSourceRef source = source_create(^{
    if (kept.perform)
      kept.perform(kept.info);
  });
  itemOf(source)->context = kept;
  itemOf(source)->order = order;
  return source;
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) {
  HOLD(runLoopMutex());
  itemOf(source)->isSignalled = true;
}

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext *context) {
  *context = itemOf(source)->context;
}

// Observers

@interface _NSRunLoopObserver : NSObject <_NSRunLoopItem>
@end

@implementation _NSRunLoopObserver {
  item_t _item;
}

- (item_t *)_item {
  return &_item;
}

- (void)dealloc {
  [_item.callout release];
  [super dealloc];
}

@end

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(
    CFAllocatorRef allocator __unused, CFOptionFlags activities, Boolean repeats, CFIndex order,
    void (^block)(CFRunLoopObserverRef observer, CFRunLoopActivity activity)) {
  _NSRunLoopObserver *observer = [_NSRunLoopObserver new];
  item_t *item = itemOf(observer);
  item_setUp(item, observer, ITEM_OBSERVER, (item_callout_t)block);
  item->activities = activities;
  item->repeats = repeats;
  item->order = order;
  return (CFRunLoopObserverRef)observer;
}

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities,
                                             Boolean repeats, CFIndex order,
                                             CFRunLoopObserverCallBack callout,
                                             CFRunLoopObserverContext *context) {
  CFRunLoopObserverRef created = CFRunLoopObserverCreateWithHandler(
      allocator, activities, repeats, order,
      ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
        if (callout)
          callout(observer, activity, itemOf(observer)->context.info);
      });
  item_adoptContext(itemOf(created), context);
  return created;
}

CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer) {
  return itemOf(observer)->activities;
}

Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) {
  return itemOf(observer)->repeats;
}

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext *context) {
  getContext(observer, context);
}

// Timers

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator __unused,
                                                  CFAbsoluteTime fireDate, CFTimeInterval interval,
                                                  CFOptionFlags flags __unused, CFIndex order,
                                                  void (^block)(CFRunLoopTimerRef timer)) {
  NSTimer *created =
      [[NSTimer alloc] _initWithFireTime:fireDate
                                interval:interval
                                 callout:^(id timer, CFRunLoopActivity activity __unused) {
                                   block((CFRunLoopTimerRef)timer);
                                 }];
  itemOf(created)->order = order;
  return (CFRunLoopTimerRef)created;
}

CFRunLoopTimerRef CFRunLoopTimerCreate(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                       CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                       CFRunLoopTimerCallBack callout,
                                       CFRunLoopTimerContext *context) {
  CFRunLoopTimerRef created = CFRunLoopTimerCreateWithHandler(
      allocator, fireDate, interval, flags, order, ^(CFRunLoopTimerRef timer) {
        if (callout)
          callout(timer, itemOf(timer)->context.info);
      });
  item_adoptContext(itemOf(created), context);
  return created;
}

CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer) {
  return itemOf(timer)->interval;
}

Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer) { return itemOf(timer)->repeats; }

CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer) {
  return ((NSTimer *)timer).tolerance;
}

void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer, CFTimeInterval tolerance) {
  ((NSTimer *)timer).tolerance = tolerance;
}

void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer, CFRunLoopTimerContext *context) {
  getContext(timer, context);
}

// What the three have alike: CFRunLoopAddTimer, CFRunLoopSourceInvalidate and so on.

#define DEFINE_ITEM_FUNCTIONS(Kind, item)                                                          \
  void CFRunLoopAdd##Kind(CFRunLoopRef rl, CFRunLoop##Kind##Ref item, CFRunLoopMode mode) {        \
    runLoop_addItem((id)rl, itemOf(item), (id)mode);                                               \
  }                                                                                                \
  void CFRunLoopRemove##Kind(CFRunLoopRef rl, CFRunLoop##Kind##Ref item, CFRunLoopMode mode) {     \
    runLoop_removeItem((id)rl, itemOf(item), (id)mode);                                            \
  }                                                                                                \
  Boolean CFRunLoopContains##Kind(CFRunLoopRef rl, CFRunLoop##Kind##Ref item,                      \
                                  CFRunLoopMode mode) {                                            \
    return runLoop_containsItem((id)rl, itemOf(item), (id)mode);                                   \
  }                                                                                                \
  CFIndex CFRunLoop##Kind##GetOrder(CFRunLoop##Kind##Ref item) { return itemOf(item)->order; }     \
  void CFRunLoop##Kind##Invalidate(CFRunLoop##Kind##Ref item) { item_invalidate(itemOf(item)); }   \
  Boolean CFRunLoop##Kind##IsValid(CFRunLoop##Kind##Ref item) { return item_isValid(itemOf(item)); }

DEFINE_ITEM_FUNCTIONS(Source, source)
DEFINE_ITEM_FUNCTIONS(Observer, observer)
DEFINE_ITEM_FUNCTIONS(Timer, timer)
