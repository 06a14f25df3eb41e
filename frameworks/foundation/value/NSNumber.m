#include "value/number.h"

#include "string/concrete.h"
#include "string/numeral.h"
#include "support/classes.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/raise.h"
#include <CoreFoundation/CFNumber.h>
#include <float.h>
#include <math.h>
#include <orchard/abi.h>
#include <string.h>

// One type holds every number exactly, so comparing and converting need no cases.
typedef long double exact_t;
_Static_assert(LDBL_MANT_DIG >= 64, "a long double holds any 64-bit integer");

// X(name in selectors, getter, C type, the type that a number made from it reports)
// As on a Mac, an unsigned value is kept in the next larger signed type.
#define INTEGER_TYPES(X)                                                                           \
  X(Char, charValue, char, 'c')                                                                    \
  X(UnsignedChar, unsignedCharValue, unsigned char, 's')                                           \
  X(Short, shortValue, short, 's')                                                                 \
  X(UnsignedShort, unsignedShortValue, unsigned short, 'i')                                        \
  X(Int, intValue, int, 'i')                                                                       \
  X(UnsignedInt, unsignedIntValue, unsigned, 'q')                                                  \
  X(Long, longValue, long, 'q')                                                                    \
  X(UnsignedLong, unsignedLongValue, unsigned long, 'q')                                           \
  X(LongLong, longLongValue, long long, 'q')                                                       \
  X(UnsignedLongLong, unsignedLongLongValue, unsigned long long, 'q')                              \
  X(Integer, integerValue, NSInteger, 'q')                                                         \
  X(UnsignedInteger, unsignedIntegerValue, NSUInteger, 'q')

typedef union scalar_t {
  int64_t integer; // on a little-endian machine, its first bytes are each narrower integer
  float single;
  double real;
} scalar_t;

// An object of this class may be a tagged pointer, which has no ivars.
@interface __NSCFNumber : NSNumber {
@public
  scalar_t _scalar;
  char _type[2];
}
@end

@interface __NSCFBoolean : NSNumber
@end

@interface __NSCFConstantNumber : __NSCFNumber
@end

@interface NSPlaceholderNumber : NSNumber
@end

DECLARE_CLASS_SYMBOL(NSNumber);
DECLARE_CLASS_SYMBOL(NSPlaceholderNumber);
DECLARE_CLASS_SYMBOL(__NSCFNumber);
DECLARE_CLASS_SYMBOL(__NSCFConstantNumber);
DECLARE_CLASS_SYMBOL(__NSCFBoolean);

static static_object_t placeholder = {&NSPlaceholderNumber_class};
static static_object_t booleans[2] = {{&__NSCFBoolean_class}, {&__NSCFBoolean_class}};

const CFBooleanRef kCFBooleanFalse = (CFBooleanRef)&booleans[0];
const CFBooleanRef kCFBooleanTrue = (CFBooleanRef)&booleans[1];

// The layout of an __NSCFNumber. Its isa is raw, and its class never frees it.
typedef struct static_number_t {
  static_object_t object;
  scalar_t scalar;
  char type[2];
} static_number_t;

static static_number_t specials[] = {{{&__NSCFConstantNumber_class}, {.real = INFINITY}, "d"},
                                     {{&__NSCFConstantNumber_class}, {.real = -INFINITY}, "d"},
                                     {{&__NSCFConstantNumber_class}, {.real = NAN}, "d"}};

const CFNumberRef kCFNumberPositiveInfinity = (CFNumberRef)&specials[0];
const CFNumberRef kCFNumberNegativeInfinity = (CFNumberRef)&specials[1];
const CFNumberRef kCFNumberNaN = (CFNumberRef)&specials[2];

// In a static link this must precede the program's +load methods, which may box numbers.
__attribute__((constructor(IMAGE_INIT_PRIORITY - 1))) static void registerTag(void) {
  if (_objc_taggedPointersEnabled())
    _objc_registerTaggedPointerClass(OBJC_TAG_NSNumber, (Class)&__NSCFNumber_class);
}

static const char *taggedType(NSNumber *number) {
  static const char types[][2] = {"c", "s", "i", "q", "f", "d"}; // NUMBER_KINDS, as strings
  return types[_objc_getTaggedPointerValue(number) & ((1 << NUMBER_KIND_BITS) - 1)];
}

static scalar_t scalarOf(__NSCFNumber *number) {
  if (!number_isTagged(number))
    return number->_scalar;
  int64_t value = number_taggedValue(number);
  switch (*taggedType(number)) {
  case 'f':
    return (scalar_t){.single = (float)value};
  case 'd':
    return (scalar_t){.real = (double)value};
  default:
    return (scalar_t){.integer = value};
  }
}

@implementation NSPlaceholderNumber
IMMORTAL_METHODS

- (instancetype)init {
  return nil;
}

@end

@implementation __NSCFNumber
ALLOCATES_AS(NSNumber)

- (const char *)objCType {
  return number_isTagged(self) ? taggedType(self) : _type;
}

- (void)getValue:(void *)value {
  scalar_t scalar = scalarOf(self);
  char type = *self.objCType;
  memcpy(value, &scalar, type == 'c' ? 1 : type == 's' ? 2 : type == 'i' || type == 'f' ? 4 : 8);
}

- (NSUInteger)retainCount {
  return number_isTagged(self) ? NSIntegerMax : [super retainCount];
}

@end

@implementation __NSCFConstantNumber
IMMORTAL_METHODS
@end

@implementation __NSCFBoolean
IMMORTAL_METHODS
ALLOCATES_AS(NSNumber)

- (const char *)objCType {
  return @encode(BOOL);
}

- (void)getValue:(void *)value {
  *(BOOL *)value = self == (id)&booleans[1];
}

@end

static NSNumber *number_create(scalar_t scalar, char type) NS_RETURNS_RETAINED {
  __NSCFNumber *number = allocateObject([__NSCFNumber class], 0);
  number->_scalar = scalar;
  number->_type[0] = type;
  return number;
}

#define TAGGED_LIMIT (INT64_C(1) << (NUMBER_VALUE_BITS - 1))

NS_INLINE NSNumber *taggedNumber(int64_t value, char type) {
  const char *kinds = NUMBER_KINDS;
  uintptr_t kind = __builtin_strchr(kinds, type) - kinds;
  return _objc_makeTaggedPointer(OBJC_TAG_NSNumber, (uintptr_t)value << NUMBER_KIND_BITS | kind);
}

NS_INLINE NSNumber *integerCreate(__int128 value, char type) NS_RETURNS_RETAINED {
  if (type == 'c' && value > SCHAR_MAX) // where plain char is unsigned
    value -= UCHAR_MAX + 1;
  if (value >= -TAGGED_LIMIT && value < TAGGED_LIMIT && _objc_taggedPointersEnabled())
    return taggedNumber((int64_t)value, type);
  return number_create((scalar_t){.integer = (int64_t)value}, value > INT64_MAX ? 'Q' : type);
}

NS_INLINE NSNumber *realCreate(double value, char type) NS_RETURNS_RETAINED {
  bool whole = fabs(value) < (double)TAGGED_LIMIT && value == (double)(int64_t)value;
  bool negativeZero = value == 0 && signbit(value);
  if (whole && !negativeZero && _objc_taggedPointersEnabled())
    return taggedNumber((int64_t)value, type);
  return number_create(type == 'f' ? (scalar_t){.single = (float)value} : (scalar_t){.real = value},
                       type);
}

// X(encoding, C type, name in selectors)
#define ENCODED_TYPES(X)                                                                           \
  X('c', signed char, Char)                                                                        \
  X('C', unsigned char, UnsignedChar)                                                              \
  X('s', short, Short)                                                                             \
  X('S', unsigned short, UnsignedShort)                                                            \
  X('i', int, Int)                                                                                 \
  X('I', unsigned, UnsignedInt)                                                                    \
  X('l', int, Int)                                                                                 \
  X('L', unsigned, UnsignedInt)                                                                    \
  X('q', long long, LongLong)                                                                      \
  X('Q', unsigned long long, UnsignedLongLong)                                                     \
  X('f', float, Float)                                                                             \
  X('d', double, Double)                                                                           \
  X('B', bool, Bool)

#define LOAD(type, bytes) (*(type *)memcpy(&(type){0}, bytes, sizeof(type)))

NSNumber *numberWithBytes(const void *bytes, char encoding) {
#define BOX(letter, type, Name)                                                                    \
  if (encoding == (letter))                                                                        \
    return [NSNumber numberWith##Name:LOAD(type, bytes)];
  ENCODED_TYPES(BOX)
  return nil;
}

// Succeeds for most numbers that a double holds exactly, which spares them the slower exact_t.
static inline bool getDouble(NSNumber *number, double *value) {
  if (number_isTagged(number)) {
    *value = (double)number_taggedValue(number);
    return (int64_t)*value == number_taggedValue(number);
  }
  if (classInMemory(number) != &__NSCFNumber_class || ((__NSCFNumber *)number)->_type[0] != 'd')
    return false;
  *value = ((__NSCFNumber *)number)->_scalar.real;
  return true;
}

static exact_t exactValue(NSNumber *number) {
  if (number_isTagged(number))
    return number_taggedValue(number);
  scalar_t scalar = {0};
  bool isOwn = classInMemory(number) == &__NSCFNumber_class;
  char encoding = isOwn ? ((__NSCFNumber *)number)->_type[0] : *number.objCType;
  if (isOwn)
    scalar = ((__NSCFNumber *)number)->_scalar;
  else if (strchr("cCsSiIlLqQfdB", encoding))
    [number getValue:&scalar];
#define WIDEN(letter, type, Name)                                                                  \
  case letter:                                                                                     \
    return LOAD(type, &scalar);
  switch (encoding) {
    ENCODED_TYPES(WIDEN)
  default:
    raiseFormat(NSInvalidArgumentException, @"%s has the type '%s', which is not a number's",
                object_getClassName(number), number.objCType);
  }
}

// An integer keeps its bits, as in a C cast. What is out of any integer's range is clamped.
static uint64_t integerBits(exact_t value) {
  if (isnan(value))
    return 0;
  if (value <= INT64_MIN)
    return (uint64_t)INT64_MIN;
  if (value > UINT64_MAX)
    return UINT64_MAX;
  return value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
}

static bool isFloating(NSNumber *number) {
  char encoding = *number.objCType;
  return encoding == 'f' || encoding == 'd';
}

static uint64_t integerValue(NSNumber *number, bool isSigned) {
  if (number_isTagged(number))
    return number_taggedValue(number);
  exact_t value = exactValue(number);
  if (isSigned && value > INT64_MAX && isFloating(number))
    return INT64_MAX;
  return integerBits(value);
}

// Whether a subclass keeps the values that it is initialized with.
static bool takesBytes(NSNumber *number) {
  return number != (id)&placeholder && hasOwnMethod(object_getClass(number), [NSNumber class],
                                                    @selector(initWithBytes:objCType:));
}

@implementation NSNumber

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == (Class)&NSNumber_class ? (id)&placeholder : [super allocWithZone:zone];
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
  REQUIRE(bytes && type);
  NSNumber *number = numberWithBytes(bytes, *type);
  if (!number)
    return [super initWithBytes:bytes objCType:type];
  [self release];
  return [number retain];
}

// clang-format off
#define CONSTRUCTORS(Name, type, creation)                                                         \
  + (NSNumber *)numberWith##Name:(type)value {                                                     \
    if (self != (Class)&NSNumber_class)                                                            \
      return [[[self alloc] initWith##Name:value] autorelease];                                    \
    NSNumber *number = creation;                                                                   \
    return number_isTagged(number) ? number : [number autorelease];                                \
  }                                                                                                \
  - (NSNumber *)initWith##Name:(type)value {                                                       \
    if (takesBytes(self))                                                                          \
      return [self initWithBytes:&value objCType:@encode(type)];                                   \
    [self release];                                                                                \
    return creation;                                                                               \
  }
#define INTEGER_METHODS(Name, getter, type, encoding)                                              \
  CONSTRUCTORS(Name, type, integerCreate(value, encoding))                                         \
  - (type)getter { return (type)integerValue(self, (type)-1 < (type)1); }

INTEGER_TYPES(INTEGER_METHODS)
CONSTRUCTORS(Float, float, realCreate(value, 'f'))
CONSTRUCTORS(Double, double, realCreate(value, 'd'))
CONSTRUCTORS(Bool, signed char, (NSNumber *)&booleans[value != 0]) // a BOOL may be any byte

- (float)floatValue { return (float)exactValue(self); }
- (double)doubleValue {
  double value;
  return getDouble(self, &value) ? value : (double)exactValue(self);
}
- (BOOL)boolValue { return exactValue(self) != 0; }
// clang-format on

// For a subclass that has only the getter of its own type.
- (void)getValue:(void *)value {
#define ASK_GETTER(Name, getter, type, reported)                                                   \
  if (*self.objCType == *@encode(type) &&                                                          \
      hasOwnMethod(object_getClass(self), [NSNumber class], @selector(getter)))                    \
    return (void)memcpy(value, &(type){self.getter}, sizeof(type));
  INTEGER_TYPES(ASK_GETTER)
  ASK_GETTER(Float, floatValue, float, 'f')
  ASK_GETTER(Double, doubleValue, double, 'd')
  ASK_GETTER(Bool, boolValue, BOOL, 'c')
  RAISE_ABSTRACT();
}

- (NSString *)descriptionWithLocale:(id)locale {
  if (!locale && number_isTagged(self) && !isFloating(self)) {
    STACK_BUFFER(digits);
    int64_t whole = number_taggedValue(self);
    buffer_appendInteger(&digits, llabs(whole), whole < 0, 10);
    return string_with(buffer_text(&digits));
  }
  exact_t value = exactValue(self);
  NSString *text = [NSString alloc];
  if (isFloating(self))
    text = [text initWithFormat:*self.objCType == 'f' ? @"%.7g" : @"%.16g"
                         locale:locale, (double)value];
  else if (value < 0)
    text = [text initWithFormat:@"%lld" locale:locale, (long long)value];
  else
    text = [text initWithFormat:@"%llu" locale:locale, (unsigned long long)value];
  return [text autorelease];
}

- (NSString *)stringValue {
  return [self descriptionWithLocale:nil];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

// A decimal number has more digits than an exact_t, so it does the comparing.
static bool isDecimal(NSNumber *number) {
  void *cls = object_getClass(number);
  return cls != &__NSCFNumber_class && cls != &__NSCFBoolean_class &&
         inherits(number, objc_lookUpClass("NSDecimalNumber"));
}

// As on a Mac, a NaN equals itself, and lies between the negative numbers and zero.
- (NSComparisonResult)compare:(NSNumber *)other {
  if (number_isTagged(self) && number_isTagged(other))
    return (number_taggedValue(self) > number_taggedValue(other)) -
           (number_taggedValue(self) < number_taggedValue(other));
  double mine, theirs;
  if (getDouble(self, &mine) && getDouble(other, &theirs) && !isunordered(mine, theirs))
    return (mine > theirs) - (mine < theirs);
  REQUIRE(other);
  if (isDecimal(other) && !isDecimal(self))
    return -[other compare:self];
  exact_t left = exactValue(self);
  exact_t right = exactValue(other);
  if (isnan(left))
    return isnan(right) ? NSOrderedSame : right < 0 ? NSOrderedDescending : NSOrderedAscending;
  if (isnan(right))
    return left < 0 ? NSOrderedAscending : NSOrderedDescending;
  return (left > right) - (left < right);
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return [self isEqual:other];
}

- (BOOL)isEqual:(id)object {
  if (number_isTagged(self) && number_isTagged(object))
    return number_taggedValue(self) == number_taggedValue(object);
  return object == self ||
         ([object isKindOfClass:[NSNumber class]] && [self isEqualToNumber:object]);
}

- (NSUInteger)hash {
  if (number_isTagged(self))
    return number_taggedHash(self);
  exact_t magnitude = fabsl(exactValue(self));
  uint64_t whole = integerBits(magnitude);
  if (isnan(magnitude) || magnitude == whole)
    return number_hashOfMagnitude(whole);
  double real = (double)magnitude;
  return hash_bytes(&real, sizeof real);
}

@end
