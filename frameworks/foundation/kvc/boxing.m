#include "kvc/boxing.h"

#include "invocation/encoding.h"
#include "support/memory.h"
#include "value/number.h"
#include <Foundation/NSString.h>
#include <string.h>

bool isObjectType(const char *encoding) {
  char code = encoding_code(encoding);
  return code == _C_ID || code == _C_CLASS;
}

bool isNumberType(const char *encoding) {
  char code = encoding_code(encoding);
  return code && strchr("cCsSiIlLqQBfd", code);
}

bool isBoxableType(const char *encoding) {
  AUTO_TYPE *type = orchard_type_parse(&encoding, NULL);
  return type && type->sized && !type->sizeIsGuessed && !strchr("^*:[", type->code);
}

id boxValue(const void *bytes, const char *encoding) {
  encoding = orchard_type_skip_qualifiers(encoding);
  NSNumber *number = numberWithBytes(bytes, *encoding);
  if (number)
    return number;
  AUTO_FREE char *plain = encoding_copyWithoutNames(encoding);
  return [NSValue valueWithBytes:bytes objCType:plain];
}

// Strings are converted too: they answer only some of a number's getters.
static long long integerIn(id value, char code) {
  if ([value isKindOfClass:[NSString class]]) // a BOOL is a 'c', so "YES" counts
    return [value longLongValue] ?: code == _C_CHR && [value boolValue];
  if (code == _C_ULNG_LNG)
    return (long long)[value unsignedLongLongValue];
  return code == _C_INT ? [value intValue] : [value longLongValue];
}

static NSUInteger sizeOf(const char *encoding) {
  NSUInteger size;
  NSGetSizeAndAlignment(encoding, &size, NULL);
  return size;
}

void unboxValue(id value, void *bytes, const char *encoding) {
  char code = encoding_code(encoding);
  if (strchr("cC", code))
    *(int8_t *)bytes = (int8_t)integerIn(value, code);
  else if (strchr("sS", code))
    *(int16_t *)bytes = (int16_t)integerIn(value, code);
  else if (strchr("iIlL", code))
    *(int32_t *)bytes = (int32_t)integerIn(value, code);
  else if (strchr("qQ", code))
    *(int64_t *)bytes = integerIn(value, code);
  else if (code == _C_BOOL)
    *(bool *)bytes = [value boolValue];
  else if (code == _C_FLT)
    *(float *)bytes = [value floatValue];
  else if (code == _C_DBL)
    *(double *)bytes = [value doubleValue];
  else if (code == _C_LNG_DBL && [value respondsToSelector:@selector(doubleValue)])
    *(long double *)bytes = [value doubleValue];
  else
    [value getValue:bytes size:sizeOf(encoding)];
}
