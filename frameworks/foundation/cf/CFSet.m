// The functions make an __NSCFSet, whose members are kept by its callbacks. Its primitive methods
// take any pointer, so the functions can send messages to it and to any other NSSet.
#include "cf/bridge.h"
#include "collection/pointer_table.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <CoreFoundation/CFSet.h>
#include <Foundation/NSSet.h>

const CFSetCallBacks kCFTypeSetCallBacks = {OBJECT_CALLBACKS, CFHash};
const CFSetCallBacks kCFCopyStringSetCallBacks = {STRING_COPY_CALLBACKS};

@interface __NSCFSet : NSMutableSet {
@public
  pointer_table_t _table;
  bool _mutable;
}
@end

static id copyOf(__NSCFSet *original, bool mutable) NS_RETURNS_RETAINED {
  __NSCFSet *copy = allocateObject([__NSCFSet class], 0);
  pointerTable_copy(&copy->_table, &original->_table);
  copy->_mutable = mutable;
  return copy;
}

@implementation __NSCFSet
ALLOCATES_AS(NSMutableSet)

- (void)dealloc {
  pointerTable_clear(&_table);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return _mutable ? copyOf(self, false) : [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copyOf(self, true);
}

- (Class)classForCoder {
  return _mutable ? [NSMutableSet class] : [NSSet class];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  if (holdsObjects(&_table.keyRules))
    return [super descriptionWithLocale:locale indent:level];
  NSMutableSet *texts = [NSMutableSet set];
  for (id item in self)
    [texts addObject:rules_describe(&_table.keyRules, item)];
  return [texts descriptionWithLocale:locale indent:level];
}

- (NSUInteger)count {
  return _table.entryCount;
}

- (id)member:(id)object {
  void *member;
  return pointerTable_get(&_table, object, &member, NULL) ? member : nil;
}

- (BOOL)containsObject:(id)object {
  return pointerTable_get(&_table, object, NULL, NULL);
}

KEY_ENUMERATION_METHODS(objectEnumerator)

// The block may change the set, so this walks a copy.
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  REQUIRE(block);
  AUTO_RELEASE NSSet *snapshot = [self copy];
  BOOL stop = NO;
  for (id item in snapshot) {
    if ([self containsObject:item])
      block(item, &stop);
    if (stop)
      break;
  }
}

- (void)addObject:(id)object {
  REQUIRE_MUTABLE();
  pointerTable_set(&_table, object, NULL);
}

- (void)removeObject:(id)object {
  REQUIRE_MUTABLE();
  pointerTable_remove(&_table, object);
}

- (void)removeAllObjects {
  REQUIRE_MUTABLE();
  pointerTable_clear(&_table);
}

@end

static id setCreate(const void **values, CFIndex count, const CFSetCallBacks *callBacks,
                    bool mutable) NS_RETURNS_RETAINED {
  __NSCFSet *set = allocateObject([__NSCFSet class], 0);
  set->_table.keyRules = RULES_OF(callBacks, callBacks->hash);
  set->_mutable = mutable;
  for (CFIndex i = 0; i < count; i++)
    pointerTable_set(&set->_table, values[i], NULL);
  return set;
}

// ---- Making and reading ----

CFTypeID CFSetGetTypeID(void) { return TYPE_SET; }

CFSetRef CFSetCreate(__unused CFAllocatorRef allocator, const void **values, CFIndex numValues,
                     const CFSetCallBacks *callBacks) {
  return (CFSetRef)setCreate(values, numValues, callBacks, false);
}

CFMutableSetRef CFSetCreateMutable(__unused CFAllocatorRef allocator, __unused CFIndex capacity,
                                   const CFSetCallBacks *callBacks) {
  return (CFMutableSetRef)setCreate(NULL, 0, callBacks, true);
}

CFSetRef CFSetCreateCopy(__unused CFAllocatorRef allocator, CFSetRef theSet) {
  return (CFSetRef)[(id)theSet copy];
}

CFMutableSetRef CFSetCreateMutableCopy(__unused CFAllocatorRef allocator, __unused CFIndex capacity,
                                       CFSetRef theSet) {
  return (CFMutableSetRef)[(id)theSet mutableCopy];
}

CFIndex CFSetGetCount(CFSetRef theSet) { return [(NSSet *)theSet count]; }

Boolean CFSetContainsValue(CFSetRef theSet, const void *value) {
  return [(NSSet *)theSet containsObject:(id)value];
}

CFIndex CFSetGetCountOfValue(CFSetRef theSet, const void *value) {
  return CFSetContainsValue(theSet, value);
}

const void *CFSetGetValue(CFSetRef theSet, const void *value) {
  return [(NSSet *)theSet member:(id)value];
}

Boolean CFSetGetValueIfPresent(CFSetRef theSet, const void *candidate, const void **value) {
  bool present = CFSetContainsValue(theSet, candidate);
  if (present && value)
    *value = CFSetGetValue(theSet, candidate);
  return present;
}

void CFSetGetValues(CFSetRef theSet, const void **values) {
  for (id item in (NSSet *)theSet)
    *values++ = item;
}

void CFSetApplyFunction(CFSetRef theSet, CFSetApplierFunction applier, void *context) {
  for (id item in (NSSet *)theSet)
    applier(item, context);
}

// ---- Changing ----

void CFSetAddValue(CFMutableSetRef theSet, const void *value) {
  [(NSMutableSet *)theSet addObject:(id)value];
}

void CFSetSetValue(CFMutableSetRef theSet, const void *value) {
  if (CFSetGetValue(theSet, value) != value)
    CFSetRemoveValue(theSet, value);
  CFSetAddValue(theSet, value);
}

void CFSetReplaceValue(CFMutableSetRef theSet, const void *value) {
  if (CFSetContainsValue(theSet, value))
    CFSetSetValue(theSet, value);
}

void CFSetRemoveValue(CFMutableSetRef theSet, const void *value) {
  [(NSMutableSet *)theSet removeObject:(id)value];
}

void CFSetRemoveAllValues(CFMutableSetRef theSet) { [(NSMutableSet *)theSet removeAllObjects]; }
