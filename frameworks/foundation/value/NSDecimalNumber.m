// The arithmetic is NSDecimal's. This file adds the object, and asks a behavior how to round each
// result and what to do about an error.
#import "support/raise.h"
#import "value/decimal.h"

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSString.h>
#include <dispatch/dispatch.h>
#include <objc/objc-internal.h>
#include <pthread.h>
#include <string.h>

NSExceptionName const NSDecimalNumberExactnessException = @"NSDecimalNumberExactnessException";
NSExceptionName const NSDecimalNumberOverflowException = @"NSDecimalNumberOverflowException";
NSExceptionName const NSDecimalNumberUnderflowException = @"NSDecimalNumberUnderflowException";
NSExceptionName const NSDecimalNumberDivideByZeroException =
    @"NSDecimalNumberDivideByZeroException";

typedef id<NSDecimalNumberBehaviors> behavior_t;

static NSDecimal decimalOfInteger(__int128 value) {
  return decimal_make(value < 0 ? -value : value, 0, value < 0);
}

static bool isFloating(NSNumber *number) { return strchr("fd", *number.objCType); }

// The whole part, of which the low 64 bits are kept, as by a C cast.
static uint64_t integerBits(NSDecimal number) {
  unsigned __int128 bits = decimal_mantissa(&number);
  for (int i = number._exponent; i < 0; i++)
    bits /= 10;
  for (int i = number._exponent; i > 0; i--)
    bits *= 10;
  return (uint64_t)(number._isNegative ? -bits : bits);
}

static void releaseBehavior(void *behavior) { objc_release(behavior); }

static pthread_key_t behaviorKey(void) {
  static pthread_key_t key;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    pthread_key_create(&key, releaseBehavior);
  });
  return key;
}

// Does one operation, which `compute` is, under a behavior.
static NSDecimalNumber *
calculate(NSDecimalNumber *left, SEL operation, NSDecimalNumber *right, behavior_t behavior,
          NSCalculationError (^compute)(NSDecimal *value, NSRoundingMode mode)) {
  behavior = behavior ?: NSDecimalNumber.defaultBehavior;
  NSDecimal value = left.decimalValue;
  NSCalculationError error = compute(&value, [behavior roundingMode]);
  NSDecimalNumber *substitute = error ? [behavior exceptionDuringOperation:operation
                                                                     error:error
                                                               leftOperand:left
                                                              rightOperand:right]
                                      : nil;
  if (substitute)
    return substitute;
  NSDecimalRound(&value, &value, [behavior scale], [behavior roundingMode]);
  return [NSDecimalNumber decimalNumberWithDecimal:value];
}

static NSDecimalNumber *combine(NSDecimalNumber *self, SEL _cmd, NSDecimalNumber *other,
                                behavior_t behavior, __typeof__(NSDecimalAdd) *function) {
  REQUIRE(other);
  return calculate(self, _cmd, other, behavior, ^(NSDecimal *value, NSRoundingMode mode) {
    NSDecimal right = other.decimalValue;
    return function(value, value, &right, mode);
  });
}

@implementation NSDecimalNumber {
  NSDecimal _decimal;
}

- (instancetype)init {
  return [self initWithDecimal:DECIMAL_NAN];
}

- (instancetype)initWithDecimal:(NSDecimal)decimal {
  _decimal = decimal;
  NSDecimalCompact(&_decimal);
  return self;
}

- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)isNegative {
  return
      [self initWithDecimal:!mantissa && isNegative ? DECIMAL_NAN
                                                    : decimal_make(mantissa, exponent, isNegative)];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string locale:nil];
}

- (instancetype)initWithString:(NSString *)string locale:(id)locale {
  return [self initWithDecimal:decimal_parse(string, locale)];
}

+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)isNegative {
  return [[[self alloc] initWithMantissa:mantissa exponent:exponent
                              isNegative:isNegative] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal {
  return [[[self alloc] initWithDecimal:decimal] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string {
  return [[[self alloc] initWithString:string] autorelease];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string locale:(id)locale {
  return [[[self alloc] initWithString:string locale:locale] autorelease];
}

// Programs compare these with ==, so each is made once.
#define CONSTANT(name, decimal)                                                                    \
  +(NSDecimalNumber *)name {                                                                       \
    static NSDecimalNumber *number;                                                                \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{                                                                        \
      number = [[NSDecimalNumber alloc] initWithDecimal:decimal];                                  \
    });                                                                                            \
    return number;                                                                                 \
  }

// clang-format off
#define CONSTRUCTORS(Name, type, convert)                                                          \
  + (NSNumber *)numberWith##Name:(type)v { return [self decimalNumberWithDecimal:convert(v)]; }    \
  - (NSNumber *)initWith##Name:(type)v { return [self initWithDecimal:convert(v)]; }
#define INTEGER_METHODS(Name, getter, type)                                                        \
  CONSTRUCTORS(Name, type, decimalOfInteger)                                                       \
  - (type)getter { return (type)integerBits(self.decimalValue); }

CONSTANT(zero, decimalOfInteger(0))
CONSTANT(one, decimalOfInteger(1))
CONSTANT(minimumDecimalNumber, decimal_make(-1, INT8_MAX, true))
CONSTANT(maximumDecimalNumber, decimal_make(-1, INT8_MAX, false))
CONSTANT(notANumber, DECIMAL_NAN)

INTEGER_METHODS(Char, charValue, char)
INTEGER_METHODS(UnsignedChar, unsignedCharValue, unsigned char)
INTEGER_METHODS(Short, shortValue, short)
INTEGER_METHODS(UnsignedShort, unsignedShortValue, unsigned short)
INTEGER_METHODS(Int, intValue, int)
INTEGER_METHODS(UnsignedInt, unsignedIntValue, unsigned)
INTEGER_METHODS(Long, longValue, long)
INTEGER_METHODS(UnsignedLong, unsignedLongValue, unsigned long)
INTEGER_METHODS(LongLong, longLongValue, long long)
INTEGER_METHODS(UnsignedLongLong, unsignedLongLongValue, unsigned long long)
INTEGER_METHODS(Integer, integerValue, NSInteger)
INTEGER_METHODS(UnsignedInteger, unsignedIntegerValue, NSUInteger)
CONSTRUCTORS(Bool, BOOL, decimalOfInteger)
CONSTRUCTORS(Float, float, decimal_fromDouble)
CONSTRUCTORS(Double, double, decimal_fromDouble)

- (const char *)objCType { return @encode(double); }
- (void)getValue:(void *)value { memcpy(value, &(double){self.doubleValue}, sizeof(double)); }
- (NSDecimal)decimalValue { return _decimal; }
- (double)doubleValue { return decimal_toDouble(&_decimal); }
- (float)floatValue { return (float)self.doubleValue; }
- (BOOL)boolValue { return self.doubleValue != 0; }
- (NSString *)stringValue { return [self descriptionWithLocale:nil]; }
- (NSString *)description { return [self descriptionWithLocale:nil]; }
- (NSString *)descriptionWithLocale:(id)locale { return NSDecimalString(&_decimal, locale); }
// clang-format on

// A float or a double is compared as one, so that the two orders of asking agree.
- (NSComparisonResult)compare:(NSNumber *)other {
  REQUIRE(other);
  if (![other isKindOfClass:[NSDecimalNumber class]] && isFloating(other))
    return [@(self.doubleValue) compare:other];
  NSDecimal right = other.decimalValue;
  return NSDecimalCompare(&_decimal, &right);
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSNumber class]] && [self isEqualToNumber:other];
}

// That of the plain number which equals it.
- (NSUInteger)hash {
  NSNumber *integer = _decimal._isNegative ? @(self.longLongValue) : @(self.unsignedLongLongValue);
  return [self isEqualToNumber:integer] ? integer.hash : @(self.doubleValue).hash;
}

+ (behavior_t)defaultBehavior {
  return (behavior_t)pthread_getspecific(behaviorKey())
             ?: NSDecimalNumberHandler.defaultDecimalNumberHandler;
}

+ (void)setDefaultBehavior:(behavior_t)behavior {
  objc_autorelease(pthread_getspecific(behaviorKey()));
  pthread_setspecific(behaviorKey(), objc_retain(behavior));
}

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other {
  return [self decimalNumberByAdding:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other
                              withBehavior:(behavior_t)behavior {
  return combine(self, _cmd, other, behavior, NSDecimalAdd);
}

- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other {
  return [self decimalNumberBySubtracting:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other
                                   withBehavior:(behavior_t)behavior {
  return combine(self, _cmd, other, behavior, NSDecimalSubtract);
}

- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other {
  return [self decimalNumberByMultiplyingBy:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other
                                     withBehavior:(behavior_t)behavior {
  return combine(self, _cmd, other, behavior, NSDecimalMultiply);
}

- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other {
  return [self decimalNumberByDividingBy:other withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other
                                  withBehavior:(behavior_t)behavior {
  return combine(self, _cmd, other, behavior, NSDecimalDivide);
}

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power {
  return [self decimalNumberByRaisingToPower:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power
                                      withBehavior:(behavior_t)behavior {
  return calculate(self, _cmd, nil, behavior, ^(NSDecimal *value, NSRoundingMode mode) {
    return NSDecimalPower(value, value, power, mode);
  });
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power {
  return [self decimalNumberByMultiplyingByPowerOf10:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power
                                              withBehavior:(behavior_t)behavior {
  return calculate(self, _cmd, nil, behavior, ^(NSDecimal *value, NSRoundingMode mode) {
    return NSDecimalMultiplyByPowerOf10(value, value, power, mode);
  });
}

- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:(behavior_t)behavior {
  return calculate(self, _cmd, nil, behavior,
                   ^(__unused NSDecimal *value, __unused NSRoundingMode mode) {
                     return NSCalculationNoError;
                   });
}

@end

@implementation NSDecimalNumberHandler {
  NSRoundingMode _roundingMode;
  short _scale;
  BOOL _raisesOn[NSCalculationDivideByZero + 1];
}

+ (NSDecimalNumberHandler *)defaultDecimalNumberHandler {
  static NSDecimalNumberHandler *handler;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    handler = [[NSDecimalNumberHandler alloc] init];
  });
  return handler;
}

- (instancetype)init {
  return [self initWithRoundingMode:NSRoundPlain
                              scale:NSDecimalNoScale
                   raiseOnExactness:NO
                    raiseOnOverflow:YES
                   raiseOnUnderflow:YES
                raiseOnDivideByZero:YES];
}

- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)exactness
                     raiseOnOverflow:(BOOL)overflow
                    raiseOnUnderflow:(BOOL)underflow
                 raiseOnDivideByZero:(BOOL)divideByZero {
  if ((self = [super init])) {
    _roundingMode = mode;
    _scale = scale;
    _raisesOn[NSCalculationLossOfPrecision] = exactness;
    _raisesOn[NSCalculationOverflow] = overflow;
    _raisesOn[NSCalculationUnderflow] = underflow;
    _raisesOn[NSCalculationDivideByZero] = divideByZero;
  }
  return self;
}

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)exactness
                                     raiseOnOverflow:(BOOL)overflow
                                    raiseOnUnderflow:(BOOL)underflow
                                 raiseOnDivideByZero:(BOOL)divideByZero {
  return [[[self alloc] initWithRoundingMode:mode
                                       scale:scale
                            raiseOnExactness:exactness
                             raiseOnOverflow:overflow
                            raiseOnUnderflow:underflow
                         raiseOnDivideByZero:divideByZero] autorelease];
}

- (NSRoundingMode)roundingMode {
  return _roundingMode;
}

- (short)scale {
  return _scale;
}

- (NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                        error:(NSCalculationError)error
                                  leftOperand:(NSDecimalNumber *)left
                                 rightOperand:(NSDecimalNumber *)right {
  const struct {
    NSExceptionName name;
    const char *words;
  } errors[] = {
      [NSCalculationLossOfPrecision] = {NSDecimalNumberExactnessException, "exactness"},
      [NSCalculationUnderflow] = {NSDecimalNumberUnderflowException, "underflow"},
      [NSCalculationOverflow] = {NSDecimalNumberOverflowException, "overflow"},
      [NSCalculationDivideByZero] = {NSDecimalNumberDivideByZeroException, "divide by zero"},
  };
  if (error <= NSCalculationDivideByZero && _raisesOn[error])
    raiseFormat(errors[error].name, @"NSDecimalNumber %s exception", errors[error].words);
  return error > NSCalculationLossOfPrecision ? NSDecimalNumber.notANumber : nil;
}

@end

@implementation NSNumber (NSDecimalNumberExtensions)

// From the digits that the number prints, so that 0.1f gives 0.1.
- (NSDecimal)decimalValue {
  return __builtin_isfinite(self.doubleValue) ? decimal_parse(self.stringValue, nil) : DECIMAL_NAN;
}

@end
