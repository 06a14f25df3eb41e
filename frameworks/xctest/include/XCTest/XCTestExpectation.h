// Something that a test waits for. Any thread may fulfil it.
#ifndef ORCHARD_XCTEST_XCTESTEXPECTATION_H
#define ORCHARD_XCTEST_XCTESTEXPECTATION_H

#include <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestExpectation : NSObject
- (instancetype)initWithDescription:(NSString *)expectationDescription;
@property(copy) NSString *expectationDescription;
// It is a failure if an inverted one is fulfilled.
@property(getter=isInverted) BOOL inverted;
@property(nonatomic) NSUInteger expectedFulfillmentCount;
// With YES, one -fulfill too many raises. That is the default for those that a test case makes.
@property(nonatomic) BOOL assertForOverFulfill;
- (void)fulfill;
@end

NS_ASSUME_NONNULL_END

#endif
