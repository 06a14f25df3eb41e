#include "string/numeral.h"

#include "string/unicode.h"
#include "support/memory.h"
#include <math.h>
#include <unicode/unum.h>

enum { MAX_DIGITS = 24, MAX_PRECISION = 18, FRACTION_BITS = 53 };

// Writes at least `least` digits, which end at `end`, and returns where they begin.
static inline char *writeDigits(char *end, uint64_t value, unsigned base, int least) {
  for (; value || least > 0; value /= base, least--)
    *--end = "0123456789abcdef"[value % base];
  return end;
}

void buffer_appendInteger(text_buffer_t *buffer, uint64_t magnitude, bool negative, unsigned base) {
  char digits[MAX_DIGITS];
  char *end = digits + sizeof digits;
  char *begin =
      base == 10 ? writeDigits(end, magnitude, 10, 1) : writeDigits(end, magnitude, 16, 1);
  if (negative)
    *--begin = '-';
  buffer_append(buffer, text_ascii(begin, end - begin));
}

// A double is an integer over a power of two. Scaled by a power of ten, the integer still fits in
// 128 bits, so the division and its rounding to even are exact.
bool buffer_appendFixed(text_buffer_t *buffer, double value, int precision) {
  if (!isfinite(value) || precision > MAX_PRECISION)
    return false;
  int exponent;
  uint64_t mantissa = (uint64_t)(frexp(fabs(value), &exponent) * (double)(1ULL << FRACTION_BITS));
  int shift = FRACTION_BITS - exponent;
  if (shift < 1 || shift > 127)
    return false;
  uint64_t scale = 1;
  for (int i = 0; i < precision; i++)
    scale *= 10;
  unsigned __int128 scaled = (unsigned __int128)mantissa * scale;
  unsigned __int128 whole = scaled >> shift;
  unsigned __int128 rest = scaled - (whole << shift);
  unsigned __int128 half = (unsigned __int128)1 << (shift - 1);
  whole += rest > half || (rest == half && whole & 1);
  if (whole > UINT64_MAX)
    return false;

  char digits[2 * MAX_DIGITS];
  char *end = digits + sizeof digits;
  char *begin = writeDigits(end, (uint64_t)whole % scale, 10, precision);
  if (precision)
    *--begin = '.';
  begin = writeDigits(begin, (uint64_t)whole / scale, 10, 1);
  if (signbit(value))
    *--begin = '-';
  buffer_append(buffer, text_ascii(begin, end - begin));
  return true;
}

static void closeFormat(UNumberFormat **format) { unum_close(*format); }

// A sign before the digits and an exponent after them stay as they are.
void buffer_appendLocalizedNumeral(text_buffer_t *buffer, text_t numeral, const char *locale) {
  size_t size;
  AUTO_FREE char *bytes = text_toUtf8(numeral, true, &size);
  size_t begin = strspn(bytes, " +-");
  size_t length = strspn(bytes + begin, "0123456789.");
  size_t whole = strspn(bytes + begin, "0123456789");
  UErrorCode status = U_ZERO_ERROR;
  __attribute__((cleanup(closeFormat))) UNumberFormat *format =
      unum_open(UNUM_DECIMAL, NULL, 0, locale, NULL, &status);
  if (U_FAILURE(status) || whole == 0)
    return buffer_append(buffer, numeral);
  unum_setAttribute(format, UNUM_FRACTION_DIGITS,
                    icuLength(length > whole ? length - whole - 1 : 0));
  unum_setAttribute(format, UNUM_MIN_INTEGER_DIGITS, icuLength(whole));
  if (bytes[begin] == '0') // padded with zeros
    unum_setAttribute(format, UNUM_GROUPING_USED, false);
  int32_t capacity = icuLength(4 * length + 8);
  AUTO_FREE UChar *units = allocateArray(capacity, sizeof(UChar));
  int32_t written =
      unum_formatDecimal(format, bytes + begin, icuLength(length), units, capacity, NULL, &status);
  if (U_FAILURE(status))
    return buffer_append(buffer, numeral);
  buffer_append(buffer, text_slice(numeral, 0, begin));
  buffer_append(buffer, text_utf16(units, written));
  buffer_append(buffer, text_slice(numeral, begin + length, numeral.length));
}
