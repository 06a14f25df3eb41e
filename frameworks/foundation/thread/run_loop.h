// What a run loop is made of. A CFRunLoopRef is the NSRunLoop itself.
//
// A loop has modes, and a mode has items: timers, sources and observers. A membership joins one
// item to one mode, and retains the item's object. The common modes are one more mode, which is
// never run, and whose items are copied into each mode that is marked as common.
//
// One mutex guards all loops and items. Nothing is released, and none of the program's code is
// called, while it is held.
#ifndef ORCHARD_FOUNDATION_RUN_LOOP_H
#define ORCHARD_FOUNDATION_RUN_LOOP_H

#include "thread/waiting.h"

#include <Foundation/NSRunLoop.h>
#include <Foundation/NSTimer.h>
#include <sys/queue.h>

pthread_mutex_t *runLoopMutex(void);

typedef enum { ITEM_TIMER, ITEM_SOURCE, ITEM_OBSERVER, ITEM_KINDS } item_kind_t;
typedef void (^item_callout_t)(id object, CFRunLoopActivity activity);

typedef struct item_t {
  id object; // which this is a part of
  item_kind_t kind;
  CFIndex order;
  item_callout_t callout;         // nil once the item is invalid
  CFRunLoopSourceContext context; // a timer or an observer has only the first five fields
  LIST_HEAD(, membership_t) memberships;
  bool repeats, isFiring;

  bool isSignalled;         // a source
  CFOptionFlags activities; // an observer
  CFAbsoluteTime fireDate;  // a timer, as the program sees it
  double deadline;          // the same moment in monotonicSeconds
  double interval, tolerance;
} item_t;

typedef struct run_mode_t {
  struct run_mode_t *next;
  NSRunLoop *loop;
  NSString *name;
  bool isCommon;
  TAILQ_HEAD(, membership_t) members[ITEM_KINDS];
} run_mode_t;

typedef struct membership_t {
  item_t *item;
  run_mode_t *mode;
  LIST_ENTRY(membership_t) ofItem;
  TAILQ_ENTRY(membership_t) ofMode;
} membership_t;

typedef struct pending_block_t {
  TAILQ_ENTRY(pending_block_t) link;
  void (^block)(void);
  NSArray<NSString *> *modes;
} pending_block_t;

// One call of CFRunLoopRunInMode. They nest.
typedef struct run_t {
  struct run_t *outer;
  run_mode_t *mode;
  bool isStopped;
} run_t;

@class NSMutableSet;

@interface NSRunLoop () {
@package
  run_mode_t *_modes;
  TAILQ_HEAD(, pending_block_t) _blocks;
  run_t *_run;
  pthread_cond_t _changed;
  bool _isMain, _isWaiting, _isWoken, _isInMainQueue;
  NSMutableSet *_performTimers; // see performing.m
}
@end

@protocol _NSRunLoopItem
- (item_t *)_item;
@end

@interface NSTimer () <_NSRunLoopItem>
// An interval that is not positive means no repeats.
- (instancetype)_initWithFireTime:(CFAbsoluteTime)time
                         interval:(double)interval
                          callout:(item_callout_t)callout;
@end

static inline item_t *itemOf(const void *object) { return [(id<_NSRunLoopItem>)object _item]; }

// In run_loop_items.m. These three need the mutex.
run_mode_t *runLoop_findMode(NSRunLoop *loop, NSString *name);
run_mode_t *runLoop_makeMode(NSRunLoop *loop, NSString *name);
bool mode_isAmong(const run_mode_t *mode, NSArray<NSString *> *names);

void item_setUp(item_t *item, id object, item_kind_t kind, item_callout_t callout);
// Retains the context's info for as long as the callout lasts.
void item_adoptContext(item_t *item, const CFRunLoopTimerContext *context);
bool item_isValid(item_t *item);
// Returns nil if the item is invalid.
item_callout_t item_copyCallout(item_t *item);
void item_invalidate(item_t *item);
void runLoop_addItem(NSRunLoop *loop, item_t *item, NSString *modeName);
void runLoop_removeItem(NSRunLoop *loop, item_t *item, NSString *modeName);
bool runLoop_containsItem(NSRunLoop *loop, item_t *item, NSString *modeName);
// Lets go of all that the loop holds, when its thread ends.
void runLoop_empty(NSRunLoop *loop);

// In CFRunLoop.m.
NSRunLoop *runLoop_create(bool isMain);
bool runLoop_isModeEmpty(NSRunLoop *loop, NSString *modeName);

// A source that calls a block.
CFRunLoopSourceRef source_create(void (^perform)(void));

#endif
