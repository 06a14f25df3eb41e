// Format strings. With "%2$@", conversions may name their arguments in any order, so there are
// three passes: parse the conversions, fetch the arguments in order, and write. libc formats the
// numbers that numeral.h does not.
#include "string/concrete.h"
#include "string/encoding.h"
#include "string/numeral.h"
#include "string/plural.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

DECLARE_CLASS_SYMBOL(__NSLocalizedString);

// How va_arg must fetch an argument. One that no conversion names is taken for a word.
typedef enum argument_kind_t { ARG_WORD, ARG_INT, ARG_DOUBLE, ARG_LONG_DOUBLE } argument_kind_t;

typedef struct argument_t {
  argument_kind_t kind;
  union {
    long integer;
    const void *pointer;
    double real;
    long double extended;
  };
} argument_t;

// A width or a precision: a number in the format, or one from an argument.
typedef struct amount_t {
  int value;       // -1 if absent
  size_t position; // of the argument, from 1, or else 0
} amount_t;

// A flag's bit is its place in FLAG_LETTERS.
#define FLAG_LETTERS "-0+ #'"
enum { FLAG_LEFT = 1 << 0, FLAG_ZEROS = 1 << 1 };

typedef struct conversion_t {
  size_t begin, end; // in the format
  unsigned flags;
  amount_t width, precision;
  char size; // 'H' for hh, 'h', 'l' for any that is 64 bits, 'L', or 0
  unichar letter;
  size_t position;
  NSDictionary *variable; // for "%#@name@": see plural.h
} conversion_t;

typedef struct parser_t {
  text_t text;
  size_t at;
  argument_t *arguments; // from index 1
  size_t capacity;
  size_t used; // the highest position named so far
  size_t next; // the last position given to a conversion that names none
  __NSLocalizedString *plurals;
} parser_t;

// Programs replace -descriptionWithLocale: in a category, to log collections in their own script.
static NSString *descriptionForFormat(id object, id locale) {
  checkStack();
  bool localized = hasMethod(object, @selector(descriptionWithLocale:));
  return (localized ? [object descriptionWithLocale:locale] : [object description]) ?: @"(null)";
}

__attribute__((always_inline)) static inline bool isOneOf(unichar unit, const char *set) {
  // With a constant set, the compiler turns this into a few comparisons.
  // NOLINTNEXTLINE(bugprone-not-null-terminated-result): the terminator is no member
  return unit < 0x80 && memchr(set, unit, strlen(set));
}

static unichar peek(const parser_t *parser) {
  return parser->at < parser->text.length ? text_at(parser->text, parser->at) : 0;
}

// Consumes and returns the next character if it is in `set`.
__attribute__((always_inline)) static inline char take(parser_t *parser, const char *set) {
  unichar unit = peek(parser);
  if (!isOneOf(unit, set))
    return 0;
  parser->at++;
  return (char)unit;
}

static int parseNumber(parser_t *parser) {
  long number = 0;
  for (; ascii_isDigit(peek(parser)); parser->at++)
    if ((number = number * 10 + (peek(parser) - '0')) > INT_MAX)
      raiseFormat(NSInvalidArgumentException, @"A number in a format is above %d", INT_MAX);
  return (int)number;
}

static size_t parsePosition(parser_t *parser) {
  size_t start = parser->at;
  int position = parseNumber(parser);
  if (position && take(parser, "$"))
    return position;
  parser->at = start;
  return 0;
}

static size_t useArgument(parser_t *parser, size_t position, argument_kind_t kind) {
  position = position ?: ++parser->next;
  if (position > parser->capacity)
    raiseFormat(NSInvalidArgumentException, @"A format names argument %zu but not those before it",
                position);
  while (parser->used < position)
    parser->arguments[++parser->used].kind = ARG_WORD;
  parser->arguments[position].kind = kind;
  return position;
}

static amount_t parseAmount(parser_t *parser) {
  if (take(parser, "*"))
    return (amount_t){-1, useArgument(parser, parsePosition(parser), ARG_INT)};
  return (amount_t){parseNumber(parser), 0};
}

// What may come between the percent sign and the size. Returns the argument's position, or 0.
static size_t parseLayout(parser_t *parser, conversion_t *conversion) {
  const char *letters = FLAG_LETTERS;
  size_t position = parsePosition(parser);
  for (char flag; (flag = take(parser, FLAG_LETTERS));)
    conversion->flags |= 1U << (strchr(letters, flag) - letters);
  conversion->width = parseAmount(parser);
  if (take(parser, "."))
    conversion->precision = parseAmount(parser);
  return position;
}

// Reads the "name@" of "%#@name@", and gives the kind of the number that the variable stands for.
static argument_kind_t parseVariable(parser_t *parser, conversion_t *conversion) {
  size_t begin = ++parser->at;
  while (peek(parser) && peek(parser) != '@')
    parser->at++;
  NSString *name = string_with(text_slice(parser->text, begin, parser->at));
  conversion->variable = plural_variable(parser->plurals, name);
  if (!conversion->variable || !peek(parser))
    raiseFormat(NSInvalidArgumentException, @"A .stringsdict file has no plural rule for '%@'",
                name);
  const char *type = [conversion->variable[@"NSStringFormatValueTypeKey"] description].UTF8String;
  return strpbrk(type ?: "", "aAeEfFgG") ? ARG_DOUBLE
         : strpbrk(type ?: "", "lqjzt")  ? ARG_WORD
                                        : ARG_INT;
}

static void parseConversion(parser_t *parser, conversion_t *conversion) {
  *conversion = (conversion_t){.begin = parser->at++, .precision = {-1, 0}};
  size_t position = peek(parser) < '@' ? parseLayout(parser, conversion) : 0; // all of it is below
  for (char size; (size = take(parser, "hlqjztL"));)
    conversion->size = (char)(size == 'h' && conversion->size ? 'H'
                              : isOneOf(size, "hL")           ? size
                                                              : 'l');

  unichar letter = conversion->letter = peek(parser);
  bool wide = conversion->size == 'l' || conversion->size == 'L';
  if (parser->plurals && letter == '@' && text_at(parser->text, parser->at - 1) == '#')
    conversion->position = useArgument(parser, position, parseVariable(parser, conversion));
  else if (isOneOf(letter, "diouxXDOU"))
    conversion->position = useArgument(parser, position, wide ? ARG_WORD : ARG_INT);
  else if (isOneOf(letter, "aAeEfFgG"))
    conversion->position =
        useArgument(parser, position, conversion->size == 'L' ? ARG_LONG_DOUBLE : ARG_DOUBLE);
  else if (isOneOf(letter, "cC"))
    conversion->position = useArgument(parser, position, ARG_INT);
  else if (isOneOf(letter, "@sSpn"))
    conversion->position = useArgument(parser, position, ARG_WORD);
  // An unknown letter stays as text.
  conversion->end = parser->at += conversion->position || letter == '%';
}

static void fetchArguments(argument_t *arguments, size_t count, va_list original) {
  va_list list;
  va_copy(list, original);
  for (argument_t *argument = arguments + 1; argument <= arguments + count; argument++) {
    switch (argument->kind) {
    case ARG_WORD:
      argument->integer = va_arg(list, long);
      break;
    case ARG_INT:
      argument->integer = va_arg(list, int);
      break;
    case ARG_DOUBLE:
      argument->real = va_arg(list, double);
      break;
    case ARG_LONG_DOUBLE:
      argument->extended = va_arg(list, long double);
      break;
    }
  }
  va_end(list);
}

static void appendPrintf(text_buffer_t *buffer, const char *format, ...) {
  char small[128];
  AUTO_FREE char *large = NULL;
  va_list arguments;
  locale_t previous = uselocale(cLocale());
  va_start(arguments, format);
  int length = vsnprintf(small, sizeof small, format, arguments);
  va_end(arguments);
  if (length >= (int)sizeof small) {
    va_start(arguments, format);
    if ((length = vasprintf(&large, format, arguments)) < 0)
      large = NULL;
    va_end(arguments);
  }
  uselocale(previous);
  if (length < 0)
    raiseOutOfMemory();
  buffer_append(buffer, text_ascii(large ?: small, length));
}

// Pads what was written from `start`. Zeros go after its first `prefix` units, a sign or "0x".
static void pad(text_buffer_t *buffer, size_t start, size_t prefix, unsigned flags, int width) {
  size_t written = buffer->length - start;
  size_t wanted = labs(width);
  if (written >= wanted)
    return;
  bool after = width < 0 || flags & FLAG_LEFT;
  bool zeros = !after && flags & FLAG_ZEROS;
  size_t at = after ? buffer->length : start + (zeros ? prefix : 0);
  char few[32];
  AUTO_FREE char *many = wanted - written > sizeof few ? allocateArray(wanted - written, 1) : NULL;
  char *padding = memset(many ?: few, zeros ? '0' : ' ', wanted - written);
  buffer_replace(buffer, at, at, text_ascii(padding, wanted - written));
}

// Writes the common kinds of number, unpadded, and returns whether this was one.
static bool appendPlainNumber(text_buffer_t *buffer, const conversion_t *conversion, int precision,
                              const argument_t *argument) {
  if (conversion->letter == 'f' && argument->kind == ARG_DOUBLE)
    return buffer_appendFixed(buffer, argument->real, precision < 0 ? 6 : precision);
  if (precision >= 0 || isOneOf(conversion->size, "hH") || !isOneOf(conversion->letter, "diux"))
    return false;
  bool isSigned = isOneOf(conversion->letter, "di");
  uint64_t bits = isSigned || argument->kind == ARG_WORD ? (uint64_t)argument->integer
                                                         : (uint32_t)argument->integer;
  bool negative = isSigned && argument->integer < 0;
  buffer_appendInteger(buffer, negative ? -bits : bits, negative,
                       conversion->letter == 'x' ? 16 : 10);
  return true;
}

static void appendNumber(text_buffer_t *buffer, const conversion_t *conversion, int width,
                         int precision, const argument_t *argument) {
  size_t start = buffer->length;
  if (!(conversion->flags & ~(FLAG_LEFT | FLAG_ZEROS)) &&
      appendPlainNumber(buffer, conversion, precision, argument))
    return pad(buffer, start, text_at(buffer_text(buffer), start) == '-', conversion->flags, width);
  char letter = (char)conversion->letter;
  char format[sizeof "%" FLAG_LETTERS "*.*hhd"];
  char *end = stpcpy(format, "%");
  for (size_t i = 0; FLAG_LETTERS[i]; i++)
    if (conversion->flags >> i & 1)
      *end++ = FLAG_LETTERS[i];
  end = stpcpy(end, "*.*");
  if (argument->kind == ARG_LONG_DOUBLE)
    *end++ = 'L';
  else if (argument->kind == ARG_WORD)
    *end++ = 'l';
  else if (argument->kind == ARG_INT)
    end = stpcpy(end, conversion->size == 'H' ? "hh" : conversion->size == 'h' ? "h" : "");
  *end++ = (char)(strchr("DOU", letter) ? letter + ('a' - 'A') : letter);
  *end = 0;

  // glibc shows the sign of a NaN, which depends on the processor. Apple's libc does not.
  switch (argument->kind) {
  case ARG_WORD:
    appendPrintf(buffer, format, width, precision, argument->integer);
    break;
  case ARG_INT:
    appendPrintf(buffer, format, width, precision, (int)argument->integer);
    break;
  case ARG_DOUBLE:
    appendPrintf(buffer, format, width, precision, isnan(argument->real) ? NAN : argument->real);
    break;
  case ARG_LONG_DOUBLE:
    appendPrintf(buffer, format, width, precision,
                 isnan(argument->extended) ? NAN : argument->extended);
    break;
  }
}

// The locale may also be a dictionary, of which only the decimal separator counts.
static void appendLocalized(text_buffer_t *buffer, text_t numeral, id locale) {
  if (![locale isKindOfClass:[NSDictionary class]])
    return buffer_appendLocalizedNumeral(buffer, numeral, string_localeName(locale));
  NSString *separator = [locale objectForKey:@"NSDecimalSeparator"] ?: @".";
  buffer_appendString(buffer,
                      [string_with(numeral) stringByReplacingOccurrencesOfString:@"."
                                                                      withString:separator]);
}

// Bytes that are not UTF-8 are read as a Mac reads them, so that none is lost.
static void appendCString(text_buffer_t *buffer, const char *bytes, size_t size) {
  size_t start = buffer->length;
  if (buffer_appendUtf8(buffer, bytes, size))
    return;
  buffer->length = start;
  buffer_appendDecoded(buffer, (const uint8_t *)bytes, size, NSMacOSRomanStringEncoding);
}

// With a precision, a string need not be terminated.
static void appendString(text_buffer_t *buffer, const conversion_t *conversion, size_t limit,
                         const void *string) {
  if (!string) {
    buffer_appendAscii(buffer, "(null)");
  } else if (conversion->letter == 'S') {
    for (const unichar *unit = string; limit-- && *unit; unit++)
      buffer_appendPoint(buffer, *unit);
  } else if (conversion->size == 'l') {
    for (const wchar_t *point = string; limit-- && *point; point++)
      buffer_appendPoint(buffer, *point);
  } else {
    appendCString(buffer, string, strnlen(string, limit));
  }
}

static int resolve(amount_t amount, const argument_t *arguments) {
  return amount.position ? (int)arguments[amount.position].integer : amount.value;
}

static void appendConversion(text_buffer_t *buffer, const conversion_t *conversion,
                             const argument_t *arguments, id locale) {
  const argument_t *argument = &arguments[conversion->position];
  int width = resolve(conversion->width, arguments);
  int precision = resolve(conversion->precision, arguments);
  size_t start = buffer->length;
  switch (conversion->letter) {
  case '%':
    buffer_appendPoint(buffer, '%');
    return;
  case '@': // with no width or precision, as on a Mac
    buffer_appendString(buffer, descriptionForFormat((id)argument->pointer, locale));
    return;
  case 'n': // writes nothing, as on a Mac
    return;
  case 'c':
    buffer_appendPoint(buffer, conversion->size == 'l' ? (uint32_t)argument->integer
                                                       : (uint8_t)argument->integer);
    break;
  case 'C':
    buffer_appendPoint(buffer, (unichar)argument->integer);
    break;
  case 's':
  case 'S':
    appendString(buffer, conversion, precision < 0 ? SIZE_MAX : (size_t)precision,
                 argument->pointer);
    break;
  case 'p':
    buffer_appendAscii(buffer, "0x");
    buffer_appendInteger(buffer, argument->integer, false, 16);
    break;
  default:
    if (locale && isOneOf(conversion->letter, "diuDUeEfFgG")) {
      STACK_BUFFER(numeral);
      appendNumber(&numeral, conversion, conversion->flags & FLAG_ZEROS ? width : 0, precision,
                   argument);
      appendLocalized(buffer, buffer_text(&numeral), locale);
      break;
    }
    if (conversion->position)
      appendNumber(buffer, conversion, width, precision, argument);
    return;
  }
  pad(buffer, start, conversion->letter == 'p' ? 2 : 0, conversion->flags, width);
}

static NSString *choosePlural(const parser_t *parser, const conversion_t *conversion) {
  const argument_t *argument = &parser->arguments[conversion->position];
  return plural_choose(parser->plurals, conversion->variable,
                       argument->kind == ARG_DOUBLE ? argument->real : (double)argument->integer);
}

// `outer` is null but for the text of a plural. That shares the arguments of the format that it is
// in, and takes its own from `first` on.
static void appendFormat(text_buffer_t *buffer, NSString *format, id locale, va_list list,
                         const parser_t *outer, size_t first) {
  AUTO_RELEASE NSString *snapshot = [format copy]; // a -description may change a mutable format
  TEXT(text, snapshot);
  size_t percents = 0;
  for (size_t i = 0; i < text.length; i++)
    percents += text_at(text, i) == '%';

  // A conversion uses at most three arguments. A format may also skip a few that it has no use for.
  enum { FEW = 8, SKIPPED = 16 };
  size_t capacity = 3 * percents + SKIPPED + (outer ? outer->used : 0);
  argument_t fewArguments[3 * FEW + SKIPPED + 1];
  conversion_t fewConversions[FEW];
  AUTO_FREE argument_t *manyArguments =
      percents > FEW || outer ? allocateArray(capacity + 1, sizeof(argument_t)) : NULL;
  AUTO_FREE conversion_t *manyConversions =
      percents > FEW ? allocateArray(percents, sizeof(conversion_t)) : NULL;
  argument_t *arguments = manyArguments ?: fewArguments;
  conversion_t *conversions = manyConversions ?: fewConversions;
  parser_t parser = {.text = text, .arguments = arguments, .capacity = capacity};
  if (outer) {
    checkStack();
    memcpy(arguments + 1, outer->arguments + 1, outer->used * sizeof *arguments);
    parser.used = outer->used;
    parser.next = first - 1;
    parser.plurals = outer->plurals;
  } else if ((void *)object_getClass(snapshot) == &__NSLocalizedString_class) {
    parser.plurals = (__NSLocalizedString *)snapshot;
  }
  size_t count = 0;
  while (parser.at < text.length) {
    if (peek(&parser) == '%')
      parseConversion(&parser, &conversions[count++]);
    else
      parser.at++;
  }

  fetchArguments(arguments, parser.used, list);

  size_t written = 0;
  for (size_t i = 0; i < count; i++) {
    buffer_append(buffer, text_slice(text, written, conversions[i].begin));
    if (conversions[i].variable)
      appendFormat(buffer, choosePlural(&parser, &conversions[i]), locale, list, &parser,
                   conversions[i].position);
    else
      appendConversion(buffer, &conversions[i], arguments, locale);
    written = conversions[i].end;
  }
  buffer_append(buffer, text_slice(text, written, text.length));
}

void buffer_appendFormat(text_buffer_t *buffer, NSString *format, va_list list) {
  appendFormat(buffer, format, nil, list, NULL, 1);
}

void buffer_appendLocalizedFormat(text_buffer_t *buffer, NSString *format, id locale,
                                  va_list list) {
  appendFormat(buffer, format, locale, list, NULL, 1);
}
