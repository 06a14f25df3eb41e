// Exceptions, and the assertions that raise them.
#ifndef ORCHARD_FOUNDATION_NSEXCEPTION_H
#define ORCHARD_FOUNDATION_NSEXCEPTION_H

#include <Foundation/NSString.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSGenericException;
FOUNDATION_EXPORT NSExceptionName const NSRangeException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidArgumentException;
FOUNDATION_EXPORT NSExceptionName const NSInternalInconsistencyException;
FOUNDATION_EXPORT NSExceptionName const NSMallocException;
FOUNDATION_EXPORT NSExceptionName const NSObjectInaccessibleException;
FOUNDATION_EXPORT NSExceptionName const NSObjectNotAvailableException;
FOUNDATION_EXPORT NSExceptionName const NSDestinationInvalidException;
FOUNDATION_EXPORT NSExceptionName const NSPortTimeoutException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidSendPortException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidReceivePortException;
FOUNDATION_EXPORT NSExceptionName const NSPortSendException;
FOUNDATION_EXPORT NSExceptionName const NSPortReceiveException;
FOUNDATION_EXPORT NSExceptionName const NSOldStyleException;

OBJC_VISIBLE __attribute__((objc_exception))
@interface NSException : NSObject<NSCopying, NSSecureCoding>
+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(nullable NSString *)reason
                          userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)aName
                      reason:(nullable NSString *)aReason
                    userInfo:(nullable NSDictionary *)aUserInfo;

@property(readonly, copy) NSExceptionName name;
@property(nullable, readonly, copy) NSString *reason;
@property(nullable, readonly, copy) NSDictionary *userInfo;
// Where it was first thrown.
@property(readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property(readonly, copy) NSArray<NSString *> *callStackSymbols;

- (void)raise;
+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)argList NS_FORMAT_FUNCTION(2, 0);
@end

// The handler runs before the process ends on an NSException that nothing caught.
typedef void NSUncaughtExceptionHandler(NSException *exception);
FOUNDATION_EXPORT NSUncaughtExceptionHandler *_Nullable NSGetUncaughtExceptionHandler(void);
FOUNDATION_EXPORT void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *_Nullable handler);

// The key of a thread's own handler in its -threadDictionary.
FOUNDATION_EXPORT NSString *const NSAssertionHandlerKey;

// Logs where an assertion failed, and raises NSInternalInconsistencyException.
OBJC_VISIBLE
@interface NSAssertionHandler : NSObject
@property(class, readonly, strong) NSAssertionHandler *currentHandler;
- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)fileName
                   lineNumber:(NSInteger)line
                  description:(nullable NSString *)format, ...;
- (void)handleFailureInFunction:(NSString *)functionName
                           file:(NSString *)fileName
                     lineNumber:(NSInteger)line
                    description:(nullable NSString *)format, ...;
@end

NS_ASSUME_NONNULL_END

// clang-format off
#define NS_DURING @try {
#define NS_HANDLER } @catch (NSException *localException) {
#define NS_ENDHANDLER }
#define NS_VALUERETURN(value, type) return (value)
#define NS_VOIDRETURN return

#ifdef NS_BLOCK_ASSERTIONS
#define ORCHARD_ASSERT(condition, ...) do {} while (0)
#else
#define ORCHARD_ASSERT(condition, place, ...)                                                      \
  do {                                                                                             \
    if (__builtin_expect(!(condition), 0))                                                         \
      [[NSAssertionHandler currentHandler] place                                                   \
                 file:(NSString *_Nonnull)[NSString stringWithUTF8String:__FILE__]                 \
           lineNumber:__LINE__                                                                     \
          description:__VA_ARGS__];                                                                \
  } while (0)
#endif

#define NSAssert(condition, ...)                                                                   \
  ORCHARD_ASSERT(condition, handleFailureInMethod:_cmd object:self, __VA_ARGS__)
#define NSCAssert(condition, ...)                                                                  \
  ORCHARD_ASSERT(condition,                                                                        \
      handleFailureInFunction:(NSString *_Nonnull)[NSString stringWithUTF8String:__PRETTY_FUNCTION__], \
      __VA_ARGS__)
// clang-format on

#define NSParameterAssert(condition)                                                               \
  NSAssert((condition), @"Invalid parameter not satisfying: %s", #condition)
#define NSCParameterAssert(condition)                                                              \
  NSCAssert((condition), @"Invalid parameter not satisfying: %s", #condition)
#define NSAssert1 NSAssert
#define NSAssert2 NSAssert
#define NSAssert3 NSAssert
#define NSAssert4 NSAssert
#define NSAssert5 NSAssert
#define NSCAssert1 NSCAssert
#define NSCAssert2 NSCAssert
#define NSCAssert3 NSCAssert
#define NSCAssert4 NSCAssert
#define NSCAssert5 NSCAssert

#endif
