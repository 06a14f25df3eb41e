#include "value/number.h"

#include "support/classes.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/raise.h"
#include <float.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { SHARED_BEGIN = -128, SHARED_END = 1024 };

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

@interface __NSCFNumber : NSNumber {
@public
  scalar_t _scalar;
  char _type[2];
}
@end

@interface __NSCFBoolean : NSNumber
@end

DECLARE_CLASS_SYMBOL(__NSCFNumber);
DECLARE_CLASS_SYMBOL(__NSCFBoolean);

static static_object_t booleans[2] = {{&__NSCFBoolean_class}, {&__NSCFBoolean_class}};

@implementation __NSCFNumber

- (const char *)objCType {
  return _type;
}

- (void)getValue:(void *)value {
  NSUInteger size;
  NSGetSizeAndAlignment(_type, &size, NULL);
  memcpy(value, &_scalar, size);
}

@end

@implementation __NSCFBoolean
IMMORTAL_METHODS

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

// On a Mac an integer is a tagged pointer, and programs come to rely on it: they compare numbers
// with ==, and keep them unretained. So each small int and long is made once and never freed.
static NSNumber *sharedInteger(int value, char type) {
  static NSNumber *_Atomic shared[2][SHARED_END - SHARED_BEGIN];
  NSNumber *_Atomic *slot = &shared[type == 'q'][value - SHARED_BEGIN];
  NSNumber *number = *slot;
  if (number)
    return number;
  NSNumber *made = number_create((scalar_t){.integer = value}, type);
  if (atomic_compare_exchange_strong(slot, &number, made))
    return made;
  [made release];
  return number;
}

static NSNumber *integerCreate(__int128 value, char type) NS_RETURNS_RETAINED {
  if ((type == 'i' || type == 'q') && value >= SHARED_BEGIN && value < SHARED_END)
    return [sharedInteger((int)value, type) retain];
  if (type == 'c' && value > SCHAR_MAX) // plain char is unsigned on AArch64
    value -= UCHAR_MAX + 1;
  return number_create((scalar_t){.integer = (int64_t)value}, value > INT64_MAX ? 'Q' : type);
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

static exact_t exactValue(NSNumber *number) {
  scalar_t scalar = {0};
  char encoding = *number.objCType;
  if ((void *)object_getClass(number) == &__NSCFNumber_class)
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
  exact_t value = exactValue(number);
  if (isSigned && value > INT64_MAX && isFloating(number))
    return INT64_MAX;
  return integerBits(value);
}

@implementation NSNumber

// clang-format off
#define CONSTRUCTORS(Name, type, creation)                                                         \
  + (NSNumber *)numberWith##Name:(type)value { return [creation autorelease]; }                    \
  - (NSNumber *)initWith##Name:(type)value {                                                       \
    [self release];                                                                                \
    return creation;                                                                               \
  }
#define INTEGER_METHODS(Name, getter, type, encoding)                                              \
  CONSTRUCTORS(Name, type, integerCreate(value, encoding))                                        \
  - (type)getter { return (type)integerValue(self, (type)-1 < (type)1); }

INTEGER_TYPES(INTEGER_METHODS)
CONSTRUCTORS(Float, float, number_create((scalar_t){.single = value}, 'f'))
CONSTRUCTORS(Double, double, number_create((scalar_t){.real = value}, 'd'))
CONSTRUCTORS(Bool, signed char, (NSNumber *)&booleans[value != 0]) // a BOOL may be any byte

- (float)floatValue { return (float)exactValue(self); }
- (double)doubleValue { return (double)exactValue(self); }
- (BOOL)boolValue { return exactValue(self) != 0; }
// clang-format on

- (NSString *)stringValue {
  exact_t value = exactValue(self);
  if (isFloating(self))
    return [NSString stringWithFormat:@"%.*g", *self.objCType == 'f' ? 7 : 16, (double)value];
  return value < 0 ? [NSString stringWithFormat:@"%lld", (long long)value]
                   : [NSString stringWithFormat:@"%llu", (unsigned long long)value];
}

- (NSString *)description {
  return self.stringValue;
}

// A NaN equals itself and precedes all else, so that it can be a key and be sorted.
- (NSComparisonResult)compare:(NSNumber *)other {
  REQUIRE(other);
  exact_t left = exactValue(self);
  exact_t right = exactValue(other);
  if (isnan(left) || isnan(right))
    return !isnan(left) - !isnan(right);
  return (left > right) - (left < right);
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return [self isEqual:other];
}

- (BOOL)isEqual:(id)object {
  return object == self ||
         ([object isKindOfClass:[NSNumber class]] && [self isEqualToNumber:object]);
}

- (NSUInteger)hash {
  exact_t value = exactValue(self);
  uint64_t bits = integerBits(value);
  if (isnan(value) || value == bits || value == (int64_t)bits)
    return bits;
  double real = (double)value;
  return hash_bytes(&real, sizeof real);
}

@end
