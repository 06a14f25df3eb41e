#include "collection/members.h"
#include "collection/pointer_rules.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <string.h>

enum { MEMORY_MASK = 0xff, PERSONALITY_MASK = 0xff00 };

// ---- The functions that the options stand for ----

static void *acquireObject(const void *item, __unused item_size_t size, BOOL copy) {
  return copy ? [(id)item copyWithZone:NULL] : [(id)item retain];
}
static void relinquishObject(const void *item, __unused item_size_t size) {
  releaseMember((id)item);
}
static NSUInteger hashObject(const void *item, __unused item_size_t size) {
  return memberHash((id)item);
}
static BOOL equalObjects(const void *left, const void *right, __unused item_size_t size) {
  return objectsEqual((id)left, (id)right);
}
static NSString *describeObject(const void *item) { return [(id)item description]; }

static NSUInteger sizeOf(const void *item, item_size_t size) {
  if (!size)
    raiseFormat(NSInvalidArgumentException,
                @"NSPointerFunctions needs a sizeFunction to copy, hash or compare a struct");
  return size(item);
}

static void *acquireBytes(const void *item, item_size_t size, BOOL copy) {
  if (!copy)
    return (void *)item;
  NSUInteger length = sizeOf(item, size);
  return memcpy(allocateArray(length, 1), item, length);
}
static void relinquishBytes(const void *item, __unused item_size_t size) { free((void *)item); }
static NSUInteger hashBytes(const void *item, item_size_t size) {
  return hash_bytes(item, sizeOf(item, size));
}
static BOOL equalBytes(const void *left, const void *right, item_size_t size) {
  return sizeOf(left, size) == sizeOf(right, size) && memcmp(left, right, sizeOf(left, size)) == 0;
}

static NSUInteger sizeOfCString(const void *item) { return strlen(item) + 1; }
static NSString *describeCString(const void *item) {
  return [NSString stringWithFormat:@"%s", (const char *)item];
}
static NSString *describeInteger(const void *item) {
  return [NSString stringWithFormat:@"%ld", (long)item];
}

static NSUInteger hashAddress(const void *item, __unused item_size_t size) {
  return (NSUInteger)item;
}
static BOOL equalAddresses(const void *left, const void *right, __unused item_size_t size) {
  return left == right;
}

OBJC_NORETURN static void raiseUnsupported(NSPointerFunctionsOptions options) {
  raiseFormat(NSInvalidArgumentException,
              @"The pointer function options %#lx are unknown, or do not go together", options);
}

pointer_rules_t rules_withOptions(NSPointerFunctionsOptions options) {
  pointer_rules_t rules = {
      .copies = options & NSPointerFunctionsCopyIn, .hash = hashAddress, .isEqual = equalAddresses};
  bool objects = false;
  switch (options & PERSONALITY_MASK) {
  case NSPointerFunctionsObjectPersonality:
    rules.hash = hashObject;
    rules.isEqual = equalObjects;
    __attribute__((fallthrough));
  case NSPointerFunctionsObjectPointerPersonality:
    rules.describe = describeObject;
    objects = true;
    break;
  case NSPointerFunctionsCStringPersonality:
    rules.size = sizeOfCString;
    rules.describe = describeCString;
    __attribute__((fallthrough));
  case NSPointerFunctionsStructPersonality:
    rules.hash = hashBytes;
    rules.isEqual = equalBytes;
    break;
  case NSPointerFunctionsIntegerPersonality:
    rules.describe = describeInteger;
    break;
  case NSPointerFunctionsOpaquePersonality:
    break;
  default:
    raiseUnsupported(options);
  }

  switch (options & MEMORY_MASK) {
  case NSPointerFunctionsStrongMemory: // which holds only objects
    if (objects) {
      rules.acquire = acquireObject;
      rules.relinquish = relinquishObject;
    } else if (rules.copies) {
      rules.acquire = acquireBytes;
      rules.relinquish = relinquishBytes;
    }
    break;
  case NSPointerFunctionsMallocMemory:
    if (objects)
      raiseUnsupported(options);
    rules.acquire = acquireBytes;
    rules.relinquish = relinquishBytes;
    break;
  case NSPointerFunctionsWeakMemory:
    rules.weak = true;
    break;
  case NSPointerFunctionsZeroingWeakMemory:
  case NSPointerFunctionsOpaqueMemory:
    break;
  default:
    raiseUnsupported(options);
  }
  return rules;
}

bool rules_holdObjects(NSPointerFunctionsOptions options) {
  NSPointerFunctionsOptions memory =
      options & ~(NSPointerFunctionsCopyIn | NSPointerFunctionsObjectPointerPersonality);
  return memory == NSPointerFunctionsStrongMemory || memory == NSPointerFunctionsWeakMemory;
}

NSPointerFunctionsOptions rules_objectOptionsOf(NSPointerFunctions *functions) {
  pointer_rules_t rules = rules_ofFunctions(functions);
  NSPointerFunctionsOptions options =
      (rules.weak ? NSPointerFunctionsWeakMemory : 0) |
      (rules.copies ? NSPointerFunctionsCopyIn : 0) |
      (rules.hash == hashAddress ? NSPointerFunctionsObjectPointerPersonality : 0);
  pointer_rules_t standard = rules_withOptions(options);
  bool isStandard = rules.acquire == standard.acquire && rules.relinquish == standard.relinquish &&
                    rules.hash == standard.hash && rules.isEqual == standard.isEqual &&
                    rules.describe == standard.describe;
  return isStandard ? options : NSNotFound;
}

// ---- Applying the rules ----

// A table's callbacks declare their first parameter with its class, and are called here with an id.
#pragma clang attribute push(__attribute__((no_sanitize("function"))), apply_to = function)

NSUInteger rules_hash(const pointer_rules_t *rules, const void *item) {
  if (rules->table.hash)
    return rules->table.hash(rules->table.owner, item);
  if (rules->cf.hash)
    return rules->cf.hash(item);
  return rules->hash && item ? rules->hash(item, rules->size) : (NSUInteger)item;
}

bool rules_equal(const pointer_rules_t *rules, const void *left, const void *right) {
  if (left == right)
    return true;
  if (rules->table.isEqual)
    return rules->table.isEqual(rules->table.owner, left, right);
  if (rules->cf.equal)
    return rules->cf.equal(left, right);
  return rules->isEqual && left && right && rules->isEqual(left, right, rules->size);
}

NSString *rules_describe(const pointer_rules_t *rules, const void *item) {
  checkStack();
  if (rules->table.describe)
    return rules->table.describe(rules->table.owner, item);
  if (rules->cf.copyDescription)
    return [(NSString *)rules->cf.copyDescription(item) autorelease];
  return (rules->describe ? rules->describe(item) : nil) ?: [NSString stringWithFormat:@"%p", item];
}

void slot_fill(const pointer_rules_t *rules, void **slot, const void *item) {
  if (rules->table.retain)
    rules->table.retain(rules->table.owner, item);
  if (rules->weak)
    objc_initWeakOrNil((id *)slot, (id)item);
  else if (rules->cf.retain)
    *slot = (void *)rules->cf.retain(NULL, item);
  else
    *slot =
        rules->acquire && item ? rules->acquire(item, rules->size, rules->copies) : (void *)item;
}

void slot_empty(const pointer_rules_t *rules, void **slot) {
  if (rules->weak)
    objc_destroyWeak((id *)slot);
  else if (rules->table.release)
    rules->table.release(rules->table.owner, *slot);
  else if (rules->cf.release)
    rules->cf.release(NULL, *slot);
  else if (rules->relinquish && *slot)
    rules->relinquish(*slot, rules->size);
}

void slot_replace(const pointer_rules_t *rules, void **slot, const void *item) {
  if (rules->weak)
    return (void)objc_storeWeakOrNil((id *)slot, (id)item);
  void *old = *slot;
  bool adopts = (rules->acquire == acquireBytes && !rules->copies) ||
                (rules->table.release && !rules->table.retain);
  if (old == item && adopts)
    return; // the collection owns these bytes once, however often it is given them
  slot_fill(rules, slot, item);
  slot_empty(rules, &old);
}

void *slot_read(const pointer_rules_t *rules, void **slot) {
  return rules->weak ? objc_loadWeak((id *)slot) : *slot;
}

bool slot_isGone(const pointer_rules_t *rules, void **slot) {
  if (!rules->weak)
    return false;
  AUTO_RELEASE id object = objc_loadWeakRetained((id *)slot);
  return !object;
}

bool slot_equals(const pointer_rules_t *rules, void **slot, const void *item) {
  if (!rules->weak)
    return rules_equal(rules, *slot, item);
  AUTO_RELEASE id object = objc_loadWeakRetained((id *)slot);
  return object && rules_equal(rules, object, item);
}

#pragma clang attribute pop

// ---- The class ----

@implementation NSPointerFunctions {
  bool _weak, _copies;
}

static void setRules(NSPointerFunctions *functions, pointer_rules_t rules) {
  functions->_weak = rules.weak;
  functions->_copies = rules.copies;
  functions->_sizeFunction = rules.size;
  functions->_acquireFunction = rules.acquire;
  functions->_relinquishFunction = rules.relinquish;
  functions->_hashFunction = rules.hash;
  functions->_isEqualFunction = rules.isEqual;
  functions->_descriptionFunction = rules.describe;
}

pointer_rules_t rules_ofFunctions(NSPointerFunctions *functions) {
  if (!functions)
    raiseFormat(NSInvalidArgumentException, @"The pointer functions of a collection cannot be nil");
  return (pointer_rules_t){.weak = functions->_weak,
                           .copies = functions->_copies,
                           .size = functions.sizeFunction,
                           .acquire = functions.acquireFunction,
                           .relinquish = functions.relinquishFunction,
                           .hash = functions.hashFunction,
                           .isEqual = functions.isEqualFunction,
                           .describe = functions.descriptionFunction};
}

NSPointerFunctions *rules_asFunctions(const pointer_rules_t *rules) {
  NSPointerFunctions *functions = [[NSPointerFunctions new] autorelease];
  setRules(functions, *rules);
  return functions;
}

+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options {
  return [[[self alloc] initWithOptions:options] autorelease];
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  AUTO_RELEASE id owner = self = [super init];
  setRules(self, rules_withOptions(options));
  return [owner retain];
}

- (id)copyWithZone:(NSZone *)zone {
  pointer_rules_t rules = rules_ofFunctions(self);
  return [rules_asFunctions(&rules) retain];
}

@end
