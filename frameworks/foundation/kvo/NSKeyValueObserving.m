// The public methods of key-value observing. subclass.h, observance.h and change.h have the ideas.
#include "kvc/key.h"
#include "kvc/notifying.h"
#include "kvo/change.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <objc/message.h>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

static void removeObserver(id self, id observer, NSString *path, void *const *context) {
  if (!observance_remove(self, observer, path, context))
    raiseFormat(NSRangeException,
                @"Cannot remove an observer <%s %p> for the key path \"%@\" from <%s %p> because "
                @"it is not registered as an observer.",
                class_getName([observer class]), observer, path, class_getName([self class]), self);
}

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  raiseFormat(NSInternalInconsistencyException,
              @"%@: An -observeValueForKeyPath:ofObject:change:context: message was received but "
              @"not handled.\nKey path: %@\nObserved object: %@\nChange: %@\nContext: %p",
              self, path, object, change, context);
}

@end

@implementation NSObject (NSKeyValueObserverRegistration)

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)path
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
  REQUIRE(path);
  NSKeyValueObservance *observance = observance_add(self, observer, path, options, context);
  if (options & NSKeyValueObservingOptionInitial)
    change_sendInitial(observance);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context {
  removeObserver(self, observer, path, &context);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path {
  removeObserver(self, observer, path, NULL);
}

@end

@implementation NSObject (NSKeyValueObserverNotification)

- (void)willChangeValueForKey:(NSString *)key {
  change_begin(self, key, (change_t){0});
}

- (void)didChangeValueForKey:(NSString *)key {
  change_end(self, key);
}

- (void)willChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  change_begin(self, key,
               kind == NSKeyValueChangeSetting ? (change_t){0}
                                               : (change_t){.kind = kind, .indexes = indexes});
}

- (void)didChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  change_end(self, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)kind
                 usingObjects:(NSSet *)objects {
  change_begin(self, key, (change_t){.mutation = kind, .objects = objects});
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)kind
                usingObjects:(NSSet *)objects {
  change_end(self, key);
}

- (void)_abandonChangeForKey:(NSString *)key {
  change_abandon(self, key);
}

@end

// Keys of associations: an object's info, and a class's dictionary of the keys that trigger others.
static char observationInfoKey, triggersKey;

@implementation NSObject (NSKeyValueObservingCustomization)

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  SEL sel = key_selector(self, key, "keyPathsForValuesAffecting^");
  NSSet *paths = sel ? [self performSelector:sel] : nil;
  for (Class cls = self; cls && !sel && !paths; cls = class_getSuperclass(cls))
    paths = [objc_getAssociatedObject(cls, &triggersKey) objectForKey:key];
  return paths ?: [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  SEL sel = key_selector(self, key, "automaticallyNotifiesObserversOf^");
  return !sel || ((BOOL (*)(id, SEL))objc_msgSend)(self, sel);
}

- (void *)observationInfo {
  return objc_getAssociatedObject(self, &observationInfoKey);
}

- (void)setObservationInfo:(void *)info {
  objc_setAssociatedObject(self, &observationInfoKey, info, OBJC_ASSOCIATION_ASSIGN);
}

@end

@implementation NSObject (NSDeprecatedKeyValueObservingCustomization)

+ (void)setKeys:(NSArray *)keys triggerChangeNotificationsForDependentKey:(NSString *)key {
  @synchronized(self) {
    NSMutableDictionary *triggers = [NSMutableDictionary
        dictionaryWithDictionary:objc_getAssociatedObject(self, &triggersKey) ?: @{}];
    triggers[key] = [NSSet setWithArray:keys];
    objc_setAssociatedObject(self, &triggersKey, triggers, OBJC_ASSOCIATION_RETAIN);
  }
}

@end

// ---- Collections ----

static OBJC_NORETURN void refuse(id self, SEL _cmd, NSString *path) {
  raiseFormat(NSInvalidArgumentException, @"[<%s %p> %s] is not supported. Key path: %@",
              class_getName([self class]), self, sel_getName(_cmd), path);
}

// clang-format off
#define REFUSING_METHODS \
  - (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)path \
              options:(NSKeyValueObservingOptions)options context:(void *)context { \
    refuse(self, _cmd, path); \
  } \
  - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context { \
    refuse(self, _cmd, path); \
  } \
  - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path { \
    refuse(self, _cmd, path); \
  }
// clang-format on

@implementation NSSet (NSKeyValueObserverRegistration)
REFUSING_METHODS
@end

@implementation NSOrderedSet (NSKeyValueObserverRegistration)
REFUSING_METHODS
@end

@implementation NSArray (NSKeyValueObserverRegistration)

REFUSING_METHODS

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)path
               options:(NSKeyValueObservingOptions)options
               context:(void *)context {
  for (id member in [self objectsAtIndexes:indexes])
    [member addObserver:observer forKeyPath:path options:options context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)path
                 context:(void *)context {
  for (id member in [self objectsAtIndexes:indexes])
    [member removeObserver:observer forKeyPath:path context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)path {
  for (id member in [self objectsAtIndexes:indexes])
    [member removeObserver:observer forKeyPath:path];
}

@end
