// Blocks as objects. This reaches them only through <Block.h>, so it serves a program's own blocks
// runtime as well.
#include "blocks/block.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>

@interface NSBlock : NSObject
@end

// A blocks runtime for plain C leaves a copy the class of its original.
static BOOL isOnHeap(id block) {
  return object_getClass(block) == (Class)_NSConcreteMallocBlock ||
         __atomic_load_n(&((const block_t *)block)->flags, __ATOMIC_RELAXED) & BLOCK_NEEDS_FREE;
}

@implementation NSBlock

- (id)copy {
  return _Block_copy(self);
}
- (id)copyWithZone:(struct _NSZone *)__attribute__((unused)) zone {
  return _Block_copy(self);
}

// Retaining a block on the stack does not move it.
- (instancetype)retain {
  return isOnHeap(self) ? _Block_copy(self) : self;
}
- (oneway void)release {
  if (isOnHeap(self))
    _Block_release(self);
}
- (instancetype)autorelease {
  return isOnHeap(self) ? _objc_rootAutorelease(self) : self;
}
- (NSUInteger)retainCount {
  return 1; // as on Apple's systems, whatever the count
}
- (BOOL)_tryRetain {
  return _Block_tryRetain(self);
}
- (BOOL)_isDeallocating {
  return _Block_isDeallocating(self);
}

- (void)invoke {
  ((void (^)(void))self)();
}

@end
