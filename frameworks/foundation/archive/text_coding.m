// NSSecureCoding for URLs, texts, character sets and calendars, under the keys that a Mac uses.
#include "archive/keyed.h"
#include "archive/packed.h"
#include <CoreFoundation/CFCharacterSet.h>
#include <Foundation/NSValueCoding.h>

@implementation NSURL (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.baseURL forKey:@"NS.base"];
  [coder encodeObject:self.relativeString forKey:@"NS.relative"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSURL *base = keyed_decodeOptional(coder, NSURL.class, @"NS.base");
  NSString *relative = keyed_decodeRequired(coder, NSString.class, @"NS.relative");
  // A URL that is its own base has not been initialized yet.
  if (!relative || (base && !base.relativeString))
    return FAIL_INIT("URL");
  return [self initWithString:relative relativeToURL:base];
}

@end

@implementation NSURLQueryItem (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"NS.name"];
  [coder encodeObject:self.value forKey:@"NS.value"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *name = keyed_decodeRequired(coder, NSString.class, @"NS.name");
  NSString *value = keyed_decodeOptional(coder, NSString.class, @"NS.value");
  return name ? [self initWithName:name value:value] : FAIL_INIT("query item");
}

@end

@implementation NSRegularExpression (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.pattern forKey:@"NSPattern"];
  [coder encodeInteger:self.options forKey:@"NSOptions"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *pattern = keyed_decodeRequired(coder, NSString.class, @"NSPattern");
  if (!pattern)
    return FAIL_INIT("regular expression");
  return [self initWithPattern:pattern options:[coder decodeIntegerForKey:@"NSOptions"] error:NULL];
}

@end

// A string of one run has its attributes as a dictionary. Otherwise they are an array of those, and
// a packed list gives each run's length and its place in the array.
@implementation NSAttributedString (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableArray *dictionaries = [NSMutableArray array];
  NSMutableData *runs = [NSMutableData data];
  for (NSRange run = {0, 0}; NSMaxRange(run) < self.length;) {
    NSUInteger start = NSMaxRange(run);
    [dictionaries addObject:[self attributesAtIndex:start effectiveRange:&run] ?: @{}];
    packed_append(runs, NSMaxRange(run) - start);
    packed_append(runs, dictionaries.count - 1);
  }
  [coder encodeObject:[[self.string copy] autorelease] forKey:@"NSString"];
  [coder encodeObject:dictionaries.count > 1 ? dictionaries : dictionaries.firstObject
               forKey:@"NSAttributes"];
  if (dictionaries.count > 1)
    [coder encodeObject:runs forKey:@"NSAttributeInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSSet *classes = [[coding_propertyListClasses() setByAddingObject:NSURL.class]
      setByAddingObjectsFromSet:coder.allowedClasses ?: [NSSet set]];
  NSString *string = keyed_decodeRequired(coder, NSString.class, @"NSString");
  id attributes = [coder decodeObjectOfClasses:classes forKey:@"NSAttributes"];
  if (string && (!attributes || [attributes isKindOfClass:NSDictionary.class]))
    return [self initWithString:string attributes:attributes];
  if (!string || ![attributes isKindOfClass:NSArray.class])
    return FAIL_INIT("attributed string");

  NSMutableAttributedString *text =
      [[[NSMutableAttributedString alloc] initWithString:string] autorelease];
  packed_t runs = packed_decode(coder, @"NSAttributeInfo");
  for (NSUInteger start = 0, length, index; start < string.length; start += length) {
    if (!packed_next(&runs, &length) || !packed_next(&runs, &index) ||
        length > string.length - start || index >= [attributes count] ||
        ![attributes[index] isKindOfClass:NSDictionary.class])
      return FAIL_INIT("attributed string");
    [text setAttributes:attributes[index] range:NSMakeRange(start, length)];
  }
  return [self initWithAttributedString:text];
}

@end

// A Mac writes a set as it was made: by its number, a range, a string or a bitmap.
static NSCharacterSet *decodeCharacters(NSCoder *coder) {
  NSInteger number = [coder decodeIntegerForKey:@"NSBuiltinID"];
  if (number >= kCFCharacterSetControl && number <= kCFCharacterSetNewline)
    return (NSCharacterSet *)CFCharacterSetGetPredefined(number);
  if ([coder containsValueForKey:@"NSRange"]) {
    uint64_t bits = [coder decodeInt64ForKey:@"NSRange"];
    NSRange range = {bits >> 32, (uint32_t)bits};
    return NSMaxRange(range) <= 0x110000 ? [NSCharacterSet characterSetWithRange:range] : nil;
  }
  NSString *string = [coder _decodeLeafOfClass:NSString.class forKey:@"NSString"];
  if (string)
    return [NSCharacterSet characterSetWithCharactersInString:string];
  NSData *bitmap = [coder _decodeLeafOfClass:NSData.class forKey:@"NSBitmap"];
  return bitmap ? [NSCharacterSet characterSetWithBitmapRepresentation:bitmap] : nil;
}

@implementation NSCharacterSet (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder _encodeLeaf:self.bitmapRepresentation forKey:@"NSBitmap"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSCharacterSet *set = decodeCharacters(coder);
  if (!set)
    return FAIL_INIT("character set");
  if ([coder decodeBoolForKey:@"NSIsInverted"])
    set = set.invertedSet;
  bool isMutable = [self.classForCoder isSubclassOfClass:NSMutableCharacterSet.class];
  [self release];
  return isMutable ? [set mutableCopy] : [set copy];
}

@end

// A Mac adds the zone's rules. Here a zone is known by its name.
@implementation NSTimeZone (NSCoding)
ARCHIVED_AS(NSTimeZone)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"NS.name"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *name = keyed_decodeRequired(coder, NSString.class, @"NS.name");
  if (!name)
    return FAIL_INIT("time zone");
  return [self initWithName:name] ?: coding_fail(coder, @"The time zone %@ is unknown", name);
}

@end

@implementation NSCalendar (NSCoding)
ARCHIVED_AS(NSCalendar)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.calendarIdentifier forKey:@"NS.identifier"];
  [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
  [coder encodeObject:self.locale forKey:@"NS.locale"];
  [coder encodeInteger:self.firstWeekday forKey:@"NS.firstwkdy"];
  [coder encodeInteger:self.minimumDaysInFirstWeek forKey:@"NS.mindays"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *identifier = keyed_decodeRequired(coder, NSString.class, @"NS.identifier");
  NSTimeZone *zone = keyed_decodeOptional(coder, NSTimeZone.class, @"NS.timezone");
  NSLocale *locale = keyed_decodeOptional(coder, NSLocale.class, @"NS.locale");
  if (!identifier || !(self = [self initWithCalendarIdentifier:identifier]))
    return FAIL_INIT("calendar");
  if (zone)
    self.timeZone = zone;
  self.locale = locale;
  if ([coder containsValueForKey:@"NS.firstwkdy"])
    self.firstWeekday = [coder decodeIntegerForKey:@"NS.firstwkdy"];
  if ([coder containsValueForKey:@"NS.mindays"])
    self.minimumDaysInFirstWeek = [coder decodeIntegerForKey:@"NS.mindays"];
  return self;
}

@end

static const struct {
  NSCalendarUnit unit;
  NSString *key;
} componentKeys[] = {
    {NSCalendarUnitEra, @"NS.era"},
    {NSCalendarUnitYear, @"NS.year"},
    {NSCalendarUnitQuarter, @"NS.quarter"},
    {NSCalendarUnitMonth, @"NS.month"},
    {NSCalendarUnitDay, @"NS.day"},
    {NSCalendarUnitHour, @"NS.hour"},
    {NSCalendarUnitMinute, @"NS.minute"},
    {NSCalendarUnitSecond, @"NS.second"},
    {NSCalendarUnitNanosecond, @"NS.nanosec"},
    {NSCalendarUnitWeekOfYear, @"NS.weekOfYear"},
    {NSCalendarUnitWeekOfMonth, @"NS.weekOfMonth"},
    {NSCalendarUnitYearForWeekOfYear, @"NS.yearForWOY"},
    {NSCalendarUnitWeekday, @"NS.weekday"},
    {NSCalendarUnitWeekdayOrdinal, @"NS.weekdayOrdinal"},
};
enum { COMPONENT_COUNT = sizeof componentKeys / sizeof *componentKeys };

@implementation NSDateComponents (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  for (int i = 0; i < COMPONENT_COUNT; i++) {
    NSInteger value = [self valueForComponent:componentKeys[i].unit];
    if (value != NSDateComponentUndefined)
      [coder encodeInteger:value forKey:componentKeys[i].key];
  }
  if (self.leapMonth)
    [coder encodeBool:YES forKey:@"NS.isLeapMonth"];
  [coder encodeObject:self.calendar forKey:@"NS.calendar"];
  [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [self init];
  for (int i = 0; i < COMPONENT_COUNT; i++)
    if ([coder containsValueForKey:componentKeys[i].key])
      [self setValue:[coder decodeIntegerForKey:componentKeys[i].key]
          forComponent:componentKeys[i].unit];
  if ([coder decodeBoolForKey:@"NS.isLeapMonth"])
    self.leapMonth = YES;
  self.calendar = keyed_decodeOptional(coder, NSCalendar.class, @"NS.calendar");
  self.timeZone = keyed_decodeOptional(coder, NSTimeZone.class, @"NS.timezone");
  return self;
}

@end
