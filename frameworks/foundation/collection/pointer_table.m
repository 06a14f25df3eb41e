#include "collection/pointer_table.h"

#include "collection/members.h"
#include "support/hash.h"
#include "support/memory.h"

enum { MIN_CAPACITY = 8 };

static bool isDead(pointer_table_t *table, pointer_entry_t *entry) {
  return slot_isGone(&table->keyRules, &entry->key) ||
         slot_isGone(&table->valueRules, &entry->value);
}

static pointer_entry_t **bucketFor(pointer_table_t *table, NSUInteger hash) {
  return &table->buckets[hash_mix(hash) & (table->capacity - 1)];
}

static void linkToBucket(pointer_table_t *table, pointer_entry_t *entry) {
  pointer_entry_t **bucket = bucketFor(table, entry->hash);
  entry->sameBucket = *bucket;
  *bucket = entry;
}

static pointer_entry_t *find(pointer_table_t *table, const void *key, NSUInteger hash) {
  pointer_entry_t *entry = table->entryCount ? *bucketFor(table, hash) : NULL;
  while (entry && !(entry->hash == hash && slot_equals(&table->keyRules, &entry->key, key)))
    entry = entry->sameBucket;
  return entry;
}

// Takes an entry out of the table, and puts it at the head of the list `removed`.
static void detach(pointer_table_t *table, pointer_entry_t *entry, pointer_entry_t **removed) {
  pointer_entry_t **link = bucketFor(table, entry->hash);
  while (*link != entry)
    link = &(*link)->sameBucket;
  *link = entry->sameBucket;
  *(entry->older ? &entry->older->newer : &table->oldest) = entry->newer;
  *(entry->newer ? &entry->newer->older : &table->newest) = entry->older;
  table->entryCount--;
  table->mutations++;
  entry->newer = *removed;
  *removed = entry;
}

// This comes last in any change, because an item's -dealloc may use the table.
static void destroyList(pointer_table_t *table, pointer_entry_t *entry) {
  while (entry) {
    AUTO_FREE pointer_entry_t *destroyed = entry;
    entry = entry->newer;
    slot_empty(&table->keyRules, &destroyed->key);
    slot_empty(&table->valueRules, &destroyed->value);
  }
}

// Sweeps the dead onto `removed`, and leaves the table at most half full.
static void makeRoom(pointer_table_t *table, pointer_entry_t **removed) {
  for (pointer_entry_t *entry = table->oldest, *newer; entry; entry = newer) {
    newer = entry->newer;
    if (isDead(table, entry))
      detach(table, entry, removed);
  }
  if (2 * table->entryCount < table->capacity)
    return;
  NSUInteger capacity = MAX(2 * table->capacity, (NSUInteger)MIN_CAPACITY);
  pointer_entry_t **buckets = (pointer_entry_t **)allocateZeroedArray(capacity, sizeof(void *));
  free((void *)table->buckets);
  table->buckets = buckets;
  table->capacity = capacity;
  for (pointer_entry_t *entry = table->oldest; entry; entry = entry->newer)
    linkToBucket(table, entry);
}

// Returns false if the entry is dead.
static bool readEntry(pointer_table_t *table, pointer_entry_t *entry, void **key, void **value) {
  if (key && !(*key = slot_read(&table->keyRules, &entry->key)) && table->keyRules.weak)
    return false;
  if (value && !(*value = slot_read(&table->valueRules, &entry->value)) && table->valueRules.weak)
    return false;
  return !isDead(table, entry);
}

NSUInteger pointerTable_count(pointer_table_t *table) {
  NSUInteger count = table->entryCount;
  if (table->keyRules.weak || table->valueRules.weak)
    for (pointer_entry_t *entry = table->oldest; entry; entry = entry->newer)
      count -= isDead(table, entry);
  return count;
}

bool pointerTable_get(pointer_table_t *table, const void *key, void **foundKey, void **value) {
  pointer_entry_t *entry = find(table, key, rules_hash(&table->keyRules, key));
  return entry && readEntry(table, entry, foundKey, value);
}

void pointerTable_set(pointer_table_t *table, const void *key, const void *value) {
  NSUInteger hash = rules_hash(&table->keyRules, key);
  pointer_entry_t *existing = find(table, key, hash);
  if (existing)
    return slot_replace(&table->valueRules, &existing->value, value);

  AUTO_FREE pointer_entry_t *entry = allocateZeroedArray(1, sizeof *entry);
  entry->hash = hash;
  slot_fill(&table->keyRules, &entry->key, key);
  slot_fill(&table->valueRules, &entry->value, value);
  pointer_entry_t *removed = NULL;
  if (table->entryCount == table->capacity)
    makeRoom(table, &removed);
  linkToBucket(table, entry);
  entry->older = table->newest;
  *(table->newest ? &table->newest->newer : &table->oldest) = entry;
  table->newest = entry;
  entry = NULL;
  table->entryCount++;
  table->mutations++;
  destroyList(table, removed);
}

void pointerTable_remove(pointer_table_t *table, const void *key) {
  pointer_entry_t *entry = find(table, key, rules_hash(&table->keyRules, key));
  pointer_entry_t *removed = NULL;
  if (entry)
    detach(table, entry, &removed);
  destroyList(table, removed);
}

void pointerTable_clear(pointer_table_t *table) {
  pointer_entry_t *removed = table->oldest;
  free((void *)table->buckets);
  *table = (pointer_table_t){table->keyRules, table->valueRules, .mutations = table->mutations + 1};
  destroyList(table, removed);
}

void pointerTable_copy(pointer_table_t *table, pointer_table_t *original) {
  table->keyRules = original->keyRules;
  table->valueRules = original->valueRules;
  @autoreleasepool {
    pointerTable_forEach(nil, original, ^(void *key, void *value) {
      pointerTable_set(table, key, value);
    });
  }
}

bool pointerTable_next(id owner, pointer_table_t *table, pointer_cursor_t *cursor, void **key,
                       void **value) {
  if (!cursor->mutations)
    *cursor = (pointer_cursor_t){table->oldest, table->mutations + 1};
  if (cursor->next && cursor->mutations != table->mutations + 1) {
    cursor->next = NULL; // it may have been freed
    objc_enumerationMutation(owner);
  }
  while (cursor->next) {
    pointer_entry_t *entry = cursor->next;
    cursor->next = entry->newer;
    if (readEntry(table, entry, key, value))
      return true;
  }
  return false;
}

void pointerTable_forEach(id owner, pointer_table_t *table,
                          void(NS_NOESCAPE ^ block)(void *, void *)) {
  pointer_cursor_t cursor = {0};
  for (void *key, *value; pointerTable_next(owner, table, &cursor, &key, &value);)
    block(key, value);
}

NSEnumerator *pointerTable_enumerator(id owner, pointer_table_t *table, bool ofValues) {
  __block pointer_cursor_t cursor = {0};
  return enumerator_withBlock(^id { // which keeps the owner, and so the table
    void *item;
    return pointerTable_next(owner, table, &cursor, ofValues ? NULL : &item,
                             ofValues ? &item : NULL)
               ? item
               : nil;
  });
}

// One key a call, so that a weak one is read just before it is used.
NSUInteger pointerTable_enumerate(id owner, pointer_table_t *table, NSFastEnumerationState *state,
                                  id *buffer, NSUInteger room) {
  _Static_assert(sizeof(pointer_cursor_t) <= sizeof state->extra, "the state holds a cursor");
  pointer_cursor_t *cursor = (pointer_cursor_t *)state->extra;
  if (state->state++ == 0)
    *cursor = (pointer_cursor_t){0};
  state->itemsPtr = buffer;
  state->mutationsPtr = &table->mutations;
  return room && pointerTable_next(owner, table, cursor, (void **)buffer, NULL);
}
