#include "collection/members.h"
#include "collection/pointer_list.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSPointerArray.h>
#include <string.h>

// ---- The list ----

// The runtime must be told of each weak slot that moves. The two runs may overlap.
static void moveSlots(pointer_list_t *list, void **to, void **from, NSUInteger count) {
  if (count && !list->rules.weak)
    return (void)memmove((void *)to, (const void *)from, count * sizeof *from);
  for (NSUInteger done = 0; done < count; done++) {
    NSUInteger i = to < from ? done : count - 1 - done;
    objc_moveWeak((id *)&to[i], (id *)&from[i]);
  }
}

void pointerList_insert(pointer_list_t *list, NSUInteger index, const void *item) {
  if (list->count == list->capacity) {
    NSUInteger capacity = 2 * list->capacity + 4;
    void **slots = (void **)allocateArray(capacity, sizeof *slots);
    moveSlots(list, slots, list->slots, list->count);
    free((void *)list->slots);
    list->slots = slots;
    list->capacity = capacity;
  }
  void *filled; // first, since acquiring the item may raise
  slot_fill(&list->rules, &filled, item);
  moveSlots(list, list->slots + index + 1, list->slots + index, list->count - index);
  moveSlots(list, list->slots + index, &filled, 1);
  list->count++;
  list->mutations++;
}

void pointerList_replace(pointer_list_t *list, NSUInteger index, const void *item) {
  list->mutations++;
  slot_replace(&list->rules, &list->slots[index], item);
}

void pointerList_remove(pointer_list_t *list, NSUInteger index) {
  void *removed;
  moveSlots(list, &removed, list->slots + index, 1);
  moveSlots(list, list->slots + index, list->slots + index + 1, --list->count - index);
  list->mutations++;
  slot_empty(&list->rules, &removed);
}

void pointerList_clear(pointer_list_t *list) {
  AUTO_FREE void **slots = list->slots;
  NSUInteger count = list->count;
  *list = (pointer_list_t){list->rules, .mutations = list->mutations + 1};
  for (NSUInteger i = 0; i < count; i++)
    slot_empty(&list->rules, &slots[i]);
}

void pointerList_copy(pointer_list_t *list, pointer_list_t *original) {
  list->rules = original->rules;
  @autoreleasepool {
    for (NSUInteger i = 0; i < original->count; i++)
      pointerList_insert(list, i, pointerList_at(original, i));
  }
}

bool pointerList_equal(pointer_list_t *list, pointer_list_t *other) {
  checkStack();
  bool equal = list->count == other->count;
  for (NSUInteger i = 0; equal && i < list->count; i++)
    equal = rules_equal(&list->rules, pointerList_at(list, i), pointerList_at(other, i));
  return equal;
}

// One item a call, so that a weak one is read just before it is used.
NSUInteger pointerList_enumerate(pointer_list_t *list, NSFastEnumerationState *state, id *buffer,
                                 NSUInteger room) {
  state->itemsPtr = buffer;
  state->mutationsPtr = &list->mutations;
  if (!room || state->state >= list->count)
    return 0;
  buffer[0] = pointerList_at(list, state->state++);
  return 1;
}

// ---- The class ----

@implementation NSPointerArray {
  pointer_list_t _list;
}

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options] autorelease];
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions {
  return [[[self alloc] initWithPointerFunctions:functions] autorelease];
}

+ (NSPointerArray *)strongObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}

+ (NSPointerArray *)weakObjectsPointerArray {
  return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}

- (instancetype)init {
  self = [super init];
  _list.rules = rules_withOptions(NSPointerFunctionsStrongMemory);
  return self;
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  AUTO_RELEASE id owner = self = [super init];
  _list.rules = rules_withOptions(options);
  return [owner retain];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions {
  AUTO_RELEASE id owner = self = [super init];
  _list.rules = rules_ofFunctions(functions);
  return [owner retain];
}

- (void)dealloc {
  pointerList_clear(&_list);
  [super dealloc];
}

- (NSPointerFunctions *)pointerFunctions {
  return rules_asFunctions(&_list.rules);
}

- (id)copyWithZone:(NSZone *)zone {
  NSPointerArray *copy = [NSPointerArray new];
  pointerList_copy(&copy->_list, &_list);
  return copy;
}

- (NSUInteger)hash {
  return _list.count;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSPointerArray class]] &&
         pointerList_equal(&_list, &((NSPointerArray *)object)->_list);
}

- (NSUInteger)count {
  return _list.count;
}

- (void)setCount:(NSUInteger)count {
  while (_list.count > count)
    pointerList_remove(&_list, _list.count - 1);
  while (_list.count < count)
    pointerList_insert(&_list, _list.count, NULL);
}

- (void *)pointerAtIndex:(NSUInteger)index {
  if (index >= _list.count)
    RAISE_RANGE(@"attempt to access pointer at index %lu beyond bounds %lu", index, _list.count);
  return pointerList_at(&_list, index);
}

- (NSArray *)allObjects {
  NSMutableArray *objects = [NSMutableArray array];
  for (id object in self)
    if (object)
      [objects addObject:object];
  return objects;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return pointerList_enumerate(&_list, state, buffer, room);
}

- (void)addPointer:(void *)pointer {
  pointerList_insert(&_list, _list.count, pointer);
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
  if (index > _list.count)
    RAISE_INVALID(@"attempt to insert pointer at index %lu beyond bounds %lu", index, _list.count);
  pointerList_insert(&_list, index, pointer);
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
  if (index >= _list.count)
    RAISE_INVALID(@"attempt to replace pointer at index %lu beyond bounds %lu", index, _list.count);
  pointerList_replace(&_list, index, pointer);
}

- (void)removePointerAtIndex:(NSUInteger)index {
  if (index >= _list.count)
    RAISE_INVALID(@"attempt to remove pointer at index %lu beyond bounds %lu", index, _list.count);
  pointerList_remove(&_list, index);
}

- (void)compact {
  NSUInteger kept = 0;
  for (NSUInteger i = 0; i < _list.count; i++) {
    void **slot = &_list.slots[i];
    if (_list.rules.weak ? slot_isGone(&_list.rules, slot) : !*slot)
      slot_empty(&_list.rules, slot);
    else if (kept++ != i)
      moveSlots(&_list, &_list.slots[kept - 1], slot, 1);
  }
  _list.count = kept;
  _list.mutations++;
}

@end
