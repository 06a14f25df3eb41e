// Decimal arithmetic in C: a mantissa of 128 bits times a power of ten from -128 to 127.
#ifndef ORCHARD_FOUNDATION_NSDECIMAL_H
#define ORCHARD_FOUNDATION_NSDECIMAL_H

#include <Foundation/NSObjCRuntime.h>

@class NSDictionary;

NS_ASSUME_NONNULL_BEGIN

// Down and up are towards the infinities. Plain takes a half away from zero.
typedef NS_ENUM(NSUInteger, NSRoundingMode) {
  NSRoundPlain,
  NSRoundDown,
  NSRoundUp,
  NSRoundBankers,
};

typedef NS_ENUM(NSUInteger, NSCalculationError) {
  NSCalculationNoError,
  NSCalculationLossOfPrecision,
  NSCalculationUnderflow,
  NSCalculationOverflow,
  NSCalculationDivideByZero,
};

#define NSDecimalMaxSize (8)
#define NSDecimalNoScale SHRT_MAX

// A length of 0 is zero, or with the sign set, not a number.
typedef struct {
  signed int _exponent : 8;
  unsigned int _length : 4;
  unsigned int _isNegative : 1;
  unsigned int _isCompact : 1;
  unsigned int _reserved : 18;
  unsigned short _mantissa[NSDecimalMaxSize];
} NSDecimal;

NS_INLINE BOOL NSDecimalIsNotANumber(const NSDecimal *dcm) {
  return dcm->_length == 0 && dcm->_isNegative;
}

FOUNDATION_EXPORT void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source);
FOUNDATION_EXPORT void NSDecimalCompact(NSDecimal *number);
FOUNDATION_EXPORT NSComparisonResult NSDecimalCompare(const NSDecimal *leftOperand,
                                                      const NSDecimal *rightOperand);
FOUNDATION_EXPORT NSString *NSDecimalString(const NSDecimal *dcm, id _Nullable locale);

// A result may be stored over an operand.
FOUNDATION_EXPORT void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                                      NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalNormalize(NSDecimal *number1, NSDecimal *number2,
                                                        NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *leftOperand,
                                                  const NSDecimal *rightOperand,
                                                  NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalSubtract(NSDecimal *result,
                                                       const NSDecimal *leftOperand,
                                                       const NSDecimal *rightOperand,
                                                       NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiply(NSDecimal *result,
                                                       const NSDecimal *leftOperand,
                                                       const NSDecimal *rightOperand,
                                                       NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalDivide(NSDecimal *result,
                                                     const NSDecimal *leftOperand,
                                                     const NSDecimal *rightOperand,
                                                     NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number,
                                                    NSUInteger power, NSRoundingMode roundingMode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result,
                                                                  const NSDecimal *number,
                                                                  short power,
                                                                  NSRoundingMode roundingMode);

NS_ASSUME_NONNULL_END

#endif
