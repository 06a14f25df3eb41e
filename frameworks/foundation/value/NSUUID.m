#import "support/hash.h"
#import "support/raise.h"

#import <Foundation/NSString.h>
#import <Foundation/NSUUID.h>
#include <errno.h>
#include <string.h>
#include <sys/random.h>

static const char layout[] = "XXXXXXXX-XXXX-XXXX-XXXX-XXXXXXXXXXXX";
static const char hexDigits[] = "0123456789ABCDEF";

static bool parse(NSString *string, uuid_t bytes) {
  if (string.length != strlen(layout))
    return false;
  for (NSUInteger i = 0, nibble = 0; layout[i]; i++) {
    unichar c = [string characterAtIndex:i];
    if (layout[i] == '-') {
      if (c != '-')
        return false;
      continue;
    }
    const char *digit = c && c < 128 ? strchr(hexDigits, c >= 'a' ? c - 'a' + 'A' : c) : NULL;
    if (!digit)
      return false;
    bytes[nibble / 2] |= (digit - hexDigits) << (nibble % 2 ? 0 : 4);
    nibble++;
  }
  return true;
}

@implementation NSUUID {
  uuid_t _bytes;
}

+ (instancetype)UUID {
  return [[[self alloc] init] autorelease];
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  if (getentropy(_bytes, sizeof _bytes) != 0)
    raiseInMethod([self autorelease], _cmd, NSGenericException,
                  @"the system gives no random bytes: %s", strerror(errno));
  _bytes[6] = (_bytes[6] & 0x0f) | 0x40; // the version
  _bytes[8] = (_bytes[8] & 0x3f) | 0x80; // the variant
  return self;
}

- (instancetype)initWithUUIDBytes:(const uuid_t)bytes {
  if ((self = [self init]))
    memcpy(_bytes, bytes ?: (const uuid_t){0}, sizeof _bytes);
  return self;
}

- (instancetype)initWithUUIDString:(NSString *)string {
  uuid_t bytes = {0};
  if (parse(string, bytes))
    return [self initWithUUIDBytes:bytes];
  [self release];
  return nil;
}

- (void)getUUIDBytes:(uuid_t)bytes {
  memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSString *)UUIDString {
  char text[sizeof layout] = {0};
  for (size_t i = 0, nibble = 0; layout[i]; i++) {
    text[i] = layout[i] == '-' ? '-' : hexDigits[_bytes[nibble / 2] >> (nibble % 2 ? 0 : 4) & 15];
    nibble += layout[i] != '-';
  }
  return [NSString stringWithUTF8String:text];
}

- (NSString *)description {
  return self.UUIDString;
}

- (NSComparisonResult)compare:(NSUUID *)other {
  uuid_t bytes = {0};
  [other getUUIDBytes:bytes];
  int order = memcmp(_bytes, bytes, sizeof bytes);
  return (order > 0) - (order < 0);
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSUUID class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
  return hash_bytes(_bytes, sizeof _bytes);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end
