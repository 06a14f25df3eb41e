// Each scan reads ahead with a position of its own, and moves the scanner only if it succeeds.
#include "string/concrete.h"
#include "support/raise.h"
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSScanner.h>
#include <unicode/uchar.h>

typedef struct scan_t {
  cursor_t cursor;
  size_t at;
} scan_t;

// Steps over the code points that are in `set`, or if `member` is false, that are not.
static void stepOver(scan_t *scan, NSCharacterSet *set, bool member) {
  for (size_t next = scan->at; next < scan->cursor.length; scan->at = next)
    if (!![set longCharacterIsMember:cursor_next(&scan->cursor, &next, scan->cursor.length)] !=
        member)
      return;
}

static void scan_begin(scan_t *scan, NSScanner *scanner) {
  cursor_init(&scan->cursor, scanner.string);
  scan->at = scanner.scanLocation;
  stepOver(scan, scanner.charactersToBeSkipped, true);
}

static unichar peek(scan_t *scan, size_t ahead) {
  return cursor_at(&scan->cursor, scan->at + ahead);
}

// -1 for what is not a digit. Decimal digits may be of any script.
static int digitAt(scan_t *scan, size_t ahead, int base) {
  unichar unit = peek(scan, ahead);
  int value = unit < 0x80 ? ascii_hexValue(unit) : u_isdigit(unit) ? u_charDigitValue(unit) : -1;
  return value < base ? value : -1;
}

// Returns whether it was a minus.
static bool takeSign(scan_t *scan) {
  unichar unit = peek(scan, 0);
  scan->at += unit == '+' || unit == '-';
  return unit == '-';
}

static bool hasHexPrefix(scan_t *scan) {
  return peek(scan, 0) == '0' && ascii_lower(peek(scan, 1)) == 'x';
}

static void takeHexPrefix(scan_t *scan) {
  if (hasHexPrefix(scan) && digitAt(scan, 2, 16) >= 0)
    scan->at += 2;
}

// ---- Integers ----

// The magnitude stops at `most`, or for a negative number at one more. `negative` is null if the
// number may not be.
static bool scanMagnitude(NSScanner *scanner, int base, uint64_t most, uint64_t *magnitude,
                          bool *negative) {
  scan_t scan;
  scan_begin(&scan, scanner);
  if (base == 16) {
    takeHexPrefix(&scan);
  } else {
    bool minus = takeSign(&scan);
    if (minus && !negative)
      return false;
    if (negative)
      *negative = minus;
    most += minus;
    stepOver(&scan, scanner.charactersToBeSkipped, true);
  }
  if (digitAt(&scan, 0, base) < 0)
    return false;
  *magnitude = 0;
  for (int digit; (digit = digitAt(&scan, 0, base)) >= 0; scan.at++)
    *magnitude = *magnitude > (most - digit) / base ? most : *magnitude * base + digit;
  scanner.scanLocation = scan.at;
  return true;
}

static bool scanSigned(NSScanner *scanner, uint64_t most, int64_t *value) {
  uint64_t magnitude;
  bool negative;
  if (!scanMagnitude(scanner, 10, most, &magnitude, &negative))
    return false;
  *value = (int64_t)(negative ? -magnitude : magnitude);
  return true;
}

// ---- Fractions ----

static unichar decimalSeparator(id locale) {
  NSString *separator =
      [locale objectForKey:[locale isKindOfClass:[NSLocale class]] ? NSLocaleDecimalSeparator
                                                                   : @"NSDecimalSeparator"];
  return separator.length ? [separator characterAtIndex:0] : '.';
}

static bool copyDigits(scan_t *scan, int base, text_buffer_t *numeral) {
  size_t start = scan->at;
  for (int digit; (digit = digitAt(scan, 0, base)) >= 0; scan->at++)
    buffer_appendPoint(numeral, "0123456789abcdef"[digit]);
  return scan->at > start;
}

// Copies a number to `numeral` as C would write it.
static bool scanNumeral(NSScanner *scanner, int base, text_buffer_t *numeral) {
  scan_t scan;
  scan_begin(&scan, scanner);
  buffer_appendAscii(numeral, takeSign(&scan) ? "-" : "");
  if (base == 16) {
    if (!hasHexPrefix(&scan)) // which only an integer may do without
      return false;
    scan.at += 2;
    buffer_appendAscii(numeral, "0x");
  }
  bool found = copyDigits(&scan, base, numeral);
  if (peek(&scan, 0) == decimalSeparator(scanner.locale)) {
    scan.at++;
    buffer_appendPoint(numeral, '.');
    found |= copyDigits(&scan, base, numeral);
  }
  if (!found)
    return false;
  int letter = base == 16 ? 'p' : 'e';
  if (ascii_lower(peek(&scan, 0)) == letter &&
      digitAt(&scan, 1 + ascii_isOneOf(peek(&scan, 1), "+-"), 10) >= 0) {
    scan.at++;
    buffer_appendPoint(numeral, letter);
    buffer_appendAscii(numeral, takeSign(&scan) ? "-" : "");
    copyDigits(&scan, 10, numeral);
  }
  scanner.scanLocation = scan.at;
  return true;
}

static bool scanReal(NSScanner *scanner, int base, double *value) {
  STACK_BUFFER(numeral);
  if (!scanNumeral(scanner, base, &numeral))
    return false;
  buffer_appendPoint(&numeral, 0);
  *value = strtod_l(buffer_text(&numeral).units, NULL, cLocale());
  return true;
}

// ---- Text ----

// Succeeds unless the text from `begin` to `end` is empty.
static BOOL takeText(NSScanner *scanner, size_t begin, size_t end, NSString **result) {
  if (begin == end)
    return NO;
  if (result)
    *result = [scanner.string substringWithRange:NSMakeRange(begin, end - begin)];
  scanner.scanLocation = end;
  return YES;
}

static NSRange findAhead(NSScanner *scanner, const scan_t *scan, NSString *string,
                         NSStringCompareOptions options) {
  return [scanner.string
      rangeOfString:string
            options:options | (scanner.caseSensitive ? 0 : NSCaseInsensitiveSearch)range
                   :NSMakeRange(scan->at, scan->cursor.length - scan->at)];
}

static BOOL scanRun(NSScanner *scanner, NSCharacterSet *set, bool member, NSString **result) {
  scan_t scan;
  scan_begin(&scan, scanner);
  size_t begin = scan.at;
  stepOver(&scan, set, member);
  return takeText(scanner, begin, scan.at, result);
}

@implementation NSScanner

@synthesize scanLocation = _scanLocation, string = _string;

// Every scan asks for it. It never changes, so it needs no lock and no pool.
- (NSString *)string {
  return _string;
}

+ (instancetype)scannerWithString:(NSString *)string {
  return [[[self alloc] initWithString:string] autorelease];
}

+ (id)localizedScannerWithString:(NSString *)string {
  NSScanner *scanner = [self scannerWithString:string];
  scanner.locale = NSLocale.currentLocale;
  return scanner;
}

- (instancetype)init {
  return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
  if ((self = [super init])) {
    _string = [string copy] ?: @"";
    _charactersToBeSkipped = [NSCharacterSet.whitespaceAndNewlineCharacterSet retain];
  }
  return self;
}

- (void)dealloc {
  [_string release];
  [_charactersToBeSkipped release];
  [_locale release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSScanner *copy = [[self.class alloc] initWithString:self.string];
  copy.scanLocation = self.scanLocation;
  copy.charactersToBeSkipped = self.charactersToBeSkipped;
  copy.caseSensitive = self.caseSensitive;
  copy.locale = self.locale;
  return copy;
}

- (NSUInteger)scanLocation {
  return _scanLocation;
}

- (void)setScanLocation:(NSUInteger)location {
  if (location > self.string.length)
    RAISE_RANGE(@"Index %lu out of bounds; string length %lu", location, self.string.length);
  _scanLocation = location;
}

- (BOOL)isAtEnd {
  scan_t scan;
  scan_begin(&scan, self);
  return scan.at >= scan.cursor.length;
}

// `scan` is an expression that reads into `value`.
// clang-format off
#define NUMBER_METHOD(name, result_t, value_t, scan)                                               \
  - (BOOL)name:(result_t *)result { /* NOLINT(bugprone-macro-parentheses) */                       \
    value_t value;                                                                                 \
    if (!(scan))                                                                                   \
      return NO;                                                                                   \
    if (result)                                                                                    \
      *result = (result_t)value;                                                                   \
    return YES;                                                                                    \
  }

NUMBER_METHOD(scanInt, int, int64_t, scanSigned(self, INT_MAX, &value))
NUMBER_METHOD(scanInteger, NSInteger, int64_t, scanSigned(self, NSIntegerMax, &value))
NUMBER_METHOD(scanLongLong, long long, int64_t, scanSigned(self, LLONG_MAX, &value))
NUMBER_METHOD(scanUnsignedLongLong, unsigned long long, uint64_t,
              scanMagnitude(self, 10, ULLONG_MAX, &value, NULL))
NUMBER_METHOD(scanHexInt, unsigned, uint64_t, scanMagnitude(self, 16, UINT_MAX, &value, NULL))
NUMBER_METHOD(scanHexLongLong, unsigned long long, uint64_t,
              scanMagnitude(self, 16, ULLONG_MAX, &value, NULL))
NUMBER_METHOD(scanFloat, float, double, scanReal(self, 10, &value))
NUMBER_METHOD(scanDouble, double, double, scanReal(self, 10, &value))
NUMBER_METHOD(scanHexFloat, float, double, scanReal(self, 16, &value))
NUMBER_METHOD(scanHexDouble, double, double, scanReal(self, 16, &value))
// clang-format on

- (BOOL)scanDecimal:(NSDecimal *)result {
  STACK_BUFFER(numeral);
  if (!scanNumeral(self, 10, &numeral))
    return NO;
  if (result)
    *result =
        [NSDecimalNumber decimalNumberWithString:string_with(buffer_text(&numeral))].decimalValue;
  return YES;
}

- (BOOL)scanString:(NSString *)string intoString:(NSString **)result {
  REQUIRE(string);
  scan_t scan;
  scan_begin(&scan, self);
  return takeText(self, scan.at, scan.at + findAhead(self, &scan, string, NSAnchoredSearch).length,
                  result);
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)result {
  REQUIRE(string);
  scan_t scan;
  scan_begin(&scan, self);
  return takeText(self, scan.at,
                  MIN(findAhead(self, &scan, string, 0).location, scan.cursor.length), result);
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
  REQUIRE(set);
  return scanRun(self, set, true, result);
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
  REQUIRE(set);
  return scanRun(self, set, false, result);
}

@end
