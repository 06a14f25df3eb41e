// What every file of the runtime needs: the layouts, the public types and a few shorthands.
#ifndef ORCHARD_SUPPORT_BASE_H
#define ORCHARD_SUPPORT_BASE_H

#include "support/lowest_address.h"

#include <objc/objc-internal.h>
#include <orchard/abi.h>

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

// A stage that readers know by name and set breakpoints on: it keeps its frame in every build.
#define STAGE __attribute__((noinline, disable_tail_calls))
// Kept out of line, so that the fast path beside it needs no stack frame.
#define SLOW_PATH __attribute__((noinline))
#ifdef __OPTIMIZE__
#define FAST_PATH static inline __attribute__((always_inline, unused))
#else
#define FAST_PATH static inline __attribute__((unused))
#endif
// Calls `function(&variable)` when the scope ends, also by an exception or pthread_exit.
#define AT_SCOPE_END(function) __attribute__((cleanup(function), unused))

#define load_relaxed(address) __atomic_load_n(address, __ATOMIC_RELAXED)
#define load_acquire(address) __atomic_load_n(address, __ATOMIC_ACQUIRE)
#define store_relaxed(address, value) __atomic_store_n(address, value, __ATOMIC_RELAXED)
#define store_release(address, value) __atomic_store_n(address, value, __ATOMIC_RELEASE)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline size_t roundUp(size_t value, size_t powerOfTwo) {
  return (value + powerOfTwo - 1) & ~(powerOfTwo - 1);
}

// Spreads an address over the high bits. Taking low bits instead would pair up threads: glibc's
// arenas are aligned alike, so their n-th allocations differ only in high bits.
static inline uint64_t hashAddress(uintptr_t address) { return address * 0x9e3779b97f4a7c15U; }

// Unique among running threads, and unchanged in the child of a fork.
static inline void *currentThread(void) { return __builtin_thread_pointer(); }

#endif
