// What arrays, dictionaries and sets do alike with their members.
#ifndef ORCHARD_FOUNDATION_MEMBERS_H
#define ORCHARD_FOUNDATION_MEMBERS_H

#include "collection/hashed.h"
#include "value/number.h"
#include <Foundation/NSArray.h>

// A plain list of objects, which it does not retain.
typedef struct members_t {
  id *objects;
  NSUInteger count;
} members_t;

void members_destroy(members_t *members);
#define AUTO_MEMBERS __attribute__((cleanup(members_destroy))) members_t

// Of an array or a set, or the keys of a dictionary. With `copies`, each is an autoreleased copy.
members_t members_of(id collection, bool copies);
// Of the arguments up to a nil.
members_t members_ofList(id first, va_list rest);

// A stable sort, in place.
void members_sort(members_t members, NSComparator NS_NOESCAPE compare);

// Declares `list`, which holds the arguments of a variadic method, from `first` on.
#define WITH_ARGUMENTS(list, first)                                                                \
  va_list list##Rest;                                                                              \
  va_start(list##Rest, first);                                                                     \
  AUTO_MEMBERS list = members_ofList(first, list##Rest);                                           \
  va_end(list##Rest)

// Raises NSInvalidArgumentException, in the name of a method, if one of the objects is nil.
void checkMembers(id self, SEL _cmd, const id *objects, NSUInteger count);

// Sends -hash, but for a tagged number, whose hash is known.
static inline NSUInteger memberHash(id member) {
  return number_isTagged(member) ? number_taggedHash(member) : [member hash];
}

// For a factory that makes an empty collection. Whether `cls` has its own initializer that takes
// members, or one that takes a capacity, which the former leads to. If not, -init is used.
bool hasInitializer(Class cls, Class abstract, Class mutableAbstract, SEL takingMembers);

// An enumerator that asks a block for each object, and one over any collection's for-in loop.
NSEnumerator *enumerator_withBlock(id (^next)(void));
NSEnumerator *enumerator_over(id<NSFastEnumeration> collection);

// Answers to -countByEnumeratingWithState:objects:count:. The first asks `make` for an enumerator
// once, and cannot see mutations itself.
NSUInteger enumerateWith(NSEnumerator * (^make)(void), NSFastEnumerationState *state, id *buffer,
                         NSUInteger room);
// For a subclass with -objectAtIndex:, whose count is the only sign of a mutation.
NSUInteger enumerateByIndex(id list, NSFastEnumerationState *state, id *buffer, NSUInteger room);
NSUInteger enumerateHashed(hashed_t *table, NSFastEnumerationState *state, id *buffer,
                           NSUInteger room);
// Calls `block` with each key and value. It may change the table: what it removes or adds is not
// visited.
void enumerateEntries(hashed_t *table, void(NS_NOESCAPE ^ block)(id key, id value, BOOL *stop));
NSUInteger enumerateInPlace(id *objects, NSUInteger count, unsigned long *mutations,
                            NSFastEnumerationState *state);

// The primitive methods of a class that keeps its members in an ivar `_table`. A set's entries have
// no values.
// clang-format off
#define TABLE_METHODS(lookUp, enumerator)                                                          \
  - (void)dealloc {                                                                                \
    hashed_clear(&_table);                                                                         \
    [super dealloc];                                                                               \
  }                                                                                                \
  - (NSUInteger)count { return _table.count; }                                                     \
  - (id)lookUp:(id)key {                                                                           \
    hashed_entry_t *entry = key ? hashed_find(&_table, key, memberHash(key)) : NULL;               \
    return entry ? entry->value ?: entry->key : nil;                                               \
  }                                                                                                \
  - (NSEnumerator *)enumerator { return enumerator_over(self); }                                   \
  - (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state                        \
                                    objects:(id[])buffer                                           \
                                      count:(NSUInteger)room {                                     \
    return enumerateHashed(&_table, state, buffer, room);                                          \
  }

// The methods of a placeholder, which lead to its -initWithObjects:count:.
#define PLACEHOLDER_METHODS                                                                        \
  IMMORTAL_METHODS                                                                                 \
  - (instancetype)init { return [self initWithObjects:NULL count:0]; }                             \
  - (instancetype)initWithCapacity:(NSUInteger)capacity { return [self init]; }
// clang-format on

// What +alloc gives for the immutable and the mutable class of each cluster, or else nil.
id array_placeholder(Class cls);
id dictionary_placeholder(Class cls);
id set_placeholder(Class cls);
id orderedSet_placeholder(Class cls);

// These raise NSRangeException in the name of a method.
void raiseBeyondBounds(id self, SEL _cmd, NSUInteger index, NSUInteger count) OBJC_NORETURN;
void array_checkRange(id self, SEL _cmd, NSRange range, NSUInteger count);
void array_checkIndexes(id self, SEL _cmd, NSIndexSet *indexes, NSUInteger count);
// Raises NSInvalidArgumentException unless there is one index for each object.
void array_checkPairing(id self, SEL _cmd, NSArray *objects, NSIndexSet *indexes);

// Whether it is one of the library's own arrays, and not of a program's subclass.
bool array_isConcrete(id array);
void array_removeWhere(NSMutableArray *array, NSRange range,
                       bool (^test)(id object, NSUInteger index));

#endif
