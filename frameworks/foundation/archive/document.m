#include "archive/document.h"

#include "archive/coding.h"
#include "string/concrete.h"
#include "string/numeral.h"
#include "string/tagged.h"
#include "support/memory.h"
#include "value/number.h"
#include <CoreFoundation/CFNumber.h>
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSStream.h>

#include <locale.h>
#include <stdio.h>
#include <string.h>

@implementation _NSKeyedArchiverUID

+ (instancetype)UIDWithValue:(uint32_t)value {
  _NSKeyedArchiverUID *reference = [[self new] autorelease];
  reference->_value = value;
  return reference;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return _value;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:_NSKeyedArchiverUID.class] &&
         ((_NSKeyedArchiverUID *)other)->_value == _value;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<CFKeyedArchiverUID %p>{value = %u}", self, _value];
}

@end

static document_kind_t kindOfNumber(NSNumber *number) {
  if (number == (id)kCFBooleanTrue || number == (id)kCFBooleanFalse)
    return KIND_BOOLEAN;
  if (!strchr("fd", *number.objCType))
    return KIND_INTEGER;
  return [number isKindOfClass:NSDecimalNumber.class] ? KIND_DECIMAL : KIND_REAL;
}

document_kind_t document_kindOf(id object) {
  if (tagged_isString(object) ||
      (!number_isTagged(object) && [object isKindOfClass:NSString.class]))
    return KIND_STRING;
  if (number_isTagged(object) || [object isKindOfClass:NSNumber.class])
    return kindOfNumber(object);
  if ([object isKindOfClass:NSDictionary.class])
    return KIND_DICTIONARY;
  if ([object isKindOfClass:NSArray.class])
    return KIND_ARRAY;
  if ([object isKindOfClass:_NSKeyedArchiverUID.class])
    return KIND_UID;
  if ([object isKindOfClass:NSData.class])
    return KIND_DATA;
  if ([object isKindOfClass:NSDate.class])
    return KIND_DATE;
  return object == NSNull.null ? KIND_NULL : KIND_OTHER;
}

void builder_push(builder_t *builder, id object) {
  if (builder->count == builder->capacity) {
    builder->capacity = 2 * builder->capacity + 32;
    builder->objects = reallocateArray(builder->objects, builder->capacity, sizeof(id));
  }
  builder->objects[builder->count++] = object;
}

bool builder_pushString(builder_t *builder, const void *utf8, size_t length) {
  text_t ascii = text_ascii(utf8, length);
  if (!builder->mutableLeaves && text_isBelow(ascii, 0x80)) {
    builder_push(builder, string_create(ascii));
    return true;
  }
  Class cls = builder->mutableLeaves ? NSMutableString.class : NSString.class;
  NSString *string = [[cls alloc] initWithBytes:length ? utf8 : ""
                                         length:length
                                       encoding:NSUTF8StringEncoding];
  if (string)
    builder_push(builder, string);
  return string != nil;
}

static void dropFrom(builder_t *builder, size_t start) {
  while (builder->count > start)
    [builder->objects[--builder->count] release];
}

void builder_closeArray(builder_t *builder, size_t start) {
  Class cls = builder->mutableContainers ? NSMutableArray.class : NSArray.class;
  size_t count = builder->count - start;
  id array = [[cls alloc] initWithObjects:count ? builder->objects + start : NULL count:count];
  dropFrom(builder, start);
  builder_push(builder, array);
}

void builder_closeDictionary(builder_t *builder, size_t start) {
  Class cls = builder->mutableContainers ? NSMutableDictionary.class : NSDictionary.class;
  size_t count = (builder->count - start) / 2;
  AUTO_FREE id *keys = allocateArray(2 * count + 1, sizeof(id));
  id *values = keys + count;
  for (size_t i = 0; i < count; i++) {
    keys[i] = builder->objects[start + 2 * i];
    values[i] = builder->objects[start + 2 * i + 1];
  }
  NSDictionary *dictionary = [[cls alloc] initWithObjects:values forKeys:keys count:count];
  if (dictionary.count < count) {
    AUTO_RELEASE NSMutableDictionary *winners = [NSMutableDictionary new];
    for (size_t i = 0; i < count; i++)
      if (!builder->firstKeyWins || !winners[keys[i]])
        winners[keys[i]] = values[i];
    [dictionary release];
    dictionary = [[cls alloc] initWithDictionary:winners];
  }
  dropFrom(builder, start);
  builder_push(builder, dictionary);
}

id builder_pop(builder_t *builder) { return [builder->objects[--builder->count] autorelease]; }

void builder_destroy(builder_t *builder) {
  dropFrom(builder, 0);
  free(builder->objects);
}

NSData *document_utf8(NSData *text) {
  // With no mark, the first character is ASCII, so its zero bytes tell the encoding (RFC 4627).
  // A '?' stands for any other byte.
  static const struct {
    const char *start;
    size_t length, markLength;
    NSStringEncoding encoding;
  } signs[] = {
      {"\xef\xbb\xbf", 3, 3, NSUTF8StringEncoding},
      {"\xff\xfe\0\0", 4, 4, NSUTF32LittleEndianStringEncoding},
      {"\0\0\xfe\xff", 4, 4, NSUTF32BigEndianStringEncoding},
      {"\xff\xfe", 2, 2, NSUTF16LittleEndianStringEncoding},
      {"\xfe\xff", 2, 2, NSUTF16BigEndianStringEncoding},
      {"?\0\0\0", 4, 0, NSUTF32LittleEndianStringEncoding},
      {"\0\0\0?", 4, 0, NSUTF32BigEndianStringEncoding},
      {"?\0", 2, 0, NSUTF16LittleEndianStringEncoding},
      {"\0?", 2, 0, NSUTF16BigEndianStringEncoding},
  };
  const char *bytes = text.bytes;
  size_t length = text.length;
  for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
    bool matches = length >= signs[i].length;
    for (size_t j = 0; matches && j < signs[i].length; j++)
      matches = signs[i].start[j] == '?' ? bytes[j] != 0 : bytes[j] == signs[i].start[j];
    if (!matches)
      continue;
    size_t mark = signs[i].markLength;
    AUTO_RELEASE NSString *string = [[NSString alloc] initWithBytes:bytes + mark
                                                             length:length - mark
                                                           encoding:signs[i].encoding];
    return [string dataUsingEncoding:NSUTF8StringEncoding];
  }
  return text;
}

size_t document_lineAt(const char *text, size_t offset) {
  size_t line = 1;
  for (size_t i = 0; i < offset; i++)
    line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
  return line;
}

bool document_parseDouble(const char *text, double *value) {
  char *end;
  *value = strtod_l(text, &end, cLocale());
  return end != text && !*end;
}

void document_appendDouble(text_buffer_t *output, double value) {
  char text[32];
  locale_t previous = uselocale(cLocale());
  int length = snprintf(text, sizeof text, "%.17g", value);
  uselocale(previous);
  buffer_append(output, text_ascii(text, length));
}

bool document_isHuge(NSNumber *number) {
  return strchr("QL", *number.objCType) && number.unsignedLongLongValue > INT64_MAX;
}

void document_appendInteger(text_buffer_t *output, NSNumber *number) {
  bool huge = document_isHuge(number);
  uint64_t bits = huge ? number.unsignedLongLongValue : (uint64_t)number.longLongValue;
  bool negative = !huge && (int64_t)bits < 0;
  buffer_appendInteger(output, negative ? -bits : bits, negative, 10);
}

NSData *document_encode(const text_buffer_t *output) {
  size_t size;
  char *utf8 = text_toUtf8(buffer_text(output), false, &size);
  return utf8 ? [NSData dataWithBytesNoCopy:utf8 length:size] : nil;
}

NSData *document_readStream(NSInputStream *stream, NSError **error) {
  NSMutableData *data = [NSMutableData data];
  uint8_t buffer[8192];
  NSInteger count;
  while ((count = [stream read:buffer maxLength:sizeof buffer]) > 0)
    [data appendBytes:buffer length:count];
  if (count < 0 && error)
    *error =
        stream.streamError
            ?: coding_error(NSPropertyListReadStreamError, @"The stream is not open for reading.");
  return count < 0 ? nil : data;
}

bool document_writeStream(NSOutputStream *stream, NSData *data, NSError **error) {
  for (NSUInteger done = 0; done < data.length;) {
    NSInteger count = [stream write:(const uint8_t *)data.bytes + done
                          maxLength:data.length - done];
    if (count <= 0) {
      if (error)
        *error = stream.streamError
                     ?: coding_error(NSPropertyListWriteStreamError,
                                     @"The stream is full, or not open for writing.");
      return false;
    }
    done += count;
  }
  return true;
}
