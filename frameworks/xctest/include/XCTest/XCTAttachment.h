// Data that goes with a test or an issue. Xcode keeps it in its result bundle; here the log names
// it.
#ifndef ORCHARD_XCTEST_XCTATTACHMENT_H
#define ORCHARD_XCTEST_XCTATTACHMENT_H

#include <XCTest/XCTestDefines.h>

@class NSData;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTAttachmentLifetime) {
  XCTAttachmentLifetimeKeepAlways,
  XCTAttachmentLifetimeDeleteOnSuccess,
};

OBJC_VISIBLE
@interface XCTAttachment : NSObject
+ (instancetype)attachmentWithData:(NSData *)payload;
+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)identifier;
+ (instancetype)attachmentWithString:(NSString *)string;
@property(readonly, copy) NSString *uniformTypeIdentifier;
@property(copy, nullable) NSString *name;
@property(copy, nullable) NSDictionary *userInfo;
@property XCTAttachmentLifetime lifetime;
@end

NS_ASSUME_NONNULL_END

#endif
