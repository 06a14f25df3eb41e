// Conditions that objects are tested against, usually written as a format.
#ifndef ORCHARD_FOUNDATION_NSPREDICATE_H
#define ORCHARD_FOUNDATION_NSPREDICATE_H

#include <Foundation/NSArray.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>

NS_ASSUME_NONNULL_BEGIN

@class NSDictionary<KeyType, ObjectType>;

OBJC_VISIBLE
@interface NSPredicate : NSObject <NSCopying>
// An argument for %@ is a value, and one for %K a key path: neither is read as a format. A
// malformed format raises NSInvalidArgumentException.
+ (NSPredicate *)predicateWithFormat:(NSString *)predicateFormat
                       argumentArray:(nullable NSArray *)arguments;
+ (NSPredicate *)predicateWithFormat:(NSString *)predicateFormat, ...;
+ (NSPredicate *)predicateWithFormat:(NSString *)predicateFormat arguments:(va_list)argList;
+ (NSPredicate *)predicateWithValue:(BOOL)value;
+ (NSPredicate *)predicateWithBlock:
    (BOOL (^)(id _Nullable evaluatedObject, NSDictionary<NSString *, id> *_Nullable bindings))block;

@property(readonly, copy) NSString *predicateFormat;
- (instancetype)predicateWithSubstitutionVariables:(NSDictionary<NSString *, id> *)variables;

- (BOOL)evaluateWithObject:(nullable id)object;
- (BOOL)evaluateWithObject:(nullable id)object
     substitutionVariables:(nullable NSDictionary<NSString *, id> *)bindings;
@end

@interface NSArray <ObjectType>(NSPredicateSupport)
- (NSArray<ObjectType> *)filteredArrayUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableArray <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSSet <ObjectType>(NSPredicateSupport)
- (NSSet<ObjectType> *)filteredSetUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSMutableSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate;
@end

@interface NSOrderedSet <ObjectType>(NSPredicateSupport)
- (NSOrderedSet<ObjectType> *)filteredOrderedSetUsingPredicate:(NSPredicate *)p;
@end

@interface NSMutableOrderedSet <ObjectType>(NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)p;
@end

NS_ASSUME_NONNULL_END

#endif
