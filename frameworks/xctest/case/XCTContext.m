// Activities and attachments, both of which go to the log.
#include "case/internal.h"

#include <Foundation/NSData.h>

@implementation XCTAttachment {
  NSData *_payload;
}

+ (instancetype)attachmentWithData:(NSData *)payload uniformTypeIdentifier:(NSString *)identifier {
  XCTAttachment *attachment = [self new];
  attachment->_payload = [payload copy];
  attachment->_uniformTypeIdentifier = [identifier copy];
  attachment->_lifetime = XCTAttachmentLifetimeDeleteOnSuccess;
  return attachment;
}

+ (instancetype)attachmentWithData:(NSData *)payload {
  return [self attachmentWithData:payload uniformTypeIdentifier:@"public.data"];
}

+ (instancetype)attachmentWithString:(NSString *)string {
  return [self attachmentWithData:[string dataUsingEncoding:NSUTF8StringEncoding]
            uniformTypeIdentifier:@"public.plain-text"];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"named '%@' (%@, %lu bytes)", self.name ?: @"",
                                    _uniformTypeIdentifier, _payload.length];
}

@end

@interface XCActivityRecord : NSObject <XCTActivity>
@property(copy) NSString *name;
@end

@implementation XCActivityRecord
- (void)addAttachment:(XCTAttachment *)attachment {
  logLine(@"        Added attachment %@", attachment);
}
@end

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(XCT_NOESCAPE void (^)(id<XCTActivity>))block {
  logLine(@"    t = %8.2fs %@", -currentTest().testRun.startDate.timeIntervalSinceNow, name);
  XCActivityRecord *activity = [XCActivityRecord new];
  activity.name = name;
  block(activity);
}

@end
