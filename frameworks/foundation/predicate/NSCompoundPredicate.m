#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSCompoundPredicate.h>

@implementation NSCompoundPredicate

- (instancetype)initWithType:(NSCompoundPredicateType)type
               subpredicates:(NSArray<NSPredicate *> *)subpredicates {
  if (type == NSNotPredicateType && !subpredicates.count) {
    [self autorelease];
    RAISE_INVALID(@"Can't have a NOT predicate with no subpredicate.");
  }
  if ((self = [super init])) {
    _compoundPredicateType = type;
    _subpredicates = [subpredicates ?: @[] copy];
  }
  return self;
}

- (void)dealloc {
  [_subpredicates release];
  [super dealloc];
}

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates {
  return [[[self alloc] initWithType:NSAndPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates {
  return [[[self alloc] initWithType:NSOrPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
  return [[[self alloc] initWithType:NSNotPredicateType subpredicates:@[ predicate ]] autorelease];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  checkStack();
  if (_compoundPredicateType == NSNotPredicateType)
    return ![_subpredicates[0] evaluateWithObject:object substitutionVariables:bindings];
  bool decisive = _compoundPredicateType == NSOrPredicateType;
  for (NSPredicate *part in _subpredicates)
    if ((bool)[part evaluateWithObject:object substitutionVariables:bindings] == decisive)
      return decisive;
  return !decisive;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)bindings {
  checkStack();
  NSMutableArray *parts = [NSMutableArray array];
  for (NSPredicate *part in _subpredicates)
    [parts addObject:[part predicateWithSubstitutionVariables:bindings]];
  return [[[[self class] alloc] initWithType:_compoundPredicateType
                               subpredicates:parts] autorelease];
}

- (NSString *)predicateFormat {
  checkStack();
  bool isOr = _compoundPredicateType == NSOrPredicateType;
  NSMutableArray *parts = [NSMutableArray array];
  for (NSPredicate *part in _subpredicates)
    [parts addObject:[NSString stringWithFormat:[part isKindOfClass:[NSCompoundPredicate class]]
                                                    ? @"(%@)"
                                                    : @"%@",
                                                part.predicateFormat]];
  if (_compoundPredicateType == NSNotPredicateType)
    return [@"NOT " stringByAppendingString:parts[0]];
  if (!parts.count)
    return [NSPredicate predicateWithValue:!isOr].predicateFormat;
  return [parts componentsJoinedByString:isOr ? @" OR " : @" AND "];
}

- (NSUInteger)hash {
  return (3 * _subpredicates.count) + _compoundPredicateType;
}

- (BOOL)isEqual:(id)object {
  NSCompoundPredicate *other = object;
  return [other isKindOfClass:[NSCompoundPredicate class]] &&
         other.compoundPredicateType == _compoundPredicateType &&
         [other.subpredicates isEqual:_subpredicates];
}

@end
