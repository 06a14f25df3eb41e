// Selectors: one address for each name.
//
// A SEL points at the name inside a selector_t. The linker has already made those unique within
// each optimized image, so the start-up image with the most of them is taken as it is: its records
// are the SELs, its code needs no fixing up, and its names enter the table only when some name is
// not found there. The other images are fixed up to agree with it.
#ifndef ORCHARD_CLASS_SELECTOR_H
#define ORCHARD_CLASS_SELECTOR_H

#include "support/fork_locks.h"

// The messages that the runtime sends or watches for. X(field, name)
#define KNOWN_SELECTORS(X)                                                                         \
  X(load, "load")                                                                                  \
  X(initialize, "initialize")                                                                      \
  X(cxxConstruct, ".cxx_construct")                                                                \
  X(cxxDestruct, ".cxx_destruct")                                                                  \
  X(resolveInstanceMethod, "resolveInstanceMethod:")                                               \
  X(resolveClassMethod, "resolveClassMethod:")                                                     \
  X(forwardingTarget, "forwardingTargetForSelector:")                                              \
  X(doesNotRecognize, "doesNotRecognizeSelector:")                                                 \
  X(retain, "retain")                                                                              \
  X(release, "release")                                                                            \
  X(autorelease, "autorelease")                                                                    \
  X(retainCount, "retainCount")                                                                    \
  X(tryRetain, "_tryRetain")                                                                       \
  X(isDeallocating, "_isDeallocating")                                                             \
  X(allowsWeakReference, "allowsWeakReference")                                                    \
  X(retainWeakReference, "retainWeakReference")                                                    \
  X(alloc, "alloc")                                                                                \
  X(allocWithZone, "allocWithZone:")                                                               \
  X(init, "init")                                                                                  \
  X(dealloc, "dealloc")                                                                            \
  X(new, "new")                                                                                    \
  X(self, "self")                                                                                  \
  X(class, "class")                                                                                \
  X(isKindOfClass, "isKindOfClass:")                                                               \
  X(respondsToSelector, "respondsToSelector:")                                                     \
  X(copy, "copy")                                                                                  \
  X(copyWithZone, "copyWithZone:")                                                                 \
  X(mutableCopyWithZone, "mutableCopyWithZone:")

typedef struct known_selectors_t {
#define SELECTOR_FIELD(field, name) SEL field;
  KNOWN_SELECTORS(SELECTOR_FIELD)
#undef SELECTOR_FIELD
} known_selectors_t;

// Set when the first images are mapped.
extern known_selectors_t sels;

// The hash of a SEL, or of any name that is inside a selector_t.
static inline uint32_t sel_hash(const void *name) { return ((const selector_t *)name)[-1].hash; }

_Noreturn void sel_failInvalid(SEL sel);

// For a SEL that is not null. It catches what cannot be an address, before its hash is read.
FAST_PATH void checkIsSelector(SEL sel) {
  if (unlikely((intptr_t)sel < LOWEST_ADDRESS))
    sel_failInvalid(sel);
}

// The SEL for a name that is inside an image's selector_t.
SEL sel_fromRecord(const char *name);

// Makes the selector references of newly mapped images unique.
void selectors_mapImages(const image_record_t *const *records, size_t count);

void selectors_atFork(fork_phase phase);

#endif
