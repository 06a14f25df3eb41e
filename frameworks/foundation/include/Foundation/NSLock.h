// Locks and conditions.
#ifndef ORCHARD_FOUNDATION_NSLOCK_H
#define ORCHARD_FOUNDATION_NSLOCK_H

#include <Foundation/NSObject.h>

@class NSDate;

NS_ASSUME_NONNULL_BEGIN

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

OBJC_VISIBLE @interface NSLock : NSObject<NSLocking>
@property(nullable, copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@end

// The thread that holds it can take it again.
OBJC_VISIBLE @interface NSRecursiveLock : NSObject<NSLocking>
@property(nullable, copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
@end

// A lock whose holder can give it up until it is signalled.
OBJC_VISIBLE @interface NSCondition : NSObject<NSLocking>
@property(nullable, copy) NSString *name;
- (void)wait;
- (BOOL)waitUntilDate:(NSDate *)limit;
- (void)signal;
- (void)broadcast;
@end

// A lock with a number, for which a thread can wait.
OBJC_VISIBLE @interface NSConditionLock : NSObject<NSLocking>
@property(nullable, copy) NSString *name;
@property(readonly) NSInteger condition;
- (instancetype)initWithCondition:(NSInteger)condition NS_DESIGNATED_INITIALIZER;
- (void)lockWhenCondition:(NSInteger)condition;
- (BOOL)tryLock;
- (BOOL)tryLockWhenCondition:(NSInteger)condition;
- (void)unlockWithCondition:(NSInteger)condition;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit;
@end

NS_ASSUME_NONNULL_END

#endif
