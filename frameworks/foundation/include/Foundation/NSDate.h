// A point in time, as seconds from the start of 2001 in UTC.
#ifndef ORCHARD_FOUNDATION_NSDATE_H
#define ORCHARD_FOUNDATION_NSDATE_H

#include <Foundation/NSObject.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

#define NSTimeIntervalSince1970 978307200.0

// A subclass implements -timeIntervalSinceReferenceDate and the initializer that takes it.
OBJC_VISIBLE
@interface NSDate : NSObject <NSCopying>
@property(readonly) NSTimeInterval timeIntervalSinceReferenceDate;
- (instancetype)init NS_DESIGNATED_INITIALIZER;
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)ti NS_DESIGNATED_INITIALIZER;
@end

@interface NSDate (NSExtendedDate)
@property(class, readonly) NSTimeInterval timeIntervalSinceReferenceDate;
@property(readonly) NSTimeInterval timeIntervalSinceNow;
@property(readonly) NSTimeInterval timeIntervalSince1970;
@property(readonly, copy) NSString *description;
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)anotherDate;
- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)ti;
- (id)addTimeInterval:(NSTimeInterval)seconds;
- (NSDate *)earlierDate:(NSDate *)anotherDate;
- (NSDate *)laterDate:(NSDate *)anotherDate;
- (NSComparisonResult)compare:(NSDate *)other;
- (BOOL)isEqualToDate:(NSDate *)otherDate;
@end

@interface NSDate (NSDateCreation)
@property(class, readonly, copy) NSDate *distantFuture;
@property(class, readonly, copy) NSDate *distantPast;
@property(class, readonly, copy) NSDate *now;
+ (instancetype)date;
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)secs;
+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)ti;
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)secs;
+ (instancetype)dateWithTimeInterval:(NSTimeInterval)secsToBeAdded sinceDate:(NSDate *)date;
- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)secs;
- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)secs;
- (instancetype)initWithTimeInterval:(NSTimeInterval)secsToBeAdded sinceDate:(NSDate *)date;
@end

@interface NSDate (NSLocalizedDate)
- (NSString *)descriptionWithLocale:(nullable id)locale;
@end

NS_ASSUME_NONNULL_END

#endif
