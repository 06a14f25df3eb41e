// The one object that stands for nil in a collection.
#ifndef ORCHARD_FOUNDATION_NSNULL_H
#define ORCHARD_FOUNDATION_NSNULL_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSNull : NSObject <NSCopying>
+ (NSNull *)null;
@end

NS_ASSUME_NONNULL_END

#endif
