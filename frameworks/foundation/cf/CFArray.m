// An array with the standard callbacks is an ordinary NSArray. Any other is an __NSCFArray, whose
// primitive methods take any pointer, so the functions here can send messages to both.
#include "cf/bridge.h"
#include "collection/members.h"
#include "collection/pointer_list.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <CoreFoundation/CFArray.h>
#include <string.h>

const CFArrayCallBacks kCFTypeArrayCallBacks = {OBJECT_CALLBACKS};

@interface __NSCFArray : NSMutableArray {
@public
  pointer_list_t _list;
  bool _mutable;
}
@end

static __NSCFArray *asCustom(const void *array) {
  return [(id)array isMemberOfClass:[__NSCFArray class]] ? (id)array : nil;
}

static id copyOf(__NSCFArray *original, bool mutable) NS_RETURNS_RETAINED {
  __NSCFArray *copy = allocateObject([__NSCFArray class], 0);
  pointerList_copy(&copy->_list, &original->_list);
  copy->_mutable = mutable;
  return copy;
}

@implementation __NSCFArray
ALLOCATES_AS(NSMutableArray)

- (void)dealloc {
  pointerList_clear(&_list);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return copyOf(self, false);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copyOf(self, true);
}

- (Class)classForCoder {
  return _mutable ? [NSMutableArray class] : [NSArray class];
}

- (BOOL)isEqualToArray:(NSArray *)other {
  return asCustom(other) ? pointerList_equal(&_list, &asCustom(other)->_list)
                         : [super isEqualToArray:other];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  if (holdsObjects(&_list.rules))
    return [super descriptionWithLocale:locale indent:level];
  NSMutableArray *texts = [NSMutableArray array];
  for (id item in self)
    [texts addObject:rules_describe(&_list.rules, item)];
  return [texts descriptionWithLocale:locale indent:level];
}

- (NSUInteger)count {
  return _list.count;
}

- (id)objectAtIndex:(NSUInteger)index {
  if (index >= _list.count)
    raiseBeyondBounds(self, _cmd, index, _list.count);
  return pointerList_at(&_list, index);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return pointerList_enumerate(&_list, state, buffer, room);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  REQUIRE_MUTABLE();
  if (index > _list.count)
    raiseBeyondBounds(self, _cmd, index, _list.count);
  pointerList_insert(&_list, index, object);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  REQUIRE_MUTABLE();
  array_checkRange(self, _cmd, NSMakeRange(index, 1), _list.count);
  pointerList_remove(&_list, index);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  REQUIRE_MUTABLE();
  array_checkRange(self, _cmd, NSMakeRange(index, 1), _list.count);
  pointerList_replace(&_list, index, object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  REQUIRE_MUTABLE();
  array_checkRange(self, _cmd, NSMakeRange(MAX(first, second), 1), _list.count);
  void *item = _list.slots[first];
  _list.slots[first] = _list.slots[second];
  _list.slots[second] = item;
  _list.mutations++;
}

@end

static id arrayCreate(const void **values, CFIndex count, const CFArrayCallBacks *callBacks,
                      bool mutable) NS_RETURNS_RETAINED {
  if (callBacks && memcmp(callBacks, &kCFTypeArrayCallBacks, sizeof *callBacks) == 0)
    return [(mutable ? [NSMutableArray alloc] : [NSArray alloc]) initWithObjects:(const id *)values
                                                                           count:count];
  __NSCFArray *array = allocateObject([__NSCFArray class], 0);
  array->_list.rules = RULES_OF(callBacks, NULL);
  array->_mutable = mutable;
  for (CFIndex i = 0; i < count; i++)
    pointerList_insert(&array->_list, i, values[i]);
  return array;
}

static bool matches(CFArrayRef array, CFIndex index, const void *value) {
  const void *item = CFArrayGetValueAtIndex(array, index);
  return asCustom(array) ? rules_equal(&asCustom(array)->_list.rules, value, item)
                         : CFEqual(value, item);
}

// ---- Making and reading ----

CFTypeID CFArrayGetTypeID(void) { return TYPE_ARRAY; }

CFArrayRef CFArrayCreate(__unused CFAllocatorRef allocator, const void **values, CFIndex numValues,
                         const CFArrayCallBacks *callBacks) {
  return (CFArrayRef)arrayCreate(values, numValues, callBacks, false);
}

CFMutableArrayRef CFArrayCreateMutable(__unused CFAllocatorRef allocator, __unused CFIndex capacity,
                                       const CFArrayCallBacks *callBacks) {
  return (CFMutableArrayRef)arrayCreate(NULL, 0, callBacks, true);
}

CFArrayRef CFArrayCreateCopy(__unused CFAllocatorRef allocator, CFArrayRef theArray) {
  return (CFArrayRef)[(id)theArray copy];
}

CFMutableArrayRef CFArrayCreateMutableCopy(__unused CFAllocatorRef allocator,
                                           __unused CFIndex capacity, CFArrayRef theArray) {
  return (CFMutableArrayRef)[(id)theArray mutableCopy];
}

CFIndex CFArrayGetCount(CFArrayRef theArray) { return [(NSArray *)theArray count]; }

const void *CFArrayGetValueAtIndex(CFArrayRef theArray, CFIndex idx) {
  return [(NSArray *)theArray objectAtIndex:idx];
}

void CFArrayGetValues(CFArrayRef theArray, CFRange range, const void **values) {
  [(NSArray *)theArray getObjects:(id *)values range:range_fromCF(range)];
}

void CFArrayApplyFunction(CFArrayRef theArray, CFRange range, CFArrayApplierFunction applier,
                          void *context) {
  for (CFIndex i = 0; i < range.length; i++)
    applier(CFArrayGetValueAtIndex(theArray, range.location + i), context);
}

CFIndex CFArrayGetCountOfValue(CFArrayRef theArray, CFRange range, const void *value) {
  CFIndex count = 0;
  for (CFIndex i = 0; i < range.length; i++)
    count += matches(theArray, range.location + i, value);
  return count;
}

Boolean CFArrayContainsValue(CFArrayRef theArray, CFRange range, const void *value) {
  return CFArrayGetFirstIndexOfValue(theArray, range, value) != kCFNotFound;
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef theArray, CFRange range, const void *value) {
  for (CFIndex i = range.location; i < range.location + range.length; i++)
    if (matches(theArray, i, value))
      return i;
  return kCFNotFound;
}

CFIndex CFArrayGetLastIndexOfValue(CFArrayRef theArray, CFRange range, const void *value) {
  for (CFIndex i = range.location + range.length - 1; i >= range.location; i--)
    if (matches(theArray, i, value))
      return i;
  return kCFNotFound;
}

CFIndex CFArrayBSearchValues(CFArrayRef theArray, CFRange range, const void *value,
                             CFComparatorFunction comparator, void *context) {
  CFIndex low = range.location;
  for (CFIndex high = low + range.length; low < high;) {
    CFIndex middle = low + (high - low) / 2;
    if (comparator(CFArrayGetValueAtIndex(theArray, middle), value, context) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// ---- Changing ----

void CFArrayAppendValue(CFMutableArrayRef theArray, const void *value) {
  [(NSMutableArray *)theArray addObject:(id)value];
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef theArray, CFIndex idx, const void *value) {
  [(NSMutableArray *)theArray insertObject:(id)value atIndex:idx];
}

void CFArraySetValueAtIndex(CFMutableArrayRef theArray, CFIndex idx, const void *value) {
  if (idx == CFArrayGetCount(theArray))
    CFArrayAppendValue(theArray, value);
  else
    [(NSMutableArray *)theArray replaceObjectAtIndex:idx withObject:(id)value];
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef theArray, CFIndex idx) {
  [(NSMutableArray *)theArray removeObjectAtIndex:idx];
}

void CFArrayRemoveAllValues(CFMutableArrayRef theArray) {
  [(NSMutableArray *)theArray removeAllObjects];
}

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef theArray, CFIndex idx1, CFIndex idx2) {
  [(NSMutableArray *)theArray exchangeObjectAtIndex:idx1 withObjectAtIndex:idx2];
}

// The new values go in first, because the array may be their only owner.
void CFArrayReplaceValues(CFMutableArrayRef theArray, CFRange range, const void **newValues,
                          CFIndex newCount) {
  array_checkRange((id)theArray, @selector(replaceObjectsInRange:withObjectsFromArray:),
                   range_fromCF(range), CFArrayGetCount(theArray));
  for (CFIndex i = 0; i < newCount; i++)
    CFArrayInsertValueAtIndex(theArray, range.location + range.length + i, newValues[i]);
  [(NSMutableArray *)theArray removeObjectsInRange:range_fromCF(range)];
}

void CFArrayAppendArray(CFMutableArrayRef theArray, CFArrayRef otherArray, CFRange otherRange) {
  for (CFIndex i = 0; i < otherRange.length; i++)
    CFArrayAppendValue(theArray, CFArrayGetValueAtIndex(otherArray, otherRange.location + i));
}

void CFArraySortValues(CFMutableArrayRef theArray, CFRange range, CFComparatorFunction comparator,
                       void *context) {
  AUTO_FREE id *items = (id *)allocateArray(range.length, sizeof(id));
  CFArrayGetValues(theArray, range, (const void **)items);
  members_sort((members_t){items, range.length}, ^(id left, id right) {
    return (NSComparisonResult)comparator(left, right, context);
  });
  CFArrayReplaceValues(theArray, range, (const void **)items, range.length);
}
