// A progress holds its unfinished children. Its fraction is worked out from theirs when it is asked
// for, and a child that finishes leaves its units to the parent's count.
//
// @synchronized on the class guards every tree. Observers and handlers are called without it.
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSKeyValueObserving.h>
#include <Foundation/NSNumberFormatter.h>
#include <Foundation/NSProgress.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSThread.h>
#include <Foundation/NSValue.h>

#include <dispatch/dispatch.h>
#include <math.h>
#include <objc/runtime.h>

NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey =
    @"NSProgressEstimatedTimeRemainingKey";
NSProgressUserInfoKey const NSProgressThroughputKey = @"NSProgressThroughputKey";

#define TREES [NSProgress class]

typedef void (^handler_t)(void);

// One -becomeCurrentWithPendingUnitCount: of a thread's.
@interface _NSProgressTurn : NSObject
@property(retain) NSProgress *progress;
@property int64_t units;
@property bool hasChild;
@end

@implementation _NSProgressTurn
- (void)dealloc {
  [_progress release];
  [super dealloc];
}
@end

static NSMutableArray<_NSProgressTurn *> *turns(void) {
  NSMutableDictionary *own = NSThread.currentThread.threadDictionary;
  return own[@"_NSProgressTurns"] ?: (own[@"_NSProgressTurns"] = [NSMutableArray array]);
}

static void callLater(handler_t handler) {
  if (handler)
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), handler);
}

@implementation NSProgress {
  id _parent;       // weak
  int64_t _portion; // of the parent's units
  bool _wasAdopted;
  NSMutableSet<NSProgress *> *_children;
  int64_t _total, _completed;
  BOOL _isCancelled, _isPaused;
  NSString *_text, *_additionalText;
  NSMutableDictionary *_details;
  handler_t _onCancel;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount {
  NSProgress *progress = [[[self alloc] initWithParent:self.currentProgress
                                              userInfo:nil] autorelease];
  progress.totalUnitCount = unitCount;
  return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)unitCount {
  NSProgress *progress = [[self new] autorelease];
  progress.totalUnitCount = unitCount;
  return progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)portion {
  NSProgress *progress = [self discreteProgressWithTotalUnitCount:unitCount];
  [parent addChild:progress withPendingUnitCount:portion];
  return progress;
}

- (instancetype)init {
  return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo {
  if (!(self = [super init]))
    return nil;
  _children = [NSMutableSet new];
  _details = [userInfo mutableCopy] ?: [NSMutableDictionary new];
  _cancellable = YES;
  _NSProgressTurn *turn = parent ? turns().lastObject : nil;
  if (parent != turn.progress) {
    [self autorelease];
    RAISE_INVALID(@"The parent of an NSProgress object must be the current NSProgress.");
  }
  if (turn && !turn.hasChild) {
    turn.hasChild = true;
    [parent addChild:self withPendingUnitCount:turn.units];
  }
  return self;
}

- (void)dealloc {
  objc_storeWeak(&_parent, nil);
  [_children release];
  [_text release];
  [_additionalText release];
  [_details release];
  [_onCancel release];
  [_pausingHandler release];
  [_resumingHandler release];
  [super dealloc];
}

// ---- Counting ----

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return ![key hasSuffix:@"UnitCount"] && [super automaticallyNotifiesObserversForKey:key];
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  if ([@[ @"finished", @"indeterminate", @"localizedAdditionalDescription" ] containsObject:key])
    return [NSSet setWithObjects:@"totalUnitCount", @"completedUnitCount", nil];
  return [key isEqual:@"localizedDescription"] ? [NSSet setWithObject:@"fractionCompleted"]
                                               : [super keyPathsForValuesAffectingValueForKey:key];
}

static void notifying(NSProgress *self, NSString *key, void (^block)(void)) {
  if (key)
    [self willChangeValueForKey:key];
  @synchronized(TREES) {
    block();
  }
  if (key)
    [self didChangeValueForKey:key];
}

// Makes a change that bears on the fraction of this progress and of all above it. If that finishes
// it, the same change hands its units to the parent, and so on up.
static void count(NSProgress *self, NSString *key, void (^block)(void)) {
  NSMutableArray<NSProgress *> *line = [NSMutableArray array];
  for (NSProgress *progress = self; progress; progress = objc_loadWeak(&progress->_parent))
    [line addObject:progress];
  for (NSProgress *progress in line)
    [progress willChangeValueForKey:@"fractionCompleted"];
  notifying(self, key, block);

  for (NSProgress *child in line) {
    NSProgress *parent = child.finished ? objc_loadWeak(&child->_parent) : nil;
    if (!parent)
      break;
    notifying(parent, @"completedUnitCount", ^{
      if ([parent->_children containsObject:child])
        parent->_completed += child->_portion;
      [parent->_children removeObject:child];
    });
  }
  for (NSProgress *progress in line.reverseObjectEnumerator)
    [progress didChangeValueForKey:@"fractionCompleted"];
}

// clang-format off
#define GETTER(type, name, value)                                                                  \
  - (type)name {                                                                                   \
    @synchronized(TREES) {                                                                         \
      return value;                                                                                \
    }                                                                                              \
  }
GETTER(int64_t, totalUnitCount, _total)
GETTER(int64_t, completedUnitCount, _completed)
GETTER(BOOL, isIndeterminate, _completed < 0 || _total < 0 || (!_completed && !_total))
GETTER(BOOL, isFinished, _completed > 0 && _total >= 0 && _completed >= _total)
GETTER(BOOL, isCancelled, _isCancelled)
GETTER(BOOL, isPaused, _isPaused)
GETTER(handler_t, cancellationHandler, [[_onCancel retain] autorelease])
GETTER(NSDictionary *, userInfo, [[_details copy] autorelease])
GETTER(NSArray *, _unfinishedChildren, _children.allObjects)
// clang-format on

- (void)setTotalUnitCount:(int64_t)units {
  count(self, @"totalUnitCount", ^{
    _total = units;
  });
}

- (void)setCompletedUnitCount:(int64_t)units {
  count(self, @"completedUnitCount", ^{
    _completed = units;
  });
}

- (double)fractionCompleted {
  @synchronized(TREES) {
    if (_completed < 0 || _total <= 0)
      return self.finished;
    double units = (double)_completed;
    for (NSProgress *child in _children)
      units += child.fractionCompleted * (double)child->_portion;
    return units / (double)_total;
  }
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)units {
  REQUIRE(child);
  @synchronized(TREES) {
    if (child->_wasAdopted)
      RAISE_INVALID(@"The progress was already the child of another progress");
    for (NSProgress *above = self; above; above = objc_loadWeak(&above->_parent))
      if (above == child)
        RAISE_INVALID(@"A progress cannot be its own descendant");
    child->_wasAdopted = true;
    child->_portion = units;
    objc_storeWeak(&child->_parent, self);
  }
  count(child, nil, ^{
    [_children addObject:child];
  });
  if (self.cancelled)
    [child cancel];
  if (self.paused)
    [child pause];
}

// ---- The current progress ----

+ (NSProgress *)currentProgress {
  return turns().lastObject.progress;
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)units {
  if (NSProgress.currentProgress == self)
    RAISE_INVALID(@"already current on this thread");
  _NSProgressTurn *turn = [[_NSProgressTurn new] autorelease];
  turn.progress = self;
  turn.units = units;
  [turns() addObject:turn];
}

- (void)resignCurrent {
  _NSProgressTurn *turn = [[turns().lastObject retain] autorelease];
  if (turn.progress != self)
    RAISE_INVALID(@"not the current progress on this thread");
  [turns() removeLastObject];
  if (!turn.hasChild)
    count(self, @"completedUnitCount", ^{
      _completed += turn.units;
    });
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)units
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work {
  [self becomeCurrentWithPendingUnitCount:units];
  @try {
    work();
  } @finally {
    [self resignCurrent];
  }
}

// ---- Cancelling and pausing ----

static void setState(NSProgress *self, SEL _cmd, NSString *key, BOOL *state, BOOL value,
                     handler_t (^handler)(void)) {
  __block handler_t toCall = nil;
  notifying(self, key, ^{
    toCall = *state != value ? handler() : nil;
    *state = value;
  });
  callLater(toCall);
  [self._unfinishedChildren makeObjectsPerformSelector:_cmd];
}

- (void)cancel {
  setState(self, _cmd, @"cancelled", &_isCancelled, YES, ^{
    return self.cancellationHandler;
  });
}

- (void)pause {
  setState(self, _cmd, @"paused", &_isPaused, YES, ^{
    return self.pausingHandler;
  });
}

- (void)resume {
  setState(self, _cmd, @"paused", &_isPaused, NO, ^{
    return self.resumingHandler;
  });
}

// One that comes too late is called at once.
- (void)setCancellationHandler:(handler_t)handler {
  @synchronized(TREES) {
    [_onCancel autorelease];
    _onCancel = [handler copy];
    if (_isCancelled)
      callLater(_onCancel);
  }
}

// ---- Describing ----

- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key {
  notifying(self, @"userInfo", ^{
    _details[key] = object;
  });
}

static void setText(NSString **text, NSString *value) {
  @synchronized(TREES) {
    [*text autorelease];
    *text = [value copy];
  }
}

- (NSString *)localizedDescription {
  @synchronized(TREES) {
    return [[_text retain] autorelease]
               ?: [NSString stringWithFormat:@"%.0f%% completed",
                                             floor(100 * self.fractionCompleted + 1e-9)];
  }
}

- (void)setLocalizedDescription:(NSString *)text {
  setText(&_text, text);
}

static NSString *grouped(int64_t number) {
  return [NSNumberFormatter localizedStringFromNumber:@(number)
                                          numberStyle:NSNumberFormatterDecimalStyle];
}

- (NSString *)localizedAdditionalDescription {
  @synchronized(TREES) {
    if (_additionalText || self.indeterminate)
      return [[_additionalText retain] autorelease] ?: @"";
    return [NSString stringWithFormat:@"%@ of %@", grouped(_completed), grouped(_total)];
  }
}

- (void)setLocalizedAdditionalDescription:(NSString *)text {
  setText(&_additionalText, text);
}

@end
