// NSDecimal to and from the other forms of a number.
#ifndef ORCHARD_FOUNDATION_DECIMAL_H
#define ORCHARD_FOUNDATION_DECIMAL_H

#import <Foundation/NSDecimal.h>

#define DECIMAL_NAN ((NSDecimal){._isNegative = 1})

// Each gives NaN for what is out of range.
NSDecimal decimal_make(unsigned __int128 mantissa, int exponent, bool isNegative);
NSDecimal decimal_fromDouble(double value);

// Reads a number from the start of `text`, and gives NaN if there is none. Digits that do not fit
// the mantissa are dropped. `locale` is an NSLocale, a dictionary or nil.
NSDecimal decimal_parse(NSString *string, id locale);

unsigned __int128 decimal_mantissa(const NSDecimal *number);
double decimal_toDouble(const NSDecimal *number);

#endif
