#include "support/table.h"

#include "support/memory.h"
#include "support/report.h"

enum { SMALLEST_CAPACITY = 4, SMALLEST_TO_SHRINK = 256 };
#define LARGEST_CAPACITY (1U << 31)

typedef enum key_kind { BY_ADDRESS, BY_NAME } key_kind;

// Uses other bits of the hash than indexForPointer does, which are the same throughout a stripe.
FAST_PATH uint32_t home(const table_t *table, const void *key, key_kind kind) {
  uint64_t hash =
      kind == BY_NAME ? selector_hash(key, strlen(key)) : hashAddress((uintptr_t)key) >> 24;
  return hash & (table->capacity - 1);
}

// The key's entry, or the empty one where it would go.
FAST_PATH table_entry_t *probe(const table_t *table, const void *key, key_kind kind) {
  for (uint32_t i = home(table, key, kind);; i = (i + 1) & (table->capacity - 1)) {
    table_entry_t *entry = &table->entries[i];
    if (entry->key == key || !entry->key || (kind == BY_NAME && !strcmp(entry->key, key)))
      return entry;
  }
}

SLOW_PATH static void resize(table_t *table, uint32_t capacity, key_kind kind) {
  table_t old = {table->entries, table->capacity, 0};
  table->entries = allocateZeroed(capacity * sizeof(table_entry_t));
  table->capacity = capacity;
  TABLE_FOR_EACH (entry, &old)
    *probe(table, entry->key, kind) = *entry;
  free(old.entries);
}

FAST_PATH table_entry_t *add(table_t *table, const void *key, key_kind kind) {
  if (unlikely(table->count >= table->capacity / 4 * 3)) {
    if (table->capacity == LARGEST_CAPACITY)
      _objc_fatal("a table of the runtime is full, at %u entries", table->count);
    resize(table, table->capacity ? table->capacity * 2 : SMALLEST_CAPACITY, kind);
  }
  table_entry_t *entry = probe(table, key, kind);
  if (!entry->key) {
    entry->key = key;
    store_release(&table->count, table->count + 1);
  }
  return entry;
}

// Closes the gap by moving later entries back, so there are no tombstones.
FAST_PATH void erase(table_t *table, table_entry_t *entry, key_kind kind) {
  uint32_t mask = table->capacity - 1;
  uint32_t gap = (uint32_t)(entry - table->entries);
  for (uint32_t i = (gap + 1) & mask; table->entries[i].key; i = (i + 1) & mask) {
    uint32_t fromHome = (i - home(table, table->entries[i].key, kind)) & mask;
    if (fromHome >= ((i - gap) & mask)) {
      table->entries[gap] = table->entries[i];
      gap = i;
    }
  }
  table->entries[gap] = (table_entry_t){0};
  store_release(&table->count, table->count - 1);
  if (unlikely(table->capacity >= SMALLEST_TO_SHRINK && table->count < table->capacity / 16))
    resize(table, table->capacity / 4, kind);
}

table_entry_t *table_find(const table_t *table, const void *key) {
  table_entry_t *entry = table->count ? probe(table, key, BY_ADDRESS) : NULL;
  return entry && entry->key ? entry : NULL;
}

table_entry_t *table_add(table_t *table, const void *key) { return add(table, key, BY_ADDRESS); }

void table_erase(table_t *table, table_entry_t *entry) { erase(table, entry, BY_ADDRESS); }

void *table_remove(table_t *table, const void *key) {
  table_entry_t *entry = table_find(table, key);
  if (!entry)
    return NULL;
  void *value = entry->value;
  table_erase(table, entry);
  return value;
}

void table_free(table_t *table) {
  free(table->entries);
  *table = (table_t){0};
}

void *names_get(const table_t *table, const char *name) {
  return table->count ? probe(table, name, BY_NAME)->value : NULL;
}

table_entry_t *names_add(table_t *table, const char *name) { return add(table, name, BY_NAME); }

void names_remove(table_t *table, const char *name) {
  table_entry_t *entry = table->count ? probe(table, name, BY_NAME) : NULL;
  if (entry && entry->key)
    erase(table, entry, BY_NAME);
}
