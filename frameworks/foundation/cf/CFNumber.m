#include "cf/bridge.h"
#include "support/raise.h"
#include "value/number.h"
#include <CoreFoundation/CFNumber.h>
#include <string.h>

static char encodingOf(CFNumberType type) {
  if (type < kCFNumberSInt8Type || type > kCFNumberMaxType)
    raiseFormat(NSInvalidArgumentException, @"%ld is not a CFNumberType", (long)type);
  return "csiqfdcsiqqfdqqd"[type - kCFNumberSInt8Type];
}

CFTypeID CFBooleanGetTypeID(void) { return TYPE_BOOLEAN; }
Boolean CFBooleanGetValue(CFBooleanRef boolean) { return [(NSNumber *)boolean boolValue]; }
CFTypeID CFNumberGetTypeID(void) { return TYPE_NUMBER; }

CFNumberRef CFNumberCreate(__unused CFAllocatorRef allocator, CFNumberType theType,
                           const void *valuePtr) {
  return CREATED(numberWithBytes(valuePtr, encodingOf(theType)));
}

CFNumberType CFNumberGetType(CFNumberRef number) {
  if (CFGetTypeID(number) == TYPE_BOOLEAN)
    return kCFNumberCharType;
  const char *kinds = NUMBER_KINDS; // in the order of the first types
  const char *kind = strchr(kinds, *[(NSNumber *)number objCType]);
  return kind ? kCFNumberSInt8Type + (kind - kinds) : kCFNumberSInt64Type;
}

CFIndex CFNumberGetByteSize(CFNumberRef number) {
  NSUInteger size;
  NSGetSizeAndAlignment([(NSNumber *)number objCType], &size, NULL);
  return size;
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
  return strchr("fd", *[(NSNumber *)number objCType]) != NULL;
}

Boolean CFNumberGetValue(CFNumberRef number, CFNumberType theType, void *valuePtr) {
  NSNumber *object = (NSNumber *)number;
  @autoreleasepool {
    NSNumber *converted;
    switch (encodingOf(theType)) {
    case 'f':
      converted = @(object.floatValue);
      break;
    case 'd':
      converted = @(object.doubleValue);
      break;
    default: // on a little-endian machine, the first bytes of an integer are each narrower one
      converted = numberWithBytes(&(long long){object.longLongValue}, encodingOf(theType));
    }
    if (valuePtr)
      [converted getValue:valuePtr];
    return [converted isEqualToNumber:object];
  }
}

CFComparisonResult CFNumberCompare(CFNumberRef number, CFNumberRef otherNumber,
                                   __unused void *context) {
  return (CFComparisonResult)[(NSNumber *)number compare:(NSNumber *)otherNumber];
}
