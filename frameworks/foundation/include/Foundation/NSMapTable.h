// A dictionary whose keys and values may be weak, compared by address, or not objects at all.
#ifndef ORCHARD_FOUNDATION_NSMAPTABLE_H
#define ORCHARD_FOUNDATION_NSMAPTABLE_H

#include <Foundation/NSEnumerator.h>
#include <Foundation/NSPointerFunctions.h>
#include <Foundation/NSString.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSMapTableOptions;
__attribute__((unused)) static const NSPointerFunctionsOptions NSMapTableStrongMemory =
    NSPointerFunctionsStrongMemory;
__attribute__((unused)) static const NSPointerFunctionsOptions NSMapTableCopyIn =
    NSPointerFunctionsCopyIn;
__attribute__((unused)) static const NSPointerFunctionsOptions NSMapTableObjectPointerPersonality =
    NSPointerFunctionsObjectPointerPersonality;
__attribute__((unused)) static const NSPointerFunctionsOptions NSMapTableWeakMemory =
    NSPointerFunctionsWeakMemory;

OBJC_VISIBLE
@interface NSMapTable<KeyType, ObjectType> : NSObject <NSCopying, NSFastEnumeration>
- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)initialCapacity;
- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)initialCapacity;
+ (NSMapTable<KeyType, ObjectType> *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                                               valueOptions:(NSPointerFunctionsOptions)valueOptions;
+ (NSMapTable<KeyType, ObjectType> *)strongToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)strongToWeakObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToWeakObjectsMapTable;
@property(readonly, copy) NSPointerFunctions *keyPointerFunctions;
@property(readonly, copy) NSPointerFunctions *valuePointerFunctions;

@property(readonly) NSUInteger count;
- (nullable ObjectType)objectForKey:(nullable KeyType)aKey;
- (void)setObject:(nullable ObjectType)anObject forKey:(nullable KeyType)aKey;
- (void)removeObjectForKey:(nullable KeyType)aKey;
- (void)removeAllObjects;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (nullable NSEnumerator<ObjectType> *)objectEnumerator;
- (NSDictionary<KeyType, ObjectType> *)dictionaryRepresentation;
@end

// The same table, for items that are not objects.
FOUNDATION_EXPORT NSUInteger NSCountMapTable(NSMapTable *table);
FOUNDATION_EXPORT void *_Nullable NSMapGet(NSMapTable *table, const void *_Nullable key);
FOUNDATION_EXPORT BOOL NSMapMember(NSMapTable *table, const void *key,
                                   void *_Nullable *_Nullable originalKey,
                                   void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void NSMapInsert(NSMapTable *table, const void *_Nullable key,
                                   const void *_Nullable value);
FOUNDATION_EXPORT void NSMapInsertKnownAbsent(NSMapTable *table, const void *_Nullable key,
                                              const void *_Nullable value);
FOUNDATION_EXPORT void *_Nullable NSMapInsertIfAbsent(NSMapTable *table, const void *_Nullable key,
                                                      const void *_Nullable value);
FOUNDATION_EXPORT void NSMapRemove(NSMapTable *table, const void *_Nullable key);
FOUNDATION_EXPORT void NSResetMapTable(NSMapTable *table);
FOUNDATION_EXPORT void NSFreeMapTable(NSMapTable *table);
FOUNDATION_EXPORT NSArray *NSAllMapTableKeys(NSMapTable *table);
FOUNDATION_EXPORT NSArray *NSAllMapTableValues(NSMapTable *table);

typedef struct {
  NSUInteger _pi, _si;
  void *_Nullable _bs;
} NSMapEnumerator;

FOUNDATION_EXPORT NSMapEnumerator NSEnumerateMapTable(NSMapTable *table);
FOUNDATION_EXPORT BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator,
                                               void *_Nullable *_Nullable key,
                                               void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void NSEndMapTableEnumeration(NSMapEnumerator *enumerator);

// The older way to make one. Where a callback is null, items are not owned, or go by address.
typedef struct {
  NSUInteger (*_Nullable hash)(NSMapTable *table, const void *);
  BOOL (*_Nullable isEqual)(NSMapTable *table, const void *, const void *);
  void (*_Nullable retain)(NSMapTable *table, const void *);
  void (*_Nullable release)(NSMapTable *table, void *);
  NSString *_Nullable (*_Nullable describe)(NSMapTable *table, const void *);
  const void *_Nullable notAKeyMarker;
} NSMapTableKeyCallBacks;

typedef struct {
  void (*_Nullable retain)(NSMapTable *table, const void *);
  void (*_Nullable release)(NSMapTable *table, void *);
  NSString *_Nullable (*_Nullable describe)(NSMapTable *table, const void *);
} NSMapTableValueCallBacks;

#define NSNotAnIntegerMapKey ((const void *)NSIntegerMin)
#define NSNotAPointerMapKey ((const void *)UINTPTR_MAX)

FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSIntegerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSNonOwnedPointerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSNonRetainedObjectMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSObjectMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSOwnedPointerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSNonOwnedPointerOrNullMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSIntegerMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSNonOwnedPointerMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSNonRetainedObjectMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSObjectMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSOwnedPointerMapValueCallBacks;

FOUNDATION_EXPORT NSMapTable *NSCreateMapTable(NSMapTableKeyCallBacks keyCallBacks,
                                               NSMapTableValueCallBacks valueCallBacks,
                                               NSUInteger capacity) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSMapTable *NSCopyMapTableWithZone(NSMapTable *table,
                                                     NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT BOOL NSCompareMapTables(NSMapTable *table1, NSMapTable *table2);
FOUNDATION_EXPORT NSString *NSStringFromMapTable(NSMapTable *table);

NS_ASSUME_NONNULL_END

#endif
