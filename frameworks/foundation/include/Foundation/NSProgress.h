// How much of a job is done. A child stands for some of its parent's units. The counts and the
// states can be observed, and used from any thread.
#ifndef ORCHARD_FOUNDATION_NSPROGRESS_H
#define ORCHARD_FOUNDATION_NSPROGRESS_H

#include <Foundation/NSObject.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSProgressUserInfoKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressThroughputKey;

OBJC_VISIBLE
@interface NSProgress : NSObject
// This one becomes the child of the thread's current progress, and the next has no parent.
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)unitCount;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)unitCount
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)portionOfParentTotalUnitCount;
- (instancetype)initWithParent:(nullable NSProgress *)parentProgressOrNil
                      userInfo:(nullable NSDictionary<NSProgressUserInfoKey, id> *)userInfoOrNil
    NS_DESIGNATED_INITIALIZER;
- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)inUnitCount;

+ (nullable NSProgress *)currentProgress;
- (void)becomeCurrentWithPendingUnitCount:(int64_t)unitCount;
// If no child was made meanwhile, the pending units count as completed.
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)unitCount
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work;

@property int64_t totalUnitCount;
@property int64_t completedUnitCount;
@property(readonly) double fractionCompleted;
@property(readonly, getter=isIndeterminate) BOOL indeterminate;
@property(readonly, getter=isFinished) BOOL finished;
@property(null_resettable, copy) NSString *localizedDescription;
@property(null_resettable, copy) NSString *localizedAdditionalDescription;

// These three reach the children too. Each calls its handler on a global queue.
- (void)cancel;
- (void)pause;
- (void)resume;
@property(getter=isCancellable) BOOL cancellable;
@property(getter=isPausable) BOOL pausable;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isPaused) BOOL paused;
@property(nullable, copy) void (^cancellationHandler)(void);
@property(nullable, copy) void (^pausingHandler)(void);
@property(nullable, copy) void (^resumingHandler)(void);

- (void)setUserInfoObject:(nullable id)objectOrNil forKey:(NSProgressUserInfoKey)key;
@property(readonly, copy) NSDictionary<NSProgressUserInfoKey, id> *userInfo;
@end

@protocol NSProgressReporting <NSObject>
@property(readonly) NSProgress *progress;
@end

NS_ASSUME_NONNULL_END

#endif
