// The OpenStep form of property lists, which Xcode's projects and .strings files still have.
//
//   value    string | <hex bytes> | ( value, ... ) | { entry ... }
//   entry    string = value ;  |  string ;
//   string   a bare word, or text in single or double quotes with C's escapes and \Uxxxx
//
// Comments are C's. A .strings file is a dictionary's entries without the braces.
#include "archive/plist.h"

#include "support/memory.h"

#include <string.h>

typedef struct reader_t {
  const unichar *start, *next, *end;
  unichar *scratch; // as long as the text, so any string or data fits
  builder_t *builder;
  NSString *fault;
} reader_t;

enum { END = -1 };

static bool readValue(reader_t *reader, unsigned depth);

static bool fail(reader_t *reader, NSString *what) {
  size_t line = 1;
  for (const unichar *p = reader->start; p < reader->next; p++)
    line += *p == '\r' || (*p == '\n' && (p == reader->start || p[-1] != '\r'));
  reader->fault = [NSString stringWithFormat:@"%@ line %zu", what, line];
  return false;
}

static int peekAt(const reader_t *reader, size_t ahead) {
  return (size_t)(reader->end - reader->next) > ahead ? reader->next[ahead] : END;
}

static bool endsLine(int c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }

// Skips spaces and comments, and gives the character after them.
static int peek(reader_t *reader) {
  for (;;) {
    int c = peekAt(reader, 0);
    if (c == ' ' || (c >= '\t' && c <= '\r') || endsLine(c)) {
      reader->next++;
    } else if (c == '/' && peekAt(reader, 1) == '/') {
      while (reader->next < reader->end && !endsLine(*reader->next))
        reader->next++;
    } else if (c == '/' && peekAt(reader, 1) == '*') {
      reader->next += 2;
      while (reader->next < reader->end && !(*reader->next == '*' && peekAt(reader, 1) == '/'))
        reader->next++;
      reader->next += reader->next < reader->end ? 2 : 0;
    } else {
      return c;
    }
  }
}

static bool accept(reader_t *reader, int c) {
  if (peek(reader) != c)
    return false;
  reader->next++;
  return true;
}

static bool isWordCharacter(int c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
         (c > 0 && c < 128 && strchr("_$/:.-", c));
}

static bool startsString(int c) { return c == '"' || c == '\'' || isWordCharacter(c); }

static int hexValue(int c) {
  int lower = c | 0x20;
  return c >= '0' && c <= '9' ? c - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

// Takes up to `most` digits.
static unsigned readDigits(reader_t *reader, int base, int most) {
  unsigned value = 0;
  for (int digit; most-- && (digit = hexValue(peekAt(reader, 0))) >= 0 && digit < base;
       reader->next++)
    value = value * base + digit;
  return value;
}

// An octal escape is a byte in NeXTSTEP's encoding.
static unichar characterOfOctal(uint8_t byte) {
  if (byte < 128)
    return byte;
  AUTO_RELEASE NSString *string = [[NSString alloc] initWithBytes:&byte
                                                           length:1
                                                         encoding:NSNEXTSTEPStringEncoding];
  return string.length ? [string characterAtIndex:0] : 0xfffd;
}

static unichar readEscape(reader_t *reader) {
  static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
  unichar c = *reader->next;
  if (c >= '0' && c <= '7')
    return characterOfOctal(readDigits(reader, 8, 3));
  reader->next++;
  if (c == 'U')
    return readDigits(reader, 16, 4);
  const char *letter = c && c < 128 ? strchr(letters, c) : NULL;
  return letter ? meanings[letter - letters] : c;
}

static bool readString(reader_t *reader) {
  const unichar *opening = reader->next;
  size_t length = 0;
  if (isWordCharacter(*opening)) {
    while (isWordCharacter(peekAt(reader, 0)))
      reader->scratch[length++] = *reader->next++;
  } else {
    for (reader->next++; reader->next < reader->end && *reader->next != *opening;) {
      unichar c = *reader->next++;
      reader->scratch[length++] = c == '\\' && reader->next < reader->end ? readEscape(reader) : c;
    }
    if (reader->next == reader->end) {
      reader->next = opening;
      return fail(reader, @"Unterminated quoted string starting on");
    }
    reader->next++;
  }
  Class cls = reader->builder->mutableLeaves ? NSMutableString.class : NSString.class;
  builder_push(reader->builder, [[cls alloc] initWithCharacters:reader->scratch length:length]);
  return true;
}

static bool readData(reader_t *reader) {
  uint8_t *bytes = (uint8_t *)reader->scratch;
  size_t length = 0;
  while (!accept(reader, '>')) {
    if (reader->next == reader->end)
      return fail(reader, @"Expected terminating '>' for data at");
    if (hexValue(peekAt(reader, 0)) < 0 || hexValue(peekAt(reader, 1)) < 0)
      return fail(reader, @"Malformed data byte group at");
    bytes[length++] = readDigits(reader, 16, 2);
  }
  Class cls = reader->builder->mutableLeaves ? NSMutableData.class : NSData.class;
  builder_push(reader->builder, [[cls alloc] initWithBytes:bytes length:length]);
  return true;
}

static bool readArray(reader_t *reader, unsigned depth) {
  size_t start = reader->builder->count;
  while (!accept(reader, ')')) {
    if (reader->next == reader->end)
      return fail(reader, @"Expected terminating ')' for array at");
    if (!readValue(reader, depth + 1))
      return false;
    if (!accept(reader, ',') && peek(reader) != ')')
      return fail(reader, @"Expected ',' for array at");
  }
  builder_closeArray(reader->builder, start);
  return true;
}

static bool readEntries(reader_t *reader, unsigned depth) {
  builder_t *builder = reader->builder;
  size_t start = builder->count;
  while (startsString(peek(reader))) {
    if (!readString(reader))
      return false;
    if (peek(reader) == ';')
      builder_push(builder, [builder->objects[builder->count - 1] retain]);
    else if (!accept(reader, '='))
      return fail(reader, @"Expected ';' or '=' after key at");
    else if (!readValue(reader, depth + 1))
      return false;
    if (!accept(reader, ';'))
      return fail(reader, @"Missing ';' on");
  }
  builder_closeDictionary(builder, start);
  return true;
}

static bool readValue(reader_t *reader, unsigned depth) {
  int c = peek(reader);
  if (startsString(c))
    return readString(reader);
  if (c == END)
    return fail(reader, @"Unexpected EOF while parsing plist at");
  if ((c == '(' || c == '{') && depth >= DOCUMENT_MAX_DEPTH)
    return fail(reader, @"Too many nested arrays or dictionaries at");
  if (accept(reader, '('))
    return readArray(reader, depth);
  if (accept(reader, '{'))
    return readEntries(reader, depth) &&
           (accept(reader, '}') || fail(reader, @"Expected terminating '}' for dictionary at"));
  if (accept(reader, '<'))
    return readData(reader);
  return fail(reader, [NSString stringWithFormat:@"Unexpected character '0x%x' at", c]);
}

static bool readDocument(reader_t *reader) {
  // Text with nothing but comments is an empty .strings file.
  if (peek(reader) == END)
    return readEntries(reader, 0);
  bool startsWithString = startsString(peek(reader));
  if (!readValue(reader, 0))
    return false;
  if (startsWithString && peek(reader) != END) {
    reader->next = reader->start;
    if (!readEntries(reader, 0))
      return false;
  }
  return peek(reader) == END || fail(reader, @"Junk after plist at");
}

NSString *plist_readOpenStep(NSData *utf8, builder_t *builder) {
  AUTO_RELEASE NSString *text = [[NSString alloc] initWithData:utf8 encoding:NSUTF8StringEncoding];
  if (!text)
    return @"Conversion of string failed. The text is neither UTF-8, nor UTF-16 or UTF-32.";
  size_t length = text.length;
  AUTO_FREE unichar *characters = allocateArray(2 * length + 1, sizeof(unichar));
  [text getCharacters:characters range:NSMakeRange(0, length)];
  reader_t reader = {characters,          characters, characters + length,
                     characters + length, builder,    nil};
  return readDocument(&reader) ? nil : reader.fault;
}
