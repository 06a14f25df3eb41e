// malloc_size takes any pointer, whereas glibc's malloc_usable_size trusts its argument. So the
// pointer is examined first, with reads that cannot fault.
#include <dlfcn.h>
#include <errno.h>
#include <linux/futex.h>
#include <malloc.h>
#include <malloc/malloc.h>
#include <objc/runtime.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

// A sanitizer has its own allocator, and can simply be asked.
__attribute__((weak, visibility("default"))) int __sanitizer_get_ownership(const volatile void *);

// The flags in the word before a block of glibc's, which otherwise holds the size of its chunk.
enum { PREVIOUS_IN_USE = 1, IS_MAPPED = 2, IN_THREAD_ARENA = 4, FLAGS = 7 };

// Gives 0 for a word that cannot be read. The call wakes nobody, and only has the kernel try the
// read.
__attribute__((no_sanitize("address", "thread"))) static uintptr_t peek(uintptr_t address) {
  int saved = errno;
  bool isReadable =
      address % sizeof address == 0 &&
      (syscall(SYS_futex, address, FUTEX_CMP_REQUEUE_PRIVATE, 0, NULL, address, 0) >= 0 ||
       errno == EAGAIN);
  errno = saved;
  return isReadable ? *(const uintptr_t *)address : 0;
}

// Below the program's break there is only the heap, and the program itself.
static bool isInMainHeap(uintptr_t address) {
  struct dl_find_object image;
  return address < (uintptr_t)sbrk(0) && _dl_find_object((void *)address, &image) != 0;
}

// The heap of a thread's arena is aligned to its greatest size, and says in its third word how much
// of that is in use.
static bool isInThreadHeap(uintptr_t address) {
  const uintptr_t HEAP_SIZE = 64 << 20;
  uintptr_t offset = address % HEAP_SIZE, used = peek(address - offset + 2 * sizeof address);
  return offset < used && used <= HEAP_SIZE;
}

static bool isBlock(uintptr_t address) {
  if (__sanitizer_get_ownership)
    return __sanitizer_get_ownership((const void *)address);
  uintptr_t header = address % 16 ? 0 : peek(address - 8), size = header & ~(uintptr_t)FLAGS;
  if (size < 32 || size % 16)
    return false;
  if (header & IS_MAPPED) { // the word before is the distance from the start of the mapping
    uintptr_t lead = peek(address - 16);
    return (header & FLAGS) == IS_MAPPED &&
           ((address - 16 - lead) | (lead + size)) % (uintptr_t)getpagesize() == 0;
  }
  return (header & IN_THREAD_ARENA ? isInThreadHeap(address) : isInMainHeap(address)) &&
         peek(address - 8 + size) & PREVIOUS_IN_USE;
}

// The class of a block that is an object. From a class, two steps along `isa` reach the root
// metaclass, which is its own class.
__attribute__((no_sanitize("address", "thread"))) static Class classOf(const void *block) {
  uintptr_t step = (uintptr_t)object_getClass((id)block), cls = step;
  for (int i = 0; i < 2; i++)
    step = peek(step);
  return step && step != cls && peek(step) == step && peek(step + sizeof step) &&
                 peek(peek(step + sizeof step)) == step
             ? (Class)cls
             : Nil;
}

size_t malloc_good_size(size_t size) { return size ? (size + 15) & ~(size_t)15 : 16; }

// A block that was rounded as on a Mac has a spare word at its end. That holds the rounded size,
// mixed with the address so that no other block's contents pass for it.
static uintptr_t mixed(const void *block, uintptr_t word) {
  return word ^ (uintptr_t)block * 0x9e3779b97f4a7c15;
}

static uintptr_t *lastWord(const void *block) {
  return (uintptr_t *)((char *)block + malloc_usable_size((void *)block)) - 1;
}

// A sanitizer must see the exact size, and a request that cannot be met must still fail.
static bool staysExact(size_t size) { return __sanitizer_get_ownership || size > PTRDIFF_MAX; }

static size_t withSpareWord(size_t size) {
  return staysExact(size) ? size : malloc_good_size(size) + sizeof(uintptr_t);
}

static void *marked(void *block, size_t size) {
  if (block && !staysExact(size))
    *lastWord(block) = mixed(block, malloc_good_size(size));
  return block;
}

// The header has given the plain names to the three functions after these.
extern void *libcMalloc(size_t size) __asm__("malloc");
extern void *libcCalloc(size_t count, size_t size) __asm__("calloc");
extern void *libcRealloc(void *block, size_t size) __asm__("realloc");

OS_EXPORT void *orchard_malloc(size_t size), *orchard_calloc(size_t count, size_t size),
    *orchard_realloc(void *block, size_t size);

void *orchard_malloc(size_t size) { return marked(libcMalloc(withSpareWord(size)), size); }

void *orchard_calloc(size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total))
    total = SIZE_MAX;
  return marked(libcCalloc(1, withSpareWord(total)), total);
}

void *orchard_realloc(void *block, size_t size) {
  return marked(libcRealloc(block, withSpareWord(size)), size);
}

// An object from an allocator that is not known here, such as valgrind's. Only one that the runtime
// allocated has more than its class in its first word.
static size_t sizeOfForeignObject(const void *pointer) {
  uintptr_t isa = __sanitizer_get_ownership ? 0 : peek((uintptr_t)pointer);
  Class cls = isa ? classOf(pointer) : Nil;
  return cls && (uintptr_t)cls != isa ? malloc_good_size(class_getInstanceSize(cls)) : 0;
}

size_t malloc_size(const void *pointer) {
  if ((intptr_t)pointer <= 0)
    return 0;
  if (!isBlock((uintptr_t)pointer))
    return sizeOfForeignObject(pointer);
  size_t usable = malloc_usable_size((void *)pointer);
  size_t rounded = staysExact(usable) ? 0 : mixed(pointer, *lastWord(pointer));
  if (rounded && rounded % 16 == 0 && rounded < usable)
    return rounded;
  Class cls = usable >= sizeof(Class) ? classOf(pointer) : Nil;
  if (!cls)
    return usable;
  // glibc's sizes are 8 more than a multiple of 16, and an object may have extra bytes.
  size_t size = malloc_good_size(class_getInstanceSize(cls)), whole = usable & ~(size_t)15;
  return whole > size + 16 ? whole : size;
}
