// Numbers and the two booleans, which are NSNumbers.
#ifndef ORCHARD_COREFOUNDATION_CFNUMBER_H
#define ORCHARD_COREFOUNDATION_CFNUMBER_H

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFBoolean *CFBooleanRef;
typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFNumber *CFNumberRef;

CF_EXPORT const CFBooleanRef kCFBooleanTrue;
CF_EXPORT const CFBooleanRef kCFBooleanFalse;
CF_EXPORT CFTypeID CFBooleanGetTypeID(void);
CF_EXPORT Boolean CFBooleanGetValue(CFBooleanRef boolean);

typedef CF_ENUM(CFIndex, CFNumberType) {
  kCFNumberSInt8Type = 1,
  kCFNumberSInt16Type,
  kCFNumberSInt32Type,
  kCFNumberSInt64Type,
  kCFNumberFloat32Type,
  kCFNumberFloat64Type,
  kCFNumberCharType,
  kCFNumberShortType,
  kCFNumberIntType,
  kCFNumberLongType,
  kCFNumberLongLongType,
  kCFNumberFloatType,
  kCFNumberDoubleType,
  kCFNumberCFIndexType,
  kCFNumberNSIntegerType,
  kCFNumberCGFloatType,
  kCFNumberMaxType = kCFNumberCGFloatType,
};

CF_EXPORT const CFNumberRef kCFNumberPositiveInfinity;
CF_EXPORT const CFNumberRef kCFNumberNegativeInfinity;
CF_EXPORT const CFNumberRef kCFNumberNaN;

CF_EXPORT CFTypeID CFNumberGetTypeID(void);
CF_EXPORT CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType theType,
                                     const void *valuePtr);
CF_EXPORT CFNumberType CFNumberGetType(CFNumberRef number);
CF_EXPORT CFIndex CFNumberGetByteSize(CFNumberRef number);
CF_EXPORT Boolean CFNumberIsFloatType(CFNumberRef number);
// Returns false if the value had to be changed to fit.
CF_EXPORT Boolean CFNumberGetValue(CFNumberRef number, CFNumberType theType, void *valuePtr);
CF_EXPORT CFComparisonResult CFNumberCompare(CFNumberRef number, CFNumberRef otherNumber,
                                             void *context);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
