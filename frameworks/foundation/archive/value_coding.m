// NSSecureCoding for strings, numbers and the other values, under the keys that a Mac uses.
#include "archive/keyed.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSGeometry.h>
#include <Foundation/NSValueCoding.h>

#include <byteswap.h>
#include <string.h>

@implementation NSString (NSCoding)
ARCHIVED_AS(NSString)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  if (coder.allowsKeyedCoding)
    [coder _encodeLeaf:[NSString stringWithString:self] forKey:@"NS.string"];
  else
    [coder encodeDataObject:[self dataUsingEncoding:NSUTF8StringEncoding]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding)
    return [self initWithData:[coder decodeDataObject] encoding:NSUTF8StringEncoding];
  if ([coder containsValueForKey:@"NS.bytes"]) // as older systems wrote it
    return [self
        initWithData:[coder _decodeLeafOfClass:NSData.class forKey:@"NS.bytes"] ?: [NSData data]
            encoding:NSUTF8StringEncoding];
  NSString *string = [coder _decodeLeafOfClass:NSString.class forKey:@"NS.string"];
  return string ? [self initWithString:string] : FAIL_INIT("string");
}

@end

@implementation NSMutableString (NSCoding)
ARCHIVED_AS(NSMutableString)
@end

@implementation NSData (NSCoding)
ARCHIVED_AS(NSData)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  if (coder.allowsKeyedCoding)
    [coder _encodeLeaf:[NSData dataWithData:self] forKey:@"NS.data"];
  else
    [coder encodeDataObject:self];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding)
    return [self initWithData:[coder decodeDataObject]];
  NSString *key = [coder containsValueForKey:@"NS.data"] ? @"NS.data" : @"NS.bytes";
  return [self initWithData:[coder _decodeLeafOfClass:NSData.class forKey:key]];
}

@end

@implementation NSMutableData (NSCoding)
ARCHIVED_AS(NSMutableData)
@end

// The structs that have a form of their own. No other can be archived.
enum { SPECIAL_POINT = 1, SPECIAL_SIZE, SPECIAL_RECT, SPECIAL_RANGE, SPECIAL_INSETS = 12 };
static NSString *const insetKeys[] = {@"NS.edgeval.top", @"NS.edgeval.left", @"NS.edgeval.bottom",
                                      @"NS.edgeval.right"};

static int encodeSpecial(NSValue *value, NSCoder *coder) {
  const char *type = value.objCType;
  if (!strcmp(type, @encode(NSPoint))) {
    [coder encodeObject:NSStringFromPoint(value.pointValue) forKey:@"NS.pointval"];
    return SPECIAL_POINT;
  }
  if (!strcmp(type, @encode(NSSize))) {
    [coder encodeObject:NSStringFromSize(value.sizeValue) forKey:@"NS.sizeval"];
    return SPECIAL_SIZE;
  }
  if (!strcmp(type, @encode(NSRect))) {
    [coder encodeObject:NSStringFromRect(value.rectValue) forKey:@"NS.rectval"];
    return SPECIAL_RECT;
  }
  if (!strcmp(type, @encode(NSRange))) {
    [coder encodeObject:@(value.rangeValue.location) forKey:@"NS.rangeval.location"];
    [coder encodeObject:@(value.rangeValue.length) forKey:@"NS.rangeval.length"];
    return SPECIAL_RANGE;
  }
  if (strcmp(type, @encode(NSEdgeInsets)) != 0)
    return 0;
  double insets[4];
  [value getValue:insets];
  for (int i = 0; i < 4; i++)
    [coder encodeDouble:insets[i] forKey:insetKeys[i]];
  return SPECIAL_INSETS;
}

static NSValue *decodeSpecial(NSCoder *coder) {
  double insets[4];
  switch ([coder decodeIntegerForKey:@"NS.special"]) {
  case SPECIAL_POINT:
    return [NSValue valueWithPoint:NSPointFromString(keyed_decodeRequired(coder, NSString.class,
                                                                          @"NS.pointval"))];
  case SPECIAL_SIZE:
    return [NSValue
        valueWithSize:NSSizeFromString(keyed_decodeRequired(coder, NSString.class, @"NS.sizeval"))];
  case SPECIAL_RECT:
    return [NSValue
        valueWithRect:NSRectFromString(keyed_decodeRequired(coder, NSString.class, @"NS.rectval"))];
  case SPECIAL_RANGE:
    return [NSValue
        valueWithRange:NSMakeRange(
                           [keyed_decodeRequired(coder, NSNumber.class, @"NS.rangeval.location")
                               unsignedIntegerValue],
                           [keyed_decodeRequired(coder, NSNumber.class, @"NS.rangeval.length")
                               unsignedIntegerValue])];
  case SPECIAL_INSETS:
    for (int i = 0; i < 4; i++)
      insets[i] = [coder decodeDoubleForKey:insetKeys[i]];
    return [NSValue valueWithBytes:insets objCType:@encode(NSEdgeInsets)];
  default:
    return nil;
  }
}

// An archive chooses the type, so it may only be a number or an array of less than a million.
static bool isPlainType(const char *type) {
  size_t digits = *type == '[' ? strspn(type + 1, "0123456789") : 0;
  const char *item = digits ? type + 1 + digits : type;
  return digits <= 6 && *item && strchr("fdBcCsSiIlLqQ", *item) &&
         !strcmp(item + 1, digits ? "]" : "");
}

@implementation NSValue (NSCoding)
ARCHIVED_AS(NSValue)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  int special = coder.allowsKeyedCoding ? encodeSpecial(self, coder) : 0;
  if (special)
    return [coder encodeInt:special forKey:@"NS.special"];
  const char *type = self.objCType;
  if (coder.allowsKeyedCoding && *type != '{' && !isPlainType(type))
    RAISE_INVALID(@"a value of type '%s' cannot be archived", type);
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, NULL);
  AUTO_FREE void *bytes = allocateZeroedArray(size + 1, 1);
  [self getValue:bytes];
  [coder encodeValueOfObjCType:@encode(char *) at:&type];
  [coder encodeValueOfObjCType:type at:bytes];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (coder.allowsKeyedCoding && [coder containsValueForKey:@"NS.special"]) {
    [self autorelease];
    return [decodeSpecial(coder) retain]
               ?: coding_fail(coder, @"The archive has an unknown kind of NSValue");
  }
  const char *type = NULL;
  [coder decodeValueOfObjCType:@encode(char *) at:&type];
  if (!type || (coder.allowsKeyedCoding && !isPlainType(type)))
    return FAIL_INIT("value");
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, NULL);
  AUTO_FREE void *bytes = allocateZeroedArray(size + 1, 1);
  [coder decodeValueOfObjCType:type at:bytes];
  return [self initWithBytes:bytes objCType:type];
}

@end

// A keyed archiver writes a number as it is, so these serve other coders and subclasses.
@implementation NSNumber (NSCoding)
ARCHIVED_AS(NSNumber)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  document_kind_t kind = document_kindOf(self);
  if (!coder.allowsKeyedCoding)
    [super encodeWithCoder:coder];
  else if (kind == KIND_BOOLEAN)
    [coder encodeBool:self.boolValue forKey:@"NS.boolval"];
  else if (kind == KIND_INTEGER)
    [coder encodeInt64:self.longLongValue forKey:@"NS.intval"];
  else
    [coder encodeDouble:self.doubleValue forKey:@"NS.dblval"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding)
    return [super initWithCoder:coder];
  if ([coder containsValueForKey:@"NS.boolval"])
    return [self initWithBool:[coder decodeBoolForKey:@"NS.boolval"]];
  if ([coder containsValueForKey:@"NS.intval"])
    return [self initWithLongLong:[coder decodeInt64ForKey:@"NS.intval"]];
  return [self initWithDouble:[coder decodeDoubleForKey:@"NS.dblval"]];
}

@end

@implementation NSDecimalNumber (NSCoding)
ARCHIVED_AS(NSDecimalNumber)
SECURELY_ARCHIVED

enum { LITTLE_ENDIAN_MANTISSA = 1 };

- (void)encodeWithCoder:(NSCoder *)coder {
  NSDecimal decimal = self.decimalValue;
  unsigned short mantissa[NSDecimalMaxSize] = {0};
  memcpy(mantissa, decimal._mantissa, decimal._length * sizeof *mantissa);
  [coder encodeInt32:decimal._exponent forKey:@"NS.exponent"];
  [coder encodeInt32:decimal._length forKey:@"NS.length"];
  [coder encodeBool:decimal._isNegative forKey:@"NS.negative"];
  [coder encodeBool:decimal._isCompact forKey:@"NS.compact"];
  [coder encodeInt32:LITTLE_ENDIAN_MANTISSA forKey:@"NS.mantissa.bo"];
  [coder encodeBytes:(const uint8_t *)mantissa length:sizeof mantissa forKey:@"NS.mantissa"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger size = 0, length = [coder decodeIntegerForKey:@"NS.length"];
  NSInteger exponent = [coder decodeIntegerForKey:@"NS.exponent"];
  const uint8_t *mantissa = [coder decodeBytesForKey:@"NS.mantissa" returnedLength:&size];
  NSDecimal decimal = {._exponent = exponent,
                       ._length = length,
                       ._isNegative = [coder decodeBoolForKey:@"NS.negative"]};
  if (size != sizeof decimal._mantissa || length > NSDecimalMaxSize ||
      exponent != decimal._exponent)
    return FAIL_INIT("decimal number");
  memcpy(decimal._mantissa, mantissa, length * sizeof(short));
  if ([coder decodeIntegerForKey:@"NS.mantissa.bo"] != LITTLE_ENDIAN_MANTISSA)
    for (NSUInteger i = 0; i < length; i++)
      decimal._mantissa[i] = bswap_16(decimal._mantissa[i]);
  return [self initWithDecimal:decimal];
}

@end

@implementation NSNull (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return self;
}

@end

@implementation NSDate (NSCoding)
ARCHIVED_AS(NSDate)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  double time = self.timeIntervalSinceReferenceDate;
  if (coder.allowsKeyedCoding)
    [coder encodeDouble:time forKey:@"NS.time"];
  else
    [coder encodeValueOfObjCType:@encode(double) at:&time];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  double time = 0;
  if (coder.allowsKeyedCoding)
    time = [coder decodeDoubleForKey:@"NS.time"];
  else
    [coder decodeValueOfObjCType:@encode(double) at:&time];
  return [self initWithTimeIntervalSinceReferenceDate:time];
}

@end

@implementation NSDateInterval (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.startDate forKey:@"NS.startDate"];
  [coder encodeObject:self.endDate forKey:@"NS.endDate"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSDate *start = keyed_decodeRequired(coder, NSDate.class, @"NS.startDate");
  NSDate *end = keyed_decodeRequired(coder, NSDate.class, @"NS.endDate");
  if (!start || !end || !([end timeIntervalSinceDate:start] >= 0))
    return FAIL_INIT("date interval");
  return [self initWithStartDate:start endDate:end];
}

@end

@implementation NSUUID (NSCoding)
ARCHIVED_AS(NSUUID)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  uint8_t bytes[16];
  [self getUUIDBytes:bytes];
  [coder encodeBytes:bytes length:sizeof bytes forKey:@"NS.uuidbytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger length = 0;
  const uint8_t *bytes = [coder decodeBytesForKey:@"NS.uuidbytes" returnedLength:&length];
  return length == 16 ? [self initWithUUIDBytes:bytes] : FAIL_INIT("UUID");
}

@end

@implementation NSLocale (NSCoding)
ARCHIVED_AS(NSLocale)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.localeIdentifier forKey:@"NS.identifier"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *identifier = keyed_decodeRequired(coder, NSString.class, @"NS.identifier");
  return identifier ? [self initWithLocaleIdentifier:identifier] : FAIL_INIT("locale");
}

@end

@implementation NSCoder (NSGeometryKeyedCoding)
// clang-format off
#define GEOMETRY_CODING(Name)                                                                      \
  - (void)encode##Name:(NS##Name)value forKey:(NSString *)key {                                    \
    [self encodeObject:NSStringFrom##Name(value) forKey:key];                                      \
  }                                                                                                \
  - (NS##Name)decode##Name##ForKey:(NSString *)key {                                               \
    return NS##Name##FromString(keyed_decodeOptional(self, NSString.class, key) ?: @"");           \
  }
GEOMETRY_CODING(Point)
GEOMETRY_CODING(Size)
GEOMETRY_CODING(Rect)
// clang-format on
@end
