// NSDate is abstract: everything is built on -timeIntervalSinceReferenceDate. Its +alloc gives an
// __NSDate, which stores that number.
#import "support/classes.h"
#import "support/raise.h"

#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>
#include <math.h>
#include <time.h>
#include <unicode/ucal.h>

@interface __NSDate : NSDate {
@public
  NSTimeInterval _seconds;
}
@end

@interface __NSConstantDate : __NSDate
@end

DECLARE_CLASS_SYMBOL(__NSConstantDate);

// The first days of the years 1 and 4001, laid out as an __NSDate is.
static struct {
  struct objc_class *isa;
  NSTimeInterval seconds;
} distantPast = {&__NSConstantDate_class, -63114076800.0},
  distantFuture = {&__NSConstantDate_class, 63113904000.0};

static NSTimeInterval now(void) {
  struct timespec time;
  clock_gettime(CLOCK_REALTIME, &time);
  // Whole microseconds, as on a Mac.
  long microseconds = time.tv_nsec / 1000;
  return ((double)time.tv_sec - NSTimeIntervalSince1970) + 1e-6 * (double)microseconds;
}

@implementation NSDate

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == [NSDate class] ? [__NSDate allocWithZone:zone] : [super allocWithZone:zone];
}

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  return [super init];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  RAISE_ABSTRACT();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  NSTimeInterval seconds = fabs(self.timeIntervalSinceReferenceDate);
  return seconds < 0x1p63 ? (NSUInteger)seconds : 0;
}

- (BOOL)isEqual:(id)other {
  return self == other || ([other isKindOfClass:[NSDate class]] && [self isEqualToDate:other]);
}

@end

@implementation NSDate (NSExtendedDate)

+ (NSTimeInterval)timeIntervalSinceReferenceDate {
  return now();
}

- (NSTimeInterval)timeIntervalSinceNow {
  return self.timeIntervalSinceReferenceDate - now();
}

- (NSTimeInterval)timeIntervalSince1970 {
  return self.timeIntervalSinceReferenceDate + NSTimeIntervalSince1970;
}

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other {
  return other ? self.timeIntervalSinceReferenceDate - other.timeIntervalSinceReferenceDate : NAN;
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
  return [[self class]
      dateWithTimeIntervalSinceReferenceDate:self.timeIntervalSinceReferenceDate + seconds];
}

- (id)addTimeInterval:(NSTimeInterval)seconds {
  return [self dateByAddingTimeInterval:seconds];
}

- (NSDate *)earlierDate:(NSDate *)other {
  return [self compare:other] == NSOrderedDescending ? other : self;
}

- (NSDate *)laterDate:(NSDate *)other {
  return [self compare:other] == NSOrderedAscending ? other : self;
}

- (NSComparisonResult)compare:(NSDate *)other {
  NSTimeInterval lead = [self timeIntervalSinceDate:other];
  return (lead > 0) - (lead < 0);
}

- (BOOL)isEqualToDate:(NSDate *)other {
  return other && self.timeIntervalSinceReferenceDate == other.timeIntervalSinceReferenceDate;
}

// ICU's calendar, unlike gmtime's, is Julian before October 1582, as a Mac's is.
- (NSString *)description {
  UErrorCode status = U_ZERO_ERROR;
  UCalendar *calendar = ucal_open(u"GMT", -1, "en_US_POSIX", UCAL_GREGORIAN, &status);
  ucal_setMillis(calendar, floor(self.timeIntervalSince1970) * 1000, &status);
  static const UCalendarDateFields fields[] = {UCAL_YEAR,        UCAL_MONTH,  UCAL_DATE,
                                               UCAL_HOUR_OF_DAY, UCAL_MINUTE, UCAL_SECOND};
  int values[6] = {0};
  for (int i = 0; i < 6 && U_SUCCESS(status); i++)
    values[i] = ucal_get(calendar, fields[i], &status);
  ucal_close(calendar);
  if (U_FAILURE(status))
    return @"";
  return [NSString stringWithFormat:@"%04d-%02d-%02d %02d:%02d:%02d +0000", values[0],
                                    values[1] + 1, values[2], values[3], values[4], values[5]];
}

@end

@implementation NSDate (NSDateCreation)

+ (NSDate *)distantFuture {
  return (NSDate *)&distantFuture;
}

+ (NSDate *)distantPast {
  return (NSDate *)&distantPast;
}

+ (NSDate *)now {
  return [self date];
}

+ (instancetype)date {
  return [self dateWithTimeIntervalSinceReferenceDate:now()];
}

+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  return [[[self alloc] initWithTimeIntervalSinceNow:seconds] autorelease];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  return [[[self alloc] initWithTimeIntervalSinceReferenceDate:seconds] autorelease];
}

+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [[[self alloc] initWithTimeIntervalSince1970:seconds] autorelease];
}

+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
  return [[[self alloc] initWithTimeInterval:seconds sinceDate:date] autorelease];
}

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  return [self initWithTimeIntervalSinceReferenceDate:now() + seconds];
}

- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [self initWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
  return
      [self initWithTimeIntervalSinceReferenceDate:date.timeIntervalSinceReferenceDate + seconds];
}

@end

@implementation __NSDate

- (instancetype)init {
  if ((self = [super init]))
    _seconds = now();
  return self;
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  if ((self = [super init]))
    _seconds = seconds;
  return self;
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  return _seconds;
}

@end

@implementation __NSConstantDate

IMMORTAL_METHODS

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)[__NSDate allocWithZone:zone];
}

@end
