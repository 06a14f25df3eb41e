// Blocks, as clang's Block Implementation Specification lays them out.
#ifndef ORCHARD_BLOCKS_BLOCK_H
#define ORCHARD_BLOCKS_BLOCK_H

#include <Block.h>
#include <objc/objc.h>
#include <stddef.h>
#include <stdint.h>

// block_t.flags
enum {
  BLOCK_NEEDS_FREE = 1 << 24, // it is on the heap
  BLOCK_HAS_COPY_DISPOSE = 1 << 25,
  BLOCK_IS_GLOBAL = 1 << 28,
  BLOCK_USE_STRET = 1 << 29, // meaningful only with the next
  BLOCK_HAS_SIGNATURE = 1 << 30,
};

typedef struct block_t block_t;

typedef struct block_descriptor_t {
  uintptr_t reserved;
  uintptr_t size;
  // Only with BLOCK_HAS_COPY_DISPOSE. The signature follows whatever is present.
  void (*copy)(block_t *to, const block_t *from);
  void (*dispose)(const block_t *);
} block_descriptor_t;

struct block_t {
  void *isa;
  int32_t flags;
  uint32_t references; // the specification's reserved word; counted only on the heap
  void (*invoke)(void);
  const block_descriptor_t *descriptor;
};

// Other blocks runtimes call out to these for the objects that a block captures.
typedef struct block_callbacks_t {
  size_t size;
  id (*retain)(id);
  void (*release)(id);
  void *(*destructInstance)(id);
} block_callbacks_t;

__attribute__((weak, visibility("default"))) void _Block_use_RR2(const block_callbacks_t *);

// Orchard's own _Block_object_assign and _Block_object_dispose, even where those names lead
// elsewhere.
void block_assignField(void *to, const void *captured, int kind);
void block_disposeField(const void *captured, int kind);

// Turns the three _NSConcrete arrays into subclasses of NSBlock, whoever defines them.
void blocks_createClasses(void);

#endif
