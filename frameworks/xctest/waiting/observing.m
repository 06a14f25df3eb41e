// The expectations that fulfil themselves: by key-value observing, a notification or a predicate.
#include "waiting/internal.h"

#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSPredicate.h>
#include <Foundation/NSString.h>
#include <XCTest/XCTKVOExpectation.h>
#include <XCTest/XCTNSNotificationExpectation.h>
#include <XCTest/XCTNSPredicateExpectation.h>

@implementation XCTKVOExpectation {
  BOOL _isObserving;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
  return [self initWithKeyPath:keyPath
                        object:object
                 expectedValue:nil
                       options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value {
  NSKeyValueObservingOptions options = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld;
  return [self initWithKeyPath:keyPath
                        object:object
                 expectedValue:value
                       options:value ? options | NSKeyValueObservingOptionInitial : options];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)value
                        options:(NSKeyValueObservingOptions)options {
  NSString *description =
      value ? [NSString
                  stringWithFormat:@"Expect value of '%@' of %@ to be '%@'", keyPath, object, value]
            : [NSString stringWithFormat:@"Expect change of '%@' of %@", keyPath, object];
  if ((self = [super initWithDescription:description])) {
    _keyPath = [keyPath copy];
    _observedObject = object;
    _expectedValue = value;
    _options = options;
    _isObserving = YES;
    [object addObserver:self forKeyPath:keyPath options:options context:NULL];
  }
  return self;
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)__unused context {
  XCKeyValueObservingExpectationHandler handler = self.handler;
  if (handler ? handler(object, change)
              : !_expectedValue || [_expectedValue isEqual:[object valueForKeyPath:keyPath]])
    [self fulfill];
}

- (void)cleanUp {
  if (__atomic_exchange_n(&_isObserving, NO, __ATOMIC_RELAXED))
    [_observedObject removeObserver:self forKeyPath:_keyPath];
}

- (void)dealloc {
  [self cleanUp];
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSNotificationName)name {
  return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object {
  return [self initWithName:name
                     object:object
         notificationCenter:[NSNotificationCenter defaultCenter]];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
  NSString *description = [NSString
      stringWithFormat:@"Expect notification '%@' from %@", name, object ?: @"any object"];
  if ((self = [super initWithDescription:description])) {
    _notificationName = [name copy];
    _observedObject = object;
    _notificationCenter = center;
    [center addObserver:self selector:@selector(_receive:) name:name object:object];
  }
  return self;
}

- (void)_receive:(NSNotification *)notification {
  XCNotificationExpectationHandler handler = self.handler;
  if (!handler || handler(notification))
    [self fulfill];
}

- (void)cleanUp {
  [_notificationCenter removeObserver:self];
}

@end

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
  NSString *description =
      [NSString stringWithFormat:@"Expect predicate `%@` for object %@", predicate, object];
  if ((self = [super initWithDescription:description])) {
    _predicate = [predicate copy];
    _object = object;
  }
  return self;
}

- (BOOL)needsPolling {
  return !self.fulfillmentToken;
}

- (void)poll {
  XCPredicateExpectationHandler handler = self.handler;
  if ([_predicate evaluateWithObject:_object] && (!handler || handler()))
    [self fulfill];
}

@end
