// Connecting blocks to the object model, whichever blocks runtime the program has.
#include "blocks/block.h"

#include "class/construct.h"

extern class_t NSBlockClass __asm__("OBJC_CLASS_$_NSBlock");

id objc_retainBlock(id block) { return _Block_copy(block); }

// The compiler gives a block the address of one of three symbols for its isa, so the class has to
// be built in that very memory. A program with its own blocks runtime may have put a class there
// already, or may build one there later, which then replaces ours.
static void createClass(void *storage, Class metaclass, const char *name, uint32_t flags) {
  Class cls = storage;
  if (cls->isa)
    return;
  WITH_LOCK(&runtimeLock);
  constructClassPair(&NSBlockClass, name, cls, metaclass);
  finishClassPair(cls);
  class_changeFlags(cls, RW_REPLACEABLE | flags, 0);
}

void blocks_createClasses(void) {
  static class_t metaclasses[3];
  createClass(_NSConcreteGlobalBlock, &metaclasses[0], "__NSGlobalBlock__", 0);
  createClass(_NSConcreteStackBlock, &metaclasses[1], "__NSStackBlock__", 0);
  createClass(_NSConcreteMallocBlock, &metaclasses[2], "__NSMallocBlock__",
              RW_COUNTS_RAW_INSTANCES);

  static const block_callbacks_t callbacks = {sizeof callbacks, objc_retain, objc_release,
                                              objc_destructInstance};
  if (_Block_use_RR2)
    _Block_use_RR2(&callbacks);
}
