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

static void resize(hashed_t *table, size_t capacity) {
  if (capacity > UINT32_MAX)
    raiseOutOfMemory();
  table->entries =
      reallocateArray(table->entries, capacity, sizeof(hashed_entry_t) + sizeof(uint32_t));
  table->capacity = capacity;
  memset(bucketFor(table, 0), 0, capacity * sizeof(uint32_t));
  for (uint32_t i = 0; i < table->count; i++)
    linkEntry(table, i);
}

hashed_entry_t *hashed_find(const hashed_t *table, id key, size_t keyHash) {
  uint32_t hash = hash_mix(keyHash);
  for (uint32_t link = table->count ? *bucketFor(table, hash) : 0; link;) {
    hashed_entry_t *entry = &table->entries[link - 1];
    if (entry->hash == hash && objectsEqual(entry->key, key))
      return entry;
    link = entry->next;
  }
  return NULL;
}

void hashed_add(hashed_t *table, id key, size_t hash, id value) {
  if (table->count == table->capacity)
    resize(table, table->capacity ? 2 * (size_t)table->capacity : MIN_CAPACITY);
  table->entries[table->count] =
      (hashed_entry_t){objc_retain(key), objc_retain(value), hash_mix(hash), 0};
  linkEntry(table, table->count++);
  table->mutations++;
}

void hashed_remove(hashed_t *table, id key, size_t hash) {
  hashed_entry_t *entry = hashed_find(table, key, hash);
  if (!entry)
    return;
  hashed_entry_t removed = *entry;
  uint32_t index = entry - table->entries;
  uint32_t last = --table->count;
  unlinkEntry(table, index);
  if (index != last) {
    unlinkEntry(table, last);
    *entry = table->entries[last];
    linkEntry(table, index);
  }
  if (table->capacity > MIN_CAPACITY && table->count < table->capacity / 8)
    resize(table, table->capacity / 2);
  table->mutations++;
  objc_release(removed.key);
  objc_release(removed.value);
}

void hashed_clear(hashed_t *table) {
  hashed_t old = *table;
  *table = (hashed_t){.mutations = old.mutations + 1};
  for (uint32_t i = 0; i < old.count; i++) {
    releaseMember(old.entries[i].key);
    releaseMember(old.entries[i].value);
  }
  free(old.entries);
}
