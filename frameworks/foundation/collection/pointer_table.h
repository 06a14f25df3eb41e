// The hash table behind map tables, hash tables, and Core Foundation's dictionaries and sets.
// Unlike hashed_t it holds any pointer, null included, by rules that it is given. Each entry is an
// allocation of its own, so that a weak slot never moves.
//
// An entry whose weak key or value is gone is dead: no function here gives it out. The dead are
// swept away before the table would grow.
#ifndef ORCHARD_FOUNDATION_POINTER_TABLE_H
#define ORCHARD_FOUNDATION_POINTER_TABLE_H

#include "collection/pointer_rules.h"
#include <Foundation/NSArray.h>

typedef struct pointer_entry_t {
  void *key, *value;
  NSUInteger hash;
  struct pointer_entry_t *sameBucket;
  struct pointer_entry_t *older, *newer;
} pointer_entry_t;

// A table of zeros is empty, and goes by address. A set's values are all null.
typedef struct pointer_table_t {
  pointer_rules_t keyRules, valueRules;
  pointer_entry_t **buckets;
  pointer_entry_t *oldest, *newest;
  NSUInteger entryCount; // with the dead
  NSUInteger capacity;   // of buckets: zero or a power of two
  unsigned long mutations;
} pointer_table_t;

NSUInteger pointerTable_count(pointer_table_t *table);
// Returns whether the key is there. Either output may be null.
bool pointerTable_get(pointer_table_t *table, const void *key, void **foundKey, void **value);
// An equal key that is there already stays.
void pointerTable_set(pointer_table_t *table, const void *key, const void *value);
void pointerTable_remove(pointer_table_t *table, const void *key);
void pointerTable_clear(pointer_table_t *table);
// Gives an empty table the rules and the entries of another.
void pointerTable_copy(pointer_table_t *table, pointer_table_t *original);

// A place in a walk from the oldest entry to the newest. Zeros are the start.
typedef struct pointer_cursor_t {
  pointer_entry_t *next;
  unsigned long mutations; // the table's at the start, plus one
} pointer_cursor_t;

// Returns false at the end. Raises, in the name of `owner`, if the table has changed on the way.
bool pointerTable_next(id owner, pointer_table_t *table, pointer_cursor_t *cursor, void **key,
                       void **value);

// Visits each entry. The block must not change the table.
void pointerTable_forEach(id owner, pointer_table_t *table,
                          void(NS_NOESCAPE ^ block)(void *key, void *value));
NSEnumerator *pointerTable_enumerator(id owner, pointer_table_t *table, bool ofValues);
NSUInteger pointerTable_enumerate(id owner, pointer_table_t *table, NSFastEnumerationState *state,
                                  id *buffer, NSUInteger room);

// The methods that enumerate the keys of an ivar `_table`.
// clang-format off
#define KEY_ENUMERATION_METHODS(enumerator)                                                        \
  - (NSEnumerator *)enumerator { return pointerTable_enumerator(self, &_table, false); }           \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state                        \
                                    objects:(id[])buffer                                           \
                                      count:(NSUInteger)room {                                     \
    return pointerTable_enumerate(self, &_table, state, buffer, room);                             \
  }
// clang-format on

#endif
