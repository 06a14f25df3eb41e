// A region's offsets from UTC through history, from ICU's data, or one fixed offset.
#ifndef ORCHARD_FOUNDATION_NSTIMEZONE_H
#define ORCHARD_FOUNDATION_NSTIMEZONE_H

#include <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSLocale, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTimeZoneNameStyle) {
  NSTimeZoneNameStyleStandard,
  NSTimeZoneNameStyleShortStandard,
  NSTimeZoneNameStyleDaylightSaving,
  NSTimeZoneNameStyleShortDaylightSaving,
  NSTimeZoneNameStyleGeneric,
  NSTimeZoneNameStyleShortGeneric,
};

OBJC_VISIBLE
@interface NSTimeZone : NSObject <NSCopying>
+ (nullable instancetype)timeZoneWithName:(NSString *)tzName;
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;
- (nullable instancetype)initWithName:(NSString *)tzName;

// From TZ, or else from /etc/localtime.
@property(class, readonly, copy) NSTimeZone *systemTimeZone;
+ (void)resetSystemTimeZone;
// The system's, until a program sets another.
@property(class, copy) NSTimeZone *defaultTimeZone;
// Stands for whatever the default is at each use.
@property(class, readonly, copy) NSTimeZone *localTimeZone;
@property(class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property(class, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;
@property(class, readonly, copy) NSString *timeZoneDataVersion;

@property(readonly, copy) NSString *name;
- (NSInteger)secondsFromGMTForDate:(NSDate *)aDate;
- (nullable NSString *)abbreviationForDate:(NSDate *)aDate;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)aDate;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)aDate;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)aDate;

@property(readonly) NSInteger secondsFromGMT;
@property(nullable, readonly, copy) NSString *abbreviation;
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property(readonly) NSTimeInterval daylightSavingTimeOffset;
@property(nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;

@property(readonly, copy) NSString *description;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)aTimeZone;
- (nullable NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(nullable NSLocale *)locale;
@end

NS_ASSUME_NONNULL_END

#endif
