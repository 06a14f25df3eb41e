// NSData and NSMutableData are abstract, and do everything with their primitives. The two concrete
// classes at the end each hold one buffer.
#include "support/classes.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSData.h>

#include <string.h>

typedef void (^deallocator_t)(void *bytes, NSUInteger length);

// As on a Mac, a hash reads only the start, so that large data is a cheap key.
enum { HASHED_BYTES = 80 };

static const deallocator_t freeBytes = ^(void *bytes, NSUInteger length __unused) {
  free(bytes);
};

@interface NSConcreteData : NSData
@end

@interface NSConcreteMutableData : NSMutableData
@end

static void checkRange(NSData *self, SEL _cmd, NSRange range, NSUInteger length) {
  if (!range_fits(range, length))
    RAISE_RANGE(@"range {%lu, %lu} exceeds data length %lu", range.location, range.length, length);
}

static NSUInteger addLengths(NSData *self, SEL _cmd, NSUInteger length, NSUInteger extra) {
  if (extra > NSIntegerMax - length)
    RAISE_INVALID(@"absurd length: %lu, maximum size: %ld bytes", extra, NSIntegerMax);
  return length + extra;
}

// Hexadecimal, with a space after each `group` bytes.
static NSString *hexOf(const uint8_t *bytes, size_t length, size_t group) {
  AUTO_FREE char *text = allocateArray(length + 1, 3);
  char *end = text;
  for (size_t i = 0; i < length; i++) {
    if (i && i % group == 0)
      *end++ = ' ';
    *end++ = "0123456789abcdef"[bytes[i] >> 4];
    *end++ = "0123456789abcdef"[bytes[i] & 15];
  }
  *end = 0;
  return [NSString stringWithUTF8String:text];
}

// memmem from the end: the same search, in mirrored copies of windows that double in size.
static const uint8_t *findLast(const uint8_t *bytes, size_t length, const uint8_t *wanted,
                               size_t size) {
  for (size_t window = MIN(length, 2 * size);; window = MIN(length, 2 * window)) {
    AUTO_FREE uint8_t *mirror = allocateArray(size + window, 1);
    for (size_t i = 0; i < size; i++)
      mirror[i] = wanted[size - 1 - i];
    for (size_t i = 0; i < window; i++)
      mirror[size + i] = bytes[length - 1 - i];
    const uint8_t *found = memmem(mirror + size, window, mirror, size);
    if (found)
      return bytes + length - (found - mirror);
    if (window == length)
      return NULL;
  }
}

@implementation NSData

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == NSData.class ? [NSConcreteData allocWithZone:zone] : [super allocWithZone:zone];
}

+ (instancetype)data {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length {
  return [[[self alloc] initWithBytes:bytes length:length] autorelease];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [[[self alloc] initWithBytesNoCopy:bytes length:length] autorelease];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)b {
  return [[[self alloc] initWithBytesNoCopy:bytes length:length freeWhenDone:b] autorelease];
}

+ (instancetype)dataWithData:(NSData *)data {
  return [[[self alloc] initWithData:data] autorelease];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  if (length > NSIntegerMax) {
    [self autorelease];
    addLengths(self, _cmd, 0, length);
  }
  void *copy = length ? allocateArray(length, 1) : NULL;
  if (length)
    bytes ? memcpy(copy, bytes, length) : memset(copy, 0, length);
  return [self initWithBytesNoCopy:copy length:length deallocator:freeBytes];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [self initWithBytesNoCopy:bytes length:length deallocator:freeBytes];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)b {
  return [self initWithBytesNoCopy:bytes length:length deallocator:b ? freeBytes : nil];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(deallocator_t)deallocator {
  if (deallocator)
    deallocator(bytes, length);
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithData:(NSData *)data {
  return [self initWithBytes:data.bytes length:data.length];
}

- (NSUInteger)length {
  RAISE_ABSTRACT();
}

- (const void *)bytes {
  RAISE_ABSTRACT();
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableData alloc] initWithData:self];
}

- (NSUInteger)hash {
  return hash_add(hash_bytes(self.bytes, MIN(self.length, (NSUInteger)HASHED_BYTES)), self.length);
}

- (BOOL)isEqual:(id)other {
  return self == other || ([other isKindOfClass:NSData.class] && [self isEqualToData:other]);
}

- (BOOL)isEqualToData:(NSData *)other {
  NSUInteger length = self.length;
  return other && length == other.length && (!length || !memcmp(self.bytes, other.bytes, length));
}

- (NSString *)description {
  const uint8_t *bytes = self.bytes;
  NSUInteger length = self.length;
  if (length <= 24)
    return [NSString
        stringWithFormat:@"{length = %lu, bytes = 0x%@}", length, hexOf(bytes, length, 24)];
  return [NSString stringWithFormat:@"{length = %lu, bytes = 0x%@ ... %@ }", length,
                                    hexOf(bytes, 16, 4), hexOf(bytes + length - 8, 8, 4)];
}

- (NSString *)debugDescription {
  const uint8_t *bytes = self.bytes;
  NSUInteger length = self.length;
  if (length <= 1024)
    return [NSString stringWithFormat:@"<%@>", hexOf(bytes, length, 4)];
  return [NSString
      stringWithFormat:@"<%@ ... %@>", hexOf(bytes, 512, 4), hexOf(bytes + length - 512, 512, 4)];
}

- (void)getBytes:(void *)buffer {
  [self getBytes:buffer length:self.length];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length {
  [self getBytes:buffer range:NSMakeRange(0, MIN(length, self.length))];
}

- (void)getBytes:(void *)buffer range:(NSRange)range {
  checkRange(self, _cmd, range, self.length);
  if (range.length)
    memmove(buffer, (const char *)self.bytes + range.location, range.length);
}

- (NSData *)subdataWithRange:(NSRange)range {
  checkRange(self, _cmd, range, self.length);
  if (!range.length)
    return [NSData data];
  return [NSData dataWithBytes:(const char *)self.bytes + range.location length:range.length];
}

- (NSRange)rangeOfData:(NSData *)dataToFind
               options:(NSDataSearchOptions)mask
                 range:(NSRange)searchRange {
  REQUIRE(dataToFind);
  checkRange(self, _cmd, searchRange, self.length);
  size_t size = dataToFind.length, length = searchRange.length;
  if (!size || size > length)
    return NSMakeRange(NSNotFound, 0);
  const uint8_t *bytes = self.bytes, *start = bytes + searchRange.location;
  bool backwards = mask & NSDataSearchBackwards;
  if (mask & NSDataSearchAnchored) {
    start += backwards ? length - size : 0;
    length = size;
  }
  const uint8_t *found = backwards ? findLast(start, length, dataToFind.bytes, size)
                                   : memmem(start, length, dataToFind.bytes, size);
  return found ? NSMakeRange(found - bytes, size) : NSMakeRange(NSNotFound, 0);
}

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
  BOOL stop = NO;
  block(self.bytes, NSMakeRange(0, self.length), &stop);
}

@end

@implementation NSMutableData
@dynamic length;

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == NSMutableData.class ? [NSConcreteMutableData allocWithZone:zone]
                                     : [super allocWithZone:zone];
}

+ (instancetype)dataWithCapacity:(NSUInteger)aNumItems {
  return [[[self alloc] initWithCapacity:aNumItems] autorelease];
}

+ (instancetype)dataWithLength:(NSUInteger)length {
  return [[[self alloc] initWithLength:length] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length {
  AUTO_RELEASE NSMutableData *data = [self initWithCapacity:length];
  data.length = length;
  return [data retain];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  AUTO_RELEASE NSMutableData *data = [self initWithCapacity:length];
  [data appendBytes:bytes length:length];
  return [data retain];
}

// Mutable data must be able to grow, so it copies the bytes and gives them back at once.
- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(deallocator_t)deallocator {
  self = [self initWithBytes:bytes length:length];
  if (deallocator)
    deallocator(bytes, length);
  return self;
}

- (void *)mutableBytes {
  RAISE_ABSTRACT();
}

- (void)setLength:(NSUInteger)length {
  RAISE_ABSTRACT();
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  [self replaceBytesInRange:NSMakeRange(self.length, 0) withBytes:bytes length:length];
}

- (void)appendData:(NSData *)other {
  [self appendBytes:other.bytes length:other.length];
}

- (void)increaseLengthBy:(NSUInteger)extraLength {
  self.length = addLengths(self, _cmd, self.length, extraLength);
}

// The range must start inside the data, which grows if the range runs past its end.
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
  NSUInteger length = self.length;
  if (range.location > length)
    checkRange(self, _cmd, range, length);
  NSRange inside = NSMakeRange(range.location, MIN(range.length, length - range.location));
  [self replaceBytesInRange:inside withBytes:bytes length:range.length];
}

- (void)replaceBytesInRange:(NSRange)range
                  withBytes:(const void *)replacementBytes
                     length:(NSUInteger)replacementLength {
  NSUInteger length = self.length;
  if (range.location > length)
    checkRange(self, _cmd, range, length);
  range.length = MIN(range.length, length - range.location);
  NSUInteger newLength = addLengths(self, _cmd, length - range.length, replacementLength);

  // Bytes of this data itself are about to move.
  AUTO_FREE void *copy = NULL;
  if (replacementLength && (uintptr_t)replacementBytes - (uintptr_t)self.bytes < length) {
    copy = allocateArray(replacementLength, 1);
    replacementBytes = memcpy(copy, replacementBytes, replacementLength);
  }
  if (newLength > length)
    self.length = newLength;
  if (newLength) {
    char *place = (char *)self.mutableBytes + range.location;
    if (replacementLength != range.length)
      memmove(place + replacementLength, place + range.length, length - NSMaxRange(range));
    replacementBytes ? memcpy(place, replacementBytes, replacementLength)
                     : memset(place, 0, replacementLength);
  }
  if (newLength < length)
    self.length = newLength;
}

- (void)resetBytesInRange:(NSRange)range {
  [self replaceBytesInRange:range withBytes:NULL length:range.length];
}

- (void)setData:(NSData *)data {
  [self replaceBytesInRange:NSMakeRange(0, self.length) withBytes:data.bytes length:data.length];
}

@end

@implementation NSConcreteData {
  void *_bytes;
  NSUInteger _length;
  deallocator_t _deallocator;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(deallocator_t)deallocator {
  _bytes = bytes;
  _length = length;
  _deallocator = [deallocator copy];
  return self;
}

- (void)dealloc {
  if (_deallocator)
    _deallocator(_bytes, _length);
  [_deallocator release];
  [super dealloc];
}

- (NSUInteger)length {
  return _length;
}

- (const void *)bytes {
  return _length ? _bytes : NULL;
}

// Bytes that the caller only lent may be gone before the copy is.
- (id)copyWithZone:(NSZone *)zone {
  return _deallocator || !_length ? [self retain] : [super copyWithZone:zone];
}

@end

@implementation NSConcreteMutableData {
  char *_bytes;
  NSUInteger _length, _capacity;
}

- (instancetype)init {
  return [self initWithCapacity:0];
}

// Programs write into -mutableBytes up to the capacity that they asked for.
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  _capacity = MAX(capacity, 16UL);
  _bytes = capacity <= NSIntegerMax ? malloc(_capacity) : NULL;
  if (!_bytes) {
    [self autorelease];
    addLengths(self, _cmd, 0, capacity);
    raiseOutOfMemory();
  }
  return self;
}

- (void)dealloc {
  free(_bytes);
  [super dealloc];
}

- (NSUInteger)length {
  return _length;
}

- (const void *)bytes {
  return _bytes;
}

- (void *)mutableBytes {
  return _bytes;
}

- (void)setLength:(NSUInteger)length {
  if (length > _capacity) {
    NSUInteger capacity = MAX(addLengths(self, _cmd, 0, length), _capacity + _capacity / 2);
    _bytes = reallocateArray(_bytes, capacity, 1);
    _capacity = capacity;
  }
  if (length > _length)
    memset(_bytes + _length, 0, length - _length);
  _length = length;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  if (!bytes || length > _capacity - _length)
    return [super appendBytes:bytes length:length];
  memmove(_bytes + _length, bytes, length);
  _length += length;
}

@end
