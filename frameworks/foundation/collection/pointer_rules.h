// How a collection keeps, compares and describes items that need not be objects. NSPointerFunctions
// and Core Foundation's callbacks both come down to these rules.
//
// An item lives in a slot. A weak slot is known to the runtime by its address, so it must not move.
#ifndef ORCHARD_FOUNDATION_POINTER_RULES_H
#define ORCHARD_FOUNDATION_POINTER_RULES_H

#include <Foundation/NSPointerFunctions.h>

typedef NSUInteger (*item_size_t)(const void *item);

typedef struct table_callbacks_t {
  id owner; // the map table or hash table, which is the first argument of each
  NSUInteger (*hash)(id owner, const void *item);
  BOOL (*isEqual)(id owner, const void *left, const void *right);
  void (*retain)(id owner, const void *item);
  void (*release)(id owner, void *item);
  NSString *(*describe)(id owner, const void *item);
} table_callbacks_t;

// A function that is missing means: do nothing, or go by the address.
typedef struct pointer_rules_t {
  bool weak, copies;
  item_size_t size;
  void *(*acquire)(const void *item, item_size_t size, BOOL copy);
  void (*relinquish)(const void *item, item_size_t size);
  NSUInteger (*hash)(const void *item, item_size_t size);
  BOOL (*isEqual)(const void *left, const void *right, item_size_t size);
  NSString *(*describe)(const void *item);
  struct { // the same, with Core Foundation's signatures
    const void *(*retain)(CFAllocatorRef allocator, const void *item);
    void (*release)(CFAllocatorRef allocator, const void *item);
    CFStringRef (*copyDescription)(const void *item);
    Boolean (*equal)(const void *left, const void *right);
    CFHashCode (*hash)(const void *item);
  } cf;
  table_callbacks_t table; // and with those of NSCreateMapTable and NSCreateHashTable
} pointer_rules_t;

// Raises NSInvalidArgumentException for options that do not go together.
pointer_rules_t rules_withOptions(NSPointerFunctionsOptions options);
pointer_rules_t rules_ofFunctions(NSPointerFunctions *functions);
NSPointerFunctions *rules_asFunctions(const pointer_rules_t *rules);

// Whether the options are for objects, held strongly or weakly.
bool rules_holdObjects(NSPointerFunctionsOptions options);
// Those of such options that give the functions, or NSNotFound if none do.
NSPointerFunctionsOptions rules_objectOptionsOf(NSPointerFunctions *functions);

NSUInteger rules_hash(const pointer_rules_t *rules, const void *item);
bool rules_equal(const pointer_rules_t *rules, const void *left, const void *right);
NSString *rules_describe(const pointer_rules_t *rules, const void *item);

// Puts an item in a slot that holds none, and lets go of the one in a slot.
void slot_fill(const pointer_rules_t *rules, void **slot, const void *item);
void slot_empty(const pointer_rules_t *rules, void **slot);
// Lets go of the old item last, since its -dealloc may use the collection.
void slot_replace(const pointer_rules_t *rules, void **slot, const void *item);
// A weak item is autoreleased.
void *slot_read(const pointer_rules_t *rules, void **slot);
// These two keep no weak item alive. An item is gone once it has begun to be deallocated.
bool slot_isGone(const pointer_rules_t *rules, void **slot);
bool slot_equals(const pointer_rules_t *rules, void **slot, const void *item);

#endif
