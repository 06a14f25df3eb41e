// Each operation unpacks its operands into rows of decimal digits, works on those exactly as one
// does on paper, and packs the result, which rounds it once.
#import "value/decimal.h"

#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 mantissa_t;

enum {
  MANTISSA_DIGITS = 39,
  // Enough for a sum of two numbers whose exponents are at opposite ends of the range.
  ROW_DIGITS = 256 + MANTISSA_DIGITS + 1,
};

typedef struct row_t {
  uint8_t digits[ROW_DIGITS]; // the lowest first, and zeros from `count` on
  int count, exponent;
  bool isNegative;
} row_t;

mantissa_t decimal_mantissa(const NSDecimal *number) {
  mantissa_t mantissa = 0;
  for (int i = MIN((int)number->_length, NSDecimalMaxSize); i-- > 0;)
    mantissa = mantissa << 16 | number->_mantissa[i];
  return mantissa;
}

static NSDecimal assemble(mantissa_t mantissa, int exponent, bool isNegative) {
  NSDecimal number = {._exponent = exponent, ._isNegative = isNegative && mantissa};
  for (; mantissa; mantissa >>= 16)
    number._mantissa[number._length++] = (unsigned short)mantissa;
  return number;
}

static row_t rowOf(mantissa_t mantissa, int exponent, bool isNegative) {
  row_t row = {.exponent = exponent, .isNegative = isNegative};
  for (; mantissa; mantissa /= 10)
    row.digits[row.count++] = mantissa % 10;
  return row;
}

static row_t unpack(const NSDecimal *number) {
  return rowOf(decimal_mantissa(number), number->_exponent, number->_isNegative);
}

static void trim(row_t *row) {
  while (row->count > 0 && row->digits[row->count - 1] == 0)
    row->count--;
}

// Adds zeros at the low end, which leaves the value as it is.
static void extend(row_t *row, int zeros) {
  memmove(row->digits + zeros, row->digits, (size_t)row->count);
  memset(row->digits, 0, (size_t)zeros);
  row->count += row->count ? zeros : 0;
  row->exponent -= zeros;
}

static void align(row_t *left, row_t *right) {
  if (left->exponent > right->exponent)
    extend(left, left->exponent - right->exponent);
  else
    extend(right, right->exponent - left->exponent);
}

// This and the next two functions look at neither signs nor exponents.
static int compareDigits(const row_t *left, const row_t *right) {
  for (int i = MAX(left->count, right->count); i-- > 0;)
    if (left->digits[i] != right->digits[i])
      return left->digits[i] < right->digits[i] ? -1 : 1;
  return 0;
}

// Adds `factor` times `term`, moved up by `shift` places. The result must not be negative.
static void addDigits(row_t *sum, const row_t *term, int factor, int shift) {
  for (int i = 0, carry = 0; i < term->count || carry; i++) {
    int column = sum->digits[shift + i] + factor * term->digits[i] + carry;
    carry = column < 0 ? -1 : column / 10;
    sum->digits[shift + i] = (uint8_t)(column - carry * 10);
    sum->count = MAX(sum->count, shift + i + 1);
  }
  trim(sum);
}

static bool fitsMantissa(const row_t *row, mantissa_t *mantissa) {
  *mantissa = 0;
  for (int i = row->count; i-- > 0;)
    if (__builtin_mul_overflow(*mantissa, 10U, mantissa) ||
        __builtin_add_overflow(*mantissa, row->digits[i], mantissa))
      return false;
  return true;
}

// Rounds away the lowest `places` digits, and says whether that changed the value.
static bool dropDigits(row_t *row, int places, NSRoundingMode mode) {
  if (places <= 0)
    return false;
  int first = places <= row->count ? row->digits[places - 1] : 0;
  bool hasMore = false;
  for (int i = 0; i < MIN(places - 1, row->count); i++)
    hasMore |= row->digits[i] != 0;

  row_t kept = {.count = MAX(row->count - places, 0),
                .exponent = row->exponent + places,
                .isNegative = row->isNegative};
  memcpy(kept.digits, row->digits + row->count - kept.count, (size_t)kept.count);
  bool isInexact = first || hasMore, grows = first >= 5;
  if (mode == NSRoundUp || mode == NSRoundDown)
    grows = isInexact && row->isNegative == (mode == NSRoundDown);
  else if (mode == NSRoundBankers && first == 5 && !hasMore)
    grows = kept.digits[0] % 2;
  if (grows)
    addDigits(&kept, &(row_t){.digits = {1}, .count = 1}, 1, 0);
  *row = kept;
  return isInexact;
}

static NSCalculationError fail(NSDecimal *result, NSCalculationError error) {
  *result = DECIMAL_NAN;
  return error;
}

// The result is compact: its mantissa ends in a zero only where the exponent can rise no more.
static NSCalculationError pack(NSDecimal *result, const row_t *exact, NSRoundingMode mode) {
  row_t row;
  mantissa_t mantissa;
  bool isInexact;
  int places = MAX(exact->count - MANTISSA_DIGITS, INT8_MIN - exact->exponent);
  do {
    row = *exact;
    isInexact = dropDigits(&row, places++, mode);
  } while (!fitsMantissa(&row, &mantissa));
  if (!mantissa && isInexact)
    return fail(result, NSCalculationUnderflow);

  int exponent = mantissa ? row.exponent : 0;
  for (; mantissa && mantissa % 10 == 0; exponent++)
    mantissa /= 10;
  for (; exponent > INT8_MAX; exponent--)
    if (__builtin_mul_overflow(mantissa, 10U, &mantissa))
      return fail(result, NSCalculationOverflow);
  *result = assemble(mantissa, exponent, row.isNegative);
  result->_isCompact = mantissa != 0;
  return isInexact ? NSCalculationLossOfPrecision : NSCalculationNoError;
}

NSDecimal decimal_make(mantissa_t mantissa, int exponent, bool isNegative) {
  NSDecimal number;
  row_t row = rowOf(mantissa, exponent, isNegative);
  pack(&number, &row, NSRoundPlain);
  return number;
}

// As on a Mac, the value is scaled by tens, in floating point, until it nearly fills 64 bits. That
// decides which stray digits a fraction gets.
NSDecimal decimal_fromDouble(double value) {
  if (!isfinite(value))
    return DECIMAL_NAN;
  double scaled = fabs(value);
  int exponent = 0;
  for (; scaled != 0 && scaled < 0x1p64; exponent--)
    scaled *= 10;
  for (; scaled >= 0x1p64; exponent++)
    scaled /= 10;
  return decimal_make((uint64_t)scaled, exponent, value < 0);
}

double decimal_toDouble(const NSDecimal *number) {
  if (NSDecimalIsNotANumber(number))
    return NAN;
  row_t row = unpack(number);
  char text[MANTISSA_DIGITS + 16], *end = text;
  *end++ = row.isNegative ? '-' : '0';
  for (int i = row.count; i-- > 0;)
    *end++ = (char)('0' + row.digits[i]);
  snprintf(end, 8, "e%d", row.exponent);
  return strtod(text, NULL);
}

static NSString *separatorOf(id locale) {
  return [locale objectForKey:NSLocaleDecimalSeparator] ?: [locale objectForKey:@"NSDecimalSeparator"] ?: @".";
}

static bool isDigit(char c) { return c >= '0' && c <= '9'; }

NSDecimal decimal_parse(NSString *string, id locale) {
  const char *text = string.UTF8String ?: "", *separator = separatorOf(locale).UTF8String;
  text += strspn(text, " \t\n\v\f\r");
  const char *start = text;
  bool isNegative = *text == '-', isFull = false, isFraction = false;
  text += *text == '-' || *text == '+';

  mantissa_t mantissa = 0, longer;
  long exponent = 0;
  for (;; text++) {
    if (!isFraction && strncmp(text, separator, strlen(separator)) == 0) {
      isFraction = true;
      text += strlen(separator);
    }
    if (!isDigit(*text))
      break;
    isFull = isFull || __builtin_mul_overflow(mantissa, 10U, &longer) ||
             __builtin_add_overflow(longer, *text - '0', &longer);
    if (!isFull)
      mantissa = longer;
    exponent += isFull - isFraction;
  }
  if (text == start)
    return DECIMAL_NAN;
  if ((*text == 'e' || *text == 'E') && isDigit(text[1 + (text[1] == '-' || text[1] == '+')]))
    exponent += MAX(MIN(strtol(text + 1, NULL, 10), INT_MAX), INT_MIN);
  return decimal_make(mantissa, (int)MAX(MIN(exponent, SHRT_MAX), SHRT_MIN), isNegative);
}

NSString *NSDecimalString(const NSDecimal *number, id locale) {
  if (NSDecimalIsNotANumber(number))
    return @"NaN";
  row_t row = unpack(number);
  if (row.count == 0)
    return @"0";
  extend(&row, MAX(row.exponent, 0));
  int fractionDigits = -row.exponent, count = MAX(row.count, fractionDigits + 1);
  char text[ROW_DIGITS] = {0};
  for (int i = 0; i < count; i++)
    text[i] = (char)('0' + row.digits[count - 1 - i]);
  int wholeDigits = count - fractionDigits;
  return [NSString stringWithFormat:@"%s%.*s%@%s", row.isNegative ? "-" : "", wholeDigits, text,
                                    fractionDigits ? separatorOf(locale) : @"", text + wholeDigits];
}

void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source) { *destination = *source; }

void NSDecimalCompact(NSDecimal *number) {
  if (number->_length)
    *number = decimal_make(decimal_mantissa(number), number->_exponent, number->_isNegative);
}

static bool eitherIsNaN(const NSDecimal *left, const NSDecimal *right) {
  return NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right);
}

// NaN equals itself and precedes every number.
NSComparisonResult NSDecimalCompare(const NSDecimal *left, const NSDecimal *right) {
  if (eitherIsNaN(left, right))
    return NSDecimalIsNotANumber(right) - NSDecimalIsNotANumber(left);
  if (left->_isNegative != right->_isNegative)
    return left->_isNegative ? NSOrderedAscending : NSOrderedDescending;
  row_t a = unpack(left), b = unpack(right);
  align(&a, &b);
  return a.isNegative ? compareDigits(&b, &a) : compareDigits(&a, &b);
}

void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                    NSRoundingMode mode) {
  *result = *number;
  if (scale >= NSDecimalNoScale || NSDecimalIsNotANumber(number))
    return;
  row_t row = unpack(number);
  dropDigits(&row, (int)-MAX(scale, SHRT_MIN) - row.exponent, mode);
  pack(result, &row, mode);
}

// The one with the larger exponent takes as many zeros as fit. The other is rounded to meet it.
NSCalculationError NSDecimalNormalize(NSDecimal *first, NSDecimal *second, NSRoundingMode mode) {
  if (eitherIsNaN(first, second))
    return NSCalculationOverflow;
  NSDecimal *coarse = first->_exponent > second->_exponent ? first : second;
  NSDecimal *fine = coarse == first ? second : first;
  mantissa_t mantissa = decimal_mantissa(coarse), longer;
  int exponent = coarse->_exponent;
  for (; exponent > fine->_exponent && !__builtin_mul_overflow(mantissa, 10U, &longer); exponent--)
    mantissa = longer;
  *coarse = assemble(mantissa, exponent, coarse->_isNegative);

  row_t row = unpack(fine);
  bool isInexact = dropDigits(&row, exponent - row.exponent, mode);
  fitsMantissa(&row, &mantissa);
  *fine = assemble(mantissa, exponent, row.isNegative);
  return isInexact ? NSCalculationLossOfPrecision : NSCalculationNoError;
}

NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                NSRoundingMode mode) {
  if (eitherIsNaN(left, right))
    return fail(result, NSCalculationOverflow);
  row_t a = unpack(left), b = unpack(right);
  align(&a, &b);
  row_t *larger = compareDigits(&a, &b) >= 0 ? &a : &b, *smaller = larger == &a ? &b : &a;
  addDigits(larger, smaller, a.isNegative == b.isNegative ? 1 : -1, 0);
  return pack(result, larger, mode);
}

NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode) {
  NSDecimal negated = *right;
  negated._isNegative ^= negated._length != 0;
  return NSDecimalAdd(result, left, &negated, mode);
}

NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode) {
  if (eitherIsNaN(left, right))
    return fail(result, NSCalculationOverflow);
  row_t a = unpack(left), b = unpack(right);
  row_t product = rowOf(0, a.exponent + b.exponent, a.isNegative != b.isNegative);
  for (int i = 0; i < b.count; i++)
    addDigits(&product, &a, b.digits[i], i);
  return pack(result, &product, mode);
}

// As on a Mac, the division goes on for 38 places past the dividend, and the rest is dropped: 2/3
// ends in a 6. A long divisor gets more places, so that the quotient keeps at least 20 digits.
NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                   NSRoundingMode mode) {
  if (eitherIsNaN(left, right))
    return fail(result, NSCalculationOverflow);
  row_t dividend = unpack(left), divisor = unpack(right), remainder = {0};
  if (divisor.count == 0)
    return fail(result, NSCalculationDivideByZero);
  extend(&dividend, MAX(38, divisor.count - dividend.count + 20));
  row_t quotient =
      rowOf(0, dividend.exponent - divisor.exponent, dividend.isNegative != divisor.isNegative);
  quotient.count = dividend.count;
  for (int i = dividend.count; i-- > 0;) {
    extend(&remainder, 1);
    addDigits(&remainder, &(row_t){.digits = {dividend.digits[i]}, .count = 1}, 1, 0);
    for (; compareDigits(&remainder, &divisor) >= 0; quotient.digits[i]++)
      addDigits(&remainder, &divisor, -1, 0);
  }
  trim(&quotient);
  return pack(result, &quotient, mode)
             ?: remainder.count ? NSCalculationLossOfPrecision
                                : NSCalculationNoError;
}

// By repeated squaring.
NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number, NSUInteger power,
                                  NSRoundingMode mode) {
  if (NSDecimalIsNotANumber(number))
    return fail(result, NSCalculationOverflow);
  NSDecimal square = *number, product = decimal_make(1, 0, false);
  NSCalculationError error = NSCalculationNoError;
  while (power && error <= NSCalculationLossOfPrecision) {
    if (power % 2) {
      error = NSDecimalMultiply(&product, &product, &square, mode) ?: error;
      power--;
    } else {
      error = NSDecimalMultiply(&square, &square, &square, mode) ?: error;
      power /= 2;
    }
  }
  *result = error <= NSCalculationLossOfPrecision ? product : DECIMAL_NAN;
  return error;
}

NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result, const NSDecimal *number,
                                                short power, NSRoundingMode mode) {
  if (NSDecimalIsNotANumber(number))
    return fail(result, NSCalculationOverflow);
  row_t row = unpack(number);
  row.exponent += power;
  return pack(result, &row, mode);
}
