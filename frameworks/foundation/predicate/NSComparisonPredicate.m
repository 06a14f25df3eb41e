#include "predicate/expression.h"
#include "predicate/patterns.h"
#include "support/raise.h"
#include <Foundation/NSComparisonPredicate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSNull.h>
#include <objc/message.h>

// [l] in a format. It has no public name.
enum { LOCALE_SENSITIVE = 8 };

@interface NSComparisonPredicate ()
@property(retain) NSPredicatePattern *lastPattern;
@end

@implementation NSComparisonPredicate

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options {
  if ((self = [super init])) {
    _leftExpression = [left retain];
    _rightExpression = [right retain];
    _comparisonPredicateModifier = modifier;
    _predicateOperatorType = type;
    _options = options;
  }
  return self;
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                        customSelector:(SEL)sel {
  if ((self = [self initWithLeftExpression:left
                           rightExpression:right
                                  modifier:NSDirectPredicateModifier
                                      type:NSCustomSelectorPredicateOperatorType
                                   options:0]))
    _customSelector = sel;
  return self;
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options {
  return [[[self alloc] initWithLeftExpression:left
                               rightExpression:right
                                      modifier:modifier
                                          type:type
                                       options:options] autorelease];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)sel {
  return [[[self alloc] initWithLeftExpression:left rightExpression:right
                                customSelector:sel] autorelease];
}

- (void)dealloc {
  [_leftExpression release];
  [_rightExpression release];
  [_lastPattern release];
  [super dealloc];
}

// ---- The operators. NSNull counts as nil. ----

static id withoutNull(id value) { return value == [NSNull null] ? nil : value; }
static bool isString(id value) { return [value isKindOfClass:[NSString class]]; }

// "Normalized" promises that the strings need no more folding, and overrides the other options.
static NSStringCompareOptions stringOptions(NSComparisonPredicateOptions options) {
  if (options & NSNormalizedPredicateOption)
    return NSLiteralSearch;
  return (options & NSCaseInsensitivePredicateOption ? NSCaseInsensitiveSearch : 0) |
         (options & NSDiacriticInsensitivePredicateOption ? NSDiacriticInsensitiveSearch : 0);
}

static NSComparisonResult order(id left, id right, NSComparisonPredicateOptions options) {
  if (!options || !isString(left) || !isString(right))
    return [(NSString *)left compare:right];
  return [left compare:right
               options:stringOptions(options)
                 range:NSMakeRange(0, [left length])
                locale:options & LOCALE_SENSITIVE ? [NSLocale currentLocale] : nil];
}

static bool areEqual(id left, id right, NSComparisonPredicateOptions options) {
  if (options && isString(left) && isString(right))
    return order(left, right, options) == NSOrderedSame;
  return left == right || [left isEqual:right];
}

static bool precedes(id left, id right, bool orEqual, NSComparisonPredicateOptions options,
                     bool reversed) {
  if (!left || !right)
    return orEqual && left == right;
  NSComparisonResult result = order(left, right, options);
  return result == NSOrderedSame ? orEqual : (result == NSOrderedAscending) != reversed;
}

static bool hasSubstring(id text, id part, NSStringCompareOptions options) {
  if (!text || !part)
    return false;
  if (!isString(text) || !isString(part))
    raiseFormat(
        NSInvalidArgumentException,
        @"Can't do a substring operation with something that isn't a string (lhs = %@ rhs = %@)",
        text, part);
  return [text rangeOfString:part options:options].location != NSNotFound;
}

static bool contains(id collection, id value, NSComparisonPredicateOptions options) {
  if (!collection || isString(collection))
    return hasSubstring(collection, value, stringOptions(options));
  if (!options && [collection respondsToSelector:@selector(containsObject:)])
    return [collection containsObject:value ?: [NSNull null]];
  NSArray *members = expression_members(collection);
  if (!members)
    raiseFormat(NSInvalidArgumentException,
                @"Can't use in/contains operator with collection %@ (not a collection)",
                collection);
  for (id member in members)
    if (areEqual(withoutNull(member), value, options))
      return true;
  return false;
}

static bool isBetween(id value, NSArray *bounds, NSComparisonPredicateOptions options) {
  if (![bounds isKindOfClass:[NSArray class]] || bounds.count != 2)
    raiseFormat(NSInvalidArgumentException,
                @"Can't do a between operation with %@ (not an array of two values)", bounds);
  return precedes(value, withoutNull(bounds[0]), true, options, true) &&
         precedes(value, withoutNull(bounds[1]), true, options, false);
}

static NSString *folded(NSString *text, NSStringCompareOptions options) {
  return options & ~NSLiteralSearch ? [text stringByFoldingWithOptions:options locale:nil] : text;
}

static bool matches(NSComparisonPredicate *self, id text, id source) {
  if (!text || !source)
    return false;
  if (!isString(text) || !isString(source))
    raiseFormat(NSInvalidArgumentException, @"Can't do regex matching on object %@.",
                isString(text) ? source : text);
  NSStringCompareOptions options = stringOptions(self->_options);
  if (self->_predicateOperatorType == NSLikePredicateOperatorType)
    return pattern_isLike(folded(text, options), folded(source, options));

  // Folding the case of a regular expression would turn \D into \d.
  source = folded(source, options & NSDiacriticInsensitiveSearch);
  NSPredicatePattern *pattern = self.lastPattern;
  if (![pattern.source isEqualToString:source])
    self.lastPattern = pattern =
        [NSPredicatePattern patternWithSource:source
                                 ignoringCase:options & NSCaseInsensitiveSearch];
  return [pattern matches:folded(text, options & NSDiacriticInsensitiveSearch)];
}

static bool holds(NSComparisonPredicate *self, id left, id right) {
  NSComparisonPredicateOptions options = self->_options;
  if (self->_customSelector)
    return ((BOOL (*)(id, SEL, id))objc_msgSend)(left, self->_customSelector, right);
  left = withoutNull(left);
  right = withoutNull(right);
  switch (self->_predicateOperatorType) {
  case NSEqualToPredicateOperatorType:
    return areEqual(left, right, options);
  case NSNotEqualToPredicateOperatorType:
    return !areEqual(left, right, options);
  case NSLessThanPredicateOperatorType:
    return precedes(left, right, false, options, false);
  case NSLessThanOrEqualToPredicateOperatorType:
    return precedes(left, right, true, options, false);
  case NSGreaterThanPredicateOperatorType:
    return precedes(left, right, false, options, true);
  case NSGreaterThanOrEqualToPredicateOperatorType:
    return precedes(left, right, true, options, true);
  case NSBetweenPredicateOperatorType:
    return isBetween(left, right, options);
  case NSMatchesPredicateOperatorType:
  case NSLikePredicateOperatorType:
    return matches(self, left, right);
  case NSBeginsWithPredicateOperatorType:
    return hasSubstring(left, right, stringOptions(options) | NSAnchoredSearch);
  case NSEndsWithPredicateOperatorType:
    return hasSubstring(left, right, stringOptions(options) | NSAnchoredSearch | NSBackwardsSearch);
  case NSInPredicateOperatorType:
    return contains(right, left, options);
  case NSContainsPredicateOperatorType:
    return contains(left, right, options);
  default:
    raiseFormat(NSInvalidArgumentException, @"Unknown predicate operator type %lu",
                self->_predicateOperatorType);
  }
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  NSMutableDictionary *context = [[bindings mutableCopy] autorelease];
  id left = [_leftExpression expressionValueWithObject:object context:context];
  id right = [_rightExpression expressionValueWithObject:object context:context];
  if (_comparisonPredicateModifier == NSDirectPredicateModifier)
    return holds(self, left, right);

  NSArray *members = withoutNull(left) ? expression_members(left) : @[];
  if (!members)
    raiseFormat(
        NSInvalidArgumentException,
        @"The left hand side for an ALL or ANY operator must be either an NSArray or an NSSet.");
  bool decisive = _comparisonPredicateModifier == NSAnyPredicateModifier;
  for (id member in members)
    if (holds(self, member, right) == decisive)
      return decisive;
  return !decisive;
}

// ---- As a value ----

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)bindings {
  NSComparisonPredicate *copy =
      [[self class] predicateWithLeftExpression:expression_substitute(_leftExpression, bindings)
                                rightExpression:expression_substitute(_rightExpression, bindings)
                                       modifier:_comparisonPredicateModifier
                                           type:_predicateOperatorType
                                        options:_options];
  copy->_customSelector = _customSelector;
  return copy;
}

static const char *symbolOf(NSComparisonPredicate *self) {
  static const char *const symbols[] = {
      "<", "<=", ">", ">=", "==", "!=", "MATCHES", "LIKE", "BEGINSWITH", "ENDSWITH", "IN"};
  NSPredicateOperatorType type = self->_predicateOperatorType;
  if (type <= NSInPredicateOperatorType)
    return symbols[type];
  return type == NSContainsPredicateOperatorType  ? "CONTAINS"
         : type == NSBetweenPredicateOperatorType ? "BETWEEN"
                                                  : sel_getName(self->_customSelector);
}

- (NSString *)predicateFormat {
  NSMutableString *letters = [NSMutableString string];
  for (unsigned bit = 0; bit < 4; bit++)
    if (_options >> bit & 1)
      [letters appendFormat:@"%c", "cdnl"[bit]];
  const char *modifier = _comparisonPredicateModifier == NSAnyPredicateModifier   ? "ANY "
                         : _comparisonPredicateModifier == NSAllPredicateModifier ? "ALL "
                                                                                  : "";
  return [NSString
      stringWithFormat:@"%s%@ %s%@ %@", modifier, _leftExpression, symbolOf(self),
                       letters.length ? [NSString stringWithFormat:@"[%@]", letters] : @"",
                       _rightExpression];
}

- (NSUInteger)hash {
  return _leftExpression.hash + _rightExpression.hash + _predicateOperatorType;
}

- (BOOL)isEqual:(id)object {
  NSComparisonPredicate *other = object;
  return [other isKindOfClass:[NSComparisonPredicate class]] &&
         other.predicateOperatorType == _predicateOperatorType &&
         other.comparisonPredicateModifier == _comparisonPredicateModifier &&
         other.options == _options && other.customSelector == _customSelector &&
         [other.leftExpression isEqual:_leftExpression] &&
         [other.rightExpression isEqual:_rightExpression];
}

@end
