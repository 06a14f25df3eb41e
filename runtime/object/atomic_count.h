// Changing the count in an isa with as few locked instructions as possible. Such an instruction is
// most of what a retain or a release costs, and there are two cases that need none.
#ifndef ORCHARD_OBJECT_ATOMIC_COUNT_H
#define ORCHARD_OBJECT_ATOMIC_COUNT_H

#include "class/isa.h"

#include <sys/single_threaded.h>

// Adds `count`, which may be negated, and returns the isa as it was.
//
// The first case is a process that has only ever had one thread. A signal handler can still retain
// the object, so the add must be one instruction, and only x86-64 has one that does not lock.
FAST_PATH isa_t isa_addReferences(id object, uintptr_t count, int order) {
  uintptr_t change = count * RC_ONE;
#if defined(__x86_64__) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
  if (unlikely(__libc_single_threaded)) {
    __asm__ volatile("xadd %0, %1" : "+r"(change), "+m"(*isa_address(object)) : : "memory");
    return (isa_t){change};
  }
#endif
  return (isa_t){__atomic_fetch_add(isa_address(object), change, order)};
}

// The second case is the release of an object that no other thread can reach. Owning all of its
// references is not enough: another thread could come to it through a weak reference, or through a
// table that a -dealloc or an associated object takes it out of, and call rootTryRetain.
FAST_PATH bool isa_isSoleOwner(isa_t isa, uintptr_t references) {
  return isa.extra_rc == references && !isa.weakly_referenced && !isa.has_assoc &&
         class_hasFastFlag(isa_class(isa), FAST_DEFAULT_DEALLOC);
}

#endif
