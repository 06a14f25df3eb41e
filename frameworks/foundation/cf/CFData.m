#include "cf/bridge.h"
#include <CoreFoundation/CFData.h>
#include <Foundation/NSData.h>

CFTypeID CFDataGetTypeID(void) { return TYPE_DATA; }

CFDataRef CFDataCreate(__unused CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length) {
  return (CFDataRef)[[NSData alloc] initWithBytes:bytes length:length];
}

CFDataRef CFDataCreateWithBytesNoCopy(__unused CFAllocatorRef allocator, const UInt8 *bytes,
                                      CFIndex length, CFAllocatorRef bytesDeallocator) {
  return (CFDataRef)[[NSData alloc] initWithBytesNoCopy:(void *)bytes
                                                 length:length
                                           freeWhenDone:bytesDeallocator != kCFAllocatorNull];
}

CFDataRef CFDataCreateCopy(__unused CFAllocatorRef allocator, CFDataRef theData) {
  return CFDataCreate(NULL, CFDataGetBytePtr(theData), CFDataGetLength(theData));
}

CFMutableDataRef CFDataCreateMutable(__unused CFAllocatorRef allocator, __unused CFIndex capacity) {
  return (CFMutableDataRef)[NSMutableData new];
}

CFMutableDataRef CFDataCreateMutableCopy(__unused CFAllocatorRef allocator,
                                         __unused CFIndex capacity, CFDataRef theData) {
  return (CFMutableDataRef)[(id)theData mutableCopy];
}

CFIndex CFDataGetLength(CFDataRef theData) { return [(NSData *)theData length]; }

const UInt8 *CFDataGetBytePtr(CFDataRef theData) { return [(NSData *)theData bytes]; }

void CFDataGetBytes(CFDataRef theData, CFRange range, UInt8 *buffer) {
  [(NSData *)theData getBytes:buffer range:range_fromCF(range)];
}

CFRange CFDataFind(CFDataRef theData, CFDataRef dataToFind, CFRange searchRange,
                   CFDataSearchFlags compareOptions) {
  return range_toCF([(NSData *)theData rangeOfData:(NSData *)dataToFind
                                           options:compareOptions
                                             range:range_fromCF(searchRange)]);
}

// ---- Changing ----

UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef theData) {
  return [(NSMutableData *)theData mutableBytes];
}

void CFDataSetLength(CFMutableDataRef theData, CFIndex length) {
  [(NSMutableData *)theData setLength:length];
}

void CFDataIncreaseLength(CFMutableDataRef theData, CFIndex extraLength) {
  [(NSMutableData *)theData increaseLengthBy:extraLength];
}

void CFDataAppendBytes(CFMutableDataRef theData, const UInt8 *bytes, CFIndex length) {
  [(NSMutableData *)theData appendBytes:bytes length:length];
}

void CFDataReplaceBytes(CFMutableDataRef theData, CFRange range, const UInt8 *newBytes,
                        CFIndex newLength) {
  [(NSMutableData *)theData replaceBytesInRange:range_fromCF(range)
                                      withBytes:newBytes
                                         length:newLength];
}

void CFDataDeleteBytes(CFMutableDataRef theData, CFRange range) {
  CFDataReplaceBytes(theData, range, NULL, 0);
}
