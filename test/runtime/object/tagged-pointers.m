// RUN: %objc --no-foundation -fobjc-weak %s -o %t && %run %t
// RUN: not --crash %run %t unregistered 2>&1 | FileCheck %s --check-prefix=UNREGISTERED
// RUN: not --crash %run %t taken 2>&1 | FileCheck %s --check-prefix=TAKEN
// RUN: not --crash %run %t reclass 2>&1 | FileCheck %s --check-prefix=RECLASS
// RUN: env OBJC_DISABLE_TAGGED_POINTERS=YES %run %t | FileCheck %s --check-prefix=DISABLED
// UNREGISTERED: is not an object: it looks like a tagged pointer, but no class has tag 5
// TAKEN: tag index 1 used for two different classes (was {{.*}} Small, now {{.*}} Holder)
// RECLASS: is a tagged pointer, whose class Small cannot be changed
// DISABLED: disabled

#include <assert.h>
#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <orchard/debug.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  long words[5];
} big_t;

@interface Small : NSObject
@end
@implementation Small
- (intptr_t)value {
  return _objc_getTaggedPointerSignedValue(self);
}
- (big_t)big {
  return (big_t){.words[4] = [self value]};
}
- (long double)wide {
  return (long double)[self value];
}
- (id)copyWithZone:(struct _NSZone *)zone {
  return self;
}
@end

@interface Extended : Small
@end
@implementation Extended
- (intptr_t)value {
  return [super value];
}
@end

@interface Holder : NSObject
@property(retain) id strong;
@property(copy) id copied;
@property(weak) id weak;
@end
@implementation Holder
@end

extern struct objc_class smallClass __asm__("OBJC_CLASS_$_Small");

static void checkSends(Small *object, Class cls, intptr_t value) {
  for (int cached = 0; cached < 2; cached++)
    assert([object value] == value && [object big].words[4] == value && [object wide] == value);
  assert(object_getClass(object) == cls && [object class] == cls && [object self] == object);
  assert([object isKindOfClass:Small.class] && [object respondsToSelector:@selector(big)]);
  assert(!object_isClass(object) && !object_getIndexedIvars(object));
  assert(object_copy(object, 0) == object && !object_dispose(object));
  assert(!object_getIvar(object, class_getInstanceVariable(cls, "isa")));
}

static void checkOwnership(id object) {
  @autoreleasepool {
    assert([[object retain] autorelease] == object && objc_retainAutorelease(object) == object);
    assert(_objc_rootRetain(object) == object && _objc_rootAutorelease(object) == object);
    assert(_objc_rootTryRetain(object) && !_objc_rootReleaseWasZero(object));
    assert(objc_retainAutoreleasedReturnValue(objc_autoreleaseReturnValue(object)) == object);
    [object release];

    Holder *holder = [[Holder new] autorelease];
    holder.weak = holder;
    holder.weak = holder.copied = holder.strong = object;
    assert(holder.strong == object && holder.copied == object && holder.weak == object);
    id first, second, third;
    objc_initWeak(&first, object);
    objc_copyWeak(&second, &first);
    objc_moveWeak(&third, &second);
    assert(objc_loadWeak(&third) == object && objc_storeWeak(&third, holder) == holder);
    objc_destroyWeak(&first);
    objc_destroyWeak(&third);

    objc_setAssociatedObject(object, "key", holder, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(holder, "key", object, OBJC_ASSOCIATION_RETAIN);
    assert(objc_getAssociatedObject(objc_getAssociatedObject(object, "key"), "key") == object);
    objc_removeAssociatedObjects(object);
    assert(objc_sync_enter(object) == 0 && objc_sync_exit(object) == 0);
  }
}

int main(int argc, char **argv) {
  if (!_objc_taggedPointersEnabled())
    return puts("disabled") < 0;
  _objc_registerTaggedPointerClass(OBJC_TAG_1, &smallClass);
  assert(orchard_class_state("Small") == ORCHARD_CLASS_UNREALIZED);
  id small = _objc_makeTaggedPointer(OBJC_TAG_1, (uintptr_t)-43);
  assert([small value] == -43 && _objc_getTaggedPointerValue(small) == (1UL << 60) - 43);

  const char *misuse = argc > 1 ? argv[1] : "";
  if (!strcmp(misuse, "unregistered"))
    [(id)_objc_makeTaggedPointer(5, 0) value];
  if (!strcmp(misuse, "taken"))
    _objc_registerTaggedPointerClass(OBJC_TAG_1, Holder.class);
  if (!strcmp(misuse, "reclass"))
    object_setClass(small, Holder.class);

  _objc_registerTaggedPointerClass(OBJC_TAG_Last52BitPayload, Extended.class);
  id extended = _objc_makeTaggedPointer(OBJC_TAG_Last52BitPayload, (uintptr_t)-2);
  assert(_objc_getTaggedPointerTag(extended) == OBJC_TAG_Last52BitPayload);
  checkSends(small, Small.class, -43);
  checkSends(extended, Extended.class, -2);
  checkOwnership(small);
  checkOwnership(extended);
}
