// Strings to and from bytes and numbers, and in another case or normal form.
#include "string/concrete.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include <string.h>
#include <unistr.h>

// The caller frees the result, which is terminated. Null if the text does not fit the encoding.
static char *encode(text_t text, NSStringEncoding encoding, size_t *size) {
  if (encoding == NSUTF8StringEncoding)
    return text_toUtf8(text, false, size);
  if (!(encoding == NSASCIIStringEncoding && text_isBelow(text, 0x80)) &&
      !(encoding == NSISOLatin1StringEncoding && text_isBelow(text, 0x100)))
    return NULL;
  char *bytes = allocateZeroedArray(text.length + 1, 1);
  for (size_t i = 0; i < text.length; i++)
    bytes[i] = (char)text_at(text, i);
  *size = text.length;
  return bytes;
}

// The caller frees a copy of the characters in `alphabet` that follow any white space. Keeping to
// an alphabet stops libc from reading "inf", "nan" and hexadecimal, which Apple's classes do not.
static char *copyNumeral(NSString *string, const char *alphabet) {
  text_t text = text_of(string);
  size_t begin = 0;
  while (begin < text.length &&
         (isWhitespace(text_at(text, begin)) || isNewline(text_at(text, begin))))
    begin++;
  size_t end = begin;
  for (unichar unit;
       end < text.length && (unit = text_at(text, end)) && unit < 0x80 && strchr(alphabet, unit);)
    end++;
  size_t size;
  return text_toUtf8(text_slice(text, begin, end), true, &size);
}

static NSString *mapped(NSString *string, mapping_t mapping) {
  AUTO_BUFFER buffer = {0};
  buffer_appendMapped(&buffer, text_of(string), mapping);
  return string_with(buffer_text(&buffer));
}

@implementation NSString (NSStringConversion)

+ (NSStringEncoding)defaultCStringEncoding {
  return NSUTF8StringEncoding;
}

+ (instancetype)stringWithUTF8String:(const char *)bytes {
  if (!bytes)
    RAISE_INVALID(@"NULL cString");
  return [[[self alloc] initWithUTF8String:bytes] autorelease];
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  return [[[self alloc] initWithCString:bytes encoding:encoding] autorelease];
}

- (instancetype)initWithUTF8String:(const char *)bytes {
  return [self initWithCString:bytes encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (!bytes)
    RAISE_INVALID(@"NULL cString");
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)start
                       length:(NSUInteger)size
                     encoding:(NSStringEncoding)encoding {
  REQUIRE(start || !size);
  const uint8_t *bytes = size ? start : "";
  AUTO_BUFFER buffer = {0};
  bool utf8 = encoding == NSUTF8StringEncoding;
  if ((utf8 || encoding == NSASCIIStringEncoding) &&
      text_isBelow(text_ascii((const char *)bytes, size), 0x80))
    return [self _initWithText:text_ascii((const char *)bytes, size)];

  if (encoding == NSISOLatin1StringEncoding) {
    for (size_t i = 0; i < size; i++)
      buffer_appendPoint(&buffer, bytes[i]);
  } else if (utf8 && !u8_check(bytes, size)) {
    size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; // a byte order mark
    buffer_appendUtf8(&buffer, (const char *)bytes + mark, size - mark);
  } else {
    [self release];
    return nil;
  }
  return [self _initWithText:buffer_text(&buffer)];
}

- (const char *)UTF8String {
  return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  text_t text;
  if (encoding == NSUTF8StringEncoding && text_inPlace(self, &text) && text.narrow)
    return text.units;
  size_t size;
  char *bytes = encode(text_of(self), encoding, &size);
  return bytes ? memory_autorelease(bytes) : NULL;
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)limit encoding:(NSStringEncoding)encoding {
  size_t size;
  AUTO_FREE char *bytes = encode(text_of(self), encoding, &size);
  if (!bytes || size >= limit)
    return NO;
  memcpy(buffer, bytes, size + 1);
  return YES;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  size_t size;
  AUTO_FREE char *bytes = encode(text_of(self), encoding, &size);
  return bytes ? size : 0;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  return self.length == 0 || [self lengthOfBytesUsingEncoding:encoding] != 0;
}

- (double)doubleValue {
  AUTO_FREE char *numeral = copyNumeral(self, "+-0123456789.eE");
  return strtod_l(numeral, NULL, cLocale());
}

- (float)floatValue {
  return (float)self.doubleValue;
}

- (long long)longLongValue {
  AUTO_FREE char *numeral = copyNumeral(self, "+-0123456789");
  return strtoll_l(numeral, NULL, 10, cLocale());
}

- (NSInteger)integerValue {
  return self.longLongValue;
}

- (int)intValue {
  return (int)MAX(MIN(self.longLongValue, INT_MAX), INT_MIN);
}

- (BOOL)boolValue {
  AUTO_FREE char *numeral = copyNumeral(self, "+-0123456789YyTt");
  const char *digits = numeral + (*numeral == '+' || *numeral == '-');
  char first = digits[strspn(digits, "0")];
  return (first >= '1' && first <= '9') || strspn(numeral, "YyTt") > 0;
}

- (NSString *)uppercaseString {
  return mapped(self, MAP_UPPER);
}

- (NSString *)lowercaseString {
  return mapped(self, MAP_LOWER);
}

- (NSString *)capitalizedString {
  AUTO_BUFFER buffer = {0};
  buffer_appendCapitalized(&buffer, text_of(self));
  return string_with(buffer_text(&buffer));
}

- (NSString *)precomposedStringWithCanonicalMapping {
  return mapped(self, MAP_COMPOSE);
}

- (NSString *)decomposedStringWithCanonicalMapping {
  return mapped(self, MAP_DECOMPOSE);
}

@end
