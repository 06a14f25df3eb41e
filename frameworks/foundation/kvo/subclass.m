#include "kvo/subclass.h"

#include "invocation/encoding.h"
#include "kvc/key.h"
#include "kvc/notifying.h"
#include "kvo/overrides.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <pthread.h>
#include <string.h>

// Kept in the bytes that follow a notifying class. The list only grows, and is read with no lock.
typedef struct notifying_info_t {
  const override_t *_Atomic overrides;
} notifying_info_t;

static pthread_mutex_t subclassLock = PTHREAD_MUTEX_INITIALIZER;

static notifying_info_t *infoOf(Class notifying) { return object_getIndexedIvars(notifying); }

// The class that the object had before it was observed. Another thread may just have restored it.
static Class originalClass(id object) {
  Class cls = object_getClass(object);
  return class_getSuperclass(notifying_class(cls)) ?: cls;
}

static Class NSKVOClass(id self, __unused SEL _cmd) { return originalClass(self); }
static BOOL NSKVOIsAutonotifying(__unused id self, __unused SEL _cmd) { return YES; }

// An object may be freed while it is observed. Its observation info is an associated object, and
// ends those observations when the original -dealloc reaches the runtime.
static void NSKVODeallocate(id self, SEL _cmd) {
  ((void (*)(id, SEL))class_getMethodImplementation(originalClass(self), _cmd))(self, _cmd);
}

static void addLikeOriginal(Class notifying, SEL sel, IMP imp) {
  Method original = class_getInstanceMethod(class_getSuperclass(notifying), sel);
  class_addMethod(notifying, sel, imp, method_getTypeEncoding(original));
}

static Class findOrCreateClass(Class original) {
  NSString *name = [@"NSKVONotifying_" stringByAppendingString:NSStringFromClass(original)];
  const char *text = name.UTF8String;
  bool isDictionary = [original isSubclassOfClass:[NSMutableDictionary class]];
  pthread_mutex_lock(&subclassLock);
  Class cls = objc_lookUpClass(text);
  if (!cls && (cls = objc_allocateClassPair(original, text, sizeof(notifying_info_t)))) {
    addLikeOriginal(cls, @selector(class), (IMP)NSKVOClass);
    addLikeOriginal(cls, @selector(dealloc), (IMP)NSKVODeallocate);
    class_addMethod(cls, @selector(_isKVOA), (IMP)NSKVOIsAutonotifying, "c16@0:8");
    if (isDictionary)
      overrides_addToDictionary(cls);
    objc_registerClassPair(cls);
  }
  pthread_mutex_unlock(&subclassLock);
  if (class_getSuperclass(cls) == original && notifying_class(cls) == cls)
    return [cls self]; // so that +initialize does not run under the observation lock
  NSLog(@"KVO failed to allocate class pair for name %@, automatic key-value observing will not "
        @"work for this class",
        name);
  return Nil;
}

static const override_t *overrideIn(Class notifying, SEL sel) {
  const override_t *override = infoOf(notifying)->overrides;
  while (override && override->selector != sel)
    override = override->next;
  return override;
}

static void addOverride(Class notifying, SEL sel, IMP imp, NSString *key, size_t argumentSize) {
  Class original = class_getSuperclass(notifying);
  const char *types = method_getTypeEncoding(class_getInstanceMethod(original, sel));
  AUTO_RELEASE NSString *ownKey = [key copy];
  override_t *override = allocateArray(1, sizeof *override);
  pthread_mutex_lock(&subclassLock);
  if (overrideIn(notifying, sel)) {
    free(override);
  } else {
    *override =
        (override_t){sel, [ownKey retain], original, argumentSize, infoOf(notifying)->overrides};
    infoOf(notifying)->overrides = override;
    class_addMethod(notifying, sel, imp, types);
  }
  pthread_mutex_unlock(&subclassLock);
}

// The compiler writes the size of all the arguments after the result's type. That is right even for
// a struct whose layout the encoding does not give.
static size_t argumentSizeOf(Method setter, const char *argument) {
  const char *types = method_getTypeEncoding(setter) ?: "";
  size_t total = strtoul(types + strcspn(types, "0123456789@"), NULL, 10);
  AUTO_TYPE *type = orchard_type_parse(&argument, NULL);
  return total > 2 * sizeof(id) ? total - (2 * sizeof(id)) : type ? type->size : 0;
}

static void overrideSetter(Class notifying, SEL sel, NSString *key) {
  Class original = class_getSuperclass(notifying);
  Method setter = class_getInstanceMethod(original, sel);
  if (!setter)
    return;
  AUTO_FREE char *result = method_copyReturnType(setter);
  if (result && encoding_code(result) != _C_VOID) {
    NSLog(@"KVO autonotifying only supports -set<Key>: methods that return void. Autonotifying "
          @"will not be done for invocations of -[%s %s].",
          class_getName(original), sel_getName(sel));
    return;
  }
  AUTO_FREE char *declared = method_copyArgumentType(setter, 2);
  const char *type = declared ?: ""; // a vector has no encoding
  addOverride(notifying, sel, overrides_setter(type), key, argumentSizeOf(setter, type));
}

Class subclass_prepare(id object, NSString *key) {
  if (object_isClass(object) || ![[object class] automaticallyNotifiesObserversForKey:key])
    return Nil;
  Class cls = object_getClass(object);
  Class notifying = notifying_class(cls) ?: findOrCreateClass(cls);
  if (!notifying || inherits(object, [NSDictionary class]))
    return notifying;

  AUTO_RELEASE NSKeyValueAccessor *setter = key_copySetter(object, key);
  if (setter->_selector && !overrideIn(notifying, setter->_selector))
    overrideSetter(notifying, setter->_selector, key);
  for (const mutator_t *mutator = overrides_mutators; mutator->pattern; mutator++) {
    SEL sel = key_selector(object, key, mutator->pattern);
    if (sel && class_respondsToSelector(class_getSuperclass(notifying), sel))
      addOverride(notifying, sel, mutator->imp, key, 0);
  }
  return notifying;
}

void subclass_adopt(id object, Class notifying) {
  if (notifying && object_getClass(object) == class_getSuperclass(notifying))
    object_setClass(object, notifying);
}

void subclass_leave(id object) {
  Class cls = object_getClass(object);
  if (notifying_class(cls) == cls)
    object_setClass(object, class_getSuperclass(cls));
}

static bool endsWith(const char *name, const char *end) {
  return strlen(name) >= strlen(end) && strcmp(name + strlen(name) - strlen(end), end) == 0;
}

// A library that hooks a method of the notifying class keeps ours under a longer name, such as
// aspects__setAge:, and calls it with that.
const override_t *subclass_findOverride(id object, SEL sel) {
  Class cls = object_getClass(object);
  Class notifying = notifying_class(cls);
  if (!notifying) // the last observer has just been removed, on another thread
    notifying =
        NSClassFromString([@"NSKVONotifying_" stringByAppendingString:NSStringFromClass(cls)]);
  const override_t *found = notifying ? overrideIn(notifying, sel) : NULL;
  for (const override_t *each = notifying ? infoOf(notifying)->overrides : NULL; each && !found;
       each = each->next)
    if (endsWith(sel_getName(sel), sel_getName(each->selector)))
      found = each;
  if (!found)
    raiseInMethod(object, sel, NSInternalInconsistencyException,
                  @"a method of key-value observing was moved to a selector or a class that does "
                  @"not show its key");
  return found;
}
