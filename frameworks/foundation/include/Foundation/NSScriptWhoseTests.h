// Comparisons that every object has. They were made for scripting, and Mac code uses them freely.
#ifndef ORCHARD_FOUNDATION_NSSCRIPTWHOSETESTS_H
#define ORCHARD_FOUNDATION_NSSCRIPTWHOSETESTS_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// The first two go by -isEqual:, and the others by -compare:.
@interface NSObject (NSComparisonMethods)
- (BOOL)isEqualTo:(nullable id)object;
- (BOOL)isNotEqualTo:(nullable id)object;
- (BOOL)isLessThan:(nullable id)object;
- (BOOL)isLessThanOrEqualTo:(nullable id)object;
- (BOOL)isGreaterThan:(nullable id)object;
- (BOOL)isGreaterThanOrEqualTo:(nullable id)object;
@end

NS_ASSUME_NONNULL_END

#endif
