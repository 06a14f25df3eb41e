// The steps that every hash in the library is made of.
#ifndef ORCHARD_FOUNDATION_HASH_H
#define ORCHARD_FOUNDATION_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_SEED UINT64_C(0xcbf29ce484222325)

// One round of FNV-1a.
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
  return (hash ^ value) * UINT64_C(0x100000001b3);
}

// Carries every bit into every other, so that addresses and small integers spread evenly.
static inline uint64_t hash_mix(uint64_t hash) {
  hash = (hash ^ (hash >> 32)) * UINT64_C(0x9e3779b97f4a7c15);
  hash = (hash ^ (hash >> 29)) * UINT64_C(0xbf58476d1ce4e5b9);
  return hash ^ (hash >> 32);
}

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
  uint64_t hash = HASH_SEED;
  for (size_t i = 0; i < size; i++)
    hash = hash_add(hash, ((const unsigned char *)bytes)[i]);
  return hash;
}

#endif
