#include "object/recycling.h"

#include <malloc.h>
#include <pthread.h>

// These are weak so that a static program can bring its own malloc, and leave glibc's out.
#pragma weak malloc_usable_size
__attribute__((weak, visibility("default"))) void *__libc_malloc(size_t size);

enum { DEAD_ISA = 0xdea0 }; // Linux maps nothing this low

_Thread_local spares_t spares;

static void freeAfterBeginning(void *memory);

void recycling_free(void *memory) {
  if (unlikely(spares.room < LARGEST_RECYCLED)) {
    freeAfterBeginning(memory);
    return;
  }
  // The class cannot tell the size: an object may have extra bytes, or have changed its class.
  size_t list = (malloc_usable_size(memory) - 8) / 16;
  if (unlikely(list >= COUNT_OF(spares.lists))) {
    free(memory);
    return;
  }
  *(spare_t *)memory = (spare_t){DEAD_ISA, spares.lists[list]};
  spares.lists[list] = memory;
  spares.room -= (uint32_t)spareSize(list);
}

// ---- A thread's first object, and its end ----

static pthread_key_t exitKey;
static bool isEnabled;

static void freeSpares(void *unused) {
  (void)unused;
  spares.room = 0;
  for (size_t list = 0; list < COUNT_OF(spares.lists); list++)
    while (spares.lists[list]) {
      spare_t *spare = spares.lists[list];
      spares.lists[list] = spare->next;
      free(spare);
    }
}

// valgrind and glibc's own checking replace malloc under its name, but they do not round sizes up.
static void decide(void) {
  if (malloc != __libc_malloc)
    return;
  void *smallest = malloc(1);
  isEnabled =
      malloc_usable_size(smallest) >= spareSize(1) && pthread_key_create(&exitKey, freeSpares) == 0;
  free(smallest);
}

SLOW_PATH static void freeAfterBeginning(void *memory) {
  if (unlikely(!spares.hasBegun)) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, decide);
    spares.hasBegun = true;
    if (isEnabled && pthread_setspecific(exitKey, &spares) == 0)
      spares.room = MOST_RECYCLED;
  }
  free(memory);
}
