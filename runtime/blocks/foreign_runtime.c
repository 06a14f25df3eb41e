#include "blocks/foreign_runtime.h"

#include "blocks/block.h"
#include "class/class.h"
#include "support/dynamic_section.h"
#include "support/report.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

// That runtime counts a heap block's references in these bits of its flags. A count that has
// filled them no longer changes, and the block is never freed.
enum { FOREIGN_COUNT_MASK = 0xffff };

static void *(*foreignCopy)(const void *block);

// A heap copy gets a descriptor of its own, whose dispose helper tells us when the block dies.
typedef struct adopted_descriptor_t {
  block_descriptor_t descriptor;
  const char *signature;
  void (*originalDispose)(const block_t *);
} adopted_descriptor_t;

static void disposeAdopted(const block_t *block) {
  adopted_descriptor_t *adopted = (adopted_descriptor_t *)block->descriptor;
  if (adopted->originalDispose)
    adopted->originalDispose(block);
  objc_destructInstance((id)block);
  free(adopted);
}

static void *copyAndAdopt(const void *original) {
  block_t *copy = foreignCopy(original);
  if (!copy || copy == original)
    return copy;
  adopted_descriptor_t adopted = {
      .descriptor = {.size = copy->descriptor->size, .dispose = disposeAdopted},
      .signature = _Block_signature(copy),
      .originalDispose = copy->flags & BLOCK_HAS_COPY_DISPOSE ? copy->descriptor->dispose : NULL};
  copy->isa = _NSConcreteMallocBlock;
  copy->flags |= BLOCK_HAS_COPY_DISPOSE;
  copy->descriptor = copyBytes(&adopted, sizeof adopted);
  return copy;
}

static bool isDeallocating(const void *block) {
  int32_t flags = load_relaxed(&((const block_t *)block)->flags);
  return flags & BLOCK_NEEDS_FREE && !(flags & FOREIGN_COUNT_MASK);
}

static bool tryRetain(const void *wanted) {
  block_t *block = (block_t *)wanted;
  for (int32_t flags = load_relaxed(&block->flags);;) {
    int32_t count = flags & FOREIGN_COUNT_MASK;
    if (!(flags & BLOCK_NEEDS_FREE) || count == FOREIGN_COUNT_MASK)
      return true;
    if (count == 0)
      return false;
    if (__atomic_compare_exchange_n(&block->flags, &flags, flags + 1, true, __ATOMIC_ACQUIRE,
                                    __ATOMIC_RELAXED))
      return true;
  }
}

// ---- Pointing an image's calls at the functions above ----

static void *replacementFor(const char *name) {
  static const struct {
    const char *name;
    void *function;
  } replacements[] = {
      {"_Block_copy", copyAndAdopt},
      {"_Block_tryRetain", tryRetain},
      {"_Block_isDeallocating", isDeallocating},
      {"_Block_object_assign", block_assignField},
      {"_Block_object_dispose", block_disposeField},
  };
  for (size_t i = 0; i < COUNT_OF(replacements); i++)
    if (!strcmp(name, replacements[i].name))
      return replacements[i].function;
  return NULL;
}

// The loader has usually made the slot read-only by now.
static void writeSlot(void **slot, void *function) {
  size_t pageSize = (size_t)getpagesize();
  void *page = (void *)((uintptr_t)slot & ~(pageSize - 1));
  bool wasProtected = !isWritable(slot);
  if (wasProtected && mprotect(page, pageSize, PROT_READ | PROT_WRITE) != 0)
    _objc_fatal("cannot make blocks objects while another blocks runtime comes first: %s",
                strerror(errno));
  store_relaxed(slot, function);
  if (wasProtected)
    mprotect(page, pageSize, PROT_READ);
}

// A relocation says which slot the loader filled with which function's address.
static void rebind(const struct link_map *image, ElfW(Sxword) tableTag, ElfW(Sxword) sizeTag) {
  dynamic_section_t dynamic = dynamic_ofLinkMap(image);
  const ElfW(Rela) *relocations = dynamic_table(dynamic, tableTag);
  const ElfW(Sym) *symbols = dynamic_table(dynamic, DT_SYMTAB);
  const char *names = dynamic_table(dynamic, DT_STRTAB);
  size_t count = dynamic_value(dynamic, sizeTag) / sizeof *relocations;
  for (size_t i = 0; i < count; i++) {
    void *function = replacementFor(names + symbols[ELF64_R_SYM(relocations[i].r_info)].st_name);
    if (function)
      writeSlot((void **)(image->l_addr + relocations[i].r_offset), function);
  }
}

static const struct link_map *fileContaining(const void *address) {
  struct dl_find_object found;
  return _dl_find_object((void *)address, &found) == 0 ? found.dlfo_link_map : NULL;
}

static bool importsFromOrchard(const struct link_map *file) {
  DYNAMIC_FOR_EACH_NAME (name, dynamic_ofLinkMap(file), DT_NEEDED)
    if (strstr(name, "liborchard"))
      return true;
  return false;
}

// A runtime that knows of objects either takes our callbacks, or is linked against liborchard.
static bool isPlainCRuntime(const void *copyFunction) {
  const struct link_map *file = fileContaining(copyFunction);
  return file && file != fileContaining(&foreignCopy) && !_Block_use_RR2 &&
         !importsFromOrchard(file);
}

void foreignBlocks_adaptImage(const image_record_t *record) {
  ASSERT_LOCKED(&runtimeLock);
  static bool hasLooked;
  if (!hasLooked && isPlainCRuntime(_Block_copy))
    foreignCopy = _Block_copy;
  hasLooked = true;
  if (!foreignCopy)
    return;
  rebind(fileContaining(record), DT_RELA, DT_RELASZ);
  rebind(fileContaining(record), DT_JMPREL, DT_PLTRELSZ);
}
