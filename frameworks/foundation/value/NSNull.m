#include "support/classes.h"
#include <Foundation/NSNull.h>
#include <Foundation/NSString.h>

DECLARE_CLASS_SYMBOL(NSNull);

static static_object_t null = {&NSNull_class};

const CFNullRef kCFNull = (CFNullRef)&null;

@implementation NSNull
IMMORTAL_METHODS

+ (NSNull *)null {
  return (id)&null;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)&null;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  return @"<null>";
}

@end
