// An object's first word.
//
//    63        50   49           48         47           3   2        1          0
//   | references | deallocating | overflow | class address | weakly | has        | packed
//                                                            referenced  associations
//
// The count is at the top, so that one atomic add changes it and nothing else. Without the packed
// bit the word is just the class, and the count and the flags are in the side table. Classes,
// protocols, blocks and constant strings have such a raw isa.
#ifndef ORCHARD_OBJECT_ISA_H
#define ORCHARD_OBJECT_ISA_H

#include "class/class.h"
#include "object/tagged_pointer.h"

#define ISA_PACKED (1ULL << 0)
#define ISA_HAS_ASSOCIATIONS (1ULL << 1)
#define ISA_WEAKLY_REFERENCED (1ULL << 2)
#define ISA_HAS_OVERFLOW (1ULL << 48) // the side table holds more references
#define ISA_DEALLOCATING (1ULL << 49)
#define ISA_COUNT_SHIFT 50
#define ISA_ONE_REFERENCE (1ULL << ISA_COUNT_SHIFT)

FAST_PATH uintptr_t *isa_address(id object) { return (uintptr_t *)object; }

FAST_PATH uintptr_t isa_load(id object) { return load_acquire(isa_address(object)); }

FAST_PATH Class isa_class(uintptr_t isa) { return (Class)(isa & ISA_MASK); }

FAST_PATH uintptr_t isa_count(uintptr_t isa) { return isa >> ISA_COUNT_SHIFT; }

FAST_PATH Class classOf(id object) {
  return unlikely(isTagged(object)) ? tagged_class(object) : isa_class(isa_load(object));
}

// For a new object.
FAST_PATH uintptr_t isa_packed(Class cls) {
  return (uintptr_t)cls | ISA_PACKED | ISA_ONE_REFERENCE;
}

FAST_PATH bool isa_replace(id object, uintptr_t *expected, uintptr_t desired) {
  return __atomic_compare_exchange_n(isa_address(object), expected, desired, true, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE);
}

// Sets a flag that stays set. A raw isa has no room for it, and is always assumed to have it.
FAST_PATH void isa_setFlag(id object, uintptr_t flag) {
  if (!isTagged(object) && (isa_load(object) & (ISA_PACKED | flag)) == ISA_PACKED)
    __atomic_fetch_or(isa_address(object), flag, __ATOMIC_RELAXED);
}

#endif
