// A character set is one of ICU's: a sorted list of ranges of code points. A program's subclass is
// turned into one by asking it about each code point.
#include "string/concrete.h"
#include "string/unicode.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSData.h>
#include <dispatch/dispatch.h>
#include <unicode/uchar.h>
#include <unicode/uset.h>

enum { PLANE_SIZE = 0x10000, PLANE_BYTES = PLANE_SIZE / 8, PLANE_COUNT = 17, LAST_SPACE = 0x3000 };

// As with strings, one class serves for mutable and immutable sets.
@interface __NSCFCharacterSet : NSMutableCharacterSet {
@public
  USet *_members;
  uint64_t _ascii[2]; // the first members again, as bits
  bool _mutable;
}
@end

static void closeMembers(USet **members) { uset_close(*members); }
#define AUTO_MEMBERS __attribute__((cleanup(closeMembers))) USet *

static void noteChange(__NSCFCharacterSet *set) {
  set->_ascii[0] = set->_ascii[1] = 0;
  UErrorCode status = U_ZERO_ERROR;
  UChar32 first, last;
  for (int32_t i = 0;
       uset_getItem(set->_members, i, &first, &last, NULL, 0, &status) == 0 && first < 0x80; i++)
    for (UChar32 point = first; point <= last && point < 0x80; point++)
      set->_ascii[point / 64] |= UINT64_C(1) << point % 64;
}

// Takes over `members`.
static id set_create(USet *members, bool mutable) NS_RETURNS_RETAINED {
  __NSCFCharacterSet *set = allocateObject([__NSCFCharacterSet class], 0);
  set->_members = members;
  set->_mutable = mutable;
  noteChange(set);
  return set;
}

static bool makesMutable(Class cls) {
  return [cls isSubclassOfClass:[NSMutableCharacterSet class]];
}
static id setOfKind(Class cls, USet *members) {
  return [set_create(members, makesMutable(cls)) autorelease];
}

static USet *copyMembers(NSCharacterSet *set) {
  if (inherits(set, [__NSCFCharacterSet class]))
    return uset_clone(((__NSCFCharacterSet *)set)->_members);
  USet *members = uset_openEmpty();
  for (UChar32 point = 0; point <= UCHAR_MAX_VALUE; point++)
    if ([set longCharacterIsMember:point])
      uset_add(members, point);
  return members;
}

static USet *membersInRange(id self, SEL _cmd, NSRange range) {
  if (!range_fits(range, UCHAR_MAX_VALUE + 1))
    RAISE_INVALID(@"Range {%lu, %lu} is beyond the last code point", range.location, range.length);
  return range.length ? uset_open((UChar32)range.location, (UChar32)NSMaxRange(range) - 1)
                      : uset_openEmpty();
}

static USet *membersInString(id self, SEL _cmd, NSString *string) {
  REQUIRE(string);
  TEXT(text, string);
  USet *members = uset_openEmpty();
  for (size_t i = 0; i < text.length;)
    uset_add(members, (UChar32)text_next(text, &i));
  return members;
}

static USet *membersWith(UProperty property, int32_t value) {
  UErrorCode status = U_ZERO_ERROR;
  USet *members = uset_openEmpty();
  uset_applyIntPropertyValue(members, property, value, &status);
  return members;
}

static USet *spaces(bool inLine, bool newlines) {
  USet *members = uset_openEmpty();
  for (UChar32 point = 0; point <= LAST_SPACE; point++)
    if ((inLine && isWhitespace(point)) || (newlines && isNewline(point)))
      uset_add(members, point);
  return members;
}

static bool hasPlane(const USet *members, int plane) {
  if (plane >= PLANE_COUNT)
    return false;
  AUTO_MEMBERS whole = uset_open(plane * PLANE_SIZE, (plane + 1) * PLANE_SIZE - 1);
  return uset_containsSome(members, whole);
}

@implementation NSCharacterSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSCharacterSet class] || self == [NSMutableCharacterSet class] ||
      self == [__NSCFCharacterSet class])
    return set_create(uset_openEmpty(), makesMutable(self));
  return [super allocWithZone:zone];
}

// Each standard set is one object.
// clang-format off
#define STANDARD_SET(name, members)                                                                \
  + (NSCharacterSet *)name##CharacterSet {                                                         \
    static NSCharacterSet *set;                                                                    \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{ set = set_create(members, false); });                                  \
    return makesMutable(self) ? [[set mutableCopy] autorelease] : set;                             \
  }
#define CATEGORIES(mask) membersWith(UCHAR_GENERAL_CATEGORY_MASK, mask)

STANDARD_SET(whitespace, spaces(true, false))
STANDARD_SET(newline, spaces(false, true))
STANDARD_SET(whitespaceAndNewline, spaces(true, true))
STANDARD_SET(control, CATEGORIES(U_GC_CC_MASK | U_GC_CF_MASK))
STANDARD_SET(decimalDigit, CATEGORIES(U_GC_ND_MASK))
STANDARD_SET(letter, CATEGORIES(U_GC_L_MASK | U_GC_M_MASK))
STANDARD_SET(lowercaseLetter, CATEGORIES(U_GC_LL_MASK))
STANDARD_SET(uppercaseLetter, CATEGORIES(U_GC_LU_MASK | U_GC_LT_MASK))
STANDARD_SET(capitalizedLetter, CATEGORIES(U_GC_LT_MASK))
STANDARD_SET(nonBase, CATEGORIES(U_GC_M_MASK))
STANDARD_SET(alphanumeric, CATEGORIES(U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK))
STANDARD_SET(punctuation, CATEGORIES(U_GC_P_MASK))
STANDARD_SET(symbol, CATEGORIES(U_GC_S_MASK))
STANDARD_SET(illegal, CATEGORIES(U_GC_CN_MASK))
STANDARD_SET(decomposable, membersWith(UCHAR_DECOMPOSITION_TYPE, U_DT_CANONICAL))
// clang-format on

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
  return setOfKind(self, membersInString(self, _cmd, string));
}

+ (NSCharacterSet *)characterSetWithRange:(NSRange)range {
  return setOfKind(self, membersInRange(self, _cmd, range));
}

// A bitmap has a bit for each code point of the first plane. Each further plane that has members
// follows, after a byte with its number.
+ (NSCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data {
  const uint8_t *bytes = data.bytes;
  size_t size = data.length;
  USet *members = uset_openEmpty();
  for (size_t start = 0; start < size; start += PLANE_BYTES + 1) {
    int plane = start ? bytes[start - 1] : 0;
    for (size_t bit = 0; plane < PLANE_COUNT && bit < PLANE_SIZE && start + bit / 8 < size; bit++)
      if (bytes[start + bit / 8] >> bit % 8 & 1)
        uset_add(members, plane * PLANE_SIZE + (UChar32)bit);
  }
  return setOfKind(self, members);
}

+ (NSCharacterSet *)characterSetWithContentsOfFile:(NSString *)path {
  NSData *data = [NSData dataWithContentsOfFile:path];
  return data ? [self characterSetWithBitmapRepresentation:data] : nil;
}

- (NSData *)bitmapRepresentation {
  AUTO_MEMBERS members = copyMembers(self);
  NSMutableData *data = [NSMutableData data];
  for (int plane = 0; plane < PLANE_COUNT; plane++) {
    if (plane && !hasPlane(members, plane))
      continue;
    uint8_t bytes[1 + PLANE_BYTES] = {(uint8_t)plane};
    for (int bit = 0; bit < PLANE_SIZE; bit++)
      bytes[1 + bit / 8] |= uset_contains(members, plane * PLANE_SIZE + bit) << bit % 8;
    [data appendBytes:bytes + !plane length:sizeof bytes - !plane];
  }
  return data;
}

- (BOOL)characterIsMember:(unichar)unit {
  RAISE_ABSTRACT();
}

- (BOOL)longCharacterIsMember:(UTF32Char)point {
  return point < PLANE_SIZE && [self characterIsMember:(unichar)point];
}

- (NSCharacterSet *)invertedSet {
  USet *members = copyMembers(self);
  uset_complement(members);
  return [set_create(members, false) autorelease];
}

- (BOOL)isSupersetOfSet:(NSCharacterSet *)other {
  AUTO_MEMBERS mine = copyMembers(self);
  AUTO_MEMBERS theirs = copyMembers(other);
  return uset_containsAll(mine, theirs);
}

- (BOOL)hasMemberInPlane:(uint8_t)plane {
  AUTO_MEMBERS members = copyMembers(self);
  return hasPlane(members, plane);
}

- (BOOL)isEqual:(id)object {
  return object == self || ([object isKindOfClass:[NSCharacterSet class]] &&
                            [self isSupersetOfSet:object] && [object isSupersetOfSet:self]);
}

- (NSUInteger)hash {
  AUTO_MEMBERS members = copyMembers(self);
  return (NSUInteger)uset_size(members) << 21 ^ (uint32_t)uset_charAt(members, 0);
}

- (id)copyWithZone:(NSZone *)zone {
  return set_create(copyMembers(self), false);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return set_create(copyMembers(self), true);
}

@end

@implementation NSMutableCharacterSet

- (void)addCharactersInRange:(NSRange)range {
  [self formUnionWithCharacterSet:[NSCharacterSet characterSetWithRange:range]];
}

- (void)removeCharactersInRange:(NSRange)range {
  [self formIntersectionWithCharacterSet:[NSCharacterSet characterSetWithRange:range].invertedSet];
}

- (void)addCharactersInString:(NSString *)string {
  [self formUnionWithCharacterSet:[NSCharacterSet characterSetWithCharactersInString:string]];
}

- (void)removeCharactersInString:(NSString *)string {
  [self formIntersectionWithCharacterSet:[NSCharacterSet characterSetWithCharactersInString:string]
                                             .invertedSet];
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other {
  RAISE_ABSTRACT();
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other {
  RAISE_ABSTRACT();
}

- (void)invert {
  RAISE_ABSTRACT();
}

@end

static void combine(__NSCFCharacterSet *self, SEL _cmd, NSCharacterSet *other,
                    void (*operation)(USet *, const USet *)) {
  if (!self->_mutable)
    RAISE_INVALID(@"Attempt to mutate an immutable character set");
  REQUIRE(other);
  AUTO_MEMBERS members = copyMembers(other);
  operation(self->_members, members);
  noteChange(self);
}

@implementation __NSCFCharacterSet

- (void)dealloc {
  uset_close(_members);
  [super dealloc];
}

- (BOOL)characterIsMember:(unichar)unit {
  return [self longCharacterIsMember:unit];
}

- (BOOL)longCharacterIsMember:(UTF32Char)point {
  return point < 0x80 ? _ascii[point / 64] >> point % 64 & 1
                      : point <= UCHAR_MAX_VALUE && uset_contains(_members, (UChar32)point);
}

- (id)copyWithZone:(NSZone *)zone {
  return _mutable ? [super copyWithZone:zone] : [self retain];
}

- (Class)classForCoder {
  return _mutable ? [NSMutableCharacterSet class] : [NSCharacterSet class];
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other {
  combine(self, _cmd, other, uset_addAll);
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other {
  combine(self, _cmd, other, uset_retainAll);
}

- (void)invert {
  combine(self, _cmd, [NSCharacterSet characterSetWithRange:NSMakeRange(0, UCHAR_MAX_VALUE + 1)],
          uset_complementAll);
}

@end
