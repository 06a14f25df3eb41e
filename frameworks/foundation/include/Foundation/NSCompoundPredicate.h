// Predicates joined by AND or OR, or turned round by NOT.
#ifndef ORCHARD_FOUNDATION_NSCOMPOUNDPREDICATE_H
#define ORCHARD_FOUNDATION_NSCOMPOUNDPREDICATE_H

#include <Foundation/NSPredicate.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSCompoundPredicateType) {
  NSNotPredicateType,
  NSAndPredicateType,
  NSOrPredicateType,
};

// With no subpredicates, AND is true and OR is false.
OBJC_VISIBLE
@interface NSCompoundPredicate : NSPredicate
- (instancetype)initWithType:(NSCompoundPredicateType)type
               subpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray<NSPredicate *> *)subpredicates;
+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate;

@property(readonly) NSCompoundPredicateType compoundPredicateType;
@property(readonly, copy) NSArray *subpredicates;
@end

NS_ASSUME_NONNULL_END

#endif
