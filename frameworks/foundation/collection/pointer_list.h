// The list behind pointer arrays and Core Foundation's arrays: any pointers, null included, kept by
// rules that it is given. Callers check the indexes.
#ifndef ORCHARD_FOUNDATION_POINTER_LIST_H
#define ORCHARD_FOUNDATION_POINTER_LIST_H

#include "collection/pointer_rules.h"
#include <Foundation/NSEnumerator.h>

typedef struct pointer_list_t {
  pointer_rules_t rules;
  void **slots;
  NSUInteger count, capacity;
  unsigned long mutations;
} pointer_list_t;

static inline void *pointerList_at(pointer_list_t *list, NSUInteger index) {
  return slot_read(&list->rules, &list->slots[index]);
}

void pointerList_insert(pointer_list_t *list, NSUInteger index, const void *item);
void pointerList_replace(pointer_list_t *list, NSUInteger index, const void *item);
void pointerList_remove(pointer_list_t *list, NSUInteger index);
void pointerList_clear(pointer_list_t *list);
// Gives an empty list the rules and the items of another.
void pointerList_copy(pointer_list_t *list, pointer_list_t *original);
bool pointerList_equal(pointer_list_t *list, pointer_list_t *other);
NSUInteger pointerList_enumerate(pointer_list_t *list, NSFastEnumerationState *state, id *buffer,
                                 NSUInteger room);

#endif
