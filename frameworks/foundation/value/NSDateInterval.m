#import "support/raise.h"

#import <Foundation/NSDateInterval.h>
#import <Foundation/NSString.h>

@implementation NSDateInterval

- (instancetype)init {
  return [self initWithStartDate:[NSDate date] duration:0];
}

- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration {
  if (!(self = [super init]))
    return nil;
  if (!start || !(duration >= 0))
    raiseInMethod([self autorelease], _cmd, NSGenericException,
                  start ? @"Start date cannot be later in time than end date!"
                        : @"Start date is nil!");
  _startDate = [start copy];
  _duration = duration;
  return self;
}

- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end {
  if (!end)
    raiseInMethod([self autorelease], _cmd, NSGenericException, @"End date is nil!");
  return [self initWithStartDate:start duration:[end timeIntervalSinceDate:start]];
}

- (void)dealloc {
  [_startDate release];
  [super dealloc];
}

- (NSDate *)endDate {
  return [_startDate dateByAddingTimeInterval:_duration];
}

- (NSComparisonResult)compare:(NSDateInterval *)other {
  return [_startDate compare:other.startDate]
             ?: (_duration > other.duration) - (_duration < other.duration);
}

- (BOOL)isEqualToDateInterval:(NSDateInterval *)other {
  return other && [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSDateInterval class]] && [self isEqualToDateInterval:other];
}

- (NSUInteger)hash {
  return _startDate.hash * 31 + self.endDate.hash;
}

- (BOOL)containsDate:(NSDate *)date {
  return date && [date compare:_startDate] != NSOrderedAscending &&
         [date compare:self.endDate] != NSOrderedDescending;
}

- (BOOL)intersectsDateInterval:(NSDateInterval *)other {
  return [self containsDate:other.startDate] || [other containsDate:_startDate];
}

- (NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other {
  if (![self intersectsDateInterval:other])
    return nil;
  return [[[NSDateInterval alloc] initWithStartDate:[_startDate laterDate:other.startDate]
                                            endDate:[self.endDate earlierDate:other.endDate]]
      autorelease];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ (Start Date) %@ + (Duration) %f seconds = (End Date) %@",
                                    [super description], _startDate, _duration, self.endDate];
}

@end
