// Putting timers, sources and observers into modes, and taking them out.
#include "thread/run_loop.h"

#include "support/memory.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>

DEFINE_GLOBAL_MUTEX(runLoopMutex)

run_mode_t *runLoop_findMode(NSRunLoop *loop, NSString *name) {
  run_mode_t *mode = loop->_modes;
  while (mode && mode->name != name && ![mode->name isEqual:name])
    mode = mode->next;
  return mode;
}

run_mode_t *runLoop_makeMode(NSRunLoop *loop, NSString *name) {
  run_mode_t *mode = runLoop_findMode(loop, name);
  if (mode)
    return mode;
  mode = allocateZeroedArray(1, sizeof *mode);
  *mode = (run_mode_t){.next = loop->_modes, .loop = loop, .name = [name copy]};
  for (int kind = 0; kind < ITEM_KINDS; kind++)
    TAILQ_INIT(&mode->members[kind]);
  return loop->_modes = mode;
}

bool mode_isAmong(const run_mode_t *mode, NSArray<NSString *> *names) {
  return [names containsObject:mode->name] ||
         (mode->isCommon && [names containsObject:NSRunLoopCommonModes]);
}

static bool meansCommonModes(NSString *name) { return [NSRunLoopCommonModes isEqual:name]; }

// Items

// Stands for a context's reference to its info.
@interface _NSRunLoopInfo : NSObject {
@package
  CFRunLoopTimerContext _context;
}
@end

@implementation _NSRunLoopInfo

- (void)dealloc {
  _context.release(_context.info);
  [super dealloc];
}

@end

void item_setUp(item_t *item, id object, item_kind_t kind, item_callout_t callout) {
  item->object = object;
  item->kind = kind;
  item->callout = [callout copy];
}

void item_adoptContext(item_t *item, const CFRunLoopTimerContext *context) {
  if (!context)
    return;
  item->context.info = context->retain ? (void *)context->retain(context->info) : context->info;
  item->context.retain = context->retain;
  item->context.release = context->release;
  item->context.copyDescription = context->copyDescription;
  if (!context->release)
    return;
  AUTO_RELEASE _NSRunLoopInfo *info = [_NSRunLoopInfo new];
  info->_context = (CFRunLoopTimerContext){.info = item->context.info, .release = context->release};
  AUTO_RELEASE item_callout_t plain = item->callout;
  item->callout = [^(id object, CFRunLoopActivity activity) {
    (void)info;
    plain(object, activity);
  } copy];
}

bool item_isValid(item_t *item) {
  HOLD(runLoopMutex());
  return item && item->callout;
}

item_callout_t item_copyCallout(item_t *item) {
  HOLD(runLoopMutex());
  return [item->callout retain];
}

// Memberships. A change is made under the mutex, and noted for what must follow outside it.

typedef struct changes_t {
  struct change_t {
    item_t *item;
    NSRunLoop *loop;
    NSString *modeName;
    bool isAddition;
  } *list;
  size_t count, capacity;
} changes_t;

static void noteChange(changes_t *changes, const membership_t *membership, bool isAddition) {
  if (changes->count == changes->capacity) {
    changes->capacity = 2 * changes->capacity + 2;
    changes->list = reallocateArray(changes->list, changes->capacity, sizeof *changes->list);
  }
  const run_mode_t *mode = membership->mode;
  changes->list[changes->count++] =
      (struct change_t){membership->item, [mode->loop retain], mode->name, isAddition};
  // The change takes over the reference of a membership that ends.
  if (isAddition)
    [membership->item->object retain];
  if (membership->item->kind == ITEM_TIMER)
    pthread_cond_signal(&mode->loop->_changed);
}

static void finishChanges(changes_t *changes) {
  for (size_t i = 0; i < changes->count; i++) {
    struct change_t change = changes->list[i];
    const CFRunLoopSourceContext *context = &change.item->context;
    __auto_type tell = change.isAddition ? context->schedule : context->cancel;
    if (tell && !meansCommonModes(change.modeName))
      tell(context->info, (CFRunLoopRef)change.loop, (CFStringRef)change.modeName);
    [change.item->object release];
    [change.loop release];
  }
  free(changes->list);
}

// Declared before HOLD, so that it finishes after the mutex is given up.
#define CHANGES(name) __attribute__((cleanup(finishChanges))) changes_t name = {0}

static membership_t *findMembership(item_t *item, const run_mode_t *mode) {
  membership_t *membership = LIST_FIRST(&item->memberships);
  while (membership && membership->mode != mode)
    membership = LIST_NEXT(membership, ofItem);
  return membership;
}

static void join(item_t *item, run_mode_t *mode, changes_t *changes) {
  if (findMembership(item, mode))
    return;
  membership_t *membership = allocateZeroedArray(1, sizeof *membership);
  membership->item = item;
  membership->mode = mode;
  [item->object retain];
  LIST_INSERT_HEAD(&item->memberships, membership, ofItem);
  TAILQ_INSERT_TAIL(&mode->members[item->kind], membership, ofMode);
  noteChange(changes, membership, true);
}

static void leave(membership_t *membership, changes_t *changes) {
  if (!membership)
    return;
  noteChange(changes, membership, false);
  LIST_REMOVE(membership, ofItem);
  TAILQ_REMOVE(&membership->mode->members[membership->item->kind], membership, ofMode);
  free(membership);
}

void runLoop_addItem(NSRunLoop *loop, item_t *item, NSString *modeName) {
  CHANGES(changes);
  HOLD(runLoopMutex());
  if (!loop || !item || !item->callout || !modeName)
    return;
  // Only a source can be in several loops.
  const membership_t *other = LIST_FIRST(&item->memberships);
  if (item->kind != ITEM_SOURCE && other && other->mode->loop != loop)
    return;
  join(item, runLoop_makeMode(loop, modeName), &changes);
  for (run_mode_t *mode = loop->_modes; mode && meansCommonModes(modeName); mode = mode->next)
    if (mode->isCommon)
      join(item, mode, &changes);
}

void runLoop_removeItem(NSRunLoop *loop, item_t *item, NSString *modeName) {
  CHANGES(changes);
  HOLD(runLoopMutex());
  membership_t *membership =
      loop && item ? findMembership(item, runLoop_findMode(loop, modeName)) : NULL;
  if (!membership)
    return;
  leave(membership, &changes);
  for (run_mode_t *mode = loop->_modes; mode && meansCommonModes(modeName); mode = mode->next)
    if (mode->isCommon)
      leave(findMembership(item, mode), &changes);
}

bool runLoop_containsItem(NSRunLoop *loop, item_t *item, NSString *modeName) {
  HOLD(runLoopMutex());
  return item && findMembership(item, runLoop_findMode(loop, modeName));
}

void item_invalidate(item_t *item) {
  AUTO_RELEASE item_callout_t callout = nil;
  CHANGES(changes);
  HOLD(runLoopMutex());
  if (!item)
    return;
  callout = item->callout;
  item->callout = nil;
  while (!LIST_EMPTY(&item->memberships))
    leave(LIST_FIRST(&item->memberships), &changes);
}

void CFRunLoopAddCommonMode(CFRunLoopRef rl, CFRunLoopMode name) {
  CHANGES(changes);
  HOLD(runLoopMutex());
  run_mode_t *common = runLoop_makeMode((id)rl, NSRunLoopCommonModes);
  run_mode_t *mode = runLoop_makeMode((id)rl, (id)name);
  if (mode == common || mode->isCommon)
    return;
  mode->isCommon = true;
  for (int kind = 0; kind < ITEM_KINDS; kind++) {
    membership_t *membership;
    TAILQ_FOREACH(membership, &common->members[kind], ofMode) {
      join(membership->item, mode, &changes);
    }
  }
}

void runLoop_empty(NSRunLoop *loop) {
  AUTO_RELEASE NSMutableSet *performTimers = nil;
  AUTO_RELEASE NSMutableArray *garbage = [NSMutableArray new];
  CHANGES(changes);
  HOLD(runLoopMutex());
  performTimers = loop->_performTimers;
  loop->_performTimers = nil;
  loop->_run = NULL;
  for (run_mode_t *mode = loop->_modes; mode; mode = mode->next)
    for (int kind = 0; kind < ITEM_KINDS; kind++)
      while (!TAILQ_EMPTY(&mode->members[kind]))
        leave(TAILQ_FIRST(&mode->members[kind]), &changes);
  for (pending_block_t *pending; (pending = TAILQ_FIRST(&loop->_blocks));) {
    TAILQ_REMOVE(&loop->_blocks, pending, link);
    [garbage addObject:pending->block];
    [pending->block release];
    [pending->modes release];
    free(pending);
  }
}
