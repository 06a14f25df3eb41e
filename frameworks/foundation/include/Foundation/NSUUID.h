// A universally unique identifier. A new one is random: version 4 of RFC 4122.
#ifndef ORCHARD_FOUNDATION_NSUUID_H
#define ORCHARD_FOUNDATION_NSUUID_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

typedef unsigned char uuid_t[16];

OBJC_VISIBLE
@interface NSUUID : NSObject <NSCopying>
+ (instancetype)UUID;
- (instancetype)init NS_DESIGNATED_INITIALIZER;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const uuid_t _Nullable)bytes;
- (void)getUUIDBytes:(uuid_t _Nonnull)uuid;
- (NSComparisonResult)compare:(NSUUID *)otherUUID;
@property(readonly, copy) NSString *UUIDString;
@end

NS_ASSUME_NONNULL_END

#endif
