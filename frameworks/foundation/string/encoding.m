#include "string/encoding.h"

#include "string/unicode.h"
#include "support/memory.h"
#include <dispatch/dispatch.h>
#include <stdio.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>

// An encoding that has no name of Foundation's is Core Foundation's number with the top bit set.
#define CF(number) (0x80000000U | (number))

static const struct encoding_t {
  NSStringEncoding number;
  const char *converter; // ICU's name, or null if it is written out below
  const char *title;
} ENCODINGS[] = {
    {NSASCIIStringEncoding, NULL, "Western (ASCII)"},
    {NSUTF8StringEncoding, NULL, "Unicode (UTF-8)"},
    {NSISOLatin1StringEncoding, NULL, "Western (ISO Latin 1)"},
    {NSNonLossyASCIIStringEncoding, NULL, "Non-lossy ASCII"},
    {NSUTF16StringEncoding, NULL, "Unicode (UTF-16)"},
    {NSUTF16BigEndianStringEncoding, NULL, "Unicode (UTF-16BE)"},
    {NSUTF16LittleEndianStringEncoding, NULL, "Unicode (UTF-16LE)"},
    {NSUTF32StringEncoding, NULL, "Unicode (UTF-32)"},
    {NSUTF32BigEndianStringEncoding, NULL, "Unicode (UTF-32BE)"},
    {NSUTF32LittleEndianStringEncoding, NULL, "Unicode (UTF-32LE)"},
    {NSJapaneseEUCStringEncoding, "EUC-JP", "Japanese (EUC)"},
    {NSShiftJISStringEncoding, "windows-31j", "Japanese (Windows, DOS)"},
    {NSISO2022JPStringEncoding, "ISO-2022-JP", "Japanese (ISO 2022-JP)"},
    {NSISOLatin2StringEncoding, "ISO-8859-2", "Central European (ISO Latin 2)"},
    {NSWindowsCP1250StringEncoding, "windows-1250", "Central European (Windows Latin 2)"},
    {NSWindowsCP1251StringEncoding, "windows-1251", "Cyrillic (Windows)"},
    {NSWindowsCP1252StringEncoding, "windows-1252", "Western (Windows Latin 1)"},
    {NSWindowsCP1253StringEncoding, "windows-1253", "Greek (Windows)"},
    {NSWindowsCP1254StringEncoding, "windows-1254", "Turkish (Windows Latin 5)"},
    {NSMacOSRomanStringEncoding, "macintosh", "Western (Mac OS Roman)"},
    {CF(0x0007), "x-mac-cyrillic", "Cyrillic (Mac OS)"},
    {CF(0x0203), "ISO-8859-3", "Western (ISO Latin 3)"},
    {CF(0x0204), "ISO-8859-4", "Central European (ISO Latin 4)"},
    {CF(0x0205), "ISO-8859-5", "Cyrillic (ISO 8859-5)"},
    {CF(0x0206), "ISO-8859-6", "Arabic (ISO 8859-6)"},
    {CF(0x0207), "ISO-8859-7", "Greek (ISO 8859-7)"},
    {CF(0x0208), "ISO-8859-8", "Hebrew (ISO 8859-8)"},
    {CF(0x0209), "ISO-8859-9", "Turkish (ISO Latin 5)"},
    {CF(0x020d), "ISO-8859-13", "Baltic (ISO Latin 7)"},
    {CF(0x020f), "ISO-8859-15", "Western (ISO Latin 9)"},
    {CF(0x0400), "cp437", "Latin-US (DOS)"},
    {CF(0x0410), "cp850", "Western (DOS Latin 1)"},
    {CF(0x041b), "cp866", "Russian (DOS)"},
    {CF(0x041d), "windows-874", "Thai (Windows, DOS)"},
    {CF(0x0421), "GBK", "Simplified Chinese (Windows, DOS)"},
    {CF(0x0422), "windows-949", "Korean (Windows, DOS)"},
    {CF(0x0423), "windows-950", "Traditional Chinese (Windows, DOS)"},
    {CF(0x0505), "windows-1255", "Hebrew (Windows)"},
    {CF(0x0506), "windows-1256", "Arabic (Windows)"},
    {CF(0x0507), "windows-1257", "Baltic (Windows)"},
    {CF(0x0508), "windows-1258", "Vietnamese (Windows)"},
    {CF(0x0631), "GBK", "Chinese (GBK)"},
    {CF(0x0632), "GB18030", "Chinese (GB 18030)"},
    {CF(0x0930), "GB2312", "Simplified Chinese (GB 2312)"},
    {CF(0x0830), "ISO-2022-CN", "Chinese (ISO 2022-CN)"},
    {CF(0x0840), "ISO-2022-KR", "Korean (ISO 2022-KR)"},
    {CF(0x0940), "EUC-KR", "Korean (EUC)"},
    {CF(0x0a01), "Shift_JIS", "Japanese (Shift JIS)"},
    {CF(0x0a02), "KOI8-R", "Cyrillic (KOI8-R)"},
    {CF(0x0a03), "Big5", "Traditional Chinese (Big 5)"},
    {CF(0x0a06), "Big5-HKSCS", "Traditional Chinese (Big 5 HKSCS)"},
    {CF(0x0a08), "KOI8-U", "Ukrainian (KOI8-U)"},
};

enum {
  ENCODING_COUNT = sizeof ENCODINGS / sizeof *ENCODINGS,
  BYTE_ORDER_MARK = 0xfeff,
  MAX_BYTES_PER_POINT = 16,
};

static const struct encoding_t *lookUp(NSStringEncoding number) {
  for (size_t i = 0; i < ENCODING_COUNT; i++)
    if (ENCODINGS[i].number == number)
      return &ENCODINGS[i];
  return NULL;
}

const char *encoding_title(NSStringEncoding encoding) {
  return lookUp(encoding) ? lookUp(encoding)->title : NULL;
}

const NSStringEncoding *encoding_all(void) {
  static NSStringEncoding all[ENCODING_COUNT + 1];
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    for (size_t i = 0; i < ENCODING_COUNT; i++)
      all[i] = ENCODINGS[i].number;
  });
  return all;
}

size_t encoding_unitSize(NSStringEncoding encoding) {
  switch (encoding) {
  case NSUTF16StringEncoding:
  case NSUTF16BigEndianStringEncoding:
  case NSUTF16LittleEndianStringEncoding:
    return 2;
  case NSUTF32StringEncoding:
  case NSUTF32BigEndianStringEncoding:
  case NSUTF32LittleEndianStringEncoding:
    return 4;
  default:
    return 1;
  }
}

static bool isBigEndian(NSStringEncoding encoding) {
  return encoding == NSUTF16BigEndianStringEncoding || encoding == NSUTF32BigEndianStringEncoding;
}
static bool takesMark(NSStringEncoding encoding) {
  return encoding == NSUTF16StringEncoding || encoding == NSUTF32StringEncoding;
}

static void closeConverter(UConverter **converter) { ucnv_close(*converter); }
#define AUTO_CONVERTER __attribute__((cleanup(closeConverter))) UConverter *

// The converter stops at what it cannot convert.
static UConverter *openConverter(NSStringEncoding encoding) {
  const struct encoding_t *known = lookUp(encoding);
  if (!known || !known->converter)
    return NULL;
  UErrorCode status = U_ZERO_ERROR;
  UConverter *converter = ucnv_open(known->converter, &status);
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  ucnv_setFromUCallBack(converter, UCNV_FROM_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  return converter;
}

size_t encoding_maxBytesPerUnit(NSStringEncoding encoding) {
  AUTO_CONVERTER converter = openConverter(encoding);
  if (converter)
    return ucnv_getMaxCharSize(converter);
  if (encoding == NSUTF8StringEncoding)
    return 3;
  if (encoding == NSNonLossyASCIIStringEncoding)
    return sizeof "\\uffff" - 1;
  return lookUp(encoding) ? encoding_unitSize(encoding) : 0;
}

// ---- From bytes ----

static uint32_t readUnit(const uint8_t *bytes, size_t width, bool bigEndian) {
  uint32_t unit = 0;
  for (size_t i = 0; i < width; i++)
    unit = unit << 8 | bytes[bigEndian ? i : width - 1 - i];
  return unit;
}

static bool hasMark(const uint8_t *bytes, size_t size, size_t width, bool bigEndian) {
  return size >= width && readUnit(bytes, width, bigEndian) == BYTE_ORDER_MARK;
}

NSStringEncoding encoding_fromMark(const uint8_t *bytes, size_t size) {
  if (size % 4 == 0 && (hasMark(bytes, size, 4, true) || hasMark(bytes, size, 4, false)))
    return NSUTF32StringEncoding;
  if (hasMark(bytes, size, 2, true) || hasMark(bytes, size, 2, false))
    return NSUTF16StringEncoding;
  return size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? NSUTF8StringEncoding : 0;
}

// Where the encoding leaves the byte order open, it is big-endian unless a mark says otherwise.
static bool decodeUnits(text_buffer_t *buffer, const uint8_t *bytes, size_t size,
                        NSStringEncoding encoding) {
  size_t width = encoding_unitSize(encoding);
  bool bigEndian =
      takesMark(encoding) ? !hasMark(bytes, size, width, false) : isBigEndian(encoding);
  for (size_t i = takesMark(encoding) && hasMark(bytes, size, width, bigEndian) ? width : 0;
       i + width <= size; i += width) {
    uint32_t unit = readUnit(bytes + i, width, bigEndian);
    if (width == 4 && (unit > UCHAR_MAX_VALUE || U_IS_SURROGATE(unit)))
      return false;
    buffer_appendPoint(buffer, unit);
  }
  return true;
}

// A backslash comes before another one, three octal digits, or "u" and four hexadecimal ones.
static bool decodeEscapes(text_buffer_t *buffer, const uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size;) {
    uint32_t unit = bytes[i++];
    if (unit >= 0x80 || (unit == '\\' && i == size))
      return false;
    if (unit == '\\' && bytes[i] == '\\') {
      i++;
    } else if (unit == '\\') {
      bool hex = ascii_lower(bytes[i]) == 'u';
      int base = hex ? 16 : 8;
      i += hex;
      unit = 0;
      for (int count = hex ? 4 : 3; count--;) {
        int digit = i < size ? ascii_hexValue(bytes[i++]) : -1;
        if (digit < 0 || digit >= base)
          return false;
        unit = unit * base + digit;
      }
    }
    buffer_appendPoint(buffer, unit);
  }
  return true;
}

static bool decodeWithIcu(text_buffer_t *buffer, const uint8_t *bytes, size_t size,
                          NSStringEncoding encoding) {
  AUTO_CONVERTER converter = openConverter(encoding);
  if (!converter)
    return false;
  UErrorCode status = U_ZERO_ERROR;
  int32_t capacity = icuLength(size + 1); // none of these gives more units than it takes bytes
  int32_t length = ucnv_toUChars(converter, buffer_extend(buffer, capacity), capacity,
                                 (const char *)bytes, icuLength(size), &status);
  buffer->length -= capacity - (U_SUCCESS(status) ? length : 0);
  return U_SUCCESS(status);
}

bool buffer_appendDecoded(text_buffer_t *buffer, const uint8_t *bytes, size_t size,
                          NSStringEncoding encoding) {
  switch (encoding) {
  case NSUTF8StringEncoding: {
    size_t mark = encoding_fromMark(bytes, size) == NSUTF8StringEncoding ? 3 : 0;
    return buffer_appendUtf8(buffer, (const char *)bytes + mark, size - mark);
  }
  case NSASCIIStringEncoding: // Core Foundation lets the other bytes through
  case NSISOLatin1StringEncoding:
    for (size_t i = 0; i < size; i++)
      buffer_appendPoint(buffer, bytes[i]);
    return true;
  case NSNonLossyASCIIStringEncoding:
    return decodeEscapes(buffer, bytes, size);
  default:
    return encoding_unitSize(encoding) > 1 ? decodeUnits(buffer, bytes, size, encoding)
                                           : decodeWithIcu(buffer, bytes, size, encoding);
  }
}

// ---- To bytes ----

static size_t writeUnit(uint8_t *bytes, uint32_t unit, NSStringEncoding encoding) {
  size_t width = encoding_unitSize(encoding);
  for (size_t i = 0; i < width; i++, unit >>= 8)
    bytes[isBigEndian(encoding) ? width - 1 - i : i] = (uint8_t)unit;
  return width;
}

static size_t writeEscape(uint8_t *bytes, uint32_t unit) {
  const char *format = unit == '\\'   ? "\\\\"
                       : unit < 0x80  ? "%c"
                       : unit < 0x100 ? "\\%03o"
                                      : "\\u%04x";
  return snprintf((char *)bytes, sizeof "\\uffff", format, unit);
}

// With `flush`, an encoding that switches between scripts switches back.
static size_t writeWithIcu(uint8_t *bytes, UConverter *converter, const UChar *units, size_t count,
                           bool flush) {
  UErrorCode status = U_ZERO_ERROR;
  char *end = (char *)bytes;
  ucnv_fromUnicode(converter, &end, end + MAX_BYTES_PER_POINT, &units, units + count, NULL, flush,
                   &status);
  return U_SUCCESS(status) ? end - (char *)bytes : 0;
}

// Returns 0 if the encoding has no such character.
static size_t writePoint(uint8_t *bytes, uint32_t point, NSStringEncoding encoding,
                         UConverter *converter) {
  UChar units[2];
  size_t count = 0;
  size_t size = 0;
  U16_APPEND_UNSAFE(units, count, point);
  bool escapes = encoding == NSNonLossyASCIIStringEncoding;
  if (escapes || encoding_unitSize(encoding) == 2) {
    for (size_t i = 0; i < count; i++)
      size += escapes ? writeEscape(bytes + size, units[i])
                      : writeUnit(bytes + size, units[i], encoding);
    return size;
  }
  if (U_IS_SURROGATE(point))
    return 0;
  if (converter)
    return writeWithIcu(bytes, converter, units, count, false);
  if (encoding == NSUTF8StringEncoding) {
    U8_APPEND_UNSAFE(bytes, size, point);
    return size;
  }
  uint32_t limit = encoding == NSASCIIStringEncoding       ? 0x80
                   : encoding == NSISOLatin1StringEncoding ? 0x100
                                                           : UINT32_MAX;
  return point < limit ? writeUnit(bytes, point, encoding) : 0;
}

// A letter loses its accent, and anything else becomes a question mark.
static size_t writeSubstitute(uint8_t *bytes, uint32_t point, NSStringEncoding encoding,
                              UConverter *converter) {
  STACK_BUFFER(original);
  STACK_BUFFER(decomposed);
  buffer_appendPoint(&original, point);
  buffer_appendMapped(&decomposed, buffer_text(&original), MAP_DECOMPOSE_COMPATIBLY, NULL);
  text_t parts = buffer_text(&decomposed);
  bool simple = parts.length == 1 || u_getCombiningClass(text_at(parts, 1));
  return (simple ? writePoint(bytes, text_at(parts, 0), encoding, converter) : 0)
             ?: writePoint(bytes, '?', encoding, converter);
}

encoded_t text_encode(text_t text, NSStringEncoding encoding,
                      NSStringEncodingConversionOptions options, uint8_t *bytes, size_t capacity) {
  if (text.narrow && (encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding ||
                      encoding == NSISOLatin1StringEncoding)) {
    size_t size = MIN((size_t)text.length, capacity);
    if (bytes)
      text_getBytes(text_slice(text, 0, size), (char *)bytes);
    return (encoded_t){size, size};
  }
  encoded_t done = {0};
  if (!lookUp(encoding))
    return done;
  AUTO_CONVERTER converter = openConverter(encoding);
  uint8_t piece[MAX_BYTES_PER_POINT];
  bool marks = takesMark(encoding) && options & NSStringEncodingConversionExternalRepresentation;
  bool flushes = encoding == NSISO2022JPStringEncoding;
  while (marks || done.units < text.length || flushes) {
    size_t next = done.units;
    size_t size;
    if (marks) {
      size = writeUnit(piece, BYTE_ORDER_MARK, encoding);
      marks = false;
    } else if (done.units < text.length) {
      uint32_t point = text_next(text, &next);
      size = writePoint(piece, point, encoding, converter);
      if (!size && options & NSStringEncodingConversionAllowLossy)
        size = writeSubstitute(piece, point, encoding, converter);
    } else {
      size = writeWithIcu(piece, converter, u"", 0, true);
      flushes = false;
    }
    if (!size || size > capacity - done.size)
      break;
    if (bytes)
      memcpy(bytes + done.size, piece, size);
    done = (encoded_t){next, done.size + size};
  }
  return done;
}
