// XML property lists. Expat reports the elements, and each closing tag makes an object of the text
// or the members before it. A document that declares an entity is refused, and expat itself opens
// no file, so a list can neither grow as it is read nor reach outside itself.
#include "archive/plist.h"

#include "support/memory.h"
#include <Foundation/NSDate.h>

#include <errno.h>
#include <expat.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unicode/ucnv.h>

// The tags after TAG_DICT hold text, not elements.
typedef enum tag_t {
  TAG_PLIST,
  TAG_ARRAY,
  TAG_DICT,
  TAG_KEY,
  TAG_STRING,
  TAG_DATA,
  TAG_DATE,
  TAG_REAL,
  TAG_INTEGER,
  TAG_TRUE,
  TAG_FALSE,
  TAG_COUNT
} tag_t;
static const char *const tagNames[TAG_COUNT] = {
    "plist", "array", "dict", "key", "string", "data", "date", "real", "integer", "true", "false"};

// XML has no tag for an archive's reference, which is a dictionary with this one key.
static NSString *const referenceKey = @"CF$UID";

typedef struct element_t {
  tag_t tag;
  size_t start; // of its members in the builder
} element_t;

typedef struct reader_t {
  XML_Parser parser;
  const char *source;
  size_t skipped; // bytes of the source before those that expat sees
  builder_t *builder;
  NSMutableData *text;
  NSString *fault;
  bool inCDATA, finished;
  unsigned depth;
  element_t open[DOCUMENT_MAX_DEPTH + 2]; // with <plist> and a leaf
} reader_t;

static size_t offsetOf(const reader_t *reader) {
  return reader->skipped + MAX(XML_GetCurrentByteIndex(reader->parser), 0);
}

static void finish(reader_t *reader) {
  reader->finished = true;
  XML_StopParser(reader->parser, XML_FALSE);
}

static void fail(reader_t *reader, const char *what, const char *name) {
  if (reader->finished)
    return;
  reader->fault = [NSString stringWithFormat:@"%s%@ on line %zu", what, @(name),
                                             document_lineAt(reader->source, offsetOf(reader))];
  finish(reader);
}

static NSNumber *parseInteger(const char *text) {
  bool negative = *text == '-';
  text += negative || *text == '+';
  text += strspn(text, " \t\r\n");
  bool hex = !strncasecmp(text, "0x", 2);
  text += hex ? 2 : 0;
  if (!*text || text[strspn(text, hex ? "0123456789abcdefABCDEF" : "0123456789")])
    return nil;
  errno = 0;
  unsigned long long magnitude = strtoull(text, NULL, hex ? 16 : 10);
  if (errno || (negative && magnitude > 1ULL << 63))
    return nil;
  return negative                ? @((long long)(0 - magnitude))
         : magnitude > INT64_MAX ? @(magnitude)
                                 : @((long long)magnitude);
}

// 2001-01-01T00:00:00Z, where the year may be negative or longer.
static NSDate *parseDate(const char *text) {
  static const char separators[] = "--T::Z";
  long fields[6];
  for (int i = 0; i < 6; i++) {
    char *end;
    fields[i] = strtol(text, &end, 10);
    if (end == text || *end != separators[i] || (i ? end != text + 2 : end > text + 9))
      return nil;
    text = end + 1;
  }
  struct tm parts = {.tm_year = fields[0] - 1900,
                     .tm_mon = fields[1] - 1,
                     .tm_mday = fields[2],
                     .tm_hour = fields[3],
                     .tm_min = fields[4],
                     .tm_sec = fields[5]};
  return *text ? nil : [NSDate dateWithTimeIntervalSince1970:timegm(&parts)];
}

static NSData *parseData(NSMutableData *text, bool mutable) {
  // A Mac skips what is not base64, and the last letters if they are no whole group.
  uint8_t *letters = text.mutableBytes;
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++)
    if (strchr("+/=", letters[i] ?: ' ') || (unsigned)(letters[i] - '0') < 10 ||
        (unsigned)((letters[i] | 0x20) - 'a') < 26)
      letters[count++] = letters[i];
  text.length = count - count % 4;
  Class cls = mutable ? NSMutableData.class : NSData.class;
  return [[[cls alloc] initWithBase64EncodedData:text options:0] autorelease];
}

static id parseScalar(tag_t tag, NSMutableData *data) {
  const char *bytes = data.bytes;
  while (data.length && strchr(" \t\r\n", bytes[data.length - 1]))
    data.length--;
  [data increaseLengthBy:1];
  const char *text = (const char *)data.bytes + strspn(data.bytes, " \t\r\n");
  double real;
  switch (tag) {
  case TAG_INTEGER:
    return parseInteger(text);
  case TAG_REAL:
    return document_parseDouble(text, &real) ? @(real) : nil;
  case TAG_DATE:
    return parseDate(text);
  default:
    return *text ? nil : tag == TAG_TRUE ? @YES : @NO;
  }
}

static void closeDictionary(reader_t *reader, size_t start) {
  builder_t *builder = reader->builder;
  size_t count = builder->count - start;
  if (count % 2)
    return fail(reader, "Value missing for key inside <dict>", "");
  if (count != 2 || ![builder->objects[start] isEqual:referenceKey] ||
      document_kindOf(builder->objects[start + 1]) != KIND_INTEGER)
    return builder_closeDictionary(builder, start);
  uint32_t value = [builder_pop(builder) unsignedIntValue];
  builder_pop(builder);
  builder_push(builder, [[_NSKeyedArchiverUID UIDWithValue:value] retain]);
}

static void onOpen(void *context, const char *name, const char **attributes __unused) {
  reader_t *reader = context;
  tag_t tag = 0;
  while (tag < TAG_COUNT && strcmp(name, tagNames[tag]) != 0)
    tag++;
  if (tag == TAG_COUNT || (tag == TAG_PLIST && reader->depth))
    return fail(reader, "Encountered unknown tag ", name);
  if (reader->depth) {
    element_t parent = reader->open[reader->depth - 1];
    size_t siblings = reader->builder->count - parent.start;
    if (parent.tag > TAG_DICT)
      return fail(reader, "Encountered unexpected element ", name);
    if (parent.tag == TAG_PLIST && siblings)
      return fail(reader, "Encountered a second object in <plist>", "");
    if (parent.tag == TAG_DICT && siblings % 2 == 0 && tag != TAG_KEY && tag != TAG_STRING)
      return fail(reader, "Found non-key inside <dict>", "");
    if (tag <= TAG_DICT && reader->depth - (reader->open[0].tag == TAG_PLIST) >= DOCUMENT_MAX_DEPTH)
      return fail(reader, "Too many nested arrays or dictionaries, failing", "");
  }
  reader->open[reader->depth++] = (element_t){tag, reader->builder->count};
  reader->text.length = 0;
}

static void onClose(void *context, const char *name) {
  reader_t *reader = context;
  if (reader->finished)
    return;
  builder_t *builder = reader->builder;
  element_t element = reader->open[--reader->depth];
  if (element.tag == TAG_PLIST) {
    if (builder->count == element.start)
      fail(reader, "Encountered empty plist tag", "");
  } else if (element.tag == TAG_ARRAY) {
    builder_closeArray(builder, element.start);
  } else if (element.tag == TAG_DICT) {
    closeDictionary(reader, element.start);
  } else if (element.tag == TAG_KEY || element.tag == TAG_STRING) {
    if (!builder_pushString(builder, reader->text.bytes, reader->text.length))
      fail(reader, "Unable to convert string to correct encoding", "");
  } else {
    id value = element.tag == TAG_DATA ? parseData(reader->text, builder->mutableLeaves)
                                       : parseScalar(element.tag, reader->text);
    value ? builder_push(builder, [value retain]) : fail(reader, "Could not interpret the ", name);
  }
  if (!reader->depth) // a Mac does not look at what follows
    finish(reader);
}

// A Mac keeps the carriage returns and control characters that XML would change or forbid, so plain
// text is taken from the source. Only the meaning of an "&...;" comes from expat.
static void onText(void *context, const char *text, int length) {
  reader_t *reader = context;
  if (reader->finished)
    return;
  if (reader->open[reader->depth - 1].tag <= TAG_DICT) {
    for (int i = 0; i < length; i++)
      if (!strchr(" \t\r\n", text[i]))
        return fail(reader, "Encountered unexpected text while looking for a tag", "");
    return;
  }
  const char *source = reader->source + offsetOf(reader);
  if (*source == '&' && !reader->inCDATA)
    [reader->text appendBytes:text length:length];
  else
    [reader->text appendBytes:source length:XML_GetCurrentByteCount(reader->parser)];
}

static void onCDATAEdge(void *context) { ((reader_t *)context)->inCDATA ^= true; }

static void onEntityDeclaration(void *context, const char *name, int isParameter __unused,
                                const char *value __unused, int length __unused,
                                const char *base __unused, const char *systemId __unused,
                                const char *publicId __unused, const char *notation __unused) {
  fail(context, "Refused to define the entity ", name);
}

static void onUnknownEntity(void *context, const char *name, int isParameter __unused) {
  fail(context, "Encountered unknown ampersand-escape sequence ", name);
}

// Copies the text with spaces in place of the characters that XML forbids.
static void copyMasked(char *masked, const char *source, size_t length) {
  for (size_t i = 0; i < length; i++) {
    uint8_t c = source[i];
    masked[i] = c < ' ' && c != '\t' && c != '\n' && c != '\r' ? ' ' : c;
    if (i >= 2 && (c | 1) == 0xbf && !memcmp(source + i - 2, "\xef\xbf", 2)) // U+FFFE, U+FFFF
      memset(masked + i - 2, ' ', 3);
  }
}

NSString *plist_readXML(NSData *utf8, builder_t *builder) {
  if (utf8.length > INT_MAX / 2)
    return @"An XML property list may be at most 1 GB long";
  reader_t reader = {.parser = XML_ParserCreate("UTF-8"),
                     .source = utf8.bytes,
                     .builder = builder,
                     .text = [NSMutableData data]};
  while (reader.source[reader.skipped] != '<') // XML allows no space before the declaration
    reader.skipped++;
  size_t length = utf8.length - reader.skipped;
  char *buffer = reader.parser ? XML_GetBuffer(reader.parser, length) : NULL;
  if (!buffer) {
    XML_ParserFree(reader.parser);
    raiseOutOfMemory();
  }
  copyMasked(buffer, reader.source + reader.skipped, length);
  XML_SetUserData(reader.parser, &reader);
  XML_SetElementHandler(reader.parser, onOpen, onClose);
  XML_SetCharacterDataHandler(reader.parser, onText);
  XML_SetCdataSectionHandler(reader.parser, onCDATAEdge, onCDATAEdge);
  XML_SetEntityDeclHandler(reader.parser, onEntityDeclaration);
  XML_SetSkippedEntityHandler(reader.parser, onUnknownEntity);
  XML_ParseBuffer(reader.parser, length, XML_TRUE);
  if (!reader.finished)
    fail(&reader, "Malformed XML: ", XML_ErrorString(XML_GetErrorCode(reader.parser)) ?: "");
  XML_ParserFree(reader.parser);
  return reader.fault;
}

NSData *plist_utf8OfXML(NSData *text) {
  char start[128] = "", name[40];
  [text getBytes:start length:sizeof start - 1];
  start[strcspn(start, ">")] = 0;
  const char *attribute = strncmp(start, "<?xml", 5) ? NULL : strstr(start, "encoding");
  if (!attribute || sscanf(attribute, "encoding = %*[\"']%39[-_A-Za-z0-9]", name) != 1 ||
      !strncasecmp(name, "utf", 3))
    return text;
  if (text.length > INT32_MAX / 4)
    return nil;
  NSMutableData *utf8 = [NSMutableData dataWithLength:4 * text.length];
  UErrorCode status = U_ZERO_ERROR;
  int32_t length =
      ucnv_convert("UTF-8", name, utf8.mutableBytes, utf8.length, text.bytes, text.length, &status);
  return U_SUCCESS(status) ? [utf8 subdataWithRange:NSMakeRange(0, length)] : nil;
}

// The writer lays a list out as a Mac does, byte for byte, so that saving a file changes no more
// lines than it must.

static void appendLine(NSMutableData *output, unsigned depth, const char *text) {
  for (unsigned i = 0; i < depth; i++)
    document_append(output, "\t");
  document_append(output, text);
}

static bool appendText(NSMutableData *output, unsigned depth, NSString *string, bool isKey) {
  NSData *utf8 = [string dataUsingEncoding:NSUTF8StringEncoding];
  const char *bytes = utf8.bytes;
  appendLine(output, depth, isKey ? "<key>" : "<string>");
  size_t done = 0, length = utf8.length;
  for (size_t i = 0; i < length; i++) {
    const char *escape = bytes[i] == '<'   ? "&lt;"
                         : bytes[i] == '>' ? "&gt;"
                         : bytes[i] == '&' ? "&amp;"
                                           : NULL;
    if (escape) {
      [output appendBytes:bytes + done length:i - done];
      document_append(output, escape);
      done = i + 1;
    }
  }
  if (length)
    [output appendBytes:bytes + done length:length - done];
  document_append(output, isKey ? "</key>\n" : "</string>\n");
  return utf8 != nil;
}

static void appendData(NSMutableData *output, unsigned depth, NSData *data) {
  NSData *letters = [data base64EncodedDataWithOptions:0];
  unsigned indent = MIN(depth, 8U);
  size_t width = 76 - 8 * indent;
  appendLine(output, depth, "<data>\n");
  for (size_t i = 0; i < letters.length; i += width) {
    appendLine(output, indent, "");
    [output appendBytes:(const char *)letters.bytes + i length:MIN(width, letters.length - i)];
    document_append(output, "\n");
  }
  appendLine(output, depth, "</data>\n");
}

static void appendReal(NSMutableData *output, unsigned depth, double value) {
  appendLine(output, depth, "<real>");
  if (isfinite(value) && value != 0)
    document_appendDouble(output, value);
  else
    document_append(output, value == 0     ? "0.0"
                            : isnan(value) ? "nan"
                            : value > 0    ? "+infinity"
                                           : "-infinity");
  document_append(output, "</real>\n");
}

static void appendDate(NSMutableData *output, unsigned depth, NSDate *date) {
  time_t seconds = fmax(-1e14, fmin(floor(date.timeIntervalSince1970), 1e14));
  struct tm parts;
  gmtime_r(&seconds, &parts);
  char text[96];
  snprintf(text, sizeof text, "<date>%04d-%02d-%02dT%02d:%02d:%02dZ</date>\n", parts.tm_year + 1900,
           parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
  appendLine(output, depth, text);
}

static bool appendValue(NSMutableData *output, unsigned depth, id value) {
  switch (document_kindOf(value)) {
  case KIND_STRING:
    return appendText(output, depth, value, false);
  case KIND_UID:
    return appendValue(output, depth, @{referenceKey : @(((_NSKeyedArchiverUID *)value).value)});
  case KIND_BOOLEAN:
    appendLine(output, depth, [value boolValue] ? "<true/>\n" : "<false/>\n");
    return true;
  case KIND_INTEGER:
    appendLine(output, depth, "<integer>");
    document_appendInteger(output, value);
    document_append(output, "</integer>\n");
    return true;
  case KIND_DATA:
    appendData(output, depth, value);
    return true;
  case KIND_DATE:
    appendDate(output, depth, value);
    return true;
  case KIND_ARRAY:
    appendLine(output, depth, [value count] ? "<array>\n" : "<array/>\n");
    for (id member in value)
      if (!appendValue(output, depth + 1, member))
        return false;
    if ([value count])
      appendLine(output, depth, "</array>\n");
    return true;
  case KIND_DICTIONARY:
    appendLine(output, depth, [value count] ? "<dict>\n" : "<dict/>\n");
    for (NSString *key in [[value allKeys] sortedArrayUsingSelector:@selector(compare:)])
      if (!appendText(output, depth + 1, key, true) ||
          !appendValue(output, depth + 1, [value objectForKey:key]))
        return false;
    if ([value count])
      appendLine(output, depth, "</dict>\n");
    return true;
  default:
    appendReal(output, depth, [value doubleValue]);
    return true;
  }
}

NSData *plist_writeXML(id plist) {
  NSMutableData *output = [NSMutableData data];
  document_append(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                          "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
                          "<plist version=\"1.0\">\n");
  if (!appendValue(output, 0, plist))
    return nil;
  document_append(output, "</plist>\n");
  return output;
}
