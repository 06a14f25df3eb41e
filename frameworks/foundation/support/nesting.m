#include "support/nesting.h"

#include "support/memory.h"
#include "support/raise.h"
#include <pthread.h>

enum {
  SHALLOW = 16 << 10,      // bytes of stack that may be used before its bounds are looked up
  MIN_RESERVE = 48 << 10,  // and that raising an exception needs
  LARGEST_STACK = 1 << 26, // where `ulimit -s` is unlimited, a cycle must not fill the memory
  MAX_RELEASE_DEPTH = 100,
};

// The addresses that recursion must stay out of. A coroutine's stack lies elsewhere.
typedef struct reserve_t {
  uintptr_t low, high;
} reserve_t;

// For the main thread glibc reads /proc, which is why shallow calls do not ask.
static reserve_t findReserve(void) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0)
    return (reserve_t){1, 1};
  void *bottom;
  size_t size;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  size_t usable = MIN(size, (size_t)LARGEST_STACK);
  uintptr_t low = (uintptr_t)bottom + (size - usable);
  return (reserve_t){low, low + MIN(MAX(usable / 16, (size_t)MIN_RESERVE), usable / 2)};
}

void checkStack(void) {
  static _Thread_local uintptr_t shallowest;
  static _Thread_local reserve_t reserve;
  uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  shallowest = MAX(shallowest, here);
  if (shallowest - here < SHALLOW)
    return;
  if (!reserve.high)
    reserve = findReserve();
  if (here >= reserve.low && here < reserve.high) // with no format, which would come back here
    @throw [NSException exceptionWithName:NSInvalidArgumentException
                                   reason:@"An object contains itself or is nested too deeply for "
                                          @"the thread's stack"
                                 userInfo:nil];
}

typedef struct releases_t {
  unsigned depth;
  id *waiting;
  size_t count, capacity;
} releases_t;

static _Thread_local releases_t releases;

static void putOff(id member) {
  if (releases.count == releases.capacity) {
    size_t capacity = 2 * releases.capacity + 16;
    releases.waiting = (id *)reallocateArray((void *)releases.waiting, capacity, sizeof(id));
    releases.capacity = capacity;
  }
  releases.waiting[releases.count++] = member;
}

static void restoreDepth(const unsigned *depth) { releases.depth = *depth; }

void releaseMember(id member) {
  if (releases.depth == MAX_RELEASE_DEPTH)
    return putOff(member);
  __attribute__((cleanup(restoreDepth))) unsigned depth = releases.depth++;
  objc_release(member);
  if (depth > 0 || !releases.waiting)
    return;
  while (releases.count)
    objc_release(releases.waiting[--releases.count]);
  free((void *)releases.waiting);
  releases = (releases_t){0};
}
