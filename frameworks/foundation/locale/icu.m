#import "locale/icu.h"
#import "support/memory.h"
#import "support/raise.h"

NSString *icu_string(size_t unitSize, NS_NOESCAPE icu_writer_t write) {
  enum { USUAL_CAPACITY = 160 };
  UChar usual[USUAL_CAPACITY];
  AUTO_FREE void *large = NULL;
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = write(usual, USUAL_CAPACITY, &status);
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    large = allocateArray((size_t)length + 1, unitSize);
    length = write(large, length + 1, &status);
  }
  if (U_FAILURE(status) || length < 0)
    return nil;
  if (unitSize == sizeof(UChar))
    return [NSString stringWithCharacters:large ?: usual length:(NSUInteger)length];
  return [[[NSString alloc] initWithBytes:large ?: usual
                                   length:(NSUInteger)length
                                 encoding:NSUTF8StringEncoding] autorelease];
}

const UChar *icu_characters(NSString *string) {
  NSUInteger length = string.length;
  if (length >= INT32_MAX)
    raiseFormat(NSInvalidArgumentException, @"a string of %lu characters is too long for ICU",
                length);
  UChar *characters = memory_autorelease(allocateArray(length + 1, sizeof(UChar)));
  [string getCharacters:characters range:NSMakeRange(0, length)];
  characters[length] = 0;
  return characters;
}

NSArray<NSString *> *icu_list(UEnumeration *enumeration) {
  NSMutableArray *list = [NSMutableArray array];
  UErrorCode status = U_ZERO_ERROR;
  for (const char *item; (item = uenum_next(enumeration, NULL, &status));)
    [list addObject:@(item)];
  uenum_close(enumeration);
  return list;
}
