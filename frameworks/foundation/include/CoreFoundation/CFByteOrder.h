// Changing the order of bytes. Both of the processors that Orchard runs on are little-endian.
#ifndef ORCHARD_COREFOUNDATION_CFBYTEORDER_H
#define ORCHARD_COREFOUNDATION_CFBYTEORDER_H

#include <CoreFoundation/CFBase.h>

typedef CFIndex CFByteOrder;
enum __CFByteOrder { CFByteOrderUnknown, CFByteOrderLittleEndian, CFByteOrderBigEndian };

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) { return CFByteOrderLittleEndian; }

#define ORCHARD_CF_SWAPS(bits)                                                                     \
  CF_INLINE uint##bits##_t CFSwapInt##bits(uint##bits##_t arg) {                                   \
    return __builtin_bswap##bits(arg);                                                             \
  }                                                                                                \
  CF_INLINE uint##bits##_t CFSwapInt##bits##BigToHost(uint##bits##_t arg) {                        \
    return CFSwapInt##bits(arg);                                                                   \
  }                                                                                                \
  CF_INLINE uint##bits##_t CFSwapInt##bits##HostToBig(uint##bits##_t arg) {                        \
    return CFSwapInt##bits(arg);                                                                   \
  }                                                                                                \
  CF_INLINE uint##bits##_t CFSwapInt##bits##LittleToHost(uint##bits##_t arg) { return arg; }       \
  CF_INLINE uint##bits##_t CFSwapInt##bits##HostToLittle(uint##bits##_t arg) { return arg; }

// CFSwapInt16, CFSwapInt32BigToHost, CFSwapInt64HostToLittle, and so on.
ORCHARD_CF_SWAPS(16)
ORCHARD_CF_SWAPS(32)
ORCHARD_CF_SWAPS(64)

typedef struct {
  uint32_t v;
} CFSwappedFloat32;
typedef struct {
  uint64_t v;
} CFSwappedFloat64;

#define ORCHARD_CF_CONVERSIONS(Name, type, bits)                                                   \
  CF_INLINE CFSwappedFloat##bits CFConvert##Name##HostToSwapped(type arg) {                        \
    CFSwappedFloat##bits swapped = {CFSwapInt##bits(__builtin_bit_cast(uint##bits##_t, arg))};     \
    return swapped;                                                                                \
  }                                                                                                \
  CF_INLINE type CFConvert##Name##SwappedToHost(CFSwappedFloat##bits arg) {                        \
    return __builtin_bit_cast(type, CFSwapInt##bits(arg.v));                                       \
  }

// CFConvertFloatHostToSwapped, CFConvertFloat64SwappedToHost, and so on. Swapped is big-endian.
ORCHARD_CF_CONVERSIONS(Float, float, 32)
ORCHARD_CF_CONVERSIONS(Float32, Float32, 32)
ORCHARD_CF_CONVERSIONS(Double, double, 64)
ORCHARD_CF_CONVERSIONS(Float64, Float64, 64)

#endif
