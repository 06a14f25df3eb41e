// Named steps of a test.
#ifndef ORCHARD_XCTEST_XCTCONTEXT_H
#define ORCHARD_XCTEST_XCTCONTEXT_H

#include <XCTest/XCTAttachment.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTActivity <NSObject>
@property(readonly, copy) NSString *name;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

OBJC_VISIBLE
@interface XCTContext : NSObject
+ (void)runActivityNamed:(NSString *)name block:(XCT_NOESCAPE void (^)(id<XCTActivity>))block;
@end

NS_ASSUME_NONNULL_END

#endif
