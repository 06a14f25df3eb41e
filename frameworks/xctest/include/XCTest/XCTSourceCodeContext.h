// Where an issue arose.
#ifndef ORCHARD_XCTEST_XCTSOURCECODECONTEXT_H
#define ORCHARD_XCTEST_XCTSOURCECODECONTEXT_H

#include <XCTest/XCTestDefines.h>

@class NSURL;

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTSourceCodeLocation : NSObject
- (instancetype)initWithFileURL:(NSURL *)fileURL lineNumber:(NSInteger)lineNumber;
- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber;
@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;
@end

OBJC_VISIBLE
@interface XCTSourceCodeContext : NSObject
- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;
@property(readonly, nullable) XCTSourceCodeLocation *location;
@end

NS_ASSUME_NONNULL_END

#endif
