// What the functions of Core Foundation share in going to and from Foundation's objects.
#ifndef ORCHARD_FOUNDATION_BRIDGE_H
#define ORCHARD_FOUNDATION_BRIDGE_H

#include "collection/pointer_rules.h"
#include <Foundation/NSRange.h>

// The numbers that a Mac gives its types.
enum : CFTypeID {
  TYPE_OTHER = 1,
  TYPE_ALLOCATOR = 2,
  TYPE_STRING = 7,
  TYPE_NULL = 16,
  TYPE_SET = 17,
  TYPE_DICTIONARY = 18,
  TYPE_ARRAY = 19,
  TYPE_DATA = 20,
  TYPE_BOOLEAN = 21,
  TYPE_NUMBER = 22,
  TYPE_CHARACTER_SET = 25,
  TYPE_ERROR = 27,
  TYPE_URL = 29,
  TYPE_UUID = 34,
  TYPE_DATE = 42,
  TYPE_RUN_LOOP = 43,
  TYPE_RUN_LOOP_OBSERVER = 45,
  TYPE_RUN_LOOP_SOURCE = 46,
  TYPE_RUN_LOOP_TIMER = 47,
  TYPE_LOCALE = 55,
  TYPE_STRING_TOKENIZER = 64,
};

// A C program has no autorelease pool, so a function that may autorelease brings its own.
#define POOLED(...)                                                                                \
  ({                                                                                               \
    __typeof__(__VA_ARGS__) pooled;                                                                \
    @autoreleasepool {                                                                             \
      pooled = (__VA_ARGS__);                                                                      \
    }                                                                                              \
    pooled;                                                                                        \
  })
// The result of a Create or Copy function, from an object that is not owned.
#define CREATED(...) ((void *)POOLED((id)[(__VA_ARGS__)retain]))

static inline NSRange range_fromCF(CFRange range) {
  return NSMakeRange(range.location, range.length);
}

static inline CFRange range_toCF(NSRange range) {
  return range.location == NSNotFound ? CFRangeMake(kCFNotFound, 0)
                                      : CFRangeMake(range.location, range.length);
}

// The callbacks for items that are objects.
const void *callback_retain(CFAllocatorRef allocator, const void *object);
void callback_release(CFAllocatorRef allocator, const void *object);
#define OBJECT_CALLBACKS 0, callback_retain, callback_release, CFCopyDescription, CFEqual
#define STRING_COPY_CALLBACKS 0, callback_copy, callback_release, CFCopyDescription, CFEqual, CFHash
const void *callback_copy(CFAllocatorRef allocator, const void *object);

// The rules for any of the structs of callbacks, given by a pointer that may be null.
#define RULES_OF(callbacks, hashing)                                                               \
  ((callbacks)                                                                                     \
       ? (pointer_rules_t){.cf = {(callbacks)->retain, (callbacks)->release,                       \
                                  (callbacks)->copyDescription, (callbacks)->equal, hashing}}      \
       : (pointer_rules_t){0})

// Whether the items are objects that Foundation's methods can be sent to.
static inline bool holdsObjects(const pointer_rules_t *rules) {
  return rules->cf.copyDescription == CFCopyDescription;
}

// As on a Mac, one class serves for a mutable collection and an immutable one.
#define REQUIRE_MUTABLE()                                                                          \
  (_mutable ? (void)0                                                                              \
            : raiseInMethod(self, _cmd, NSInternalInconsistencyException,                          \
                            @"mutating method sent to immutable object"))

#endif
