// What the date and number formatters share.
//
// Each keeps the properties that were set in a dictionary, `_settings`, and makes ICU's formatter
// from them when it is first needed. Setting a property, through the file's own `change`, throws
// that formatter away. All of it happens under @synchronized on the object.
#ifndef ORCHARD_FOUNDATION_LOCALE_FORMATTER_H
#define ORCHARD_FOUNDATION_LOCALE_FORMATTER_H

#import "locale/icu.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSFormatter.h>
#import <Foundation/NSValue.h>
#include <unicode/udisplaycontext.h>

// A property that ICU does not hold, with the value that it has until it is set.
// clang-format off
#define OBJECT_SETTING(type, name, setter, otherwise)                                              \
  - (type)name { return setting(self, @#name) ?: (otherwise); }                                    \
  - (void)setter:(type)value { change(self, @#name, value); }
#define SCALAR_SETTING(type, name, setter, otherwise)                                              \
  - (type)name { return (type)[setting(self, @#name) ?: @(otherwise) integerValue]; }              \
  - (void)setter:(type)value { change(self, @#name, @(value)); }

// Only the behavior of Mac OS X 10.4 and later is here, so choosing it changes nothing.
#define BEHAVIOR_METHODS(type)                                                                     \
  + (type)defaultFormatterBehavior { return type##10_4; }                                          \
  + (void)setDefaultFormatterBehavior:(type)behavior { formatter_checkBehavior(behavior); }        \
  - (type)formatterBehavior { return type##10_4; }                                                 \
  - (void)setFormatterBehavior:(type)behavior { formatter_checkBehavior(behavior); }
// clang-format on

void formatter_checkBehavior(NSUInteger behavior);
UDisplayContext formatter_capitalization(NSFormattingContext context);

// Reads a value from the start of `text` and sets `length` to how much it used, or gives nil.
typedef id (^formatter_reader_t)(NSString *text, int32_t *length);

// -getObjectValue:forString:range:error:. With no range, only spaces may follow the value.
BOOL formatter_read(id *result, NSString *string, NSRange *range, NSError **error,
                    NS_NOESCAPE formatter_reader_t read);

// The same, with the error as a string.
BOOL formatter_readWhole(id formatter, id *value, NSString *string, NSString **description);

#endif
