#include "kvo/change.h"

#include "support/memory.h"
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>

// What one observance is to be told.
@interface NSKeyValueNotice : NSObject {
@public
  NSKeyValueObservance *_observance;
  bool _relinks;
  NSKeyValueChange _kind;
  NSIndexSet *_indexes;
  id _old;
  NSSet *_added; // known in advance, for a set
}
@end

@implementation NSKeyValueNotice

- (void)dealloc {
  [_observance release];
  [_indexes release];
  [_old release];
  [_added release];
  [super dealloc];
}

@end

typedef struct pending_t {
  id object;
  NSString *key;
  NSMutableArray<NSKeyValueNotice *> *notices;
  struct pending_t *earlier;
} pending_t;

static _Thread_local pending_t *latestPending;

// The observed object, or nil if it is being freed. Its own -dealloc may still announce changes.
static id copyObserved(NSKeyValueObservance *observance, id changing) {
  if (observance->_removed)
    return nil;
  return observance->_object == changing ? [changing retain]
                                         : objc_loadWeakRetained(&observance->_weakObject);
}

static id currentValue(NSKeyValueObservance *observance, id observed) {
  return [observed valueForKeyPath:observance->_property->_keyPath];
}

static void deliver(NSKeyValueObservance *observance, id observed, NSDictionary *change) {
  AUTO_RELEASE id observer = observance->_observerIsWeak
                                 ? objc_loadWeakRetained(&observance->_weakObserver)
                                 : [observance->_observer retain];
  [observer observeValueForKeyPath:observance->_property->_keyPath
                          ofObject:observed
                            change:change
                           context:observance->_context];
}

static void tell(NSKeyValueNotice *notice, id observed, id newValue, bool isPrior) {
  AUTO_RELEASE NSMutableDictionary *change = [NSMutableDictionary new];
  change[NSKeyValueChangeKindKey] = @(notice->_kind);
  if (newValue)
    change[NSKeyValueChangeNewKey] = newValue;
  if (notice->_old)
    change[NSKeyValueChangeOldKey] = notice->_old;
  if (notice->_indexes)
    change[NSKeyValueChangeIndexesKey] = notice->_indexes;
  if (isPrior)
    change[NSKeyValueChangeNotificationIsPriorKey] = @YES;
  deliver(notice->_observance, observed, change);
}

// ---- Before ----

static NSSet *difference(NSSet *from, NSSet *without) {
  NSMutableSet *rest = [NSMutableSet setWithArray:from.allObjects ?: @[]];
  [rest minusSet:without ?: [NSSet set]];
  return rest;
}

// Only members that really come or go are reported.
static void noteSetChange(NSKeyValueNotice *notice, id observed, change_t change) {
  NSKeyValueObservingOptions options = notice->_observance->_options;
  notice->_kind = change.mutation == NSKeyValueUnionSetMutation ? NSKeyValueChangeInsertion
                  : change.mutation == NSKeyValueSetSetMutation ? NSKeyValueChangeReplacement
                                                                : NSKeyValueChangeRemoval;
  bool wantsOld =
      options & NSKeyValueObservingOptionOld && notice->_kind != NSKeyValueChangeInsertion;
  bool wantsNew =
      options & NSKeyValueObservingOptionNew && notice->_kind != NSKeyValueChangeRemoval;
  NSSet *members = wantsOld || wantsNew ? currentValue(notice->_observance, observed) : nil;
  if (wantsNew)
    notice->_added = [difference(change.objects, members) copy];
  if (wantsOld && change.mutation == NSKeyValueMinusSetMutation)
    notice->_old = [difference(change.objects, difference(change.objects, members)) copy];
  else if (wantsOld)
    notice->_old = [difference(members, change.objects) copy];
}

// The value that an observer is given: the whole, or the members at the change's indexes.
static id reportedValue(NSKeyValueNotice *notice, id observed) {
  id value = currentValue(notice->_observance, observed);
  return (notice->_indexes ? [value objectsAtIndexes:notice->_indexes] : value) ?: [NSNull null];
}

static void noteChange(NSKeyValueNotice *notice, id observed, change_t change) {
  if (change.mutation)
    return noteSetChange(notice, observed, change);
  notice->_kind = change.kind ?: NSKeyValueChangeSetting;
  notice->_indexes = [change.indexes copy];
  if (notice->_observance->_options & NSKeyValueObservingOptionOld &&
      notice->_kind != NSKeyValueChangeInsertion)
    notice->_old = [reportedValue(notice, observed) retain];
}

void change_begin(id object, NSString *key, change_t change) {
  AUTO_RELEASE NSMutableArray *notices = nil;
  NSMutableArray **collected = &notices;
  observance_forEach(object, key, ^(NSKeyValueObservance *observance, NSKeyValueLink *link) {
    AUTO_RELEASE id observed = copyObserved(observance, object);
    if (!observed)
      return;
    AUTO_RELEASE NSKeyValueNotice *notice = [NSKeyValueNotice new];
    notice->_observance = [observance retain];
    notice->_relinks = link->_leadsOn;
    noteChange(notice, observed, link->_isValue ? change : (change_t){0});
    *collected = *collected ?: [NSMutableArray new];
    [*collected addObject:notice];
    if (observance->_options & NSKeyValueObservingOptionPrior)
      tell(notice, observed, nil, true);
  });
  if (!notices)
    return;
  pending_t *pending = allocateArray(1, sizeof *pending);
  *pending = (pending_t){object, [key copy], [notices retain], latestPending};
  latestPending = pending;
}

// ---- After ----

// Changes of different keys need not end in the opposite order to that in which they began.
static NSArray<NSKeyValueNotice *> *takeNotices(id object, NSString *key) NS_RETURNS_RETAINED {
  for (pending_t **link = &latestPending; *link; link = &(*link)->earlier) {
    pending_t *pending = *link;
    if (pending->object != object || ![pending->key isEqualToString:key])
      continue;
    NSArray *notices = pending->notices;
    *link = pending->earlier;
    [pending->key release];
    free(pending);
    return notices;
  }
  return nil;
}

static void tellAfterChange(NSKeyValueNotice *notice, id observed) {
  bool readsNew = notice->_observance->_options & NSKeyValueObservingOptionNew &&
                  notice->_kind != NSKeyValueChangeRemoval && !notice->_added;
  tell(notice, observed, readsNew ? reportedValue(notice, observed) : notice->_added, false);
}

// Every path is followed anew before any observer runs, as an observer may change more.
static void relinkAll(NSArray<NSKeyValueNotice *> *notices) {
  for (NSKeyValueNotice *notice in notices)
    if (notice->_relinks && !notice->_observance->_removed)
      observance_relink(notice->_observance);
}

void change_end(id object, NSString *key) {
  AUTO_RELEASE NSArray<NSKeyValueNotice *> *notices = takeNotices(object, key);
  if (!notices)
    return;
  AUTO_RELEASE __unused id kept = [object retain]; // an observer may let go of it
  relinkAll(notices);
  for (NSUInteger i = notices.count; i-- > 0;) {
    AUTO_RELEASE id observed = copyObserved(notices[i]->_observance, object);
    if (observed)
      tellAfterChange(notices[i], observed);
  }
}

void change_abandon(id object, NSString *key) { [takeNotices(object, key) release]; }

void change_sendInitial(NSKeyValueObservance *observance) {
  AUTO_RELEASE NSKeyValueNotice *notice = [NSKeyValueNotice new];
  notice->_observance = [observance retain];
  notice->_kind = NSKeyValueChangeSetting;
  tellAfterChange(notice, observance->_object);
}

void change_forward(id object, NSString *key, NSDictionary *change) {
  observance_forEach(object, key,
                     ^(NSKeyValueObservance *observance, __unused NSKeyValueLink *link) {
                       AUTO_RELEASE id observed = copyObserved(observance, object);
                       if (observed)
                         deliver(observance, observed, change);
                     });
}
