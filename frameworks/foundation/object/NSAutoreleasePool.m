#include "support/raise.h"
#include <Foundation/NSAutoreleasePool.h>
#include <objc/objc-internal.h>

// The first object in a pool. It disposes of the NSAutoreleasePool, so that one which is never
// drained, as when an exception passes, goes with the pool around it.
@interface __NSPoolOwner : NSObject {
@public
  NSAutoreleasePool *_pool;
}
@end

@implementation __NSPoolOwner
- (void)dealloc {
  [_pool dealloc];
  [super dealloc];
}
@end

@implementation NSAutoreleasePool {
  void *_token;
}

- (instancetype)init {
  if ((self = [super init])) {
    _token = objc_autoreleasePoolPush();
    __NSPoolOwner *owner = [[__NSPoolOwner new] autorelease];
    owner->_pool = self;
  }
  return self;
}

+ (void)addObject:(id)object {
  _objc_rootAutorelease(object);
}

- (void)addObject:(id)object {
  _objc_rootAutorelease(object);
}

- (void)drain {
  objc_autoreleasePoolPop(_token);
}

- (oneway void)release {
  objc_autoreleasePoolPop(_token);
}

- (instancetype)retain {
  RAISE_INVALID(@"Cannot retain an autorelease pool");
}

- (instancetype)autorelease {
  RAISE_INVALID(@"Cannot autorelease an autorelease pool");
}

@end
