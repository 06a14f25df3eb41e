// @autoreleasepool as an object, for code that counts references by hand.
#ifndef ORCHARD_FOUNDATION_NSAUTORELEASEPOOL_H
#define ORCHARD_FOUNDATION_NSAUTORELEASEPOOL_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE NS_AUTOMATED_REFCOUNT_UNAVAILABLE @interface NSAutoreleasePool : NSObject
// Both add to the calling thread's innermost pool.
+ (void)addObject:(id)anObject;
- (void)addObject:(id)anObject;
- (void)drain;
@end

NS_ASSUME_NONNULL_END

#endif
