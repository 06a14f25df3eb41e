// A class that was compiled with no name is given one by the hook, once, when one is first needed.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/expect.h"

#include <orchard/abi.h>

extern class_t rootClass __asm__("OBJC_CLASS_$_NSObject");
extern class_t rootMetaclass __asm__("OBJC_METACLASS_$_NSObject");
extern bucket_t _objc_empty_cache[];

static const class_ro_t metaRo = {RO_META, sizeof(class_t), sizeof(class_t)};
static const class_ro_t ro = {0, sizeof(Class), sizeof(Class)};
static class_t meta = {&rootMetaclass, &rootMetaclass, {_objc_empty_cache}, {(uintptr_t)&metaRo}};
static class_t unnamed = {&meta, &rootClass, {_objc_empty_cache}, {(uintptr_t)&ro}};
__attribute__((used, section("objc_classlist"), no_sanitize("address"))) static class_t *listed =
    &unnamed;

static int timesAsked;

static const char *nameIt(Class cls) {
  timesAsked++;
  return cls == &unnamed ? "Named" : NULL;
}

int main(void) {
  EXPECT_ABORT(class_getName(&unnamed));
  // CHECK: Lazily named class 0x{{.*}} wasn't named by lazy name handler
  objc_hook_lazyClassNamer previous;
  objc_setHook_lazyClassNamer(nameIt, &previous);
  id object = [(id)&unnamed new];
  EXPECT(!previous(&unnamed) && !objc_getClass("Named") && timesAsked == 0);
  EXPECT_TEXT(class_getName(&meta), "Named");
  EXPECT_TEXT(object_getClassName(object), "Named");
  EXPECT(objc_getClass("Named") == &unnamed && timesAsked == 1);
  [object release];
}
