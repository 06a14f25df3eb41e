// Reads XML property lists. Expat reports the elements, and each closing tag makes an object of the
// text or the members before it. A document that declares an entity is refused, and expat itself
// opens no file, so a list can neither grow as it is read nor reach outside itself.
#include "archive/plist.h"

#include "support/memory.h"
#include <Foundation/NSDate.h>

#include <errno.h>
#include <expat.h>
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
  if (count != 2 || ![builder->objects[start] isEqual:PLIST_REFERENCE_KEY] ||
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
  } else if (element.tag == TAG_DATA && XML_GetCurrentByteCount(reader->parser) == 0) {
    fail(reader, "Encountered empty <data>", ""); // <data/>, as against <data></data>
  } else {
    id value = element.tag == TAG_DATA ? parseData(reader->text, builder->mutableLeaves)
                                       : parseScalar(element.tag, reader->text);
    value ? builder_push(builder, [value retain]) : fail(reader, "Could not interpret the ", name);
  }
  if (!reader->depth) // a Mac does not look at what follows
    finish(reader);
}

// The length of the reference to a control character, such as "&#x1b;", that `text` starts with, or
// 0.
static size_t controlReference(const char *text, size_t length, uint8_t *character) {
  char copy[16] = "", *end;
  if (length < 4 || text[0] != '&' || text[1] != '#')
    return 0;
  memcpy(copy, text, MIN(length, sizeof copy - 1));
  const char *digits = copy + 2 + (copy[2] == 'x');
  unsigned long value = strtoul(digits, &end, copy[2] == 'x' ? 16 : 10);
  *character = value;
  return end != digits && *end == ';' && value < ' ' ? end + 1 - copy : 0;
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
  size_t sourceLength = XML_GetCurrentByteCount(reader->parser);
  uint8_t control;
  if (*source != '&' || reader->inCDATA)
    [reader->text appendBytes:source length:sourceLength];
  else if (controlReference(source, sourceLength, &control))
    [reader->text appendBytes:&control length:1];
  else
    [reader->text appendBytes:text length:length];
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

// Copies the text with spaces or tabs in place of the characters that XML forbids.
static void copyMasked(char *masked, const char *source, size_t length) {
  for (size_t i = 0; i < length; i++) {
    uint8_t c = source[i];
    masked[i] = c < ' ' && c != '\t' && c != '\n' && c != '\r' ? ' ' : c;
    if (i >= 2 && (c | 1) == 0xbf && !memcmp(source + i - 2, "\xef\xbf", 2)) // U+FFFE, U+FFFF
      memset(masked + i - 2, ' ', 3);
    size_t reference = controlReference(source + i, length - i, &c);
    if (reference) { // becomes "&#0...9;", of the same length
      memset(masked + i, '0', reference);
      masked[i] = '&';
      masked[i + 1] = '#';
      i += reference - 1;
      masked[i - 1] = '9';
      masked[i] = ';';
    }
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
