// The hash table behind dictionaries and sets. Entries lie in an array in order of insertion, so
// enumerating is a walk over it. A removal leaves a hole, whose key is nil. The holes are
// closed when the array is full or mostly empty.
//
//   buckets[hash] -> entries[i] -> entries[entries[i].next] -> ...
//
// The table owns its keys and values. It releases one only when it is consistent again, because
// -dealloc may use the table.
#ifndef ORCHARD_FOUNDATION_HASHED_H
#define ORCHARD_FOUNDATION_HASHED_H

#include <objc/objc.h>
#include <stdint.h>

typedef struct hashed_entry_t {
  id key;
  id value;
  unsigned long serial; // the table's count of mutations when this was added
  uint32_t hash;
  uint32_t next; // like a bucket: an index plus one, or zero for none
} hashed_entry_t;

typedef struct hashed_t {
  hashed_entry_t *entries; // the buckets follow these, in one allocation
  uint32_t count;
  uint32_t first, end; // the entries outside these are holes or unused
  uint32_t capacity;   // zero or a power of two, of entries and of buckets
  unsigned long mutations;
} hashed_t;

// `hash` is what the key's -hash gives.
hashed_entry_t *hashed_find(const hashed_t *table, id key, size_t hash);
// Adds a key that is not there yet, and retains both.
void hashed_add(hashed_t *table, id key, size_t hash, id value);
void hashed_remove(hashed_t *table, id key, size_t hash);
// Fills an empty table with the entries of another, and sends them no -hash or -isEqual:.
void hashed_copy(hashed_t *table, const hashed_t *source);
void hashed_clear(hashed_t *table);
// Makes room for `count` entries in all.
void hashed_reserve(hashed_t *table, size_t count);
// Where a walk that had come to the entry with that serial number goes on, after any changes.
uint32_t hashed_indexAfter(const hashed_t *table, unsigned long serial);

// Sends -isEqual:.
bool objectsEqual(id left, id right);

#endif
