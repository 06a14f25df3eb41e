// The plain values of QuartzCore, which need no screen. orchard-test's stand-in for that framework
// includes this.
#ifndef ORCHARD_XCTEST_QUARTZ_VALUES_H
#define ORCHARD_XCTEST_QUARTZ_VALUES_H

#include <CoreFoundation/CFDate.h>
#include <CoreGraphics/CGGeometry.h>
#include <Foundation/NSValue.h>
#include <time.h>

NS_ASSUME_NONNULL_BEGIN

NS_INLINE CFTimeInterval CACurrentMediaTime(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + ((double)now.tv_nsec / 1e9);
}

typedef struct CG_BOXABLE CATransform3D {
  CGFloat m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44;
} CATransform3D;

__attribute__((unused)) static const CATransform3D CATransform3DIdentity = {1, 0, 0, 0, 0, 1, 0, 0,
                                                                            0, 0, 1, 0, 0, 0, 0, 1};

@interface NSValue (CATransform3DAdditions)
+ (NSValue *)valueWithCATransform3D:(CATransform3D)transform;
@property(readonly) CATransform3D CATransform3DValue;
@end

NS_ASSUME_NONNULL_END

#endif
