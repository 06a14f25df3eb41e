// As on a Mac, NSObject's -dealloc is replaced, so a program without zombies pays nothing for them.
// The new one destroys the object but does not free it, and gives it the class _NSZombie_NAME. That
// is a root class with nothing to answer with, so every message to it is forwarded.
#include "api/zombies.h"

#include "class/class.h"
#include "class/selector.h"

#include <objc/objc-sync.h>
#include <stdio.h>

#define PREFIX "_NSZombie_"

// The zombie's -forwardingTargetForSelector:. It traps, so that a debugger stops under the sender.
static id reportMessage(id self, SEL sel, SEL sent) {
  (void)sel;
  fprintf(stderr, "*** -[%s %s]: message sent to deallocated instance %p\n",
          object_getClassName(self) + strlen(PREFIX), sel_getName(sent), (void *)self);
  __builtin_trap();
}

static void doNothing(id self, SEL sel) {
  (void)self;
  (void)sel;
}

static Class zombieClassFor(Class cls) {
  size_t size = sizeof PREFIX + strlen(class_getName(cls));
  char *name = allocateZeroed(size);
  snprintf(name, size, PREFIX "%s", class_getName(cls));

  static char lock;
  objc_sync_enter((id)&lock);
  Class zombie = objc_lookUpClass(name);
  if (!zombie) {
    zombie = objc_allocateClassPair(Nil, name, 0);
    class_addMethod(zombie, sels.forwardingTarget, (IMP)reportMessage, "@24@0:8:16");
    class_addMethod(zombie->isa, sels.initialize, (IMP)doNothing, "v16@0:8");
    objc_registerClassPair(zombie);
  }
  objc_sync_exit((id)&lock);
  free(name);
  return zombie;
}

static void becomeZombie(id self, SEL sel) {
  (void)sel;
  if (_objc_isTaggedPointer(self))
    return;
  objc_destructInstance(self);
  object_setClass(self, zombieClassFor(object_getClass(self)));
}

void zombies_enable(void) {
  method_setImplementation(class_getInstanceMethod(&NSObjectClass, sels.dealloc),
                           (IMP)becomeZombie);
}
