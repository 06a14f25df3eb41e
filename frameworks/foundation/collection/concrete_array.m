// The arrays that programs get. They have Apple's names, and their own copies of the methods that
// programs swizzle by those names.
#include "collection/members.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <string.h>

@interface __NSArray0 : NSArray
@end

// The objects follow it, in one allocation.
@interface __NSArrayI : NSArray {
@public
  NSUInteger _count;
  id _objects[];
}
@end

// The objects lie in the middle of their storage, so that both ends can grow and shrink in O(1).
@interface __NSArrayM : NSMutableArray {
  id *_storage;
  NSUInteger _capacity;
  NSUInteger _first;
  NSUInteger _count;
  unsigned long _mutations;
}
@end

@interface __NSPlaceholderArray : NSMutableArray
@end

DECLARE_CLASS_SYMBOL(__NSArray0);
DECLARE_CLASS_SYMBOL(__NSArrayI);
DECLARE_CLASS_SYMBOL(__NSArrayM);
DECLARE_CLASS_SYMBOL(__NSPlaceholderArray);

static static_object_t empty = {&__NSArray0_class};
static static_object_t immutablePlaceholder = {&__NSPlaceholderArray_class};
static static_object_t mutablePlaceholder = {&__NSPlaceholderArray_class};

// What clang loads for @[].
OBJC_VISIBLE void *const __NSArray0__ = &empty;

id array_placeholder(Class cls) {
  if (cls == [NSArray class])
    return (id)&immutablePlaceholder;
  return cls == [NSMutableArray class] ? (id)&mutablePlaceholder : nil;
}

bool array_isConcrete(id array) {
  const void *cls = classInMemory(array);
  return cls == &__NSArrayI_class || cls == &__NSArrayM_class || cls == &__NSArray0_class;
}

static void checkIndex(id self, SEL _cmd, NSUInteger index, NSUInteger count) {
  if (index >= count)
    raiseBeyondBounds(self, _cmd, index, count);
}

@implementation __NSArray0
IMMORTAL_METHODS
ALLOCATES_AS(NSArray)

- (NSUInteger)count {
  return 0;
}

- (id)objectAtIndex:(NSUInteger)index {
  raiseBeyondBounds(self, _cmd, index, 0);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation __NSArrayI
ALLOCATES_AS(NSArray)

- (void)dealloc {
  for (NSUInteger i = 0; i < _count; i++)
    releaseMember(_objects[i]);
  [super dealloc];
}

- (NSUInteger)count {
  return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index, _count);
  return _objects[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  checkIndex(self, _cmd, index, _count);
  return _objects[index];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateInPlace(_objects, _count, NULL, state);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSArrayM
ALLOCATES_AS(NSMutableArray)

static members_t membersInPlace(__NSArrayM *array) {
  return (members_t){array->_count ? array->_storage + array->_first : NULL, array->_count};
}

static void moveObjects(id *to, const id *from, NSUInteger count) {
  if (count)
    memmove((void *)to, (const void *)from, count * sizeof(id));
}

// Makes room at `index` by moving the shorter side, and returns the gap.
static id *openGap(__NSArrayM *array, NSUInteger index, NSUInteger length) {
  NSUInteger count = array->_count;
  bool atFront = index < count - index;
  NSUInteger room = atFront ? array->_first : array->_capacity - array->_first - count;
  if (room < length || !array->_storage) {
    NSUInteger capacity = 2 * (count + length) + 2;
    NSUInteger first = atFront ? (capacity - count) / 2 : 0;
    if (capacity > array->_capacity) {
      array->_storage = (id *)reallocateArray((void *)array->_storage, capacity, sizeof(id));
      array->_capacity = capacity;
    }
    if (first != array->_first)
      moveObjects(array->_storage + first, array->_storage + array->_first, count);
    array->_first = first;
  }
  id *objects = array->_storage + array->_first;
  if (atFront) {
    moveObjects(objects - length, objects, index);
    array->_first -= length;
  } else {
    moveObjects(objects + index + length, objects + index, count - index);
  }
  array->_count += length;
  array->_mutations++;
  return array->_storage + array->_first + index;
}

static void closeGap(__NSArrayM *array, NSUInteger index, NSUInteger length) {
  id *objects = array->_storage + array->_first;
  NSUInteger after = array->_count - index - length;
  if (index < after) {
    moveObjects(objects + length, objects, index);
    array->_first += length;
  } else {
    moveObjects(objects + index, objects + index + length, after);
  }
  array->_count -= length;
  array->_mutations++;
}

static void insertObjects(__NSArrayM *array, NSUInteger index, const id *objects,
                          NSUInteger count) {
  id *gap = count ? openGap(array, index, count) : NULL;
  for (NSUInteger i = 0; i < count; i++)
    gap[i] = retainMember(objects[i]);
}

- (void)dealloc {
  for (NSUInteger i = 0; i < _count; i++)
    releaseMember(_storage[_first + i]);
  free((void *)_storage);
  [super dealloc];
}

- (NSUInteger)count {
  return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index, _count);
  return _storage[_first + index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  checkIndex(self, _cmd, index, _count);
  return _storage[_first + index];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return _count ? enumerateInPlace(_storage + _first, _count, &_mutations, state) : 0;
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:_count];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  if (index == _count && _first + _count < _capacity) { // appending, with room to spare
    _storage[_first + _count++] = retainMember(object);
    _mutations++;
    return;
  }
  if (index != _count)
    checkIndex(self, _cmd, index, _count);
  insertObjects(self, index, &object, 1);
}

// Each of these releases last, because a -dealloc may use the array.

- (void)removeObjectAtIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index, _count);
  id removed = _storage[_first + index];
  closeGap(self, index, 1);
  [removed release];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  if (!object)
    RAISE_INVALID(@"object cannot be nil");
  checkIndex(self, _cmd, index, _count);
  _mutations++;
  objc_storeStrong(&_storage[_first + index], object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  checkIndex(self, _cmd, MAX(first, second), _count);
  id *objects = _storage + _first, object = objects[first];
  objects[first] = objects[second];
  objects[second] = object;
  _mutations++;
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
  array_checkRange(self, _cmd, range, _count);
  AUTO_MEMBERS added = members_of(other, false);
  AUTO_FREE id *removed = (id *)allocateArray(range.length, sizeof(id));
  insertObjects(self, NSMaxRange(range), added.objects, added.count);
  if (range.length == 0)
    return;
  moveObjects(removed, _storage + _first + range.location, range.length);
  closeGap(self, range.location, range.length);
  for (NSUInteger i = 0; i < range.length; i++)
    releaseMember(removed[i]);
}

@end

@implementation __NSPlaceholderArray
PLACEHOLDER_METHODS

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  checkMembers(self, _cmd, objects, count);
  if (self == (id)&mutablePlaceholder) {
    id array = allocateObject([__NSArrayM class], 0);
    insertObjects(array, 0, objects, count);
    return array;
  }
  if (count == 0)
    return (id)&empty;
  __NSArrayI *array = allocateObject([__NSArrayI class], count * sizeof(id));
  array->_count = count;
  for (NSUInteger i = 0; i < count; i++)
    array->_objects[i] = retainMember(objects[i]);
  return (id)array;
}

// The library's own arrays have their objects in a row already.
- (instancetype)initWithArray:(NSArray *)array {
  const void *cls = classInMemory(array);
  if (cls != &__NSArrayI_class && cls != &__NSArrayM_class)
    return [super initWithArray:array];
  members_t members = cls == &__NSArrayM_class ? membersInPlace((__NSArrayM *)array)
                                               : (members_t){((__NSArrayI *)array)->_objects,
                                                             ((__NSArrayI *)array)->_count};
  return [self initWithObjects:members.objects count:members.count];
}

@end
