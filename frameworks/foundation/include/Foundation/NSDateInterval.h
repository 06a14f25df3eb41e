// The time from one date to a later one, with both ends included.
#ifndef ORCHARD_FOUNDATION_NSDATEINTERVAL_H
#define ORCHARD_FOUNDATION_NSDATEINTERVAL_H

#include <Foundation/NSDate.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSDateInterval : NSObject <NSCopying>
@property(readonly, copy) NSDate *startDate;
@property(readonly, copy) NSDate *endDate;
@property(readonly) NSTimeInterval duration;
- (instancetype)init;
- (instancetype)initWithStartDate:(NSDate *)startDate
                         duration:(NSTimeInterval)duration NS_DESIGNATED_INITIALIZER;
- (instancetype)initWithStartDate:(NSDate *)startDate endDate:(NSDate *)endDate;
- (NSComparisonResult)compare:(NSDateInterval *)dateInterval;
- (BOOL)isEqualToDateInterval:(NSDateInterval *)dateInterval;
- (BOOL)intersectsDateInterval:(NSDateInterval *)dateInterval;
- (nullable NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)dateInterval;
- (BOOL)containsDate:(NSDate *)date;
@end

NS_ASSUME_NONNULL_END

#endif
