// Changing the order of bytes. Both of the processors that Orchard runs on are little-endian.
#ifndef ORCHARD_DARWIN_LIBKERN_OSBYTEORDER_H
#define ORCHARD_DARWIN_LIBKERN_OSBYTEORDER_H

#include <stdint.h>

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };
#define OSHostByteOrder() OSLittleEndian

#define OSSwapInt16(value) __builtin_bswap16(value)
#define OSSwapConstInt16(value) __builtin_bswap16(value)
#define OSSwapHostToBigInt16(value) __builtin_bswap16(value)
#define OSSwapBigToHostInt16(value) __builtin_bswap16(value)
#define OSSwapHostToBigConstInt16(value) __builtin_bswap16(value)
#define OSSwapBigToHostConstInt16(value) __builtin_bswap16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))

#define OSSwapInt32(value) __builtin_bswap32(value)
#define OSSwapConstInt32(value) __builtin_bswap32(value)
#define OSSwapHostToBigInt32(value) __builtin_bswap32(value)
#define OSSwapBigToHostInt32(value) __builtin_bswap32(value)
#define OSSwapHostToBigConstInt32(value) __builtin_bswap32(value)
#define OSSwapBigToHostConstInt32(value) __builtin_bswap32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))

#define OSSwapInt64(value) __builtin_bswap64(value)
#define OSSwapConstInt64(value) __builtin_bswap64(value)
#define OSSwapHostToBigInt64(value) __builtin_bswap64(value)
#define OSSwapBigToHostInt64(value) __builtin_bswap64(value)
#define OSSwapHostToBigConstInt64(value) __builtin_bswap64(value)
#define OSSwapBigToHostConstInt64(value) __builtin_bswap64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))

#define ORCHARD_BYTE_ACCESS(Order, bits)                                                           \
  static __inline__ uint##bits##_t OSRead##Order##Int##bits(const volatile void *base,             \
                                                            uintptr_t offset) {                    \
    uint##bits##_t value;                                                                          \
    __builtin_memcpy(&value, (const char *)base + offset, sizeof value);                           \
    return OSSwap##Order##ToHostInt##bits(value);                                                  \
  }                                                                                                \
  static __inline__ void OSWrite##Order##Int##bits(volatile void *base, uintptr_t offset,          \
                                                   uint##bits##_t value) {                         \
    value = OSSwapHostTo##Order##Int##bits(value);                                                 \
    __builtin_memcpy((char *)base + offset, &value, sizeof value);                                 \
  }

ORCHARD_BYTE_ACCESS(Big, 16)
ORCHARD_BYTE_ACCESS(Big, 32)
ORCHARD_BYTE_ACCESS(Big, 64)
ORCHARD_BYTE_ACCESS(Little, 16)
ORCHARD_BYTE_ACCESS(Little, 32)
ORCHARD_BYTE_ACCESS(Little, 64)

#endif
