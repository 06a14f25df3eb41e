// Fulfilled when a notification is posted that the handler, if there is one, accepts.
#ifndef ORCHARD_XCTEST_XCTNSNOTIFICATIONEXPECTATION_H
#define ORCHARD_XCTEST_XCTNSNOTIFICATIONEXPECTATION_H

#include <Foundation/NSNotification.h>
#include <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);

OBJC_VISIBLE
@interface XCTNSNotificationExpectation : XCTestExpectation
- (instancetype)initWithName:(NSNotificationName)name;
- (instancetype)initWithName:(NSNotificationName)name object:(nullable id)object;
- (instancetype)initWithName:(NSNotificationName)name
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)center;
@property(readonly, copy) NSNotificationName notificationName;
@property(readonly, strong, nullable) id observedObject;
@property(readonly, strong) NSNotificationCenter *notificationCenter;
@property(copy, nullable) XCNotificationExpectationHandler handler;
@end

NS_ASSUME_NONNULL_END

#endif
