// The basic types, logging, and the names of selectors, classes and protocols as strings.
#ifndef ORCHARD_FOUNDATION_NSOBJCRUNTIME_H
#define ORCHARD_FOUNDATION_NSOBJCRUNTIME_H

#include <CoreFoundation/CFBase.h>
#include <Foundation/NSMacros.h>
#include <objc/NSObjCRuntime.h>
#include <stdarg.h>
#include <stdint.h>

@class NSString, Protocol;

NS_ASSUME_NONNULL_BEGIN

// Sending -description or -valueForKey: names no symbol, so the linker could leave the library out.
// This reference, of which one copy stays in each image, keeps it in.
FOUNDATION_EXPORT const char orchard_foundation;
extern const char *const orchard_foundation_use __attribute__((visibility("hidden")));
__attribute__((used, retain, selectany)) const char *const orchard_foundation_use =
    &orchard_foundation;

FOUNDATION_EXPORT double NSFoundationVersionNumber;

typedef double NSTimeInterval;
typedef NSString *NSExceptionName;
typedef NSString *NSRunLoopMode;

__attribute__((unused)) static const NSInteger NSNotFound = NSIntegerMax;

typedef NS_CLOSED_ENUM(NSInteger, NSComparisonResult) {
  NSOrderedAscending = -1,
  NSOrderedSame,
  NSOrderedDescending,
};
typedef NSComparisonResult (^NSComparator)(id obj1, id obj2);

// "Concurrent" only permits threads: the work is done on the caller's.
typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) {
  NSEnumerationConcurrent = 1,
  NSEnumerationReverse = 2,
};
typedef NS_OPTIONS(NSUInteger, NSSortOptions) {
  NSSortConcurrent = 1,
  NSSortStable = 16,
};

typedef NS_ENUM(NSInteger, NSQualityOfService) {
  NSQualityOfServiceUserInteractive = 0x21,
  NSQualityOfServiceUserInitiated = 0x19,
  NSQualityOfServiceUtility = 0x11,
  NSQualityOfServiceBackground = 0x09,
  NSQualityOfServiceDefault = -1,
};

// Writes one line to standard error, after the time, the program, the process and the thread.
FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list args) NS_FORMAT_FUNCTION(1, 0);

// Each of these maps nil to nil.
FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL _Nullable aSelector);
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *_Nullable aSelectorName);
FOUNDATION_EXPORT NSString *NSStringFromClass(Class _Nullable aClass);
FOUNDATION_EXPORT Class _Nullable NSClassFromString(NSString *_Nullable aClassName);
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *_Nullable proto);
FOUNDATION_EXPORT Protocol *_Nullable NSProtocolFromString(NSString *_Nullable namestr);

// Measures the first type of an encoding, and returns what follows it.
FOUNDATION_EXPORT const char *NSGetSizeAndAlignment(const char *typePtr,
                                                    NSUInteger *_Nullable sizep,
                                                    NSUInteger *_Nullable alignp);

NS_ASSUME_NONNULL_END

#endif
