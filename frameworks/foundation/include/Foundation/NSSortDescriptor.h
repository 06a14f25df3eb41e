// An order for objects, by the value at a key path.
#ifndef ORCHARD_FOUNDATION_NSSORTDESCRIPTOR_H
#define ORCHARD_FOUNDATION_NSSORTDESCRIPTOR_H

#include <Foundation/NSArray.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSSortDescriptor : NSObject <NSSecureCoding, NSCopying>
// With a nil key, the objects themselves are compared.
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key ascending:(BOOL)ascending;
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key
                            ascending:(BOOL)ascending
                             selector:(nullable SEL)selector;
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)cmptr;
- (instancetype)initWithKey:(nullable NSString *)key ascending:(BOOL)ascending;
- (instancetype)initWithKey:(nullable NSString *)key
                  ascending:(BOOL)ascending
                   selector:(nullable SEL)selector;
- (instancetype)initWithKey:(nullable NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)cmptr;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;

@property(nullable, readonly, copy) NSString *key;
@property(readonly) BOOL ascending;
@property(nullable, readonly) SEL selector;
@property(readonly) NSComparator comparator;
@property(readonly, retain) id reversedSortDescriptor;

- (NSComparisonResult)compareObject:(id)object1 toObject:(id)object2;
// One that was decoded securely compares nothing until it gets this.
- (void)allowEvaluation;
@end

// A later descriptor orders the objects that the earlier ones find equal.
@interface NSArray <ObjectType>(NSSortDescriptorSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSMutableArray <ObjectType>(NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSSet <ObjectType>(NSSortDescriptorSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSOrderedSet <ObjectType>(NSKeyValueSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

@interface NSMutableOrderedSet <ObjectType>(NSKeyValueSorting)
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)sortDescriptors;
@end

NS_ASSUME_NONNULL_END

#endif
