// Texts to and from bytes. Unicode's own encodings are written out here, and ICU has the others.
#ifndef ORCHARD_FOUNDATION_STRING_ENCODING_H
#define ORCHARD_FOUNDATION_STRING_ENCODING_H

#include "string/text.h"
#include <Foundation/NSString.h>

// False if the bytes are not valid in the encoding, or there is no such encoding.
bool buffer_appendDecoded(text_buffer_t *buffer, const uint8_t *bytes, size_t size,
                          NSStringEncoding encoding);

// The encoding that a byte order mark stands for, or 0.
NSStringEncoding encoding_fromMark(const uint8_t *bytes, size_t size);

typedef struct encoded_t {
  size_t units; // of the text that were converted
  size_t size;  // of the bytes that they gave
} encoded_t;

// Converts whole characters until one has no room or no form in the encoding. With null for
// `bytes` it only measures.
encoded_t text_encode(text_t text, NSStringEncoding encoding,
                      NSStringEncodingConversionOptions options, uint8_t *bytes, size_t capacity);

// The size of a terminator.
size_t encoding_unitSize(NSStringEncoding encoding);
// The most bytes that one UTF-16 unit can give, or 0 if there is no such encoding.
size_t encoding_maxBytesPerUnit(NSStringEncoding encoding);
// Null if there is no such encoding.
const char *encoding_title(NSStringEncoding encoding);
// Ends with a zero.
const NSStringEncoding *encoding_all(void);

#endif
