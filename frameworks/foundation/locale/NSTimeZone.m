// A time zone is a name that ICU knows: one of the tz database, or GMT and an offset.
#import "locale/calendar.h"
#import "support/raise.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <unicode/udat.h>

@interface __NSLocalTimeZone : NSTimeZone
@end

// Guarded by @synchronized on the class NSTimeZone.
static NSTimeZone *systemZone, *defaultZone, *localZone;
static NSDictionary *abbreviations;

// The offset is rounded to minutes. Nil if it is more than 18 hours.
static NSString *nameOfOffset(NSInteger seconds) {
  if (seconds < -18 * 3600L || seconds > 18 * 3600L)
    return nil;
  long minutes = (labs(seconds) + 30) / 60;
  if (minutes == 0)
    return @"GMT";
  return [NSString
      stringWithFormat:@"GMT%c%02ld%02ld", seconds < 0 ? '-' : '+', minutes / 60, minutes % 60];
}

// ICU gives some abbreviations other meanings than Apple does. These few are real zones.
static NSString *identifierOf(NSString *name) {
  bool isZone = name.length > 4 || [name hasPrefix:@"GMT"] ||
                [@[ @"CET", @"EET", @"EST", @"HST", @"MST", @"WET" ] containsObject:name];
  return isZone || !name ? name : NSTimeZone.abbreviationDictionary[name] ?: name;
}

NSString *calendar_zoneIdentifier(NSTimeZone *zone) { return identifierOf(zone.name); }

// The name that the zone will report, or nil if there is no such zone.
static NSString *resolveName(NSString *name) {
  if ([name isEqual:@"UTC"] || [name isEqual:@"GMT"])
    return @"GMT";
  if ([name hasPrefix:@"UTC"])
    name = [@"GMT" stringByAppendingString:[name substringFromIndex:3]];
  if (![identifierOf(name) isEqual:name])
    return name;

  __block UBool isInDatabase = false;
  if (!ICU_STRING(
          ucal_getCanonicalTimeZoneID(ICU_TEXT(name), buffer, capacity, &isInDatabase, status)))
    return nil;
  if (isInDatabase && ![name hasPrefix:@"GMT+"] && ![name hasPrefix:@"GMT-"])
    return name;
  UErrorCode status = U_ZERO_ERROR;
  AUTO_CLOSE UCalendar *calendar = ucal_open(ICU_TEXT(name), "", UCAL_GREGORIAN, &status);
  return calendar ? nameOfOffset(calendar_get(calendar, UCAL_ZONE_OFFSET) / 1000) : nil;
}

static UCalendar *openAt(NSTimeZone *zone, NSDate *date) {
  UCalendar *calendar = calendar_openNamed(@"", zone);
  calendar_move(calendar, date.timeIntervalSinceReferenceDate);
  return calendar;
}

static NSString *formatZone(NSTimeZone *zone, const UChar *pattern, NSDate *date,
                            NSLocale *locale) {
  UErrorCode opened = U_ZERO_ERROR;
  NSString *name = calendar_zoneIdentifier(zone);
  UDateFormat *format =
      udat_open(UDAT_PATTERN, UDAT_PATTERN, locale.localeIdentifier.UTF8String ?: "",
                ICU_TEXT(name), pattern, -1, &opened);
  UDate millis = icu_millis(date.timeIntervalSinceReferenceDate);
  NSString *text =
      format ? ICU_STRING(udat_format(format, millis, buffer, capacity, NULL, status)) : nil;
  udat_close(format);
  return text;
}

@implementation NSTimeZone

+ (instancetype)timeZoneWithName:(NSString *)name {
  return [[[self alloc] initWithName:name] autorelease];
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation {
  bool isOffset = [abbreviation hasPrefix:@"GMT"] || [abbreviation hasPrefix:@"UTC"];
  return
      [self timeZoneWithName:isOffset ? abbreviation : self.abbreviationDictionary[abbreviation]];
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds {
  return [self timeZoneWithName:nameOfOffset(seconds)];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [super init]) && name && (_name = [resolveName(name) copy]))
    return self;
  [self release];
  return nil;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

// A TZ that spells out a rule names no zone, and gives its present offset.
+ (NSTimeZone *)systemTimeZone {
  @synchronized([NSTimeZone class]) {
    if (!systemZone) {
      NSString *name = ICU_STRING(ucal_getHostTimeZone(buffer, capacity, status));
      NSTimeZone *zone = [NSTimeZone timeZoneWithName:name];
      struct tm local = {0};
      localtime_r(&(time_t){time(NULL)}, &local);
      if (!zone || (![name containsString:@"/"] && zone.secondsFromGMT != local.tm_gmtoff))
        zone = [NSTimeZone timeZoneForSecondsFromGMT:local.tm_gmtoff];
      systemZone = [zone ?: [NSTimeZone timeZoneWithName:@"GMT"] retain];
    }
    return [[systemZone retain] autorelease];
  }
}

+ (void)resetSystemTimeZone {
  @synchronized([NSTimeZone class]) {
    [systemZone release];
    systemZone = nil;
  }
}

+ (NSTimeZone *)defaultTimeZone {
  @synchronized([NSTimeZone class]) {
    return [[defaultZone retain] autorelease] ?: self.systemTimeZone;
  }
}

+ (void)setDefaultTimeZone:(NSTimeZone *)zone {
  @synchronized([NSTimeZone class]) {
    if (zone && zone == localZone)
      return;
    [defaultZone autorelease];
    defaultZone = [zone retain];
  }
}

+ (NSTimeZone *)localTimeZone {
  @synchronized([NSTimeZone class]) {
    return localZone ?: (localZone = [[__NSLocalTimeZone alloc] init]);
  }
}

+ (NSArray<NSString *> *)knownTimeZoneNames {
  UErrorCode status = U_ZERO_ERROR;
  NSArray *places = icu_list(
      ucal_openTimeZoneIDEnumeration(UCAL_ZONE_TYPE_CANONICAL_LOCATION, NULL, NULL, &status));
  return [[places arrayByAddingObject:@"GMT"] sortedArrayUsingSelector:@selector(compare:)];
}

+ (NSDictionary<NSString *, NSString *> *)abbreviationDictionary {
  @synchronized([NSTimeZone class]) {
    if (!abbreviations)
      abbreviations = [@{
        @"ADT" : @"America/Halifax",
        @"AKDT" : @"America/Juneau",
        @"AKST" : @"America/Juneau",
        @"ART" : @"America/Argentina/Buenos_Aires",
        @"AST" : @"America/Halifax",
        @"BDT" : @"Asia/Dhaka",
        @"BRST" : @"America/Sao_Paulo",
        @"BRT" : @"America/Sao_Paulo",
        @"BST" : @"Europe/London",
        @"CAT" : @"Africa/Harare",
        @"CDT" : @"America/Chicago",
        @"CEST" : @"Europe/Paris",
        @"CET" : @"Europe/Paris",
        @"CLST" : @"America/Santiago",
        @"CLT" : @"America/Santiago",
        @"COT" : @"America/Bogota",
        @"CST" : @"America/Chicago",
        @"EAT" : @"Africa/Addis_Ababa",
        @"EDT" : @"America/New_York",
        @"EEST" : @"Europe/Athens",
        @"EET" : @"Europe/Athens",
        @"EST" : @"America/New_York",
        @"GMT" : @"GMT",
        @"GST" : @"Asia/Dubai",
        @"HKT" : @"Asia/Hong_Kong",
        @"HST" : @"Pacific/Honolulu",
        @"ICT" : @"Asia/Bangkok",
        @"IRST" : @"Asia/Tehran",
        @"IST" : @"Asia/Kolkata",
        @"JST" : @"Asia/Tokyo",
        @"KST" : @"Asia/Seoul",
        @"MDT" : @"America/Denver",
        @"MSD" : @"Europe/Moscow",
        @"MSK" : @"Europe/Moscow",
        @"MST" : @"America/Phoenix",
        @"NDT" : @"America/St_Johns",
        @"NST" : @"America/St_Johns",
        @"NZDT" : @"Pacific/Auckland",
        @"NZST" : @"Pacific/Auckland",
        @"PDT" : @"America/Los_Angeles",
        @"PET" : @"America/Lima",
        @"PHT" : @"Asia/Manila",
        @"PKT" : @"Asia/Karachi",
        @"PST" : @"America/Los_Angeles",
        @"SGT" : @"Asia/Singapore",
        @"TRT" : @"Europe/Istanbul",
        @"UTC" : @"UTC",
        @"WAT" : @"Africa/Lagos",
        @"WEST" : @"Europe/Lisbon",
        @"WET" : @"Europe/Lisbon",
        @"WIT" : @"Asia/Jakarta"
      } retain];
    return [[abbreviations retain] autorelease];
  }
}

+ (void)setAbbreviationDictionary:(NSDictionary<NSString *, NSString *> *)dictionary {
  @synchronized([NSTimeZone class]) {
    [abbreviations autorelease];
    abbreviations = [dictionary copy];
  }
}

+ (NSString *)timeZoneDataVersion {
  UErrorCode status = U_ZERO_ERROR;
  return [NSString stringWithUTF8String:ucal_getTZDataVersion(&status)];
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *calendar = openAt(self, date);
  return (calendar_get(calendar, UCAL_ZONE_OFFSET) + calendar_get(calendar, UCAL_DST_OFFSET)) /
         1000;
}

- (NSString *)abbreviationForDate:(NSDate *)date {
  return formatZone(self, u"z", date, NSLocale.currentLocale);
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date {
  return [self daylightSavingTimeOffsetForDate:date] != 0;
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *calendar = openAt(self, date);
  return calendar_get(calendar, UCAL_DST_OFFSET) / 1000.0;
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date {
  AUTO_CLOSE UCalendar *calendar = openAt(self, date);
  UErrorCode status = U_ZERO_ERROR;
  UDate next;
  return ucal_getTimeZoneTransitionDate(calendar, UCAL_TZ_TRANSITION_NEXT, &next, &status)
             ? icu_date(next)
             : nil;
}

- (NSInteger)secondsFromGMT {
  return [self secondsFromGMTForDate:[NSDate date]];
}

- (NSString *)abbreviation {
  return [self abbreviationForDate:[NSDate date]];
}

- (BOOL)isDaylightSavingTime {
  return [self isDaylightSavingTimeForDate:[NSDate date]];
}

- (NSTimeInterval)daylightSavingTimeOffset {
  return [self daylightSavingTimeOffsetForDate:[NSDate date]];
}

- (NSDate *)nextDaylightSavingTimeTransition {
  return [self nextDaylightSavingTimeTransitionAfterDate:[NSDate date]];
}

- (NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(NSLocale *)locale {
  if (style == NSTimeZoneNameStyleGeneric || style == NSTimeZoneNameStyleShortGeneric)
    return formatZone(self, style == NSTimeZoneNameStyleGeneric ? u"vvvv" : u"v", [NSDate date],
                      locale);
  if (style < NSTimeZoneNameStyleStandard || style > NSTimeZoneNameStyleShortDaylightSaving)
    return nil;
  AUTO_CLOSE UCalendar *calendar = openAt(self, [NSDate date]);
  // The other four styles are in ICU's order.
  return ICU_STRING(ucal_getTimeZoneDisplayName(calendar, (UCalendarDisplayNameType)style,
                                                locale.localeIdentifier.UTF8String ?: "", buffer,
                                                capacity, status));
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"%@ (%@) offset %ld%s", self.name, self.abbreviation,
                                 self.secondsFromGMT, self.daylightSavingTime ? " (Daylight)" : ""];
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other {
  return [self.name isEqual:other.name];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSTimeZone class]] && [self isEqualToTimeZone:other];
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSLocalTimeZone

- (NSString *)name {
  return NSTimeZone.defaultTimeZone.name;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"Local Time Zone (%@)", [super description]];
}

@end
