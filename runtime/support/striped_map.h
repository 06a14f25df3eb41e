// A StripedMap stands in for a lock or a table in every object. It is a fixed array of them, the
// stripes, and an address picks one. Unrelated objects seldom share a stripe, so their threads
// seldom meet. Each stripe has a cache line to itself.
#ifndef ORCHARD_SUPPORT_STRIPED_MAP_H
#define ORCHARD_SUPPORT_STRIPED_MAP_H

#include "support/base.h"

enum { STRIPE_BITS = 8, STRIPE_COUNT = 1 << STRIPE_BITS };

#define StripedMap(type)                                                                           \
  struct {                                                                                         \
    struct __attribute__((aligned(64))) {                                                          \
      type value;                                                                                  \
    } stripes[STRIPE_COUNT];                                                                       \
  }

// The arguments initialize one stripe.
#define STRIPED_MAP_INIT(...)                                                                      \
  {                                                                                                \
    .stripes[0 ... STRIPE_COUNT - 1].value = { __VA_ARGS__ }                                       \
  }

static inline size_t indexForPointer(const void *address) {
  return hashAddress((uintptr_t)address) >> (64 - STRIPE_BITS);
}

#define STRIPE_AT(map, index) (&(map).stripes[index].value)
#define STRIPE_FOR(map, address) STRIPE_AT(map, indexForPointer(address))

#endif
