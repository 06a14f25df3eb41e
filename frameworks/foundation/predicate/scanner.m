#include "predicate/scanner.h"

#include "support/raise.h"
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSValue.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

void formatScanner_fail(const format_scanner_t *scanner, NSString *cause) {
  raiseFormat(NSInvalidArgumentException,
              @"Unable to parse the format string \"%@\": %@ at character %lu", scanner->format,
              cause, scanner->start + 1);
}

// Zero past the end.
static unichar peek(const format_scanner_t *scanner, NSUInteger ahead) {
  NSUInteger index = scanner->next + ahead;
  return index < scanner->format.length ? [scanner->format characterAtIndex:index] : 0;
}

static bool isIn(unichar c, const char *set) { return c && c < 128 && strchr(set, c); }

static NSString *textSince(const format_scanner_t *scanner, NSUInteger start) {
  return [scanner->format substringWithRange:NSMakeRange(start, scanner->next - start)];
}

static NSString *takeRun(format_scanner_t *scanner, const char *set, NSUInteger limit) {
  NSUInteger start = scanner->next;
  while (scanner->next - start < limit && isIn(peek(scanner, 0), set))
    scanner->next++;
  return textSince(scanner, start);
}

static bool isSpace(unichar c) {
  return c == 0xfeff || [[NSCharacterSet whitespaceAndNewlineCharacterSet] characterIsMember:c];
}

static bool isLetter(unichar c) {
  return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 128 && !isSpace(c));
}

static NSString *takeName(format_scanner_t *scanner, const char *others) {
  NSUInteger start = scanner->next;
  if (!isLetter(peek(scanner, 0)))
    formatScanner_fail(scanner, @"expected a name");
  while (isLetter(peek(scanner, 0)) || isIn(peek(scanner, 0), others))
    scanner->next++;
  return textSince(scanner, start);
}

static NSNumber *takeNumber(format_scanner_t *scanner) {
  unichar prefix = peek(scanner, 0) == '0' ? peek(scanner, 1) : 0;
  int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
  scanner->next += base == 10 ? 0 : 2;
  NSString *digits = takeRun(scanner, base == 16 ? HEX_DIGITS : DIGITS, NSUIntegerMax);
  NSUInteger endOfDigits = scanner->next;
  if (base == 10 && peek(scanner, 0) == '.' && !isLetter(peek(scanner, 1))) {
    scanner->next++;
    takeRun(scanner, DIGITS, NSUIntegerMax);
  }
  NSUInteger sign = isIn(peek(scanner, 1), "+-");
  if (base == 10 && isIn(peek(scanner, 0), "eE") && isIn(peek(scanner, 1 + sign), DIGITS)) {
    scanner->next += 1 + sign;
    takeRun(scanner, DIGITS, NSUIntegerMax);
  }
  char *end;
  errno = 0;
  unsigned long long whole = strtoull(digits.UTF8String, &end, base);
  if (base == 10 && (errno || scanner->next != endOfDigits))
    return @(textSince(scanner, scanner->start).doubleValue);
  if (errno || *end || !digits.length)
    formatScanner_fail(scanner, @"malformed number");
  return whole > LLONG_MAX ? @(whole) : @((long long)whole);
}

// After a backslash.
static unichar takeEscape(format_scanner_t *scanner) {
  static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
  unichar c = peek(scanner, 0);
  if (isIn(c, "01234567"))
    return (unichar)strtoul(takeRun(scanner, "01234567", 3).UTF8String, NULL, 8);
  scanner->next++;
  if (isIn(c, "xXuU") && isIn(peek(scanner, 0), HEX_DIGITS))
    return (unichar)strtoul(takeRun(scanner, HEX_DIGITS, isIn(c, "xX") ? 2 : 4).UTF8String, NULL,
                            16);
  return isIn(c, letters) ? meanings[strchr(letters, c) - letters] : c;
}

static NSString *takeString(format_scanner_t *scanner) {
  unichar quote = peek(scanner, 0);
  NSMutableString *text = [NSMutableString string];
  for (scanner->next++; scanner->next < scanner->format.length;) {
    unichar c = peek(scanner, 0);
    scanner->next++;
    if (c == quote)
      return [[text copy] autorelease];
    c = c == '\\' ? takeEscape(scanner) : c;
    [text appendString:[NSString stringWithCharacters:&c length:1]];
  }
  formatScanner_fail(scanner, @"unterminated string");
}

// NOLINTBEGIN(bugprone-branch-clone, clang-analyzer-valist.Uninitialized): the types differ
static id takeFromList(va_list *list, NSString *size, unichar conversion) {
  bool isLong = size.length && ![size hasPrefix:@"h"];
  if (isIn(conversion, "@K"))
    return va_arg(*list, id);
  if (isIn(conversion, "aAeEfFgG"))
    return [size isEqual:@"L"] ? @((double)va_arg(*list, long double)) : @(va_arg(*list, double));
  if (isIn(conversion, "dDicC"))
    return isLong ? @(va_arg(*list, long long)) : @(va_arg(*list, int));
  if (conversion != 's')
    return isLong ? @(va_arg(*list, unsigned long long)) : @(va_arg(*list, unsigned));
  const char *text = va_arg(*list, const char *);
  return text ? @(text) : nil;
}
// NOLINTEND(bugprone-branch-clone, clang-analyzer-valist.Uninitialized)

static void takeArgument(format_scanner_t *scanner) {
  scanner->next++;
  takeRun(scanner, DIGITS ".", NSUIntegerMax); // a width or a precision means nothing for a value
  NSString *size = takeRun(scanner, "hlqLztj", 2);
  unichar conversion = peek(scanner, 0);
  scanner->next++;
  if (!isIn(conversion, "@KaAeEfFgGdDicCsuUxXoO"))
    formatScanner_fail(scanner, @"unknown conversion");
  if (!scanner->list && scanner->argumentsTaken == scanner->array.count)
    raiseFormat(NSInvalidArgumentException,
                @"Insufficient arguments for conversion characters specified in format string.");
  scanner->value = scanner->list ? takeFromList(scanner->list, size, conversion)
                                 : scanner->array[scanner->argumentsTaken++];
  scanner->kind = conversion == 'K' ? TOKEN_KEY : TOKEN_VALUE;
  if (conversion == 'K' && ![scanner->value isKindOfClass:[NSString class]])
    formatScanner_fail(scanner, @"the argument for %K is not a string");
}

static NSString *takeSymbol(format_scanner_t *scanner) {
  static const char *const pairs[] = {
      "==", "!=", "<>", "<=", "=<", ">=", "=>", "&&", "||", "**", "<<", ">>"};
  if (!isIn(peek(scanner, 0), "=!<>+-*/()[]{},.&|^~"))
    formatScanner_fail(scanner, @"unexpected character");
  bool isPair = false;
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    isPair |= peek(scanner, 0) == pairs[i][0] && peek(scanner, 1) == pairs[i][1];
  scanner->next += 1 + isPair;
  return textSince(scanner, scanner->start);
}

static void setToken(format_scanner_t *scanner, token_kind_t kind, id value) {
  scanner->kind = kind;
  scanner->value = value;
}

void formatScanner_advance(format_scanner_t *scanner) {
  while (isSpace(peek(scanner, 0)))
    scanner->next++;
  scanner->start = scanner->next;
  unichar c = peek(scanner, 0);
  if (scanner->next >= scanner->format.length) {
    setToken(scanner, TOKEN_END, nil);
  } else if (isIn(c, DIGITS) || (c == '.' && isIn(peek(scanner, 1), DIGITS))) {
    setToken(scanner, TOKEN_VALUE, takeNumber(scanner));
  } else if (isIn(c, "'\"")) {
    setToken(scanner, TOKEN_VALUE, takeString(scanner));
  } else if (c == '%') {
    takeArgument(scanner);
  } else if (isIn(c, "$#@")) {
    scanner->next++;
    NSString *name = takeName(scanner, DIGITS);
    setToken(scanner, c == '$' ? TOKEN_VARIABLE : TOKEN_KEY,
             c == '@' ? textSince(scanner, scanner->start) : name);
  } else if (isLetter(c)) {
    setToken(scanner, TOKEN_WORD, takeName(scanner, DIGITS ":"));
  } else {
    setToken(scanner, TOKEN_SYMBOL, takeSymbol(scanner));
  }
}
