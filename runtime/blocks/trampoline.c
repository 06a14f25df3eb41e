#include "blocks/trampoline.h"

#include "blocks/block.h"
#include "dispatch/messenger.h"
#include "support/report.h"
#include "support/table.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

static_assert(offsetof(block_t, invoke) == BLOCK_INVOKE_OFFSET, "the trampolines jump through it");

extern const char trampolineCode[TRAMPOLINE_SIZE], trampolineCode_stret[TRAMPOLINE_SIZE];

// What is TRAMPOLINE_DISTANCE after a trampoline.
typedef struct __attribute__((aligned(TRAMPOLINE_SIZE))) slot_t {
  void *block;
  struct slot_t *nextFree;
} slot_t;

typedef struct supply_t {
  slot_t *free;
  slot_t *untouched, *end; // what is left of the newest mapping
} supply_t;

// Guards all that follows.
static spinlock_t trampolineLock = SPINLOCK_INIT(RANK_TRAMPOLINES);
static supply_t supplies[2]; // the second is for blocks that return through a hidden pointer
static table_t blocksByImp;

// A sandbox such as systemd's MemoryDenyWriteExecute forbids making written memory executable, but
// lets a file be mapped as code. So the code is written to a file in memory, and that is mapped
// over it.
static bool remapFromFile(char *code) {
  int cancelState;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelState);
  int file = memfd_create("orchard-trampolines", MFD_CLOEXEC);
  bool mapped = file >= 0 && write(file, code, TRAMPOLINE_DISTANCE) == TRAMPOLINE_DISTANCE &&
                mmap(code, TRAMPOLINE_DISTANCE, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED,
                     file, 0) != MAP_FAILED;
  if (file >= 0)
    close(file);
  pthread_setcancelstate(cancelState, NULL);
  return mapped;
}

static void mapTrampolines(supply_t *supply, const char *code) {
  ASSERT_LOCKED(&trampolineLock);
  char *memory = mmap(NULL, 2 * (size_t)TRAMPOLINE_DISTANCE, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    _objc_fatal("imp_implementationWithBlock: cannot map trampolines: %s", strerror(errno));
  for (size_t offset = 0; offset < TRAMPOLINE_DISTANCE; offset += TRAMPOLINE_SIZE)
    memcpy(memory + offset, code, TRAMPOLINE_SIZE);
  __builtin___clear_cache(memory, memory + TRAMPOLINE_DISTANCE);
  // Other sandboxes forbid files in memory, so each way is needed somewhere.
  if (mprotect(memory, TRAMPOLINE_DISTANCE, PROT_READ | PROT_EXEC) != 0 && !remapFromFile(memory))
    _objc_fatal("imp_implementationWithBlock: this process may neither make memory executable nor "
                "map code from memfd_create: %s",
                strerror(errno));
  slot_t *slots = (slot_t *)(memory + TRAMPOLINE_DISTANCE);
  // The first stays unused: -fsanitize=function reads the bytes before a function that it calls.
  supply->untouched = slots + 1;
  supply->end = (slot_t *)((char *)slots + TRAMPOLINE_DISTANCE);
}

static slot_t *takeSlot(bool stret) {
  supply_t *supply = &supplies[stret];
  slot_t *slot = supply->free;
  if (slot) {
    supply->free = slot->nextFree;
    return slot;
  }
  if (supply->untouched == supply->end)
    mapTrampolines(supply, STRET_FORM(stret, trampolineCode));
  return supply->untouched++;
}

IMP imp_implementationWithBlock(id block) {
  void *copy = _Block_copy(block);
  if (!copy)
    _objc_fatal("imp_implementationWithBlock: %s", block ? "out of memory" : "the block is nil");
  WITH_LOCK(&trampolineLock);
  slot_t *slot = takeSlot(_Block_use_stret(copy));
  slot->block = copy;
  void *code = (char *)slot - TRAMPOLINE_DISTANCE;
  table_add(&blocksByImp, code)->value = copy;
  return (IMP)code;
}

id imp_getBlock(IMP imp) {
  WITH_LOCK(&trampolineLock);
  return table_get(&blocksByImp, (void *)imp);
}

BOOL imp_removeBlock(IMP imp) {
  spinlock_lock(&trampolineLock);
  void *block = table_remove(&blocksByImp, (void *)imp);
  if (block) {
    supply_t *supply = &supplies[_Block_use_stret(block)];
    slot_t *slot = (slot_t *)((char *)imp + TRAMPOLINE_DISTANCE);
    *slot = (slot_t){NULL, supply->free};
    supply->free = slot;
  }
  spinlock_unlock(&trampolineLock);
  _Block_release(block);
  return block != NULL;
}

void trampolines_atFork(fork_phase phase) { spinlock_atFork(&trampolineLock, phase); }
