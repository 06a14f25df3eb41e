// With assertions on, a wrong lock order is caught the first time, with no deadlock needed. So is a
// lock that is missing. This variant's tests run on a runtime that has those checks.
// REQUIRES: O0
// RUN: %clang %support %s -o %t && %run %t right
// RUN: not --crash %t rank 2>&1 | FileCheck %s --check-prefix=RANK
// RUN: not --crash %t address 2>&1 | FileCheck %s --check-prefix=ADDRESS
// RUN: not --crash %t missing 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not --crash %t callout 2>&1 | FileCheck %s --check-prefix=CALLOUT
// RUN: echo 'int main(void) {}' | %objc -Wl,--no-as-needed -x objective-c - -o %t.app
// RUN: ldd %t.app | FileCheck %s --check-prefix=LIBRARY
// RUN: llvm-nm %prefix/lib/orchard/debug/liborchard.so | grep lockdebug_willLock

// RANK: wrong lock order: taking runtimeLock (0x{{.*}}) while holding selectorLock
// ADDRESS: wrong lock order: taking one of StructLocks (0x{{.*}}) while holding one of StructLocks
// MISSING: main needs runtimeLock (0x{{.*}}), which this thread does not hold
// CALLOUT: main runs the user's code while holding runtimeLock
// LIBRARY: lib/orchard/debug/liborchard.so
#include "support/spinlock.h"

static spinlock_t outer = SPINLOCK_INIT(RANK_RUNTIME), inner = SPINLOCK_INIT(RANK_SELECTORS);
static spinlock_t stripes[] = {SPINLOCK_INIT(RANK_STRUCT), SPINLOCK_INIT(RANK_STRUCT)};

static void takeBoth(spinlock_t *first, spinlock_t *second) {
  spinlock_lock(first);
  spinlock_lock(second);
  ASSERT_LOCKED(first);
  spinlock_unlockTwo(first, second);
}

int main(int argc, char **argv) {
  assert(argc == 2);
  takeBoth(&outer, &inner);
  takeBoth(&stripes[0], &stripes[1]);
  if (!strcmp(argv[1], "rank"))
    takeBoth(&inner, &outer);
  if (!strcmp(argv[1], "address"))
    takeBoth(&stripes[1], &stripes[0]);
  if (!strcmp(argv[1], "missing"))
    ASSERT_LOCKED(&outer);
  if (!strcmp(argv[1], "callout"))
    spinlock_lock(&outer);
  ASSERT_NO_LOCKS();
}
