// Recycling the memory of small objects. A thread keeps what its dead objects leave, in one list
// for each size, and makes its next objects of that.
//
// glibc does the same, but keeps only seven blocks of a size, and takes a lock for the rest.
// Objects tend to die together, when a pool is popped or a tree is released, so most would miss its
// lists.
//
// The memory stays malloc's throughout. If malloc is anything but glibc's, as under a sanitizer,
// valgrind or a heap profiler, nothing is kept, and that tool sees each object come and go.
#ifndef ORCHARD_OBJECT_RECYCLING_H
#define ORCHARD_OBJECT_RECYCLING_H

#include "support/base.h"

enum {
  LARGEST_RECYCLED = 264,     // bytes in one object
  MOST_RECYCLED = 512 * 1024, // bytes that one thread keeps
};

typedef struct spare_t {
  uintptr_t isa; // leads nowhere, so that a use of the dead object faults at once
  struct spare_t *next;
} spare_t;

// glibc's blocks hold 24, 40, 56... bytes. List n has those that hold 16n + 8.
typedef struct spares_t {
  spare_t *lists[LARGEST_RECYCLED / 16 + 1];
  uint32_t room; // how many more bytes to keep
  bool hasBegun;
} spares_t;

extern _Thread_local spares_t spares;

FAST_PATH size_t spareSize(size_t list) { return 16 * list + 8; }

// As malloc, for a size of 16 or more.
FAST_PATH void *recycling_malloc(size_t size) {
  size_t list = (size + 7) / 16;
  spare_t *spare = size <= LARGEST_RECYCLED ? spares.lists[list] : NULL;
  if (!spare)
    return malloc(size);
  spares.lists[list] = spare->next;
  spares.room += (uint32_t)spareSize(list);
  return spare;
}

// As free, for memory that is not null.
void recycling_free(void *memory);

#endif
