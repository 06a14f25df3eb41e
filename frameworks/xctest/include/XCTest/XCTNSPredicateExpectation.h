// Fulfilled when a predicate is true. It is evaluated from time to time by the waiting thread.
#ifndef ORCHARD_XCTEST_XCTNSPREDICATEEXPECTATION_H
#define ORCHARD_XCTEST_XCTNSPREDICATEEXPECTATION_H

#include <XCTest/XCTestExpectation.h>

@class NSPredicate;

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCPredicateExpectationHandler)(void);

OBJC_VISIBLE
@interface XCTNSPredicateExpectation : XCTestExpectation
- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(nullable id)object;
@property(readonly, copy) NSPredicate *predicate;
@property(readonly, strong, nullable) id object;
@property(copy, nullable) XCPredicateExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END

#endif
