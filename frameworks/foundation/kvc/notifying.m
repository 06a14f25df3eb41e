#include "kvc/notifying.h"

#include <objc/runtime.h>

Class notifying_class(Class cls) {
  Class found = Nil;
  for (; class_respondsToSelector(cls, @selector(_isKVOA)); cls = class_getSuperclass(cls))
    found = cls;
  return found;
}

bool notifying_isAutomatic(id object, NSString *key) {
  return notifying_class(object_getClass(object)) &&
         [[object class] automaticallyNotifiesObserversForKey:key];
}

IMP notifying_silentImp(id object, SEL sel) {
  Class cls = object_getClass(object);
  Class notifying = notifying_class(cls);
  IMP imp = class_getMethodImplementation(cls, sel);
  bool notifies = notifying && imp == class_getMethodImplementation(notifying, sel);
  return notifies ? class_getMethodImplementation(class_getSuperclass(notifying), sel) : imp;
}

typedef struct attempt_t {
  id object;
  NSString *key;
  bool finished;
} attempt_t;

static void endAttempt(attempt_t *attempt) {
  if (!attempt->finished)
    [attempt->object _abandonChangeForKey:attempt->key];
}

static void attemptChange(id object, NSString *key, NS_NOESCAPE void (^change)(void)) {
  __attribute__((cleanup(endAttempt))) attempt_t attempt = {object, key, false};
  change();
  attempt.finished = true;
}

void notifying_changeValue(id object, NSString *key, NS_NOESCAPE void (^change)(void)) {
  [object willChangeValueForKey:key];
  attemptChange(object, key, change);
  [object didChangeValueForKey:key];
}

void notifying_changeIndexes(id object, NSString *key, NSKeyValueChange kind, NSIndexSet *indexes,
                             NS_NOESCAPE void (^change)(void)) {
  [object willChange:kind valuesAtIndexes:indexes forKey:key];
  attemptChange(object, key, change);
  [object didChange:kind valuesAtIndexes:indexes forKey:key];
}

void notifying_changeSet(id object, NSString *key, NSKeyValueSetMutationKind kind, NSSet *objects,
                         NS_NOESCAPE void (^change)(void)) {
  [object willChangeValueForKey:key withSetMutation:kind usingObjects:objects];
  attemptChange(object, key, change);
  [object didChangeValueForKey:key withSetMutation:kind usingObjects:objects];
}
