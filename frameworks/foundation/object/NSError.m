#include "object/details.h"
#include "object/error_messages.h"
#include "support/hash.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURLError.h>
#include <Foundation/NSValue.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";

NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorDomain const NSURLErrorDomain = @"NSURLErrorDomain";
NSErrorUserInfoKey const NSURLErrorFailingURLErrorKey = @"NSErrorFailingURLKey";
NSErrorUserInfoKey const NSURLErrorFailingURLStringErrorKey = @"NSErrorFailingURLStringKey";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";

typedef id (^provider_t)(NSError *, NSErrorUserInfoKey);

static NSMutableDictionary<NSErrorDomain, provider_t> *providers; // under the class's @synchronized

static id providedValue(NSError *error, NSErrorUserInfoKey key) {
  provider_t provider = [NSError userInfoValueProviderForDomain:error.domain];
  return provider ? provider(error, key) : nil;
}

static id valueFor(NSError *error, NSErrorUserInfoKey key) {
  return error.userInfo[key] ?: providedValue(error, key) ?: error_builtInValue(error, key);
}

// A whole description, or else what failed followed by why. Nil if `lookUp` has neither.
static NSString *descriptionFrom(NSError *error, id (^lookUp)(NSErrorUserInfoKey)) {
  NSString *description = lookUp(NSLocalizedDescriptionKey);
  NSString *failure = description ? nil : lookUp(NSLocalizedFailureErrorKey);
  NSString *reason = failure ? error.localizedFailureReason : nil;
  return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : description ?: failure;
}

static NSString *givenDescription(NSError *error) {
  return descriptionFrom(error,
                         ^(NSErrorUserInfoKey key) {
                           return error.userInfo[key];
                         })
             ?: descriptionFrom(error, ^(NSErrorUserInfoKey key) {
                 return providedValue(error, key);
               });
}

@implementation NSError

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo {
  if (!domain) {
    [self autorelease];
    RAISE_INVALID(@"Invalid parameter not satisfying: domain");
  }
  if ((self = [super init])) {
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo ?: @{} copy];
  }
  return self;
}

- (void)dealloc {
  [_domain release];
  [_userInfo release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding) {
    [coder encodeObject:self.domain];
    [coder encodeObject:@(self.code)];
    return [coder encodeObject:self.userInfo];
  }
  [coder encodeObject:self.domain forKey:@"NSDomain"];
  [coder encodeInteger:self.code forKey:@"NSCode"];
  [coder encodeObject:self.userInfo.count ? self.userInfo : nil forKey:@"NSUserInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  [self autorelease]; // as decoding may raise
  NSString *domain = details_decodeString(coder, @"NSDomain");
  NSInteger code = coder.allowsKeyedCoding ? [coder decodeIntegerForKey:@"NSCode"]
                                           : [[coder decodeObject] integerValue];
  NSDictionary *info = details_decodeUserInfo(coder, @"NSUserInfo");
  return domain ? [[self retain] initWithDomain:domain code:code userInfo:info] : nil;
}

- (NSUInteger)hash {
  return hash_add(self.domain.hash, self.code);
}

- (BOOL)isEqual:(id)object {
  NSError *other = object;
  return other == self ||
         ([other isKindOfClass:[NSError class]] && other.code == self.code &&
          [other.domain isEqual:self.domain] && [other.userInfo isEqual:self.userInfo]);
}

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain provider:(provider_t)provider {
  @synchronized([NSError class]) {
    providers = providers ?: [NSMutableDictionary new];
    providers[domain] = [[provider copy] autorelease];
  }
}

+ (provider_t)userInfoValueProviderForDomain:(NSErrorDomain)domain {
  @synchronized([NSError class]) {
    return [[providers[domain] retain] autorelease];
  }
}

- (NSString *)localizedFailureReason {
  return valueFor(self, NSLocalizedFailureReasonErrorKey);
}

- (NSString *)localizedRecoverySuggestion {
  return valueFor(self, NSLocalizedRecoverySuggestionErrorKey);
}

- (NSArray<NSString *> *)localizedRecoveryOptions {
  return valueFor(self, NSLocalizedRecoveryOptionsErrorKey);
}

- (id)recoveryAttempter {
  return valueFor(self, NSRecoveryAttempterErrorKey);
}

- (NSString *)helpAnchor {
  return valueFor(self, NSHelpAnchorErrorKey);
}

- (NSArray<NSError *> *)underlyingErrors {
  NSError *single = valueFor(self, NSUnderlyingErrorKey);
  NSArray *several = valueFor(self, NSMultipleUnderlyingErrorsKey) ?: @[];
  return single ? [@[ single ] arrayByAddingObjectsFromArray:several] : several;
}

- (NSString *)localizedDescription {
  NSString *given = givenDescription(self) ?: error_builtInValue(self, NSLocalizedDescriptionKey);
  if (given)
    return given;
  NSString *domain = [self.domain isEqual:NSCocoaErrorDomain]      ? @"Cocoa"
                     : [self.domain isEqual:NSOSStatusErrorDomain] ? @"OSStatus"
                                                                   : self.domain;
  NSString *reason = self.localizedFailureReason
                         ?: [NSString stringWithFormat:@"(%@ error %ld.)", domain, self.code];
  return [@"The operation couldn’t be completed. " stringByAppendingString:reason];
}

- (NSString *)description {
  NSDictionary *info = self.userInfo;
  NSString *summary = givenDescription(self) ?: info[NSLocalizedFailureReasonErrorKey]
      ?: info[NSDebugDescriptionErrorKey] ?: error_builtInValue(self, NSLocalizedDescriptionKey) ?: self.localizedFailureReason;
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, summary];
  NSMutableArray *details = [NSMutableArray array];
  for (id key in info) {
    id value = info[key];
    [details addObject:[value isKindOfClass:[NSError class]]
                           ? [NSString stringWithFormat:@"%@=%p {%@}", key, value, value]
                           : [NSString stringWithFormat:@"%@=%@", key, value]];
  }
  if (details.count)
    [text appendFormat:@" UserInfo={%@}", [details componentsJoinedByString:@", "]];
  return text;
}

@end
