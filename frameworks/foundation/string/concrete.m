#include "string/concrete.h"

#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <string.h>

// The class of @"...". Clang lays the object out, and its isa is the alias below.
OBJC_VISIBLE
@interface __NSCFConstantString : NSString {
@public
  int _flags;
  const void *_units;
  long _length;
}
@end

enum { CONSTANT_IS_UTF16 = 0x10 };

__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

// The characters follow the object, in one allocation.
@interface __NSImmutableString : NSString {
@public
  text_t _text;
}
@end

@interface __NSCFString : NSMutableString {
@public
  text_buffer_t _buffer;
}
@end

@interface NSPlaceholderString : NSString
@end

@interface NSPlaceholderMutableString : NSMutableString
@end

DECLARE_CLASS_SYMBOL(__NSCFConstantString);
DECLARE_CLASS_SYMBOL(__NSImmutableString);
DECLARE_CLASS_SYMBOL(__NSCFString);
DECLARE_CLASS_SYMBOL(NSPlaceholderString);
DECLARE_CLASS_SYMBOL(NSPlaceholderMutableString);

static text_t constantText(__NSCFConstantString *string) {
  return (text_t){string->_units, string->_length, !(string->_flags & CONSTANT_IS_UTF16)};
}

bool text_inPlace(NSString *string, text_t *text) {
  const void *cls = object_getClass(string);
  if (cls == &__NSCFConstantString_class)
    *text = constantText((__NSCFConstantString *)string);
  else if (cls == &__NSImmutableString_class)
    *text = ((__NSImmutableString *)string)->_text;
  else if (cls == &__NSCFString_class)
    *text = buffer_text(&((__NSCFString *)string)->_buffer);
  else
    return false;
  return true;
}

text_t text_of(NSString *string) {
  text_t text;
  if (text_inPlace(string, &text))
    return text;
  NSUInteger length = string.length;
  unichar *units = length ? memory_autorelease(allocateArray(length, sizeof(unichar))) : NULL;
  if (units)
    [string getCharacters:units range:NSMakeRange(0, length)];
  return text_utf16(units, length);
}

NSString *string_create(text_t text) {
  if (text.length == 0)
    return @"";
  bool narrow = text.narrow || text_isBelow(text, 0x80);
  __NSImmutableString *string = allocateObject(
      [__NSImmutableString class], narrow ? text.length + 1 : text.length * sizeof(unichar));
  void *units = object_getIndexedIvars(string);
  if (narrow)
    for (size_t i = 0; i < text.length; i++)
      ((char *)units)[i] = (char)text_at(text, i);
  else
    text_getUnits(text, units);
  string->_text = (text_t){units, text.length, narrow};
  return string;
}

id string_placeholder(Class cls) {
  static static_object_t immutable = {&NSPlaceholderString_class};
  static static_object_t mutable = {&NSPlaceholderMutableString_class};
  if (cls == [NSString class])
    return (id)&immutable;
  return cls == [NSMutableString class] ? (id) & mutable : nil;
}

const char *string_asName(NSString *string) {
  text_t text = text_of(string);
  for (size_t i = 0; i < text.length; i++)
    if (text_at(text, i) == 0)
      return NULL;
  return string.UTF8String;
}

void string_checkRange(NSString *self, SEL _cmd, NSRange range, NSUInteger length) {
  if (!range_fits(range, length))
    RAISE_RANGE(@"Range {%lu, %lu} out of bounds; string length %lu", range.location, range.length,
                length);
}

static unichar checkedUnit(NSString *self, SEL _cmd, text_t text, NSUInteger index) {
  if (index >= text.length)
    RAISE_RANGE(@"Range or index out of bounds");
  return text_at(text, index);
}

@implementation __NSCFConstantString
IMMORTAL_METHODS

- (NSUInteger)length {
  return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return checkedUnit(self, _cmd, constantText(self), index);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation __NSImmutableString

- (NSUInteger)length {
  return _text.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return checkedUnit(self, _cmd, _text, index);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSCFString

- (instancetype)_initWithText:(text_t)text {
  if (text.length)
    buffer_append(&_buffer, text);
  return self;
}

- (void)dealloc {
  buffer_destroy(&_buffer);
  [super dealloc];
}

- (NSUInteger)length {
  return _buffer.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return checkedUnit(self, _cmd, buffer_text(&_buffer), index);
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  REQUIRE(string);
  AUTO_RELEASE NSString *snapshot = string == self ? [string copy] : nil;
  text_t text = text_of(snapshot ?: string);
  string_checkRange(self, _cmd, range, _buffer.length);
  buffer_replace(&_buffer, range.location, NSMaxRange(range), text);
}

@end

@implementation NSPlaceholderString
IMMORTAL_METHODS

- (instancetype)init {
  return (id) @"";
}

- (instancetype)initWithString:(NSString *)string {
  return inherits(string, [NSString class]) && !inherits(string, [NSMutableString class])
             ? [string copy]
             : [super initWithString:string];
}

- (instancetype)initWithCharacters:(const unichar *)units length:(NSUInteger)length {
  REQUIRE(units || !length);
  return [self _initWithText:text_utf16(units, length)];
}

- (instancetype)_initWithText:(text_t)text {
  return (id)string_create(text);
}

@end

@implementation NSPlaceholderMutableString
IMMORTAL_METHODS

- (instancetype)init {
  return allocateObject([__NSCFString class], 0);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithCharacters:(const unichar *)units length:(NSUInteger)length {
  REQUIRE(units || !length);
  return [self _initWithText:text_utf16(units, length)];
}

- (instancetype)_initWithText:(text_t)text {
  return [[self init] _initWithText:text];
}

@end

// A user's subclass gets the text through -initWithCharacters:length:.
@implementation NSString (NSStringText)

- (instancetype)_initWithText:(text_t)text {
  AUTO_BUFFER wide = {0};
  buffer_append(&wide, text);
  return [self initWithCharacters:wide.units length:wide.length];
}

@end
