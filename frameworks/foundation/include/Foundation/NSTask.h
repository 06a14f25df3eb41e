// Runs another program.
#ifndef ORCHARD_FOUNDATION_NSTASK_H
#define ORCHARD_FOUNDATION_NSTASK_H

#include <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTaskTerminationReason) {
  NSTaskTerminationReasonExit = 1,
  NSTaskTerminationReasonUncaughtSignal = 2,
};

// Posted by the run loop of the thread that launched a task which has no termination handler.
FOUNDATION_EXPORT NSNotificationName const NSTaskDidTerminateNotification;

OBJC_VISIBLE
@interface NSTask : NSObject
@property(nullable, copy) NSURL *executableURL;
@property(nullable, copy) NSString *launchPath;
@property(nullable, copy) NSArray<NSString *> *arguments;
@property(nullable, copy) NSDictionary<NSString *, NSString *> *environment;
@property(nullable, copy) NSURL *currentDirectoryURL;
@property(copy) NSString *currentDirectoryPath;
// Each is an NSFileHandle or an NSPipe. The launch closes the child's end of a pipe here.
@property(nullable, retain) id standardInput;
@property(nullable, retain) id standardOutput;
@property(nullable, retain) id standardError;
@property(nullable, copy) void (^terminationHandler)(NSTask *);

- (BOOL)launchAndReturnError:(out NSError **_Nullable)error;
- (void)launch;
+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments;
+ (nullable NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                         arguments:(NSArray<NSString *> *)arguments
                                             error:(out NSError **_Nullable)error
                                terminationHandler:(void (^_Nullable)(NSTask *))terminationHandler;

- (void)interrupt;
- (void)terminate;
- (BOOL)suspend;
- (BOOL)resume;
// Runs the run loop meanwhile.
- (void)waitUntilExit;

@property(readonly) int processIdentifier;
@property(readonly, getter=isRunning) BOOL running;
@property(readonly) int terminationStatus;
@property(readonly) NSTaskTerminationReason terminationReason;
@end

NS_ASSUME_NONNULL_END

#endif
