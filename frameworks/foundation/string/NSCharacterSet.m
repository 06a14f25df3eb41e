#include "string/concrete.h"
#include "string/unicode.h"
#include "support/raise.h"
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSSet.h>
#include <dispatch/dispatch.h>
#include <unictype.h>

typedef bool (^membership_t)(UTF32Char point);

@implementation NSCharacterSet {
  membership_t _contains;
}

static NSCharacterSet *set_create(membership_t contains) NS_RETURNS_RETAINED {
  NSCharacterSet *set = [NSCharacterSet new];
  set->_contains = [contains copy];
  return set;
}

static NSCharacterSet *setWhere(membership_t contains) {
  return [set_create(contains) autorelease];
}

- (void)dealloc {
  [_contains release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (BOOL)characterIsMember:(unichar)unit {
  return [self longCharacterIsMember:unit];
}

- (BOOL)longCharacterIsMember:(UTF32Char)point {
  return _contains && _contains(point);
}

- (NSCharacterSet *)invertedSet {
  return setWhere(^bool(UTF32Char point) {
    return ![self longCharacterIsMember:point];
  });
}

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
  REQUIRE(string);
  NSMutableSet *points = [NSMutableSet set];
  text_t text = text_of(string);
  for (size_t i = 0; i < text.length;)
    [points addObject:@(text_next(text, &i))];
  return setWhere(^bool(UTF32Char point) {
    @autoreleasepool {
      return [points containsObject:@(point)];
    }
  });
}

+ (NSCharacterSet *)characterSetWithRange:(NSRange)range {
  return setWhere(^bool(UTF32Char point) {
    return NSLocationInRange(point, range);
  });
}

// Each standard set is one object. `test` is an expression of `point`.
// clang-format off
#define STANDARD_SET(name, test)                                                                   \
  + (NSCharacterSet *)name##CharacterSet {                                                         \
    static NSCharacterSet *set;                                                                    \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{ set = set_create(^bool(UTF32Char point) { return test; }); });         \
    return set;                                                                                    \
  }
#define IS(category) uc_is_general_category_withtable(point, UC_CATEGORY_MASK_##category)

STANDARD_SET(whitespace, isWhitespace(point))
STANDARD_SET(newline, isNewline(point))
STANDARD_SET(whitespaceAndNewline, isWhitespace(point) || isNewline(point))
STANDARD_SET(control, IS(Cc) || IS(Cf))
STANDARD_SET(decimalDigit, IS(Nd))
STANDARD_SET(letter, IS(L) || IS(M))
STANDARD_SET(lowercaseLetter, IS(Ll))
STANDARD_SET(uppercaseLetter, IS(Lu) || IS(Lt))
STANDARD_SET(alphanumeric, IS(L) || IS(M) || IS(N))
STANDARD_SET(punctuation, IS(P))
STANDARD_SET(symbol, IS(S))
// clang-format on

@end
