// Going between NSString objects and their texts. A string is one of four things:
//
//   __NSCFConstantString    a literal, which the compiler lays out
//   NSTaggedPointerString   a few ASCII characters, held in the pointer itself
//   __NSCFString            any other string of the library's, mutable or not
//   a program's subclass    which is read through its primitive methods
#ifndef ORCHARD_FOUNDATION_CONCRETE_H
#define ORCHARD_FOUNDATION_CONCRETE_H

#include "string/text.h"
#include <Foundation/NSString.h>
#include <locale.h>

@class NSRegularExpression;

// Where the characters of a tagged pointer or a subclass are put to be looked at.
typedef struct text_room_t {
  void *allocated;
  char bytes[16];
} text_room_t;

static inline void room_destroy(text_room_t *room) {
  if (room->allocated)
    free(room->allocated);
}
text_t text_borrow(NSString *string, text_room_t *room);
text_t text_borrowRange(NSString *string, NSRange range, text_room_t *room);

// These declare a view that lasts until the string changes or the scope ends. Nil is empty.
#define TEXT(name, string)                                                                         \
  __attribute__((cleanup(room_destroy))) text_room_t name##Room;                                   \
  name##Room.allocated = NULL;                                                                     \
  text_t name = text_borrow(string, &name##Room)
#define TEXT_IN_RANGE(name, string, range)                                                         \
  __attribute__((cleanup(room_destroy))) text_room_t name##Room;                                   \
  name##Room.allocated = NULL;                                                                     \
  text_t name = text_borrowRange(string, range, &name##Room)

// A view that lasts until the string changes or the current pool is popped. Nil is empty.
text_t text_of(NSString *string);
// Succeeds for a string whose characters lie in memory that the library knows.
bool text_inPlace(NSString *string, text_t *text);
// The characters and a terminator, if they are ASCII and will last as long as the string.
const char *string_asciiInPlace(NSString *string);
// -length, with no message for the library's own strings.
size_t string_length(NSString *string);
// Programs compare a string with whatever a dictionary held, such as NSNull.
bool string_equal(NSString *self, id object);
// A number that stands for the contents and is cheap to ask for again, or 0 if there is none.
size_t string_fingerprint(NSString *string);

// Reads any string unit by unit, and copies only a small window of a subclass at a time.
typedef struct cursor_t {
  NSString *string;
  size_t length;
  size_t start; // of `window` in the string
  text_t window;
  unichar units[64];
} cursor_t;

void cursor_init(cursor_t *cursor, NSString *string);
void cursor_move(cursor_t *cursor, size_t index);
// Gives 0 past the end.
static inline unichar cursor_at(cursor_t *cursor, size_t index) {
  if (index >= cursor->length)
    return 0;
  if (index - cursor->start >= cursor->window.length)
    cursor_move(cursor, index);
  return text_at(cursor->window, index - cursor->start);
}
// Like text_next and text_previous. They do not read across `limit`.
static inline uint32_t cursor_next(cursor_t *cursor, size_t *index, size_t limit) {
  uint32_t point = cursor_at(cursor, (*index)++);
  if (U16_IS_LEAD(point) && *index < limit && U16_IS_TRAIL(cursor_at(cursor, *index)))
    return U16_GET_SUPPLEMENTARY(point, cursor_at(cursor, (*index)++));
  return point;
}
uint32_t cursor_previous(cursor_t *cursor, size_t *index, size_t limit);

NSString *string_create(text_t text) NS_RETURNS_RETAINED;
static inline NSString *string_with(text_t text) { return [string_create(text) autorelease]; }
// What +alloc gives for the library's string classes, and nil for any other class.
id string_placeholder(Class cls);

// The UTF-8 of a name for the runtime. Null if there is none, or a zero would cut it short.
const char *string_asName(NSString *string);

static inline text_t text_inRange(text_t text, NSRange range) {
  return text_slice(text, range.location, NSMaxRange(range));
}
// Raises NSRangeException, in the name of a method, unless `range` is within `length`.
void string_checkRange(NSString *self, SEL _cmd, NSRange range, NSUInteger length);

// glibc returns its built-in object for this one, so there is nothing to free.
static inline locale_t cLocale(void) { return newlocale(LC_ALL_MASK, "C", NULL); }
// ICU's name for a locale, or null for nil. Anything but an NSLocale means the current one.
const char *string_localeName(id locale);

void buffer_appendString(text_buffer_t *buffer, NSString *string);
void buffer_appendFormat(text_buffer_t *buffer, NSString *format, va_list list);
void buffer_appendLocalizedFormat(text_buffer_t *buffer, NSString *format, id locale, va_list list);
// Appends the part of `string` in `range` with each match replaced, and counts the matches.
size_t buffer_appendReplacingInString(text_buffer_t *buffer, NSString *string, NSRange range,
                                      NSString *target, NSString *replacement,
                                      NSStringCompareOptions options);
// The expression that NSRegularExpressionSearch makes of a pattern, or nil if it is not valid.
NSRegularExpression *string_asExpression(NSString *pattern, NSStringCompareOptions options);

// Every initializer ends here.
@interface NSString (NSStringText)
- (instancetype)_initWithText:(text_t)text;
@end

#endif
