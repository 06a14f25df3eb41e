// A predicate that compares the values of two expressions.
#ifndef ORCHARD_FOUNDATION_NSCOMPARISONPREDICATE_H
#define ORCHARD_FOUNDATION_NSCOMPARISONPREDICATE_H

#include <Foundation/NSPredicate.h>

NS_ASSUME_NONNULL_BEGIN

@class NSExpression;

typedef NS_OPTIONS(NSUInteger, NSComparisonPredicateOptions) {
  NSCaseInsensitivePredicateOption = 1,
  NSDiacriticInsensitivePredicateOption = 2,
  NSNormalizedPredicateOption = 4,
};

typedef NS_ENUM(NSUInteger, NSComparisonPredicateModifier) {
  NSDirectPredicateModifier,
  NSAllPredicateModifier,
  NSAnyPredicateModifier,
};

typedef NS_ENUM(NSUInteger, NSPredicateOperatorType) {
  NSLessThanPredicateOperatorType,
  NSLessThanOrEqualToPredicateOperatorType,
  NSGreaterThanPredicateOperatorType,
  NSGreaterThanOrEqualToPredicateOperatorType,
  NSEqualToPredicateOperatorType,
  NSNotEqualToPredicateOperatorType,
  NSMatchesPredicateOperatorType,
  NSLikePredicateOperatorType,
  NSBeginsWithPredicateOperatorType,
  NSEndsWithPredicateOperatorType,
  NSInPredicateOperatorType,
  NSCustomSelectorPredicateOperatorType,
  NSContainsPredicateOperatorType = 99,
  NSBetweenPredicateOperatorType,
};

OBJC_VISIBLE
@interface NSComparisonPredicate : NSPredicate
+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)lhs
                                       rightExpression:(NSExpression *)rhs
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options;
- (instancetype)initWithLeftExpression:(NSExpression *)lhs
                       rightExpression:(NSExpression *)rhs
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options;

// The selector is sent to the left value with the right one, and returns a BOOL.
+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)lhs
                                       rightExpression:(NSExpression *)rhs
                                        customSelector:(SEL)selector;
- (instancetype)initWithLeftExpression:(NSExpression *)lhs
                       rightExpression:(NSExpression *)rhs
                        customSelector:(SEL)selector;

@property(readonly) NSPredicateOperatorType predicateOperatorType;
@property(readonly) NSComparisonPredicateModifier comparisonPredicateModifier;
@property(readonly, retain) NSExpression *leftExpression;
@property(readonly, retain) NSExpression *rightExpression;
@property(nullable, readonly) SEL customSelector;
@property(readonly) NSComparisonPredicateOptions options;
@end

NS_ASSUME_NONNULL_END

#endif
