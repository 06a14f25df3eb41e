#include "string/concrete.h"

#include "string/tagged.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSLocale.h>
#include <dispatch/dispatch.h>
#include <stdatomic.h>

// As on a Mac, one class serves for mutable and immutable strings, and literals inherit from it. So
// it can declare no ivars, and its objects are laid out by the struct below.
@interface __NSCFString : NSMutableString
@end

typedef struct heap_string_t {
  uintptr_t isa;
  text_buffer_t buffer; // borrowed if immutable: the characters then follow this struct
  _Atomic size_t hash;  // 0 until it is asked for
} heap_string_t;

// The class of @"...". Clang lays the object out, and its isa is the alias below.
OBJC_VISIBLE
@interface __NSCFConstantString : __NSCFString {
@public
  int _flags;
  const void *_units;
  long _length;
}
@end

enum { CONSTANT_IS_UTF16 = 0x10 };

__asm__(".globl __CFConstantStringClassReference\n"
        ".set __CFConstantStringClassReference, \"OBJC_CLASS_$___NSCFConstantString\"");

@interface NSTaggedPointerString : NSString
@end

@interface NSPlaceholderString : NSString
@end

@interface NSPlaceholderMutableString : NSMutableString
@end

DECLARE_CLASS_SYMBOL(NSString);
DECLARE_CLASS_SYMBOL(NSMutableString);
DECLARE_CLASS_SYMBOL(__NSCFConstantString);
DECLARE_CLASS_SYMBOL(__NSCFString);
DECLARE_CLASS_SYMBOL(NSTaggedPointerString);
DECLARE_CLASS_SYMBOL(NSPlaceholderString);
DECLARE_CLASS_SYMBOL(NSPlaceholderMutableString);

static heap_string_t *heap(NSString *string) { return (heap_string_t *)string; }
static bool isMutable(NSString *string) { return !heap(string)->buffer.borrowed; }

// ---- From strings to texts ----

static text_t constantText(NSString *string) {
  __NSCFConstantString *constant = (id)string;
  return (text_t){constant->_units, constant->_length, !(constant->_flags & CONSTANT_IS_UTF16)};
}

bool text_inPlace(NSString *string, text_t *text) {
  const void *cls = classInMemory(string);
  if (cls == &__NSCFString_class)
    *text = buffer_text(&heap(string)->buffer);
  else if (cls == &__NSCFConstantString_class)
    *text = constantText(string);
  else
    return false;
  return true;
}

const char *string_asciiInPlace(NSString *string) {
  text_t text;
  bool changes = classInMemory(string) == &__NSCFString_class && isMutable(string);
  return !changes && text_inPlace(string, &text) && text.narrow ? text.units : NULL;
}

// An immutable subclass has nowhere to keep its hash, so it gets it as an associated object. A
// mutable one can change unseen.
size_t string_fingerprint(NSString *string) {
  static const char key;
  const void *cls = object_getClass(string);
  if (cls == &__NSCFConstantString_class)
    return (size_t)string;
  if (cls == &__NSCFString_class)
    return string.hash;
  if (inherits(string, (Class)&NSMutableString_class))
    return 0;
  NSNumber *hash = objc_getAssociatedObject(string, &key);
  if (!hash) {
    TEXT(text, string);
    hash = @(text_hash(text));
    objc_setAssociatedObject(string, &key, hash, OBJC_ASSOCIATION_RETAIN);
  }
  return hash.unsignedLongValue;
}

__attribute__((noinline)) static text_t copyFromSubclass(NSString *string, NSRange range,
                                                         text_room_t *room) {
  if (range.length == 0)
    return text_ascii("", 0);
  room->allocated = allocateArray(range.length, sizeof(unichar));
  [string getCharacters:room->allocated range:range];
  return text_utf16(room->allocated, range.length);
}

text_t text_borrow(NSString *string, text_room_t *room) {
  text_t text;
  if (tagged_isString(string))
    return tagged_unpack(string, room->bytes);
  return text_inPlace(string, &text)
             ? text
             : copyFromSubclass(string, NSMakeRange(0, string.length), room);
}

text_t text_borrowRange(NSString *string, NSRange range, text_room_t *room) {
  text_t text;
  if (tagged_isString(string))
    return text_inRange(tagged_unpack(string, room->bytes), range);
  return text_inPlace(string, &text) ? text_inRange(text, range)
                                     : copyFromSubclass(string, range, room);
}

static NSString *heap_create(text_t text, bool narrow) NS_RETURNS_RETAINED {
  size_t size = narrow ? text.length + 1 : text.length * sizeof(unichar);
  NSString *string =
      allocateObject((Class)&__NSCFString_class, sizeof(heap_string_t) - sizeof(uintptr_t) + size);
  void *units = heap(string) + 1;
  if (narrow)
    text_getBytes(text, units);
  else
    text_getUnits(text, units);
  heap(string)->buffer =
      (text_buffer_t){units, text.length, size, .wide = !narrow, .borrowed = true};
  return string;
}

text_t text_of(NSString *string) {
  text_t text;
  if (text_inPlace(string, &text))
    return text;
  TEXT(borrowed, string);
  if (borrowed.length == 0)
    return text_ascii("", 0);
  return buffer_text(&heap([heap_create(borrowed, borrowed.narrow) autorelease])->buffer);
}

size_t string_length(NSString *string) {
  text_t text;
  if (tagged_isString(string))
    return tagged_length(string);
  return text_inPlace(string, &text) ? text.length : string.length;
}

bool string_equal(NSString *self, id object) {
  text_t inPlace;
  if (object == self)
    return true;
  if (tagged_isString(self) && tagged_isString(object)) // a text has only one tagged form
    return false;
  bool isString = tagged_isString(object) || text_inPlace(object, &inPlace) ||
                  [object isKindOfClass:[NSString class]];
  if (!isString || string_length(self) != string_length(object))
    return false;
  TEXT(left, self);
  TEXT(right, object);
  return text_equal(left, right);
}

void buffer_appendString(text_buffer_t *buffer, NSString *string) {
  TEXT(text, string);
  buffer_append(buffer, text);
}

void cursor_init(cursor_t *cursor, NSString *string) {
  cursor->string = string;
  cursor->start = 0;
  if (tagged_isString(string))
    cursor->window = tagged_unpack(string, (char *)cursor->units);
  else if (!text_inPlace(string, &cursor->window))
    cursor->window = text_ascii("", 0);
  cursor->length = cursor->window.length ?: string.length;
}

// The index goes in the middle of the window, as the reader may go either way.
void cursor_move(cursor_t *cursor, size_t index) {
  size_t capacity = sizeof cursor->units / sizeof(unichar);
  cursor->start = index - MIN(index, capacity / 2);
  size_t count = MIN(capacity, cursor->length - cursor->start);
  [cursor->string getCharacters:cursor->units range:NSMakeRange(cursor->start, count)];
  cursor->window = text_utf16(cursor->units, count);
}

uint32_t cursor_previous(cursor_t *cursor, size_t *index, size_t limit) {
  unichar pair[] = {*index - 1 > limit ? cursor_at(cursor, *index - 2) : 0,
                    cursor_at(cursor, *index - 1)};
  size_t unused = 2;
  uint32_t point = text_previous(text_utf16(pair, 2), &unused);
  *index -= 2 - unused;
  return point;
}

// ---- From texts to strings ----

// Nil if the ASCII text does not fit, or tagged pointers are off.
static NSString *taggedString(text_t text) {
  static tagged_indexes_t indexes;
  static dispatch_once_t once;
  if (text.length > TAGGED_MAX_LENGTH || !_objc_taggedPointersEnabled())
    return nil;
  dispatch_once(&once, ^{
    tagged_fillIndexes(indexes);
    _objc_registerTaggedPointerClass(OBJC_TAG_NSString, (Class)&NSTaggedPointerString_class);
  });
  char bytes[TAGGED_MAX_LENGTH];
  if (!text.narrow)
    text_getBytes(text, bytes);
  return tagged_pack(text.narrow ? text.units : bytes, text.length, indexes);
}

NSString *string_create(text_t text) {
  if (text.length == 0)
    return @"";
  bool narrow = text.narrow || text_isBelow(text, 0x80);
  return (narrow ? taggedString(text) : nil) ?: heap_create(text, narrow);
}

// __NSCFString makes mutable strings, which serve whichever kind its caller had.
id string_placeholder(Class cls) {
  static static_object_t immutable = {&NSPlaceholderString_class};
  static static_object_t mutable = {&NSPlaceholderMutableString_class};
  const void *asked = cls;
  if (asked == &NSString_class || asked == &NSTaggedPointerString_class ||
      asked == &__NSCFConstantString_class)
    return (id)&immutable;
  if (asked == &NSMutableString_class || asked == &__NSCFString_class)
    return (id)(&mutable);
  return nil;
}

const char *string_asName(NSString *string) {
  TEXT(text, string);
  for (size_t i = 0; i < text.length; i++)
    if (text_at(text, i) == 0)
      return NULL;
  return string.UTF8String;
}

const char *string_localeName(id locale) {
  if (!locale)
    return NULL;
  NSLocale *chosen = [locale isKindOfClass:[NSLocale class]] ? locale : NSLocale.currentLocale;
  return chosen.localeIdentifier.UTF8String ?: "";
}

void string_checkRange(NSString *self, SEL _cmd, NSRange range, NSUInteger length) {
  if (!range_fits(range, length))
    RAISE_RANGE(@"Range {%lu, %lu} out of bounds; string length %lu", range.location, range.length,
                length);
}

// ---- The classes ----

static void checkUnitIndex(NSString *self, SEL _cmd, NSUInteger index, NSUInteger length) {
  if (index >= length)
    RAISE_RANGE(@"Range or index out of bounds");
}

static unichar checkedUnit(NSString *self, SEL _cmd, text_t text, NSUInteger index) {
  checkUnitIndex(self, _cmd, index, text.length);
  return text_at(text, index);
}

static void raiseImmutable(SEL _cmd) {
  raiseFormat(NSInvalidArgumentException, @"Attempt to mutate immutable object with %s",
              sel_getName(_cmd));
}

// The buffer of a string that is about to change.
static text_buffer_t *bufferToChange(NSString *self, SEL _cmd) {
  if (classInMemory(self) == &__NSCFConstantString_class || !isMutable(self))
    raiseImmutable(_cmd);
  atomic_store_explicit(&heap(self)->hash, 0, memory_order_relaxed);
  return &heap(self)->buffer;
}

static void replace(NSString *self, SEL _cmd, NSRange range, NSString *string) {
  text_buffer_t *buffer = bufferToChange(self, _cmd);
  REQUIRE(string);
  AUTO_RELEASE NSString *snapshot = string == self ? [string copy] : nil;
  TEXT(text, snapshot ?: string);
  string_checkRange(self, _cmd, range, buffer->length);
  buffer_replace(buffer, range.location, NSMaxRange(range), text);
}

@implementation __NSCFString

- (void)dealloc {
  buffer_destroy(&heap(self)->buffer);
  [super dealloc];
}

- (NSUInteger)length {
  return heap(self)->buffer.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return checkedUnit(self, _cmd, buffer_text(&heap(self)->buffer), index);
}

// Threads that race here store the same number.
- (NSUInteger)hash {
  size_t hash = atomic_load_explicit(&heap(self)->hash, memory_order_relaxed);
  if (!hash) {
    hash = text_hash(buffer_text(&heap(self)->buffer));
    atomic_store_explicit(&heap(self)->hash, hash, memory_order_relaxed);
  }
  return hash;
}

- (BOOL)isEqual:(id)object {
  return string_equal(self, object);
}

- (id)copyWithZone:(NSZone *)zone {
  return isMutable(self) ? string_create(buffer_text(&heap(self)->buffer)) : [self retain];
}

- (Class)classForCoder {
  return isMutable(self) ? [NSMutableString class] : [NSString class];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  replace(self, _cmd, range, string);
}

- (void)appendString:(NSString *)string {
  if (!string || string == self)
    return replace(self, _cmd, NSMakeRange(self.length, 0), string);
  TEXT(text, string);
  buffer_append(bufferToChange(self, _cmd), text);
}

// An argument may be the receiver, so the text is put together apart from it.
- (void)appendFormat:(NSString *)format, ... {
  REQUIRE(format);
  STACK_BUFFER(formatted);
  va_list arguments;
  va_start(arguments, format);
  buffer_appendFormat(&formatted, format, arguments);
  va_end(arguments);
  buffer_append(bufferToChange(self, _cmd), buffer_text(&formatted));
}

- (void)setString:(NSString *)string {
  replace(self, _cmd, NSMakeRange(0, self.length), string);
}

@end

@implementation __NSCFConstantString
IMMORTAL_METHODS

- (NSUInteger)length {
  return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return checkedUnit(self, _cmd, constantText(self), index);
}

- (NSUInteger)hash {
  return text_hash(constantText(self));
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (Class)classForCoder {
  return [NSString class];
}

@end

@implementation NSTaggedPointerString

- (NSUInteger)length {
  return tagged_length(self);
}

- (unichar)characterAtIndex:(NSUInteger)index {
  checkUnitIndex(self, _cmd, index, tagged_length(self));
  return tagged_characterAt(self, index);
}

- (NSUInteger)hash {
  if (tagged_length(self) <= TAGGED_MAX_BYTES)
    return text_hashOfWord(tagged_characterBits(self), tagged_length(self));
  char bytes[TAGGED_MAX_LENGTH];
  return text_hash(tagged_unpack(self, bytes));
}

- (BOOL)isEqual:(id)object {
  return string_equal(self, object);
}

- (const char *)UTF8String {
  return text_of(self).units;
}

- (NSUInteger)retainCount {
  return NSUIntegerMax;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (Class)classForCoder {
  return [NSString class];
}

@end

@implementation NSPlaceholderString
IMMORTAL_METHODS

- (instancetype)init {
  return (id) @"";
}

- (instancetype)initWithString:(NSString *)string {
  text_t text;
  return text_inPlace(string, &text) ? [string copy] : [super initWithString:string];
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
  return allocateObject((Class)&__NSCFString_class, sizeof(heap_string_t) - sizeof(uintptr_t));
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithCharacters:(const unichar *)units length:(NSUInteger)length {
  REQUIRE(units || !length);
  return [self _initWithText:text_utf16(units, length)];
}

- (instancetype)_initWithText:(text_t)text {
  self = [self init];
  if (text.length)
    buffer_append(&heap(self)->buffer, text);
  return self;
}

@end

// A user's subclass gets the text through -initWithCharacters:length:.
@implementation NSString (NSStringText)

- (instancetype)_initWithText:(text_t)text {
  STACK_BUFFER(scratch);
  return [self initWithCharacters:text_widen(text, &scratch) length:text.length];
}

@end
