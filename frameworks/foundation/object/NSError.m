#include "support/hash.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSString.h>
#include <string.h>

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";

NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";

@implementation NSError

+ (instancetype)errorWithDomain:(NSErrorDomain)domain
                           code:(NSInteger)code
                       userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithDomain:domain code:code userInfo:userInfo] autorelease];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain
                          code:(NSInteger)code
                      userInfo:(NSDictionary *)userInfo {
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

- (NSUInteger)hash {
  return hash_add(self.domain.hash, self.code);
}

- (BOOL)isEqual:(id)object {
  NSError *other = object;
  return other == self ||
         ([other isKindOfClass:[NSError class]] && other.code == self.code &&
          [other.domain isEqual:self.domain] && [other.userInfo isEqual:self.userInfo]);
}

- (NSString *)localizedFailureReason {
  NSString *reason = self.userInfo[NSLocalizedFailureReasonErrorKey];
  if (reason || ![self.domain isEqual:NSPOSIXErrorDomain] || self.code != (int)self.code)
    return reason;
  const char *message = strerrordesc_np((int)self.code); // unlike strerror, never translated
  return message ? @(message) : nil;
}

- (NSString *)localizedRecoverySuggestion {
  return self.userInfo[NSLocalizedRecoverySuggestionErrorKey];
}

- (NSString *)localizedDescription {
  NSString *given = self.userInfo[NSLocalizedDescriptionKey];
  if (given)
    return given;
  NSString *reason = self.localizedFailureReason
                         ?: [NSString stringWithFormat:@"(%@ error %ld.)", self.domain, self.code];
  return [@"The operation couldn’t be completed. " stringByAppendingString:reason];
}

- (NSString *)description {
  NSDictionary *info = self.userInfo;
  NSString *summary = info[NSLocalizedDescriptionKey]
                          ?: self.localizedFailureReason ?: info[NSDebugDescriptionErrorKey];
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
