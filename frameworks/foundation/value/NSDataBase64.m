// Base64, as in RFC 4648: three bytes are written as four letters of six bits each.
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSData.h>

#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// Gives the number of bytes, or -1 if the text is not base64.
static long decode(const uint8_t *text, size_t length, bool ignoreUnknown, uint8_t *bytes) {
  int8_t values[256]; // a table, as branches on random letters could not be predicted
  memset(values, -1, sizeof values);
  for (int i = 0; alphabet[i]; i++)
    values[(uint8_t)alphabet[i]] = (int8_t)i;
  size_t letters = 0, padding = 0;
  long count = 0;
  unsigned bits = 0;
  for (size_t i = 0; i < length; i++) {
    int8_t value = values[text[i]];
    if (text[i] == '=') {
      padding++;
    } else if (value < 0 ? !ignoreUnknown : padding > 0) {
      return -1;
    } else if (value >= 0) {
      bits = (bits << 6 | value) & 0xfff;
      if (letters++ % 4)
        bytes[count++] = bits >> (2 * (3 - (letters - 1) % 4));
    }
  }
  // There may be more padding than the last group needs, but not padding alone.
  return padding < -letters % 4 || letters % 4 == 1 || (padding && !letters) ? -1 : count;
}

static const char *lineEndFor(NSDataBase64EncodingOptions options) {
  bool carriageReturn = options & NSDataBase64EncodingEndLineWithCarriageReturn;
  bool lineFeed = options & NSDataBase64EncodingEndLineWithLineFeed;
  return carriageReturn == lineFeed ? "\r\n" : lineFeed ? "\n" : "\r";
}

@implementation NSData (NSDataBase64Encoding)

- (instancetype)initWithBase64EncodedData:(NSData *)base64Data
                                  options:(NSDataBase64DecodingOptions)options {
  if (!base64Data) {
    [self autorelease];
    RAISE_INVALID(@"nil data argument");
  }
  uint8_t *bytes = allocateArray(base64Data.length / 4 + 1, 3);
  long count = decode(base64Data.bytes, base64Data.length,
                      options & NSDataBase64DecodingIgnoreUnknownCharacters, bytes);
  if (count >= 0)
    return [self initWithBytesNoCopy:bytes length:count];
  free(bytes);
  [self release];
  return nil;
}

- (instancetype)initWithBase64EncodedString:(NSString *)base64String
                                    options:(NSDataBase64DecodingOptions)options {
  if (!base64String) {
    [self autorelease];
    RAISE_INVALID(@"nil string argument");
  }
  NSUInteger length = base64String.length;
  AUTO_FREE unichar *characters = allocateArray(length + 1, sizeof(unichar));
  [base64String getCharacters:characters range:NSMakeRange(0, length)];
  AUTO_RELEASE NSMutableData *text = [[NSMutableData alloc] initWithLength:length];
  uint8_t *letters = text.mutableBytes;
  for (NSUInteger i = 0; i < length; i++)
    letters[i] = characters[i] < 128 ? characters[i] : '?';
  return [self initWithBase64EncodedData:text options:options];
}

- (id)initWithBase64Encoding:(NSString *)base64String {
  return [self initWithBase64EncodedString:base64String
                                   options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options {
  const uint8_t *bytes = self.bytes;
  size_t length = self.length;
  size_t bytesInLine = options & NSDataBase64Encoding64CharacterLineLength   ? 48
                       : options & NSDataBase64Encoding76CharacterLineLength ? 57
                                                                             : 0;
  const char *lineEnd = lineEndFor(options);
  char *text = allocateArray(length / 3 + length / 96 + 2, 4), *end = text;
  for (size_t i = 0; i < length; i += 3) {
    if (bytesInLine && i && i % bytesInLine == 0)
      end = stpcpy(end, lineEnd);
    size_t left = length - i;
    unsigned bits =
        bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
    *end++ = alphabet[bits >> 18];
    *end++ = alphabet[bits >> 12 & 63];
    *end++ = left > 1 ? alphabet[bits >> 6 & 63] : '=';
    *end++ = left > 2 ? alphabet[bits & 63] : '=';
  }
  return [NSData dataWithBytesNoCopy:text length:end - text];
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
  NSData *text = [self base64EncodedDataWithOptions:options];
  if (!text.length)
    return @"";
  return [[[NSString alloc] initWithBytes:text.bytes
                                   length:text.length
                                 encoding:NSASCIIStringEncoding] autorelease];
}

- (NSString *)base64Encoding {
  return [self base64EncodedStringWithOptions:0];
}

@end
