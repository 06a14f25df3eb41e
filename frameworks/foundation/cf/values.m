// The small types: dates, UUIDs, errors, locales and character sets.
#include "cf/bridge.h"
#include "support/memory.h"
#include "support/raise.h"
#include <CoreFoundation/CFCharacterSet.h>
#include <CoreFoundation/CFDate.h>
#include <CoreFoundation/CFError.h>
#include <CoreFoundation/CFLocale.h>
#include <CoreFoundation/CFUUID.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSUUID.h>

// ---- Dates ----

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = NSTimeIntervalSince1970;
const CFTimeInterval kCFAbsoluteTimeIntervalSince1904 = 3061152000.0;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }
CFTypeID CFDateGetTypeID(void) { return TYPE_DATE; }

CFDateRef CFDateCreate(__unused CFAllocatorRef allocator, CFAbsoluteTime at) {
  return (CFDateRef)[[NSDate alloc] initWithTimeIntervalSinceReferenceDate:at];
}

CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef theDate) {
  return [(NSDate *)theDate timeIntervalSinceReferenceDate];
}

CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef theDate, CFDateRef otherDate) {
  return [(NSDate *)theDate timeIntervalSinceDate:(NSDate *)otherDate];
}

CFComparisonResult CFDateCompare(CFDateRef theDate, CFDateRef otherDate, __unused void *context) {
  return (CFComparisonResult)[(NSDate *)theDate compare:(NSDate *)otherDate];
}

// ---- UUIDs ----

// On a Mac too, a CFUUID is not an NSUUID.
@interface __NSCFUUID : NSObject
@property(nonatomic, retain) NSUUID *value;
@end

@implementation __NSCFUUID

- (void)dealloc {
  [_value release];
  [super dealloc];
}

- (NSUInteger)hash {
  return _value.hash;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[__NSCFUUID class]] && [_value isEqual:((__NSCFUUID *)object).value];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<CFUUID %p> %@", self, _value.UUIDString];
}

@end

static CFUUIDRef uuidCreate(NSUUID *NS_RELEASES_ARGUMENT value) {
  __NSCFUUID *uuid = value ? [__NSCFUUID new] : nil;
  uuid.value = value;
  [value release];
  return (CFUUIDRef)uuid;
}

CFTypeID CFUUIDGetTypeID(void) { return TYPE_UUID; }
CFUUIDRef CFUUIDCreate(__unused CFAllocatorRef alloc) { return uuidCreate([NSUUID new]); }

CFUUIDRef CFUUIDCreateFromString(__unused CFAllocatorRef alloc, CFStringRef uuidStr) {
  @autoreleasepool {
    NSCharacterSet *braces = [NSCharacterSet characterSetWithCharactersInString:@"{}"];
    NSString *digits = [(NSString *)uuidStr stringByTrimmingCharactersInSet:braces];
    return digits ? uuidCreate([[NSUUID alloc] initWithUUIDString:digits]) : NULL;
  }
}

CFUUIDRef CFUUIDCreateFromUUIDBytes(__unused CFAllocatorRef alloc, CFUUIDBytes bytes) {
  return uuidCreate([[NSUUID alloc] initWithUUIDBytes:(const UInt8 *)&bytes]);
}

CFStringRef CFUUIDCreateString(__unused CFAllocatorRef alloc, CFUUIDRef uuid) {
  return CREATED(((__NSCFUUID *)uuid).value.UUIDString);
}

CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid) {
  CFUUIDBytes bytes = {0};
  [((__NSCFUUID *)uuid).value getUUIDBytes:(UInt8 *)&bytes];
  return bytes;
}

// ---- Errors ----

const CFErrorDomain kCFErrorDomainPOSIX = (CFStringRef) @"NSPOSIXErrorDomain";
const CFErrorDomain kCFErrorDomainOSStatus = (CFStringRef) @"NSOSStatusErrorDomain";
const CFErrorDomain kCFErrorDomainMach = (CFStringRef) @"NSMachErrorDomain";
const CFErrorDomain kCFErrorDomainCocoa = (CFStringRef) @"NSCocoaErrorDomain";
const CFStringRef kCFErrorLocalizedDescriptionKey = (CFStringRef) @"NSLocalizedDescription";
const CFStringRef kCFErrorLocalizedFailureReasonKey = (CFStringRef) @"NSLocalizedFailureReason";
const CFStringRef kCFErrorLocalizedRecoverySuggestionKey =
    (CFStringRef) @"NSLocalizedRecoverySuggestion";
const CFStringRef kCFErrorUnderlyingErrorKey = (CFStringRef) @"NSUnderlyingError";
const CFStringRef kCFErrorURLKey = (CFStringRef) @"NSURL";
const CFStringRef kCFErrorFilePathKey = (CFStringRef) @"NSFilePath";

CFTypeID CFErrorGetTypeID(void) { return TYPE_ERROR; }

CFErrorRef CFErrorCreate(__unused CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
                         CFDictionaryRef userInfo) {
  return CREATED([NSError errorWithDomain:(NSString *)domain
                                     code:code
                                 userInfo:(NSDictionary *)userInfo]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain,
                                                  CFIndex code, const void *const *userInfoKeys,
                                                  const void *const *userInfoValues,
                                                  CFIndex numUserInfoValues) {
  AUTO_RELEASE NSDictionary *userInfo =
      [[NSDictionary alloc] initWithObjects:(const id *)userInfoValues
                                    forKeys:(const id *)userInfoKeys
                                      count:numUserInfoValues];
  return CFErrorCreate(allocator, domain, code, (CFDictionaryRef)userInfo);
}

CFErrorDomain CFErrorGetDomain(CFErrorRef err) {
  return (CFStringRef)POOLED(((NSError *)err).domain);
}
CFIndex CFErrorGetCode(CFErrorRef err) { return ((NSError *)err).code; }
CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef err) { return CREATED(((NSError *)err).userInfo); }
CFStringRef CFErrorCopyDescription(CFErrorRef err) {
  return CREATED(((NSError *)err).localizedDescription);
}
CFStringRef CFErrorCopyFailureReason(CFErrorRef err) {
  return CREATED(((NSError *)err).localizedFailureReason);
}
CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef err) {
  return CREATED(((NSError *)err).localizedRecoverySuggestion);
}

// ---- Locales ----

CFTypeID CFLocaleGetTypeID(void) { return TYPE_LOCALE; }
CFLocaleRef CFLocaleCopyCurrent(void) { return CREATED(NSLocale.currentLocale); }
CFLocaleRef CFLocaleGetSystem(void) { return (CFLocaleRef)NSLocale.systemLocale; }
CFArrayRef CFLocaleCopyPreferredLanguages(void) { return CREATED(NSLocale.preferredLanguages); }

CFLocaleRef CFLocaleCreate(__unused CFAllocatorRef allocator, CFLocaleIdentifier localeIdentifier) {
  return CREATED([NSLocale localeWithLocaleIdentifier:(NSString *)localeIdentifier]);
}

CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale) {
  return (CFStringRef)((NSLocale *)locale).localeIdentifier;
}

// ---- Character sets ----

CFTypeID CFCharacterSetGetTypeID(void) { return TYPE_CHARACTER_SET; }

CFCharacterSetRef CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet theSetIdentifier) {
#define PREDEFINED(Name, name)                                                                     \
  case kCFCharacterSet##Name:                                                                      \
    return (CFCharacterSetRef)NSCharacterSet.name##CharacterSet;
  switch (theSetIdentifier) {
    PREDEFINED(Control, control)
    PREDEFINED(Whitespace, whitespace)
    PREDEFINED(WhitespaceAndNewline, whitespaceAndNewline)
    PREDEFINED(DecimalDigit, decimalDigit)
    PREDEFINED(Letter, letter)
    PREDEFINED(LowercaseLetter, lowercaseLetter)
    PREDEFINED(UppercaseLetter, uppercaseLetter)
    PREDEFINED(NonBase, nonBase)
    PREDEFINED(Decomposable, decomposable)
    PREDEFINED(AlphaNumeric, alphanumeric)
    PREDEFINED(Punctuation, punctuation)
    PREDEFINED(Illegal, illegal)
    PREDEFINED(CapitalizedLetter, capitalizedLetter)
    PREDEFINED(Symbol, symbol)
    PREDEFINED(Newline, newline)
  }
  return NULL;
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInRange(__unused CFAllocatorRef alloc,
                                                            CFRange theRange) {
  return CREATED([NSCharacterSet characterSetWithRange:range_fromCF(theRange)]);
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInString(__unused CFAllocatorRef alloc,
                                                             CFStringRef theString) {
  return CREATED([NSCharacterSet characterSetWithCharactersInString:(NSString *)theString]);
}

CFCharacterSetRef CFCharacterSetCreateInvertedSet(__unused CFAllocatorRef alloc,
                                                  CFCharacterSetRef theSet) {
  return CREATED([(NSCharacterSet *)theSet invertedSet]);
}

CFCharacterSetRef CFCharacterSetCreateCopy(__unused CFAllocatorRef alloc,
                                           CFCharacterSetRef theSet) {
  return (CFCharacterSetRef)[(id)theSet copy];
}

CFMutableCharacterSetRef CFCharacterSetCreateMutable(__unused CFAllocatorRef alloc) {
  return (CFMutableCharacterSetRef)[NSMutableCharacterSet new];
}

CFMutableCharacterSetRef CFCharacterSetCreateMutableCopy(__unused CFAllocatorRef alloc,
                                                         CFCharacterSetRef theSet) {
  return (CFMutableCharacterSetRef)[(id)theSet mutableCopy];
}

Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef theSet, UniChar theChar) {
  return [(NSCharacterSet *)theSet characterIsMember:theChar];
}

Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef theSet, UTF32Char theChar) {
  return [(NSCharacterSet *)theSet longCharacterIsMember:theChar];
}

Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef theSet, CFCharacterSetRef theOtherset) {
  return [(NSCharacterSet *)theSet isSupersetOfSet:(NSCharacterSet *)theOtherset];
}

void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef theSet, CFRange theRange) {
  [(NSMutableCharacterSet *)theSet addCharactersInRange:range_fromCF(theRange)];
}

void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef theSet, CFRange theRange) {
  [(NSMutableCharacterSet *)theSet removeCharactersInRange:range_fromCF(theRange)];
}

void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef theSet, CFStringRef theString) {
  [(NSMutableCharacterSet *)theSet addCharactersInString:(NSString *)theString];
}

void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef theSet,
                                            CFStringRef theString) {
  [(NSMutableCharacterSet *)theSet removeCharactersInString:(NSString *)theString];
}

void CFCharacterSetUnion(CFMutableCharacterSetRef theSet, CFCharacterSetRef theOtherSet) {
  [(NSMutableCharacterSet *)theSet formUnionWithCharacterSet:(NSCharacterSet *)theOtherSet];
}

void CFCharacterSetIntersect(CFMutableCharacterSetRef theSet, CFCharacterSetRef theOtherSet) {
  [(NSMutableCharacterSet *)theSet formIntersectionWithCharacterSet:(NSCharacterSet *)theOtherSet];
}

void CFCharacterSetInvert(CFMutableCharacterSetRef theSet) {
  [(NSMutableCharacterSet *)theSet invert];
}
