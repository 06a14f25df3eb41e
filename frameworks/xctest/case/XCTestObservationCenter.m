#include "case/internal.h"

#include <Foundation/NSArray.h>

@interface XCTestObservationCenter ()
// Replaced and never changed, so that any thread can walk it.
@property(copy) NSArray<id<XCTestLogging>> *observers;
@end

@implementation XCTestObservationCenter

static XCTestObservationCenter *shared;

+ (void)initialize {
  if (self == [XCTestObservationCenter class]) {
    shared = [self new];
    shared.observers = @[];
  }
}

+ (XCTestObservationCenter *)sharedTestObservationCenter {
  return shared;
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    if ([self.observers indexOfObjectIdenticalTo:(id)observer] == NSNotFound)
      self.observers = [self.observers arrayByAddingObject:(id)observer];
  }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    NSMutableArray *rest = [self.observers mutableCopy];
    [rest removeObjectIdenticalTo:observer];
    self.observers = rest;
  }
}

// Private on a Mac, where test libraries use it to run a failing test of their own unseen.
- (void)_suspendObservationForBlock:(void (^)(void))block {
  NSArray *observers = self.observers;
  self.observers = @[];
  @try {
    block();
  } @finally {
    self.observers = observers;
  }
}

@end

void tellObservers(SEL sel, BOOL reversed, void (^block)(id<XCTestLogging> observer)) {
  NSArray *observers = [XCTestObservationCenter sharedTestObservationCenter].observers;
  for (id observer in reversed ? observers.reverseObjectEnumerator : observers.objectEnumerator)
    if ([observer respondsToSelector:sel])
      block(observer);
}
