#include "kvo/overrides.h"

#include "invocation/encoding.h"
#include "invocation/passing.h"
#include "kvc/notifying.h"
#include "kvo/subclass.h"
#include "support/memory.h"
#include <Foundation/NSGeometry.h>
#include <Foundation/NSIndexSet.h>
#include <string.h>

// Calls the overridden method, whose parameters after self and _cmd have the types in parentheses.
#define UNWRAP(...) __VA_ARGS__
#define CALL_ORIGINAL(types, ...)                                                                  \
  ((void (*)(id, SEL, UNWRAP types))class_getMethodImplementation(                                 \
      override->original, override->selector))(self, override->selector, __VA_ARGS__)

// ---- Setters ----

// clang-format off
#define SETTER_TYPES(X)                                                                            \
  X(Object, id)                                                                                    \
  X(Bool, bool)                                                                                    \
  X(Char, signed char)    X(UnsignedChar, unsigned char)                                           \
  X(Short, short)         X(UnsignedShort, unsigned short)                                         \
  X(Int, int)             X(UnsignedInt, unsigned)                                                 \
  X(LongLong, long long)  X(UnsignedLongLong, unsigned long long)                                  \
  X(Float, float)         X(Double, double)                                                        \
  X(Point, NSPoint)       X(Size, NSSize)                                                          \
  X(Rect, NSRect)         X(Range, NSRange)
// clang-format on

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define DEFINE_SETTER(Name, type)                                                                  \
  static void _NSSet##Name##ValueAndNotify(id self, SEL _cmd, type value) {                        \
    const override_t *override = subclass_findOverride(self, _cmd);                                \
    notifying_changeValue(self, override->key, ^{                                                  \
      CALL_ORIGINAL((type), value);                                                                \
    });                                                                                            \
  }
SETTER_TYPES(DEFINE_SETTER)
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

// A whole floating-point register.
typedef double real_t __attribute__((vector_size(16)));

#ifdef __x86_64__
// x86-64 also passes a struct on the stack, if it is large or packed.
static void callWithStack(const override_t *override, id self, uint64_t integers[2],
                          real_t reals[2], const void *stack) {
  passing_t memory = {0};
  passing_ofMemory(&memory, override->argumentSize, REGISTER_SIZE);
  AUTO_FREE void *copy = allocateZeroedArray(memory.type->size, 1);
  passing_copyWords(copy, stack, override->argumentSize);
  ffi_type *types[] = {&ffi_type_pointer, &ffi_type_pointer, &ffi_type_uint64, &ffi_type_uint64,
                       &ffi_type_double,  &ffi_type_double,  memory.type};
  void *arguments[] = {
      (void *)&self, (void *)&override->selector, &integers[0], &integers[1], &reals[0], &reals[1],
      copy};
  ffi_cif cif;
  ffi_prep_cif(&cif, FFI_DEFAULT_ABI, sizeof types / sizeof *types, &ffi_type_void, types);
  ffi_call(&cif, class_getMethodImplementation(override->original, override->selector), NULL,
           arguments);
}
#endif

// For a pointer, a vector, and on AArch64 anything else. It hands on every register that one
// argument could be in, and so need not know the type.
static void setRegistersAndNotify(id self, SEL _cmd, uint64_t a, uint64_t b, real_t p, real_t q,
                                  real_t r, real_t s) {
  const override_t *override = subclass_findOverride(self, _cmd);
  notifying_changeValue(self, override->key, ^{
    CALL_ORIGINAL((uint64_t, uint64_t, real_t, real_t, real_t, real_t), a, b, p, q, r, s);
  });
}

#ifdef __x86_64__
// It is variadic only to learn where its caller's stack arguments begin.
static void setRecordAndNotify(id self, SEL _cmd, uint64_t a, uint64_t b, real_t p, real_t q, ...) {
  va_list rest;
  va_start(rest, q);
  const void *stack = rest->overflow_arg_area;
  va_end(rest);
  const override_t *override = subclass_findOverride(self, _cmd);
  notifying_changeValue(self, override->key, ^{
    callWithStack(override, self, (uint64_t[]){a, b}, (real_t[]){p, q}, stack);
  });
}
#endif

IMP overrides_setter(const char *type) {
  type = orchard_type_skip_qualifiers(type);
#define MATCH_SETTER(Name, candidate)                                                              \
  if (strncmp(type, @encode(candidate), strlen(@encode(candidate))) == 0)                          \
    return (IMP)_NSSet##Name##ValueAndNotify;
  SETTER_TYPES(MATCH_SETTER)
#ifdef __x86_64__
  if (*type && strchr("{(Dj", *type))
    return (IMP)setRecordAndNotify;
#endif
  return (IMP)setRegistersAndNotify;
}

// ---- To-many properties ----

// Each mutator takes one or two arguments that fill an integer register.
static void changeIndexes(id self, SEL _cmd, NSKeyValueChange kind, NSIndexSet *indexes,
                          const void *first, const void *second) {
  const override_t *override = subclass_findOverride(self, _cmd);
  notifying_changeIndexes(self, override->key, kind, indexes, ^{
    CALL_ORIGINAL((const void *, const void *), first, second);
  });
}

static void changeSet(id self, SEL _cmd, NSKeyValueSetMutationKind kind, NSSet *objects,
                      id argument) {
  const override_t *override = subclass_findOverride(self, _cmd);
  notifying_changeSet(self, override->key, kind, objects, ^{
    CALL_ORIGINAL((id), argument);
  });
}

static NSIndexSet *only(NSUInteger index) { return [NSIndexSet indexSetWithIndex:index]; }

static void NSKVOInsertObjectAtIndexAndNotify(id self, SEL _cmd, id object, NSUInteger index) {
  changeIndexes(self, _cmd, NSKeyValueChangeInsertion, only(index), object, (void *)index);
}

static void NSKVOInsertObjectsAtIndexesAndNotify(id self, SEL _cmd, id objects,
                                                 NSIndexSet *indexes) {
  changeIndexes(self, _cmd, NSKeyValueChangeInsertion, indexes, objects, indexes);
}

static void NSKVORemoveObjectAtIndexAndNotify(id self, SEL _cmd, NSUInteger index) {
  changeIndexes(self, _cmd, NSKeyValueChangeRemoval, only(index), (void *)index, NULL);
}

static void NSKVORemoveObjectsAtIndexesAndNotify(id self, SEL _cmd, NSIndexSet *indexes) {
  changeIndexes(self, _cmd, NSKeyValueChangeRemoval, indexes, indexes, NULL);
}

static void NSKVOReplaceObjectAtIndexAndNotify(id self, SEL _cmd, NSUInteger index, id object) {
  changeIndexes(self, _cmd, NSKeyValueChangeReplacement, only(index), (void *)index, object);
}

static void NSKVOReplaceObjectsAtIndexesAndNotify(id self, SEL _cmd, NSIndexSet *indexes,
                                                  id objects) {
  changeIndexes(self, _cmd, NSKeyValueChangeReplacement, indexes, indexes, objects);
}

static NSSet *setOf(id object) { return object ? [NSSet setWithObject:object] : [NSSet set]; }

static void NSKVOAddObjectAndNotify(id self, SEL _cmd, id object) {
  changeSet(self, _cmd, NSKeyValueUnionSetMutation, setOf(object), object);
}

static void NSKVORemoveObjectAndNotify(id self, SEL _cmd, id object) {
  changeSet(self, _cmd, NSKeyValueMinusSetMutation, setOf(object), object);
}

static void NSKVOUnionSetAndNotify(id self, SEL _cmd, NSSet *objects) {
  changeSet(self, _cmd, NSKeyValueUnionSetMutation, objects, objects);
}

static void NSKVOMinusSetAndNotify(id self, SEL _cmd, NSSet *objects) {
  changeSet(self, _cmd, NSKeyValueMinusSetMutation, objects, objects);
}

static void NSKVOIntersectSetAndNotify(id self, SEL _cmd, NSSet *objects) {
  changeSet(self, _cmd, NSKeyValueIntersectSetMutation, objects, objects);
}

const mutator_t overrides_mutators[] = {
    {"insertObject:in^AtIndex:", (IMP)NSKVOInsertObjectAtIndexAndNotify},
    {"insert^:atIndexes:", (IMP)NSKVOInsertObjectsAtIndexesAndNotify},
    {"removeObjectFrom^AtIndex:", (IMP)NSKVORemoveObjectAtIndexAndNotify},
    {"remove^AtIndexes:", (IMP)NSKVORemoveObjectsAtIndexesAndNotify},
    {"replaceObjectIn^AtIndex:withObject:", (IMP)NSKVOReplaceObjectAtIndexAndNotify},
    {"replace^AtIndexes:with^:", (IMP)NSKVOReplaceObjectsAtIndexesAndNotify},
    {"add^Object:", (IMP)NSKVOAddObjectAndNotify},
    {"remove^Object:", (IMP)NSKVORemoveObjectAndNotify},
    {"add^:", (IMP)NSKVOUnionSetAndNotify},
    {"remove^:", (IMP)NSKVOMinusSetAndNotify},
    {"intersect^:", (IMP)NSKVOIntersectSetAndNotify},
    {NULL, NULL},
};

// ---- Dictionaries ----

static void changeEntry(id self, SEL sel, id key, id first, id second) {
  void (^change)(void) = ^{
    ((void (*)(id, SEL, id, id))notifying_silentImp(self, sel))(self, sel, first, second);
  };
  if ([key isKindOfClass:[NSString class]])
    notifying_changeValue(self, key, change);
  else
    change();
}

static void setEntryAndNotify(id self, SEL _cmd, id value, id key) {
  changeEntry(self, _cmd, key, value, key);
}

static void removeEntryAndNotify(id self, SEL _cmd, id key) {
  changeEntry(self, _cmd, key, key, nil);
}

static void setSubscript(NSMutableDictionary *self, __unused SEL _cmd, id value, id key) {
  if (value)
    [self setObject:value forKey:key];
  else
    [self removeObjectForKey:key];
}

static void removeEachEntry(NSMutableDictionary *self, __unused SEL _cmd) {
  for (id key in self.allKeys)
    [self removeObjectForKey:key];
}

void overrides_addToDictionary(Class notifying) {
  class_addMethod(notifying, @selector(setObject:forKey:), (IMP)setEntryAndNotify, "v@:@@");
  class_addMethod(notifying, @selector(removeObjectForKey:), (IMP)removeEntryAndNotify, "v@:@");
  class_addMethod(notifying, @selector(setObject:forKeyedSubscript:), (IMP)setSubscript, "v@:@@");
  class_addMethod(notifying, @selector(removeAllObjects), (IMP)removeEachEntry, "v@:");
}
