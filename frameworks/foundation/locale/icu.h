// Passing strings and dates to ICU's C API, and taking them back.
//
// An ICU function that gives text takes a buffer, its capacity and a status, and returns the length
// that it needs. ICU_STRING and ICU_NAME make such a call, and make it again if the buffer was too
// small. The call names the three as `buffer`, `capacity` and `status`.
#ifndef ORCHARD_FOUNDATION_LOCALE_ICU_H
#define ORCHARD_FOUNDATION_LOCALE_ICU_H

#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>
#include <unicode/uenum.h>

typedef int32_t (^icu_writer_t)(void *buffer, int32_t capacity, UErrorCode *status);
NSString *icu_string(size_t unitSize, NS_NOESCAPE icu_writer_t write);

// For a function that writes UTF-16, and for one that writes chars. They give nil if it fails.
#define ICU_STRING(call)                                                                           \
  icu_string(sizeof(UChar), ^(void *buffer, int32_t capacity, UErrorCode *status) {                \
    return call;                                                                                   \
  })
#define ICU_NAME(call)                                                                             \
  icu_string(1, ^(void *buffer, int32_t capacity, UErrorCode *status) {                            \
    return call;                                                                                   \
  })

// The string's UTF-16 and a terminator, which last as long as the autorelease pool.
const UChar *icu_characters(NSString *string);

// The two arguments by which ICU takes a string.
#define ICU_TEXT(string) icu_characters(string), (int32_t)(string).length

// Reads an enumeration to its end, and closes it.
NSArray<NSString *> *icu_list(UEnumeration *enumeration);

// ICU counts milliseconds from 1970.
static inline UDate icu_millis(NSTimeInterval sinceReferenceDate) {
  return (sinceReferenceDate + NSTimeIntervalSince1970) * 1000;
}

static inline NSDate *icu_date(UDate millis) {
  return [NSDate
      dateWithTimeIntervalSinceReferenceDate:(millis - NSTimeIntervalSince1970 * 1000) / 1000];
}

#endif
