#include "string/concrete.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSLocale.h>
#include <Foundation/NSRegularExpression.h>

NSExceptionName const NSCharacterConversionException = @"NSCharacterConversionException";

DECLARE_CLASS_SYMBOL(NSString);

static bool overrides(NSString *string, SEL sel) {
  return class_getMethodImplementation(object_getClass(string), sel) !=
         class_getMethodImplementation((Class)&NSString_class, sel);
}

@implementation NSString

+ (instancetype)allocWithZone:(NSZone *)zone {
  return string_placeholder(self) ?: [super allocWithZone:zone];
}

- (NSUInteger)length {
  RAISE_ABSTRACT();
}

- (unichar)characterAtIndex:(NSUInteger)index {
  RAISE_ABSTRACT();
}

- (void)getCharacters:(unichar *)units range:(NSRange)range {
  string_checkRange(self, _cmd, range, self.length);
  text_t text;
  if (text_inPlace(self, &text))
    text_getUnits(text_inRange(text, range), units);
  else
    for (NSUInteger i = 0; i < range.length; i++)
      units[i] = [self characterAtIndex:range.location + i];
}

- (void)getCharacters:(unichar *)units {
  [self getCharacters:units range:NSMakeRange(0, self.length)];
}

// ---- Making strings ----

+ (instancetype)string {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)stringWithString:(NSString *)string {
  return [[[self alloc] initWithString:string] autorelease];
}

+ (instancetype)stringWithCharacters:(const unichar *)units length:(NSUInteger)length {
  return [[[self alloc] initWithCharacters:units length:length] autorelease];
}

+ (instancetype)stringWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  id string = [[self alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return [string autorelease];
}

+ (instancetype)localizedStringWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  id string = [[self alloc] initWithFormat:format
                                    locale:NSLocale.currentLocale
                                 arguments:arguments];
  va_end(arguments);
  return [string autorelease];
}

- (instancetype)initWithString:(NSString *)string {
  REQUIRE(string);
  TEXT(text, string);
  return [self _initWithText:text];
}

// A subclass that wants the other initializers provides this one or the next.
- (instancetype)initWithCharacters:(const unichar *)units length:(NSUInteger)length {
  if (!overrides(self, @selector(initWithCharactersNoCopy:length:freeWhenDone:)))
    RAISE_ABSTRACT_INIT();
  unichar *copy = allocateArray(length, sizeof(unichar));
  text_getUnits(text_utf16(units, length), copy);
  return [self initWithCharactersNoCopy:copy length:length freeWhenDone:YES];
}

- (instancetype)initWithCharactersNoCopy:(unichar *)units
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)frees {
  if (!overrides(self, @selector(initWithCharacters:length:)))
    RAISE_ABSTRACT_INIT();
  self = [self initWithCharacters:units length:length];
  if (frees)
    free(units);
  return self;
}

- (instancetype)initWithCharactersNoCopy:(unichar *)units
                                  length:(NSUInteger)length
                             deallocator:(void (^)(unichar *, NSUInteger))deallocator {
  self = [self initWithCharacters:units length:length];
  if (deallocator)
    deallocator(units, length);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  self = [self initWithFormat:format arguments:arguments];
  va_end(arguments);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
  return [self initWithFormat:format locale:nil arguments:arguments];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ... {
  va_list arguments;
  va_start(arguments, locale);
  self = [self initWithFormat:format locale:locale arguments:arguments];
  va_end(arguments);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale arguments:(va_list)arguments {
  REQUIRE(format);
  STACK_BUFFER(buffer);
  buffer_appendLocalizedFormat(&buffer, format, locale, arguments);
  return [self _initWithText:buffer_text(&buffer)];
}

// ---- Strings as values ----

- (Class)classForCoder {
  return [NSString class];
}

- (id)copyWithZone:(NSZone *)zone {
  TEXT(text, self);
  return string_create(text);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  TEXT(text, self);
  return [[NSMutableString alloc] _initWithText:text];
}

- (NSString *)description {
  return self;
}

- (NSUInteger)hash {
  TEXT(text, self);
  return text_hash(text);
}

- (BOOL)isEqual:(id)object {
  return [self isEqualToString:object];
}

- (BOOL)isEqualToString:(NSString *)string {
  return string_equal(self, string);
}

// ---- Deriving strings ----

static void checkIndex(NSString *self, SEL _cmd, NSUInteger index) {
  if (index > self.length)
    RAISE_RANGE(@"Index %lu out of bounds; string length %lu", index, self.length);
}

- (NSString *)substringFromIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index);
  return [self substringWithRange:NSMakeRange(index, self.length - index)];
}

- (NSString *)substringToIndex:(NSUInteger)index {
  checkIndex(self, _cmd, index);
  return [self substringWithRange:NSMakeRange(0, index)];
}

- (NSString *)substringWithRange:(NSRange)range {
  string_checkRange(self, _cmd, range, self.length);
  TEXT_IN_RANGE(text, self, range);
  return string_with(text);
}

- (NSString *)stringByAppendingString:(NSString *)string {
  REQUIRE(string);
  return [self stringByReplacingCharactersInRange:NSMakeRange(self.length, 0) withString:string];
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
  REQUIRE(format);
  STACK_BUFFER(buffer);
  buffer_appendString(&buffer, self);
  va_list arguments;
  va_start(arguments, format);
  buffer_appendFormat(&buffer, format, arguments);
  va_end(arguments);
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)string {
  REQUIRE(string);
  string_checkRange(self, _cmd, range, self.length);
  STACK_BUFFER(buffer);
  buffer_appendString(&buffer, self);
  TEXT(replacement, string);
  buffer_replace(&buffer, range.location, NSMaxRange(range), replacement);
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
  TEXT(text, self);
  if (length <= text.length)
    return [self substringToIndex:length];
  TEXT(pad, padding);
  if (index >= pad.length)
    RAISE_INVALID(@"out of range padIndex");
  STACK_BUFFER(buffer);
  unichar *units = buffer_extend(&buffer, length);
  text_getUnits(text, units);
  for (size_t i = text.length; i < length; i++)
    units[i] = text_at(pad, index++ % pad.length);
  return string_with(buffer_text(&buffer));
}

@end

@implementation NSMutableString

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  RAISE_ABSTRACT();
}

- (Class)classForCoder {
  return [NSMutableString class];
}

+ (instancetype)stringWithCapacity:(NSUInteger)capacity {
  return [[[self alloc] initWithCapacity:capacity] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (NSString *)description {
  return [[self copy] autorelease];
}

- (void)appendString:(NSString *)string {
  REQUIRE(string);
  [self replaceCharactersInRange:NSMakeRange(self.length, 0) withString:string];
}

- (void)appendFormat:(NSString *)format, ... {
  REQUIRE(format);
  va_list arguments;
  va_start(arguments, format);
  AUTO_RELEASE NSString *string = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  [self appendString:string];
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index {
  REQUIRE(string);
  checkIndex(self, _cmd, index);
  [self replaceCharactersInRange:NSMakeRange(index, 0) withString:string];
}

- (void)deleteCharactersInRange:(NSRange)range {
  string_checkRange(self, _cmd, range, self.length);
  [self replaceCharactersInRange:range withString:@""];
}

- (void)setString:(NSString *)string {
  REQUIRE(string);
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withString:string];
}

// A subclass is told of each match, as it may keep something, such as attributes, between them.
static NSUInteger replaceOneByOne(NSMutableString *string, NSString *target, NSString *replacement,
                                  NSStringCompareOptions options, NSRange rest) {
  if (options & NSRegularExpressionSearch)
    return [string_asExpression(target, options)
        replaceMatchesInString:string
                       options:options & NSAnchoredSearch ? NSMatchingAnchored : 0
                         range:rest
                  withTemplate:replacement];
  AUTO_RELEASE NSString *pattern = [target copy];
  AUTO_RELEASE NSString *substitute = [replacement copy];
  NSUInteger count = 0;
  for (NSRange match; !(count && options & NSAnchoredSearch) &&
                      (match = [string rangeOfString:pattern options:options range:rest]).length;
       count++) {
    [string replaceCharactersInRange:match withString:substitute];
    rest = options & NSBackwardsSearch ? NSMakeRange(rest.location, match.location - rest.location)
                                       : NSMakeRange(match.location + substitute.length,
                                                     NSMaxRange(rest) - NSMaxRange(match));
  }
  return count;
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range {
  REQUIRE(target && replacement);
  string_checkRange(self, _cmd, range, self.length);
  text_t text;
  if (!text_inPlace(self, &text))
    return replaceOneByOne(self, target, replacement, options, range);
  STACK_BUFFER(buffer);
  size_t count = buffer_appendReplacingInString(&buffer, self, range, target, replacement, options);
  if (count)
    [self replaceCharactersInRange:range withString:string_with(buffer_text(&buffer))];
  return count;
}

- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updated {
  NSString *result = [[self substringWithRange:range] stringByApplyingTransform:transform
                                                                        reverse:reverse];
  if (!result)
    return NO;
  [self replaceCharactersInRange:range withString:result];
  if (updated)
    *updated = NSMakeRange(range.location, result.length);
  return YES;
}

@end
