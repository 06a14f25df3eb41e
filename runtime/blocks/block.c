// Copying blocks and their __block variables to the heap, and freeing them.
//
// Every definition is weak, so that a program's own blocks runtime replaces it in a static link
// too.
#include "blocks/block.h"

#include "support/memory.h"
#include "support/report.h"

#define REPLACEABLE __attribute__((weak))

REPLACEABLE void *_NSConcreteGlobalBlock[32];
REPLACEABLE void *_NSConcreteStackBlock[32];
REPLACEABLE void *_NSConcreteMallocBlock[32];

#define BLOCK_DEALLOCATING (1U << 31) // in `references`

// Captured vectors must stay aligned. The compiler does not record their alignment, but the size
// and the address both bound it.
static void *allocateLike(const void *original, size_t size) {
  enum { MALLOC_ALIGNMENT = 16, LARGEST_ALIGNMENT = 64 };
  size_t alignment = LARGEST_ALIGNMENT;
  while (alignment > MALLOC_ALIGNMENT && ((uintptr_t)original % alignment || size < 2 * alignment))
    alignment /= 2;
  return alignment > MALLOC_ALIGNMENT ? aligned_alloc(alignment, roundUp(size, alignment))
                                      : malloc(size);
}

static void freeAt(void **memory) { free(*memory); }

REPLACEABLE void *_Block_copy(const void *original) {
  block_t *block = (block_t *)original;
  if (!block || block->flags & BLOCK_IS_GLOBAL)
    return block;
  if (block->flags & BLOCK_NEEDS_FREE) {
    __atomic_fetch_add(&block->references, 1, __ATOMIC_RELAXED);
    return block;
  }

  block_t *copy = allocateLike(block, block->descriptor->size);
  if (!copy)
    return NULL;
  memcpy(copy, block, block->descriptor->size);
  copy->isa = _NSConcreteMallocBlock;
  copy->flags |= BLOCK_NEEDS_FREE;
  copy->references = 1;
  if (block->flags & BLOCK_HAS_COPY_DISPOSE) {
    void *ifConstructorThrows AT_SCOPE_END(freeAt) = copy;
    block->descriptor->copy(copy, block);
    ifConstructorThrows = NULL;
  }
  return copy;
}

REPLACEABLE void _Block_release(const void *released) {
  block_t *block = (block_t *)released;
  if (!block || !(block->flags & BLOCK_NEEDS_FREE) ||
      __atomic_fetch_sub(&block->references, 1, __ATOMIC_ACQ_REL) != 1)
    return;
  store_relaxed(&block->references, BLOCK_DEALLOCATING);
  if (block->flags & BLOCK_HAS_COPY_DISPOSE)
    block->descriptor->dispose(block);
  objc_destructInstance((id)block);
  free(block);
}

static bool isDying(uint32_t references) {
  return references == 0 || references & BLOCK_DEALLOCATING;
}

REPLACEABLE bool _Block_tryRetain(const void *wanted) {
  block_t *block = (block_t *)wanted;
  if (!(block->flags & BLOCK_NEEDS_FREE))
    return true;
  uint32_t references = load_relaxed(&block->references);
  while (!isDying(references))
    if (__atomic_compare_exchange_n(&block->references, &references, references + 1, true,
                                    __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
      return true;
  return false;
}

REPLACEABLE bool _Block_isDeallocating(const void *asked) {
  const block_t *block = asked;
  return block->flags & BLOCK_NEEDS_FREE && isDying(load_relaxed(&block->references));
}

REPLACEABLE const char *_Block_signature(void *asked) {
  const block_t *block = asked;
  if (!(block->flags & BLOCK_HAS_SIGNATURE))
    return NULL;
  size_t offset = block->flags & BLOCK_HAS_COPY_DISPOSE ? sizeof(block_descriptor_t)
                                                        : offsetof(block_descriptor_t, copy);
  return *(const char *const *)((const char *)block->descriptor + offset);
}

REPLACEABLE bool _Block_has_signature(void *block) { return _Block_signature(block); }

REPLACEABLE bool _Block_use_stret(void *block) {
  const int32_t both = BLOCK_HAS_SIGNATURE | BLOCK_USE_STRET;
  return (((const block_t *)block)->flags & both) == both;
}

// ---- __block variables ----

// byref_t.flags, besides BLOCK_NEEDS_FREE and BLOCK_HAS_COPY_DISPOSE.
enum { BYREF_COUNT_MASK = 0xffffff };

typedef struct byref_t {
  void *isa;
  struct byref_t *forwarding; // every access goes through this, so that moving redirects them all
  int32_t flags;
  uint32_t size;
  // Only with BLOCK_HAS_COPY_DISPOSE.
  void (*keep)(struct byref_t *to, struct byref_t *from);
  void (*destroy)(struct byref_t *);
} byref_t;

static byref_t *retainByref(byref_t *variable) {
  byref_t *current = variable->forwarding;
  if (load_relaxed(&current->flags) & BLOCK_NEEDS_FREE) {
    if ((__atomic_add_fetch(&current->flags, 1, __ATOMIC_RELAXED) & BYREF_COUNT_MASK) ==
        BYREF_COUNT_MASK)
      _objc_fatal("the __block variable at %p is captured by more than %d blocks", (void *)current,
                  BYREF_COUNT_MASK - 1);
    return current;
  }

  byref_t *copy = allocateLike(variable, variable->size);
  if (!copy)
    _objc_fatal("out of memory: could not move a __block variable of %u bytes to the heap",
                variable->size);
  bool hasHelpers = variable->flags & BLOCK_HAS_COPY_DISPOSE;
  memcpy(copy, variable, hasHelpers ? sizeof *copy : variable->size);
  copy->flags |= BLOCK_NEEDS_FREE | 2; // this block's reference, and the stack frame's
  copy->forwarding = variable->forwarding = copy;
  if (hasHelpers)
    variable->keep(copy, variable);
  return copy;
}

static void releaseByref(const byref_t *variable) {
  byref_t *current = variable->forwarding;
  if (!(load_relaxed(&current->flags) & BLOCK_NEEDS_FREE))
    return;
  int32_t flags = __atomic_sub_fetch(&current->flags, 1, __ATOMIC_ACQ_REL);
  if (flags & BYREF_COUNT_MASK)
    return;
  if (flags & BLOCK_HAS_COPY_DISPOSE)
    current->destroy(current);
  free(current);
}

// What a helper says that a captured field is.
enum {
  FIELD_IS_OBJECT = 3,
  FIELD_IS_BLOCK = 7,
  FIELD_IS_BYREF = 8,
  FIELD_IS_WEAK = 16, // for garbage collection; ignored
  // With any other bits, the field is inside a __block variable, which does not own it.
};

void block_assignField(void *to, const void *captured, int kind) {
  const void **field = to;
  switch (kind & ~FIELD_IS_WEAK) {
  case FIELD_IS_OBJECT:
    objc_retain((id)captured);
    *field = captured;
    break;
  case FIELD_IS_BLOCK:
    *field = _Block_copy(captured);
    if (captured && !*field)
      _objc_fatal("out of memory: could not copy the captured block %p", captured);
    break;
  case FIELD_IS_BYREF:
    *field = retainByref((byref_t *)captured);
    break;
  default:
    *field = captured;
  }
}

void block_disposeField(const void *captured, int kind) {
  switch (kind & ~FIELD_IS_WEAK) {
  case FIELD_IS_OBJECT:
    objc_release((id)captured);
    break;
  case FIELD_IS_BLOCK:
    _Block_release(captured);
    break;
  case FIELD_IS_BYREF:
    releaseByref(captured);
    break;
  default:
    break;
  }
}

REPLACEABLE __typeof__(_Block_object_assign) _Block_object_assign
    __attribute__((alias("block_assignField")));
REPLACEABLE __typeof__(_Block_object_dispose) _Block_object_dispose
    __attribute__((alias("block_disposeField")));
