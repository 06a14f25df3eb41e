// Memory that is either obtained or raises NSMallocException, and that an exception cannot leak.
#ifndef ORCHARD_FOUNDATION_MEMORY_H
#define ORCHARD_FOUNDATION_MEMORY_H

#include <objc/objc-internal.h>
#include <stdlib.h>

void *allocateArray(size_t count, size_t size);
void *allocateZeroedArray(size_t count, size_t size);
void *reallocateArray(void *memory, size_t count, size_t size);
void raiseOutOfMemory(void) OBJC_NORETURN;

// Like class_createInstance, but never nil.
id allocateObject(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;

// Gives an object that frees `memory`, from malloc, when it is deallocated.
id memory_ownerCreate(void *memory) OBJC_RETURNS_RETAINED;

// Returns `memory`, which the current autorelease pool will free.
static inline void *memory_autorelease(void *memory) {
  objc_autorelease(memory_ownerCreate(memory));
  return memory;
}

// Many such variables stay empty, and then cost no call.
static inline void freeVariable(void *variable) {
  if (*(void **)variable)
    free(*(void **)variable);
}
static inline void releaseVariable(void *variable) {
  if (!_objc_isTaggedPointerOrNil(*(id *)variable))
    objc_release(*(id *)variable);
}

// Moves the reference out of an AUTO_RELEASE variable.
static inline id takeVariable(id *variable) {
  id object = *variable;
  *variable = NULL;
  return object;
}

// For a local variable, however its scope is left.
#define AUTO_FREE __attribute__((cleanup(freeVariable)))
#define AUTO_RELEASE __attribute__((cleanup(releaseVariable)))

#endif
