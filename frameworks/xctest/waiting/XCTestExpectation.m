#include "waiting/internal.h"

#include <Foundation/NSException.h>
#include <Foundation/NSString.h>

@implementation XCTestExpectation {
  NSUInteger _fulfillmentCount;
}

- (instancetype)init {
  return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
  if ((self = [super init])) {
    _expectationDescription = [expectationDescription copy];
    _expectedFulfillmentCount = 1;
  }
  return self;
}

- (NSString *)description {
  return self.expectationDescription;
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
  if (count == 0)
    [NSException raise:NSInternalInconsistencyException
                format:@"API violation - fulfillment count must be greater than 0."];
  @synchronized(self) {
    _expectedFulfillmentCount = count;
  }
}

@synthesize fulfillmentToken = _fulfillmentToken;
- (uint64_t)fulfillmentToken {
  @synchronized(self) {
    return _fulfillmentToken;
  }
}

- (void)fulfill {
  static uint64_t lastToken;
  @synchronized(self) {
    if (_fulfillmentToken && _assertForOverFulfill)
      [NSException
           raise:NSInternalInconsistencyException
          format:@"API violation - multiple calls made to -[XCTestExpectation fulfill] for %@.",
                 self];
    if (_fulfillmentToken || ++_fulfillmentCount < _expectedFulfillmentCount)
      return;
    _fulfillmentToken = __atomic_add_fetch(&lastToken, 1, __ATOMIC_RELAXED);
  }
  void (^didFulfill)(void) = self.didFulfill;
  if (didFulfill)
    didFulfill();
}

- (BOOL)needsPolling {
  return NO;
}
- (void)poll {
}
- (void)cleanUp {
}

@end
