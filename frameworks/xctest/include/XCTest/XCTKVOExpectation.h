// Fulfilled when a key path changes, takes a value, or satisfies a handler.
#ifndef ORCHARD_XCTEST_XCTKVOEXPECTATION_H
#define ORCHARD_XCTEST_XCTKVOEXPECTATION_H

#include <Foundation/NSKeyValueObserving.h>
#include <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);

OBJC_VISIBLE
@interface XCTKVOExpectation : XCTestExpectation
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
@property(readonly, copy) NSString *keyPath;
@property(readonly, strong) id observedObject;
@property(readonly, strong, nullable) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
@property(copy, nullable) XCKeyValueObservingExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END

#endif
