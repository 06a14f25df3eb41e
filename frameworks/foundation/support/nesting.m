#include "support/nesting.h"

#include "support/memory.h"
#include "support/raise.h"
#include <pthread.h>
#include <sys/mman.h>

#if __has_feature(thread_sanitizer)
#include <sanitizer/tsan_interface.h>
#endif

enum {
  SHALLOW = 16 << 10,      // bytes of stack that may be used before its bounds are looked up
  MIN_RESERVE = 48 << 10,  // and that raising an exception needs
  LARGEST_STACK = 1 << 26, // where `ulimit -s` is unlimited, a cycle must not fill the memory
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

// ---- Freeing a long chain ----

enum {
  DEPTH_ON_OWN_STACK = 100, // of releases within releases
  DEPTH_ON_NEW_STACK = 1000,
  NEW_STACK_SIZE = 8 << 20, // address space: only what is used takes memory
  GUARD_SIZE = 64 << 10,
};

static _Thread_local size_t releaseDepth;
// The stack that was left last. The members of one collection all need one, and share this.
static _Thread_local char *spareStack;

// Calls function(argument) with the stack pointer at `top`. The frame pointer leads back to the old
// stack, for the return and for exceptions and debuggers alike. swapcontext would stop those two,
// and makes AddressSanitizer warn.
__attribute__((naked, noinline)) static void callOnStack(id argument, void (*function)(id),
                                                         char *top) {
#if defined(__x86_64__)
  __asm__("push %rbp\n"
          ".cfi_def_cfa_offset 16\n"
          ".cfi_offset %rbp, -16\n"
          "mov %rsp, %rbp\n"
          ".cfi_def_cfa_register %rbp\n"
          "mov %rdx, %rsp\n"
          "call *%rsi\n"
          "leave\n"
          ".cfi_def_cfa %rsp, 8\n"
          "ret\n");
#else
  __asm__("stp x29, x30, [sp, #-16]!\n"
          "mov x29, sp\n"
          ".cfi_def_cfa x29, 16\n"
          ".cfi_offset x29, -16\n"
          ".cfi_offset x30, -8\n"
          "mov sp, x2\n"
          "blr x1\n"
          "mov sp, x29\n"
          "ldp x29, x30, [sp], #16\n"
          ".cfi_def_cfa sp, 0\n"
          ".cfi_restore x29\n"
          ".cfi_restore x30\n"
          "ret\n");
#endif
}

static char *takeStack(void) {
  char *stack = spareStack;
  spareStack = NULL;
  if (stack)
    return stack;
  stack = mmap(NULL, NEW_STACK_SIZE, PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (stack == MAP_FAILED || mprotect(stack, GUARD_SIZE, PROT_NONE) != 0)
    raiseOutOfMemory();
  return stack;
}

static void setSpareStack(char *stack) {
  if (spareStack)
    munmap(spareStack, NEW_STACK_SIZE);
  spareStack = stack;
}

static void releaseOnNewStack(id member) {
  char *stack = takeStack();
#if __has_feature(thread_sanitizer) // whose own record of the calls has a fixed size too
  void *caller = __tsan_get_current_fiber();
  void *fiber = __tsan_create_fiber(0);
  __tsan_switch_to_fiber(fiber, 0);
#endif
  @try {
    callOnStack(member, objc_release, stack + NEW_STACK_SIZE);
  } @finally {
#if __has_feature(thread_sanitizer)
    __tsan_switch_to_fiber(caller, 0);
    __tsan_destroy_fiber(fiber);
#endif
    setSpareStack(stack);
  }
}

static void leaveRelease(const size_t *depth) {
  releaseDepth = *depth;
  if (releaseDepth == 0 && spareStack)
    setSpareStack(NULL);
}

void releaseNested(id member) {
  __attribute__((cleanup(leaveRelease))) size_t depth = releaseDepth++;
  if (depth % DEPTH_ON_NEW_STACK == DEPTH_ON_OWN_STACK)
    releaseOnNewStack(member);
  else
    objc_release(member);
}
