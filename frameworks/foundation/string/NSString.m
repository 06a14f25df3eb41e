#include "string/concrete.h"
#include "string/search.h"
#include "support/memory.h"
#include "support/raise.h"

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

- (instancetype)initWithString:(NSString *)string {
  REQUIRE(string);
  return [self _initWithText:text_of(string)];
}

- (instancetype)initWithCharacters:(const unichar *)units length:(NSUInteger)length {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  self = [self initWithFormat:format arguments:arguments];
  va_end(arguments);
  return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments {
  REQUIRE(format);
  AUTO_BUFFER buffer = {0};
  buffer_appendFormat(&buffer, format, arguments);
  return [self _initWithText:buffer_text(&buffer)];
}

// ---- Strings as values ----

- (id)copyWithZone:(NSZone *)zone {
  return string_create(text_of(self));
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableString alloc] _initWithText:text_of(self)];
}

- (NSString *)description {
  return self;
}

- (NSUInteger)hash {
  return text_hash(text_of(self));
}

- (BOOL)isEqual:(id)object {
  return [self isEqualToString:object];
}

// Programs pass whatever a dictionary held, such as NSNull.
- (BOOL)isEqualToString:(NSString *)string {
  return string == self ||
         ([string isKindOfClass:[NSString class]] && text_equal(text_of(self), text_of(string)));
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
  AUTO_BUFFER buffer = {0};
  [self getCharacters:buffer_extend(&buffer, range.length) range:range];
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByAppendingString:(NSString *)string {
  REQUIRE(string);
  return [self stringByReplacingCharactersInRange:NSMakeRange(self.length, 0) withString:string];
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
  REQUIRE(format);
  AUTO_BUFFER buffer = {0};
  buffer_append(&buffer, text_of(self));
  va_list arguments;
  va_start(arguments, format);
  buffer_appendFormat(&buffer, format, arguments);
  va_end(arguments);
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)string {
  REQUIRE(string);
  string_checkRange(self, _cmd, range, self.length);
  AUTO_BUFFER buffer = {0};
  buffer_append(&buffer, text_of(self));
  buffer_replace(&buffer, range.location, NSMaxRange(range), text_of(string));
  return string_with(buffer_text(&buffer));
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
  text_t text = text_of(self);
  if (length <= text.length)
    return [self substringToIndex:length];
  text_t pad = text_of(padding);
  if (index >= pad.length)
    RAISE_INVALID(@"out of range padIndex");
  AUTO_BUFFER buffer = {0};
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

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range {
  REQUIRE(target && replacement);
  string_checkRange(self, _cmd, range, self.length);
  AUTO_BUFFER buffer = {0};
  size_t count = buffer_appendReplacing(&buffer, text_inRange(text_of(self), range),
                                        text_of(target), text_of(replacement), options);
  if (count)
    [self replaceCharactersInRange:range withString:string_with(buffer_text(&buffer))];
  return count;
}

@end
