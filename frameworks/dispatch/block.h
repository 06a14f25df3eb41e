// The layout of a block, and what one from dispatch_block_create asks of the queue that it is
// submitted to.
#ifndef ORCHARD_DISPATCH_PRIVATE_BLOCK_H
#define ORCHARD_DISPATCH_PRIVATE_BLOCK_H

#include "work.h"

// The start of every block, from clang's Block ABI. Its captures follow.
typedef struct block_t {
  void *isa;
  atomic_int flags; // a block on the heap counts its references here
  int reserved;
  void (*invoke)(void *block);
  const struct block_descriptor_t {
    uintptr_t reserved, size;
    void (*copy)(void *to, const void *from); // these two only with HAS_COPY_DISPOSE
    void (*dispose)(void *block);
    const char *signature;
  } *descriptor;
} block_t;

enum {
  IS_ON_HEAP = 1 << 24,
  HAS_COPY_DISPOSE = 1 << 25,
  IS_GLOBAL = 1 << 28,
  HAS_SIGNATURE = 1 << 30
};

// Both accept any block.
bool block_isBarrier(dispatch_block_t block);
void block_configureWork(dispatch_block_t block, work_t *work);

#endif
