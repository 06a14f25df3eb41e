// Pieces of work that can depend on each other, and queues that start them when they are ready.
#ifndef ORCHARD_FOUNDATION_NSOPERATION_H
#define ORCHARD_FOUNDATION_NSOPERATION_H

#include <Foundation/NSException.h>
#include <Foundation/NSObject.h>
#include <dispatch/dispatch.h>

@class NSArray<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

#define NSOperationQualityOfService NSQualityOfService
#define NSOperationQualityOfServiceUserInteractive NSQualityOfServiceUserInteractive
#define NSOperationQualityOfServiceUserInitiated NSQualityOfServiceUserInitiated
#define NSOperationQualityOfServiceUtility NSQualityOfServiceUtility
#define NSOperationQualityOfServiceBackground NSQualityOfServiceBackground

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
  NSOperationQueuePriorityVeryLow = -8,
  NSOperationQueuePriorityLow = -4,
  NSOperationQueuePriorityNormal = 0,
  NSOperationQueuePriorityHigh = 4,
  NSOperationQueuePriorityVeryHigh = 8,
};

// A subclass overrides -main. One that finishes later overrides -start, -isExecuting and
// -isFinished, and tells key-value observers when those change.
OBJC_VISIBLE @interface NSOperation : NSObject
- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;
- (void)addDependency:(NSOperation *)op;
- (void)removeDependency:(NSOperation *)op;

@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isConcurrent) BOOL concurrent;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(readonly, getter=isReady) BOOL ready;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;
@property NSOperationQueuePriority queuePriority;
@property(nullable, copy) void (^completionBlock)(void);
@property double threadPriority;
@property NSQualityOfService qualityOfService;
@property(nullable, copy) NSString *name;
@end

// Its blocks may run at the same time.
OBJC_VISIBLE @interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationVoidResultException;
FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationCancelledException;

OBJC_VISIBLE @interface NSInvocationOperation : NSOperation
- (nullable instancetype)initWithTarget:(id)target selector:(SEL)sel object:(nullable id)arg;
- (instancetype)initWithInvocation:(NSInvocation *)inv NS_DESIGNATED_INITIALIZER;
@property(readonly, retain) NSInvocation *invocation;
@property(nullable, readonly, retain) id result;
@end

__attribute__((unused)) static const NSInteger NSOperationQueueDefaultMaxConcurrentOperationCount =
    -1;

OBJC_VISIBLE @interface NSOperationQueue : NSObject
@property(class, readonly, strong, nullable) NSOperationQueue *currentQueue;
@property(class, readonly, strong) NSOperationQueue *mainQueue;

- (void)addOperation:(NSOperation *)op;
- (void)addOperations:(NSArray<NSOperation *> *)ops waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
// The block runs after all that was added before it, and before all that is added later.
- (void)addBarrierBlock:(void (^)(void))barrier;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property(nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
@property(nullable, assign) dispatch_queue_t underlyingQueue;
@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;
@end

NS_ASSUME_NONNULL_END

#endif
