// Streams of bytes, from and to files and memory. A subclass supplies every method that it needs.
#ifndef ORCHARD_FOUNDATION_NSSTREAM_H
#define ORCHARD_FOUNDATION_NSSTREAM_H

#include <Foundation/NSError.h>
#include <Foundation/NSObject.h>
#include <Foundation/NSRunLoop.h>

@class NSData, NSString, NSURL;
@protocol NSStreamDelegate;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSStreamStatus) {
  NSStreamStatusNotOpen,
  NSStreamStatusOpening,
  NSStreamStatusOpen,
  NSStreamStatusReading,
  NSStreamStatusWriting,
  NSStreamStatusAtEnd,
  NSStreamStatusClosed,
  NSStreamStatusError,
};

typedef NS_OPTIONS(NSUInteger, NSStreamEvent) {
  NSStreamEventNone = 0,
  NSStreamEventOpenCompleted = 1,
  NSStreamEventHasBytesAvailable = 2,
  NSStreamEventHasSpaceAvailable = 4,
  NSStreamEventErrorOccurred = 8,
  NSStreamEventEndEncountered = 16,
};

typedef NSString *NSStreamPropertyKey;
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey;
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamFileCurrentOffsetKey;

OBJC_VISIBLE
@interface NSStream : NSObject
- (void)open;
- (void)close;
@property(nullable, assign) id<NSStreamDelegate> delegate;
@property(readonly) NSStreamStatus streamStatus;
@property(nullable, readonly, copy) NSError *streamError;
- (nullable id)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(nullable id)property forKey:(NSStreamPropertyKey)key;
- (void)scheduleInRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)aRunLoop forMode:(NSRunLoopMode)mode;
@end

OBJC_VISIBLE
@interface NSInputStream : NSStream
+ (nullable instancetype)inputStreamWithData:(NSData *)data;
+ (nullable instancetype)inputStreamWithFileAtPath:(NSString *)path;
+ (nullable instancetype)inputStreamWithURL:(NSURL *)url;
- (instancetype)initWithData:(NSData *)data;
- (nullable instancetype)initWithFileAtPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)len;
- (BOOL)getBuffer:(uint8_t *_Nullable *_Nonnull)buffer length:(NSUInteger *)len;
@property(readonly) BOOL hasBytesAvailable;
@end

OBJC_VISIBLE
@interface NSOutputStream : NSStream
+ (instancetype)outputStreamToMemory;
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)shouldAppend;
+ (nullable instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)shouldAppend;
- (instancetype)initToMemory;
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
- (nullable instancetype)initToFileAtPath:(NSString *)path append:(BOOL)shouldAppend;
- (nullable instancetype)initWithURL:(NSURL *)url append:(BOOL)shouldAppend;

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)len;
@property(readonly) BOOL hasSpaceAvailable;
@end

@protocol NSStreamDelegate <NSObject>
@optional
- (void)stream:(NSStream *)aStream handleEvent:(NSStreamEvent)eventCode;
@end

NS_ASSUME_NONNULL_END

#endif
