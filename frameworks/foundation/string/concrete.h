// Going between NSString objects and their texts.
#ifndef ORCHARD_FOUNDATION_CONCRETE_H
#define ORCHARD_FOUNDATION_CONCRETE_H

#include "string/text.h"
#include <Foundation/NSString.h>
#include <locale.h>

// A view that lasts until the string changes or the current pool is popped. Nil is empty.
text_t text_of(NSString *string);
// Succeeds for the library's own strings. A narrow text from here is followed by a terminator.
bool text_inPlace(NSString *string, text_t *text);

NSString *string_create(text_t text) NS_RETURNS_RETAINED;
static inline NSString *string_with(text_t text) { return [string_create(text) autorelease]; }
// What +alloc gives for NSString and NSMutableString, and nil for any other class.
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

void buffer_appendFormat(text_buffer_t *buffer, NSString *format, va_list list);

// Every initializer ends here.
@interface NSString (NSStringText)
- (instancetype)_initWithText:(text_t)text;
@end

#endif
