// A dictionary for any thread, which drops its least recently used objects when it is past a limit.
// Keys are retained, not copied.
#ifndef ORCHARD_FOUNDATION_NSCACHE_H
#define ORCHARD_FOUNDATION_NSCACHE_H

#include <Foundation/NSObject.h>

@protocol NSCacheDelegate;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSCache<KeyType, ObjectType> : NSObject
@property(copy) NSString *name;
@property(nullable, assign) id<NSCacheDelegate> delegate;
// Zero is no limit.
@property NSUInteger totalCostLimit;
@property NSUInteger countLimit;
@property BOOL evictsObjectsWithDiscardedContent;

- (nullable ObjectType)objectForKey:(KeyType)key;
- (void)setObject:(ObjectType)obj forKey:(KeyType)key;
- (void)setObject:(ObjectType)obj forKey:(KeyType)key cost:(NSUInteger)g;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@end

@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)obj;
@end

NS_ASSUME_NONNULL_END

#endif
