// The list of observers, which it keeps alive.
#ifndef ORCHARD_XCTEST_XCTESTOBSERVATIONCENTER_H
#define ORCHARD_XCTEST_XCTESTOBSERVATIONCENTER_H

#include <XCTest/XCTestObservation.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTestObservationCenter : NSObject
@property(class, readonly) XCTestObservationCenter *sharedTestObservationCenter;
- (void)addTestObserver:(id<XCTestObservation>)testObserver;
- (void)removeTestObserver:(id<XCTestObservation>)testObserver;
@end

NS_ASSUME_NONNULL_END

#endif
