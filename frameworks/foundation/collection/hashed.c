#include "collection/hashed.h"

#include "support/hash.h"
#include "support/memory.h"
#include "support/nesting.h"
#include <string.h>

enum { MIN_CAPACITY = 4 };

static uint32_t *bucketFor(const hashed_t *table, uint32_t hash) {
  return (uint32_t *)(table->entries + table->capacity) + (hash & (table->capacity - 1));
}

static void linkEntry(hashed_t *table, uint32_t index) {
  uint32_t *bucket = bucketFor(table, table->entries[index].hash);
  table->entries[index].next = *bucket;
  *bucket = index + 1;
}

static void unlinkEntry(hashed_t *table, uint32_t index) {
  uint32_t *link = bucketFor(table, table->entries[index].hash);
  while (*link != index + 1)
    link = &table->entries[*link - 1].next;
  *link = table->entries[index].next;
}

// Closes the holes too.
static void resize(hashed_t *table, size_t count) {
  size_t capacity = MIN_CAPACITY;
  while (capacity < count && capacity <= UINT32_MAX)
    capacity *= 2;
  if (capacity > UINT32_MAX)
    raiseOutOfMemory();
  hashed_entry_t *entries = allocateArray(capacity, sizeof(hashed_entry_t) + sizeof(uint32_t));
  hashed_t old = *table;
  *table = (hashed_t){entries, old.count, 0, 0, capacity, old.mutations};
  memset(bucketFor(table, 0), 0, capacity * sizeof(uint32_t));
  for (uint32_t i = old.first; i < old.end; i++) {
    if (old.entries[i].key) {
      entries[table->end] = old.entries[i];
      linkEntry(table, table->end++);
    }
  }
  free(old.entries);
}

void hashed_reserve(hashed_t *table, size_t count) {
  if (count > table->capacity)
    resize(table, count);
}

uint32_t hashed_indexAfter(const hashed_t *table, unsigned long serial) {
  uint32_t low = table->first;
  for (uint32_t high = table->end; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (table->entries[middle].serial <= serial)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

hashed_entry_t *hashed_find(const hashed_t *table, id key, size_t keyHash) {
  uint32_t hash = hash_mix(keyHash);
  for (uint32_t link = table->count ? *bucketFor(table, hash) : 0; link;) {
    hashed_entry_t *entry = &table->entries[link - 1];
    if (entry->hash == hash && (entry->key == key || objectsEqual(entry->key, key)))
      return entry;
    link = entry->next;
  }
  return NULL;
}

// There must be room.
static void append(hashed_t *table, id key, uint32_t mixedHash, id value) {
  table->entries[table->end] =
      (hashed_entry_t){retainMember(key), retainMember(value), table->mutations++, mixedHash, 0};
  linkEntry(table, table->end++);
  table->count++;
}

void hashed_add(hashed_t *table, id key, size_t hash, id value) {
  if (table->end == table->capacity)
    resize(table, (size_t)table->count + table->count / 2 + 1);
  append(table, key, hash_mix(hash), value);
}

void hashed_remove(hashed_t *table, id key, size_t hash) {
  hashed_entry_t *entry = hashed_find(table, key, hash);
  if (!entry)
    return;
  hashed_entry_t removed = *entry;
  unlinkEntry(table, entry - table->entries);
  entry->key = entry->value = NULL;
  table->count--;
  table->mutations++;
  while (table->first < table->end && !table->entries[table->first].key)
    table->first++;
  if (table->capacity > MIN_CAPACITY && table->count < table->capacity / 8)
    resize(table, table->capacity / 2);
  objc_release(removed.key);
  objc_release(removed.value);
}

void hashed_copy(hashed_t *table, const hashed_t *source) {
  hashed_reserve(table, source->count);
  for (uint32_t i = source->first; i < source->end; i++) {
    hashed_entry_t entry = source->entries[i];
    if (entry.key)
      append(table, entry.key, entry.hash, entry.value);
  }
}

void hashed_clear(hashed_t *table) {
  hashed_t old = *table;
  *table = (hashed_t){.mutations = old.mutations + 1};
  for (uint32_t i = old.first; i < old.end; i++) {
    releaseMember(old.entries[i].key);
    releaseMember(old.entries[i].value);
  }
  free(old.entries);
}
