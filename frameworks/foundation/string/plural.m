#include "string/plural.h"

#include "support/raise.h"
#include <unicode/upluralrules.h>

static id member(id dictionary, NSString *key, Class cls) {
  id value = [dictionary isKindOfClass:[NSDictionary class]] ? dictionary[key] : nil;
  return [value isKindOfClass:cls] ? value : nil;
}

@implementation __NSLocalizedString {
  NSString *_format, *_language;
  NSDictionary *_entry;
}

NSString *plural_string(id entry, NSString *language) {
  NSString *format = member(entry, @"NSStringLocalizedFormatKey", [NSString class]);
  if (!format)
    return nil;
  __NSLocalizedString *string = [[__NSLocalizedString new] autorelease];
  string->_format = [format copy];
  string->_language = [language copy];
  string->_entry = [entry retain];
  return string;
}

NSDictionary *plural_variable(__NSLocalizedString *string, NSString *name) {
  return member(string->_entry, name, [NSDictionary class]);
}

// A text for "zero" counts in every language, even one that has no such form.
NSString *plural_choose(__NSLocalizedString *string, NSDictionary *variable, double number) {
  UErrorCode status = U_ZERO_ERROR;
  UPluralRules *rules = uplrules_open(string->_language.UTF8String, &status);
  UChar form[16];
  int32_t length = uplrules_select(rules, number, form, sizeof form / sizeof *form, &status);
  uplrules_close(rules);
  NSString *name = [NSString stringWithCharacters:form length:U_SUCCESS(status) ? length : 0];
  NSString *text = number == 0 ? member(variable, @"zero", [NSString class]) : nil;
  text = text ?: member(variable, name, [NSString class]);
  text = text ?: member(variable, @"other", [NSString class]);
  if (!text)
    raiseFormat(NSInvalidArgumentException, @"A plural rule of '%@' has no text for 'other'",
                string);
  return text;
}

- (void)dealloc {
  [_format release];
  [_language release];
  [_entry release];
  [super dealloc];
}

- (NSUInteger)length {
  return _format.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return [_format characterAtIndex:index];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
