// Lists of integers in an archive's data: seven bits to a byte, the low ones first, with the top
// bit set in every byte of an integer but its last.
#ifndef ORCHARD_FOUNDATION_PACKED_H
#define ORCHARD_FOUNDATION_PACKED_H

#include <Foundation/NSCoder.h>
#include <Foundation/NSData.h>

typedef struct packed_t {
  const uint8_t *next;
  size_t left;
} packed_t;

static inline void packed_append(NSMutableData *data, NSUInteger value) {
  do {
    uint8_t byte = (value & 127) | (value > 127 ? 128 : 0);
    [data appendBytes:&byte length:1];
  } while (value >>= 7);
}

// Empty if there is no data under the key.
static inline packed_t packed_decode(NSCoder *coder, NSString *key) {
  NSData *data = [coder decodeObjectOfClass:NSData.class forKey:key];
  return [data isKindOfClass:NSData.class] ? (packed_t){data.bytes, data.length}
                                           : (packed_t){NULL, 0};
}

// False if the list ends first.
static inline bool packed_next(packed_t *packed, NSUInteger *value) {
  *value = 0;
  for (unsigned shift = 0; packed->left && shift < 64; shift += 7) {
    uint8_t byte = *packed->next++;
    packed->left--;
    *value |= (NSUInteger)(byte & 127) << shift;
    if (byte < 128)
      return true;
  }
  return false;
}

#endif
