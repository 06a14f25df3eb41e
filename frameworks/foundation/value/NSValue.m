#include "invocation/encoding.h"
#include "support/classes.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSGeometry.h>
#include <string.h>

// The bytes follow the object, and then the type.
@interface NSConcreteValue : NSValue {
@public
  size_t _size;
}
@end

@implementation NSConcreteValue
ALLOCATES_AS(NSValue)

- (const char *)objCType {
  return (const char *)object_getIndexedIvars(self) + _size;
}

- (void)getValue:(void *)value {
  memcpy(value, object_getIndexedIvars(self), _size);
}

- (void)getValue:(void *)value size:(NSUInteger)size {
  if (size == _size)
    [self getValue:value];
  else
    [super getValue:value size:size]; // raises
}

@end

// The size of a type that programs often box, or else 0. None of them has padding.
static size_t sizeOfCommonType(const char *type) {
#define COMMON(type)                                                                               \
  {                                                                                                \
    @encode(type), sizeof(type)                                                                    \
  }
  static const struct {
    const char *type;
    size_t size;
  } common[] = {COMMON(void *), COMMON(NSRange), COMMON(NSPoint), COMMON(NSSize), COMMON(NSRect)};
  for (size_t i = 0; type && i < sizeof common / sizeof *common; i++)
    if (strcmp(type, common[i].type) == 0)
      return common[i].size;
  return 0;
}

static size_t sizeOfType(const char *type) {
  NSUInteger size = sizeOfCommonType(type);
  if (!size)
    NSGetSizeAndAlignment(type, &size, NULL);
  return size;
}

// The caller frees the result. Padding is zeroed, so that equal structs have equal bytes.
static void *copySignificantBytes(NSValue *value, size_t *size) {
  *size = sizeOfType(value.objCType);
  void *bytes = allocateArray(*size, 1);
  [value getValue:bytes];
  if (!sizeOfCommonType(value.objCType))
    encoding_clearPadding(value.objCType, bytes);
  return bytes;
}

@implementation NSValue

- (const char *)objCType {
  RAISE_ABSTRACT();
}

- (void)getValue:(void *)value {
  RAISE_ABSTRACT();
}

- (void)getValue:(void *)value size:(NSUInteger)size {
  size_t actual = sizeOfType(self.objCType);
  if (size != actual)
    raiseFormat(NSInvalidArgumentException,
                @"Cannot get value with size %lu. The type encoded as %s is expected to be %zu "
                @"bytes",
                size, self.objCType, actual);
  [self getValue:value];
}

+ (NSValue *)valueWithBytes:(const void *)bytes objCType:(const char *)type {
  if (self != [NSValue class])
    return [[[self alloc] initWithBytes:bytes objCType:type] autorelease];
  REQUIRE(bytes && type);
  size_t size = sizeOfType(type);
  NSConcreteValue *value = allocateObject([NSConcreteValue class], size + strlen(type) + 1);
  value->_size = size;
  memcpy(mempcpy(object_getIndexedIvars(value), bytes, size), type, strlen(type) + 1);
  return [value autorelease];
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
  [self release];
  return [[NSValue valueWithBytes:bytes objCType:type] retain];
}

+ (NSValue *)value:(const void *)bytes withObjCType:(const char *)type {
  return [self valueWithBytes:bytes objCType:type];
}

+ (NSValue *)valueWithPointer:(const void *)pointer {
  return [self valueWithBytes:(const void *)&pointer objCType:@encode(void *)];
}

+ (NSValue *)valueWithNonretainedObject:(id)object {
  return [self valueWithPointer:object];
}

- (void *)pointerValue {
  void *pointer;
  [self getValue:(void *)&pointer size:sizeof pointer];
  return pointer;
}

- (id)nonretainedObjectValue {
  return self.pointerValue;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  size_t size;
  AUTO_FREE void *bytes = copySignificantBytes(self, &size);
  return hash_bytes(bytes, size);
}

- (BOOL)isEqual:(id)object {
  return object == self || ([object isKindOfClass:[NSValue class]] && [self isEqualToValue:object]);
}

- (BOOL)isEqualToValue:(NSValue *)other {
  if (!other || strcmp(self.objCType, other.objCType) != 0)
    return NO;
  size_t size;
  AUTO_FREE void *mine = copySignificantBytes(self, &size);
  AUTO_FREE void *theirs = copySignificantBytes(other, &size);
  return memcmp(mine, theirs, size) == 0;
}

- (NSString *)description {
  const char *type = self.objCType;
  if (strcmp(type, @encode(NSRange)) == 0)
    return [@"NSRange: " stringByAppendingString:NSStringFromRange(self.rangeValue)];
  if (strcmp(type, @encode(NSPoint)) == 0)
    return [@"NSPoint: " stringByAppendingString:NSStringFromPoint(self.pointValue)];
  if (strcmp(type, @encode(NSSize)) == 0)
    return [@"NSSize: " stringByAppendingString:NSStringFromSize(self.sizeValue)];
  if (strcmp(type, @encode(NSRect)) == 0)
    return [@"NSRect: " stringByAppendingString:NSStringFromRect(self.rectValue)];

  size_t size;
  AUTO_FREE unsigned char *bytes = copySignificantBytes(self, &size);
  NSMutableString *text = [NSMutableString stringWithFormat:@"{length = %zu, bytes = 0x", size];
  for (size_t i = 0; i < size; i++)
    [text appendFormat:@"%02x", bytes[i]];
  [text appendString:@"}"];
  return text;
}

@end
