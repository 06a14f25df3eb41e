// Writing numbers: the common cases without printf, and any case in a locale's style.
#ifndef ORCHARD_FOUNDATION_NUMERAL_H
#define ORCHARD_FOUNDATION_NUMERAL_H

#include "string/text.h"

// As "%lu" or "%lx" would, after a minus sign if `negative`.
void buffer_appendInteger(text_buffer_t *buffer, uint64_t magnitude, bool negative, unsigned base);
// As "%.*f" would. False, with nothing written, if the digits would not fit in 64 bits.
bool buffer_appendFixed(text_buffer_t *buffer, double value, int precision);
// Rewrites what printf made of a number with a locale's digits, groups and decimal separator.
void buffer_appendLocalizedNumeral(text_buffer_t *buffer, text_t numeral, const char *locale);

#endif
