#include "support/memory.h"

#include <Foundation/NSException.h>

@interface __NSMemoryOwner : NSObject {
@public
  void *_memory;
}
@end

@implementation __NSMemoryOwner
- (void)dealloc {
  free(_memory);
  [super dealloc];
}
@end

void raiseOutOfMemory(void) {
  @throw [NSException exceptionWithName:NSMallocException reason:@"Out of memory" userInfo:nil];
}

static void *obtained(void *memory) {
  if (!memory)
    raiseOutOfMemory();
  return memory;
}

// No size is zero, so that null always means failure.
void *allocateArray(size_t count, size_t size) {
  size_t total;
  return obtained(__builtin_mul_overflow(MAX(count, 1U), size, &total) ? NULL : malloc(total));
}
void *allocateZeroedArray(size_t count, size_t size) {
  return obtained(calloc(MAX(count, 1U), size));
}
void *reallocateArray(void *memory, size_t count, size_t size) {
  return obtained(reallocarray(memory, MAX(count, 1U), size));
}

id allocateObject(Class cls, size_t extraBytes) {
  return obtained(class_createInstance(cls, extraBytes));
}

id memory_ownerCreate(void *memory) {
  __NSMemoryOwner *owner = allocateObject([__NSMemoryOwner class], 0);
  owner->_memory = memory;
  return owner;
}
