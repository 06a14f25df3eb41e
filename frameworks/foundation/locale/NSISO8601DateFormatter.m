// The options become a pattern for a date formatter, whose weeks are those of ISO 8601.
#import "locale/formatter.h"

#import <Foundation/NSCalendar.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSISO8601DateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>

static NSString *patternFor(NSISO8601DateFormatOptions options) {
#define HAS(option) ((options & NSISO8601DateFormatWith##option) == NSISO8601DateFormatWith##option)
  bool hasWeek = HAS(WeekOfYear) && !HAS(InternetDateTime);
  NSMutableArray *date = [NSMutableArray array];
  if (HAS(Year))
    [date addObject:hasWeek ? @"YYYY" : @"yyyy"];
  if (HAS(Month))
    [date addObject:@"MM"];
  if (hasWeek)
    [date addObject:@"'W'ww"];
  if (HAS(Day))
    [date addObject:hasWeek ? @"ee" : HAS(Month) ? @"dd" : @"DDD"];

  NSMutableString *pattern = [NSMutableString
      stringWithString:[date componentsJoinedByString:HAS(DashSeparatorInDate) ? @"-" : @""]];
  if (HAS(Time)) {
    if (date.count)
      [pattern appendString:HAS(SpaceBetweenDateAndTime) ? @" " : @"'T'"];
    [pattern appendString:HAS(ColonSeparatorInTime) ? @"HH:mm:ss" : @"HHmmss"];
    if (HAS(FractionalSeconds))
      [pattern appendString:@".SSS"];
  }
  if (HAS(TimeZone))
    [pattern appendString:HAS(ColonSeparatorInTimeZone) ? @"XXXXX" : @"XXXX"];
  return pattern;
}

@implementation NSISO8601DateFormatter {
  NSDateFormatter *_formatter;
  NSISO8601DateFormatOptions _options;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
  calendar.firstWeekday = 2;
  calendar.minimumDaysInFirstWeek = 4;
  _formatter = [[NSDateFormatter alloc] init];
  _formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
  _formatter.calendar = calendar;
  self.timeZone = nil;
  self.formatOptions = NSISO8601DateFormatWithInternetDateTime;
  return self;
}

- (void)dealloc {
  [_formatter release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSISO8601DateFormatter *copy = [super copyWithZone:zone];
  copy.timeZone = self.timeZone;
  copy.formatOptions = self.formatOptions;
  return copy;
}

- (NSTimeZone *)timeZone {
  return _formatter.timeZone;
}

- (void)setTimeZone:(NSTimeZone *)zone {
  _formatter.timeZone = zone ?: [NSTimeZone timeZoneWithName:@"GMT"];
}

- (NSISO8601DateFormatOptions)formatOptions {
  @synchronized(self) {
    return _options;
  }
}

- (void)setFormatOptions:(NSISO8601DateFormatOptions)options {
  @synchronized(self) {
    _options = options;
    _formatter.dateFormat = patternFor(options);
  }
}

- (NSString *)stringFromDate:(NSDate *)date {
  return [self stringForObjectValue:date];
}

- (NSString *)stringForObjectValue:(id)date {
  return [_formatter stringForObjectValue:date];
}

// As on a Mac, text may follow: the options for a date alone read one from a whole time stamp.
- (NSDate *)dateFromString:(NSString *)string {
  NSDate *date = nil;
  NSRange range = {0, string.length};
  return [_formatter getObjectValue:&date forString:string range:&range error:NULL] ? date : nil;
}

- (BOOL)getObjectValue:(id *)value
             forString:(NSString *)string
      errorDescription:(NSString **)error {
  return formatter_readWhole(_formatter, value, string, error);
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)zone
               formatOptions:(NSISO8601DateFormatOptions)options {
  NSISO8601DateFormatter *formatter = [[[self alloc] init] autorelease];
  formatter.timeZone = zone;
  formatter.formatOptions = options;
  return [formatter stringFromDate:date];
}

@end
