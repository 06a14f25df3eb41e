// A set whose members may be weak, compared by address, or not objects at all.
#ifndef ORCHARD_FOUNDATION_NSHASHTABLE_H
#define ORCHARD_FOUNDATION_NSHASHTABLE_H

#include <Foundation/NSEnumerator.h>
#include <Foundation/NSPointerFunctions.h>
#include <Foundation/NSString.h>

@class NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSHashTableOptions;
__attribute__((unused)) static const NSPointerFunctionsOptions NSHashTableStrongMemory =
    NSPointerFunctionsStrongMemory;
__attribute__((unused)) static const NSPointerFunctionsOptions NSHashTableCopyIn =
    NSPointerFunctionsCopyIn;
__attribute__((unused)) static const NSPointerFunctionsOptions NSHashTableObjectPointerPersonality =
    NSPointerFunctionsObjectPointerPersonality;
__attribute__((unused)) static const NSPointerFunctionsOptions NSHashTableWeakMemory =
    NSPointerFunctionsWeakMemory;

OBJC_VISIBLE
@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSFastEnumeration>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
                       capacity:(NSUInteger)initialCapacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)initialCapacity;
+ (NSHashTable<ObjectType> *)hashTableWithOptions:(NSPointerFunctionsOptions)options;
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
@property(readonly, copy) NSPointerFunctions *pointerFunctions;

@property(readonly) NSUInteger count;
- (nullable ObjectType)member:(nullable ObjectType)object;
- (BOOL)containsObject:(nullable ObjectType)anObject;
- (NSEnumerator<ObjectType> *)objectEnumerator;
@property(readonly, copy) NSArray<ObjectType> *allObjects;
@property(nullable, nonatomic, readonly) ObjectType anyObject;
@property(readonly, copy) NSSet<ObjectType> *setRepresentation;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;

- (void)addObject:(nullable ObjectType)object;
- (void)removeObject:(nullable ObjectType)object;
- (void)removeAllObjects;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;
@end

// The same table, for items that are not objects.
FOUNDATION_EXPORT NSUInteger NSCountHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSHashGet(NSHashTable *table, const void *_Nullable pointer);
FOUNDATION_EXPORT void NSHashInsert(NSHashTable *table, const void *_Nullable pointer);
FOUNDATION_EXPORT void NSHashInsertKnownAbsent(NSHashTable *table, const void *_Nullable pointer);
FOUNDATION_EXPORT void *_Nullable NSHashInsertIfAbsent(NSHashTable *table,
                                                       const void *_Nullable pointer);
FOUNDATION_EXPORT void NSHashRemove(NSHashTable *table, const void *_Nullable pointer);
FOUNDATION_EXPORT void NSResetHashTable(NSHashTable *table);
FOUNDATION_EXPORT void NSFreeHashTable(NSHashTable *table);
FOUNDATION_EXPORT NSArray *NSAllHashTableObjects(NSHashTable *table);

typedef struct {
  NSUInteger _pi, _si;
  void *_Nullable _bs;
} NSHashEnumerator;

FOUNDATION_EXPORT NSHashEnumerator NSEnumerateHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSNextHashEnumeratorItem(NSHashEnumerator *enumerator);
FOUNDATION_EXPORT void NSEndHashTableEnumeration(NSHashEnumerator *enumerator);

// The older way to make one. Where a callback is null, items are not owned, or go by address.
typedef struct {
  NSUInteger (*_Nullable hash)(NSHashTable *table, const void *);
  BOOL (*_Nullable isEqual)(NSHashTable *table, const void *, const void *);
  void (*_Nullable retain)(NSHashTable *table, const void *);
  void (*_Nullable release)(NSHashTable *table, void *);
  NSString *_Nullable (*_Nullable describe)(NSHashTable *table, const void *);
} NSHashTableCallBacks;

FOUNDATION_EXPORT const NSHashTableCallBacks NSIntegerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSNonOwnedPointerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSNonRetainedObjectHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSObjectHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSOwnedPointerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSOwnedObjectIdentityHashCallBacks;

FOUNDATION_EXPORT NSHashTable *NSCreateHashTable(NSHashTableCallBacks callBacks,
                                                 NSUInteger capacity) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSHashTable *NSCopyHashTableWithZone(NSHashTable *table,
                                                       NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT BOOL NSCompareHashTables(NSHashTable *table1, NSHashTable *table2);
FOUNDATION_EXPORT NSString *NSStringFromHashTable(NSHashTable *table);

NS_ASSUME_NONNULL_END

#endif
