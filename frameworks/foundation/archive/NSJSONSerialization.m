// JSON. yajl reports each value that it reads, with numbers as their text, so that none loses a
// digit. The writer is a walk over the tree.
#include "archive/coding.h"
#include "archive/document.h"
#include "string/concrete.h"
#include "string/numeral.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSJSONSerialization.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSNull.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <yajl/yajl_parse.h>

typedef struct reader_t {
  builder_t *builder;
  NSString *fault;
  size_t faultOffset;
  unsigned depth;
  size_t starts[DOCUMENT_MAX_DEPTH]; // of each open container's members
} reader_t;

static bool fail(reader_t *reader, NSString *fault) {
  reader->fault = fault;
  return false;
}

static int push(void *context, id value) {
  builder_push(((reader_t *)context)->builder, value);
  return true;
}

static int onNull(void *context) { return push(context, [NSNull.null retain]); }
static int onBoolean(void *context, int value) {
  return push(context, [value ? @YES : @NO retain]);
}

static int onString(void *context, const unsigned char *text, size_t length) {
  return builder_pushString(((reader_t *)context)->builder, text, length) ||
         fail(context, @"Unable to convert data to string");
}

// An integer if 64 bits hold it, a decimal number if it has more digits than a double keeps, and
// otherwise a double.
static int onNumber(void *context, const char *digits, size_t length) {
  char small[64];
  AUTO_FREE char *large = length < sizeof small ? NULL : allocateArray(length + 1, 1);
  char *text = memcpy(large ?: small, digits, length);
  text[length] = 0;

  if (!strpbrk(text, ".eE")) {
    errno = 0;
    unsigned long long bits =
        *text == '-' ? (unsigned long long)strtoll(text, NULL, 10) : strtoull(text, NULL, 10);
    if (!errno)
      return push(context, *text == '-' || bits <= INT64_MAX
                               ? [[NSNumber alloc] initWithLongLong:bits]
                               : [[NSNumber alloc] initWithUnsignedLongLong:bits]);
  }
  double value;
  if (!document_parseDouble(text, &value) || !isfinite(value))
    return fail(context, @"Number wound up as NaN");
  size_t significant = 0;
  for (const char *p = text + strspn(text, "-0."); *p && *p != 'e' && *p != 'E'; p++)
    significant += *p != '.';
  if (significant > 17 && fabs(value) > 1e-90 && fabs(value) < 1e160) {
    NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithString:@(text)];
    if (!isnan(decimal.doubleValue))
      return push(context, [decimal retain]);
  }
  return push(context, [[NSNumber alloc] initWithDouble:value]);
}

static int onOpen(void *context) {
  reader_t *reader = context;
  if (reader->depth == DOCUMENT_MAX_DEPTH)
    return fail(reader, @"Too many nested arrays or dictionaries");
  reader->starts[reader->depth++] = reader->builder->count;
  return true;
}

static int onCloseArray(void *context) {
  reader_t *reader = context;
  builder_closeArray(reader->builder, reader->starts[--reader->depth]);
  return true;
}

static int onCloseObject(void *context) {
  reader_t *reader = context;
  builder_closeDictionary(reader->builder, reader->starts[--reader->depth]);
  return true;
}

static bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

// For the escape \uXXXX at `at`: 1 if it is the first half of a surrogate pair, 2 if the second.
static int surrogateHalf(const char *text, size_t at, size_t length) {
  if (length - at < 6 || text[at] != '\\' || text[at + 1] != 'u' || (text[at + 2] | 0x20) != 'd')
    return 0;
  char digit = text[at + 3] ?: ' ';
  return strchr("89abAB", digit) ? 1 : strchr("cdefCDEF", digit) ? 2 : 0;
}

// A Mac differs from yajl: it allows a comma after a container's last member, and it refuses half a
// surrogate pair, a form feed, a vertical tab, and a string left open after the text's value. This
// finds the next of these, or else the end.
static size_t findDifference(const char *text, size_t from, size_t length) {
  size_t comma = 0;
  char previous = 0;
  for (size_t i = from; i < length; i++) {
    char c = text[i];
    if (isSpace(c))
      continue;
    if (c == '\f' || c == '\v' || (c == '"' && (previous == ']' || previous == '}')))
      return i;
    if (comma && (c == ']' || c == '}'))
      return comma;
    comma = c == ',' && previous && !strchr("[{,:", previous) ? i : 0;
    previous = c;
    for (i += c == '"'; c == '"' && i < length && text[i] != '"'; i++) {
      if (text[i] != '\\')
        continue;
      int half = surrogateHalf(text, i, length);
      if (half == 2 || (half == 1 && surrogateHalf(text, i + 6, length) != 2))
        return i;
      i += half ? 7 : 1;
    }
  }
  return length;
}

static NSString *faultOfParser(yajl_handle parser) {
  static const struct {
    const char *yajl;
    NSString *apple;
  } messages[] = {
      {"trailing garbage", @"Garbage at end"},
      {"premature EOF", @"Unexpected end of file"},
      {"object key must", @"No string key for value in object"},
      {"invalid object key", @"No string key for value in object"},
      {"separated by a colon", @"No value for key in object"},
      {"inside map", @"Badly formed object"},
      {"after array element", @"Badly formed array"},
      {"invalid character inside string", @"Unescaped control character"},
      {"inside a string", @"Invalid escape sequence"},
      {"non-hex", @"Invalid hex digit in unicode escape sequence"},
      {"UTF8", @"Unable to convert data to string"},
  };
  unsigned char *message = yajl_get_error(parser, 0, NULL, 0);
  NSString *fault = @"Invalid value";
  for (size_t i = 0; i < sizeof messages / sizeof *messages; i++)
    if (strstr((const char *)message, messages[i].yajl))
      fault = messages[i].apple;
  yajl_free_error(parser, message);
  return fault;
}

static bool feed(reader_t *reader, yajl_handle parser, const char *text, size_t length) {
  for (size_t from = 0; from < length;) {
    size_t to = findDifference(text, from, length);
    if (yajl_parse(parser, (const unsigned char *)text + from, to - from) != yajl_status_ok) {
      reader->faultOffset = from + MAX(yajl_get_bytes_consumed(parser), 1UL) - 1;
      return false;
    }
    reader->faultOffset = to;
    if (to < length && text[to] == '\\')
      return fail(reader, @"Unable to convert hex escape sequence (half of a surrogate pair)");
    if (to < length && text[to] != ',')
      return fail(reader, reader->depth ? @"Invalid value" : @"Garbage at end");
    from = to + 1;
  }
  return yajl_complete_parse(parser) == yajl_status_ok;
}

static bool readText(reader_t *reader, NSData *utf8, bool allowFragments) {
  static const yajl_callbacks callbacks = {.yajl_null = onNull,
                                           .yajl_boolean = onBoolean,
                                           .yajl_number = onNumber,
                                           .yajl_string = onString,
                                           .yajl_map_key = onString,
                                           .yajl_start_map = onOpen,
                                           .yajl_end_map = onCloseObject,
                                           .yajl_start_array = onOpen,
                                           .yajl_end_array = onCloseArray};
  if (!utf8)
    return fail(reader, @"Unable to convert data to a string using the detected encoding");
  const char *text = utf8.bytes;
  size_t length = utf8.length, first = 0;
  while (first < length && isSpace(text[first]))
    first++;
  reader->faultOffset = first;
  if (first == length)
    return fail(reader,
                length ? @"JSON text did not have any content" : @"Unable to parse empty data");
  if (!allowFragments && text[first] != '[' && text[first] != '{')
    return fail(
        reader,
        @"JSON text did not start with array or object and option to allow fragments not set.");

  yajl_handle parser = yajl_alloc(&callbacks, NULL, reader);
  bool parsed = feed(reader, parser, text, length);
  if (!parsed && !reader->fault)
    reader->fault = faultOfParser(parser);
  yajl_free(parser);
  return parsed;
}

static NSError *errorOf(const reader_t *reader, NSData *utf8) {
  const char *text = utf8.bytes;
  size_t offset = MIN(reader->faultOffset, utf8.length), column = 0;
  while (column < offset && text[offset - column - 1] != '\n' && text[offset - column - 1] != '\r')
    column++;
  NSString *description =
      [NSString stringWithFormat:@"%@ around line %zu, column %zu.", reader->fault,
                                 document_lineAt(text, offset), column];
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:NSPropertyListReadCorruptError
                         userInfo:@{
                           NSDebugDescriptionErrorKey : description,
                           @"NSJSONSerializationErrorIndex" : @(offset)
                         }];
}

// Why `object` cannot be written, or nil if it can.
static NSString *faultOf(id object, unsigned depth) {
  document_kind_t kind = document_kindOf(object);
  if (kind == KIND_OTHER || kind == KIND_DATA || kind == KIND_DATE || kind == KIND_UID)
    return [NSString stringWithFormat:@"Invalid type in JSON write (%@)", [object class]];
  if ((kind == KIND_REAL || kind == KIND_DECIMAL) && !isfinite([object doubleValue]))
    return [NSString stringWithFormat:@"Invalid number value (%s) in JSON write",
                                      isnan([object doubleValue]) ? "NaN" : "infinite"];
  if (kind < KIND_ARRAY)
    return nil;
  if (depth >= DOCUMENT_MAX_DEPTH)
    return @"Too many nested arrays or dictionaries in JSON write";
  NSString *fault = nil;
  for (id member in object) {
    if (kind == KIND_DICTIONARY && document_kindOf(member) != KIND_STRING)
      return @"Invalid (non-string) key in JSON dictionary";
    if ((fault = faultOf(kind == KIND_ARRAY ? member : [object objectForKey:member], depth + 1)))
      break;
  }
  return fault;
}

static void appendString(text_buffer_t *output, NSString *string, NSJSONWritingOptions options) {
  static const char special[] = "\"\\/\b\f\n\r\t", letters[] = "\"\\/bfnrt";
  TEXT(text, string);
  size_t done = 0;
  buffer_appendPoint(output, '"');
  for (size_t i = 0; i < text.length; i++) {
    unichar c = text_at(text, i);
    if (c >= ' ' && c != '"' && c != '\\' &&
        (c != '/' || options & NSJSONWritingWithoutEscapingSlashes))
      continue;
    const char *known = c ? strchr(special, c) : NULL;
    buffer_append(output, text_slice(text, done, i));
    if (known) {
      buffer_append(output, text_ascii((char[]){'\\', letters[known - special]}, 2));
    } else {
      buffer_appendAscii(output, c < 0x10 ? "\\u000" : "\\u00");
      buffer_appendInteger(output, c, false, 16);
    }
    done = i + 1;
  }
  buffer_append(output, text_slice(text, done, text.length));
  buffer_appendPoint(output, '"');
}

static void startLine(text_buffer_t *output, unsigned depth, NSJSONWritingOptions options) {
  if (!(options & NSJSONWritingPrettyPrinted))
    return;
  buffer_appendPoint(output, '\n');
  for (unsigned i = 0; i < depth; i++)
    buffer_appendAscii(output, "  ");
}

static NSArray *sortedKeys(NSDictionary *dictionary) {
  return [dictionary.allKeys sortedArrayUsingComparator:^(NSString *a, NSString *b) {
    return [a compare:b
              options:NSNumericSearch | NSCaseInsensitiveSearch | NSForcedOrderingSearch
                range:NSMakeRange(0, a.length)
               locale:NSLocale.systemLocale];
  }];
}

static void appendValue(text_buffer_t *output, id value, unsigned depth,
                        NSJSONWritingOptions options) {
  document_kind_t kind = document_kindOf(value);
  if (kind == KIND_STRING)
    appendString(output, value, options);
  else if (kind == KIND_INTEGER)
    document_appendInteger(output, value);
  else if (kind == KIND_REAL)
    document_appendDouble(output, [value doubleValue]);
  else if (kind == KIND_DECIMAL)
    buffer_appendString(output, [value description]);
  else if (kind < KIND_ARRAY)
    buffer_appendAscii(output, kind == KIND_NULL ? "null" : [value boolValue] ? "true" : "false");
  if (kind < KIND_ARRAY)
    return;

  bool keyed = kind == KIND_DICTIONARY, first = true;
  buffer_appendPoint(output, keyed ? '{' : '[');
  for (id member in keyed && options & NSJSONWritingSortedKeys ? sortedKeys(value) : value) {
    if (!first)
      buffer_appendPoint(output, ',');
    first = false;
    startLine(output, depth + 1, options);
    appendValue(output, member, depth + 1, options);
    if (keyed) {
      buffer_appendAscii(output, options & NSJSONWritingPrettyPrinted ? " : " : ":");
      appendValue(output, [value objectForKey:member], depth + 1, options);
    }
  }
  if (first) // a Mac leaves a blank line in an empty container
    startLine(output, 0, options);
  startLine(output, depth, options);
  buffer_appendPoint(output, keyed ? '}' : ']');
}

@implementation NSJSONSerialization

+ (BOOL)isValidJSONObject:(id)obj {
  return document_kindOf(obj) >= KIND_ARRAY && !faultOf(obj, 0);
}

+ (NSData *)dataWithJSONObject:(id)obj options:(NSJSONWritingOptions)opt error:(NSError **)error {
  if (!obj)
    RAISE_INVALID(@"value parameter is nil");
  if (!(opt & NSJSONWritingFragmentsAllowed) && document_kindOf(obj) < KIND_ARRAY)
    RAISE_INVALID(@"Invalid top-level type in JSON write");
  NSString *fault = faultOf(obj, 0);
  if (fault)
    raiseFormat(NSInvalidArgumentException, @"%@", fault);
  STACK_BUFFER(output);
  appendValue(&output, obj, 0, opt);
  NSData *data = document_encode(&output);
  if (data)
    return data;
  if (error)
    *error = coding_error(NSPropertyListWriteInvalidError,
                          @"The string could not be converted to UTF-8");
  return nil;
}

+ (NSInteger)writeJSONObject:(id)obj
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)opt
                       error:(NSError **)error {
  NSData *data = [self dataWithJSONObject:obj options:opt error:error];
  return data && document_writeStream(stream, data, error) ? data.length : 0;
}

+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)opt error:(NSError **)error {
  if (!data)
    raiseFormat(NSInvalidArgumentException, @"data parameter is nil");
  bool mutable = opt & NSJSONReadingMutableContainers;
  AUTO_DESTROY builder_t builder = {.mutableContainers = mutable,
                                    .mutableLeaves = opt & NSJSONReadingMutableLeaves,
                                    .firstKeyWins = !mutable};
  reader_t reader;
  memset(&reader, 0, offsetof(reader_t, starts));
  reader.builder = &builder;
  NSData *utf8 = document_utf8(data);
  if (readText(&reader, utf8, opt & NSJSONReadingFragmentsAllowed))
    return builder_pop(&builder);
  if (error)
    *error = errorOf(&reader, utf8);
  return nil;
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream
                   options:(NSJSONReadingOptions)opt
                     error:(NSError **)error {
  NSData *data = document_readStream(stream, error);
  return data ? [self JSONObjectWithData:data options:opt error:error] : nil;
}

@end
