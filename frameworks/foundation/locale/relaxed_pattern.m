#include "locale/relaxed_pattern.h"

#include "string/concrete.h"

static unichar unitAt(text_t text, size_t index) {
  return index < text.length ? text_at(text, index) : 0;
}

// Whether ICU lets the separator go before the field with this letter.
static bool mayPrecede(unichar separator, unichar letter) {
  return ascii_isOneOf(letter, "yMdLec")
             ? ascii_isOneOf(separator, "-,./")
             : ascii_isOneOf(letter, "HkhKms") && ascii_isOneOf(separator, "-.:");
}

// One separator, and perhaps a space, between two fields.
static bool isLoneSeparator(text_t pattern, size_t index) {
  size_t next = index + 1 + (unitAt(pattern, index + 1) == ' ');
  return ascii_isLetter(unitAt(pattern, index - 1)) &&
         mayPrecede(text_at(pattern, index), unitAt(pattern, next));
}

NSString *pattern_relax(NSString *string) {
  TEXT(pattern, string);
  STACK_BUFFER(relaxed);
  bool isQuoted = false;
  for (size_t begin = 0, end; begin < pattern.length; begin = end) {
    unichar unit = text_at(pattern, begin);
    isQuoted ^= unit == '\'';
    end = begin + 1;
    if (!isQuoted && ascii_isLetter(unit)) {
      while (unitAt(pattern, end) == unit)
        end++;
      // Fields that touch, as in "yyyyMMdd", are told apart by their widths.
      bool standsAlone =
          !ascii_isLetter(unitAt(pattern, begin - 1)) && !ascii_isLetter(unitAt(pattern, end));
      bool isShortened = standsAlone && ascii_isOneOf(unit, "dDFwWmsugA");
      buffer_append(&relaxed, text_slice(pattern, begin, isShortened ? begin + 1 : end));
    } else {
      bool isSpace = !isQuoted && isLoneSeparator(pattern, begin);
      buffer_appendPoint(&relaxed, isSpace ? ' ' : unit);
    }
  }
  return string_with(buffer_text(&relaxed));
}

static size_t countSeparators(NSString *string) {
  TEXT(text, string);
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++)
    count += ascii_isOneOf(text_at(text, i), "-,./:");
  return count;
}

bool pattern_findsItsSeparators(NSString *pattern, NSString *text) {
  return countSeparators(text) >= countSeparators(pattern);
}
