// Points, sizes and rectangles as plain values: the structs that programs most often box and pass.
#ifndef ORCHARD_FOUNDATION_NSGEOMETRY_H
#define ORCHARD_FOUNDATION_NSGEOMETRY_H

#include <Foundation/NSValue.h>

NS_ASSUME_NONNULL_BEGIN

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN __DBL_MIN__
#define CGFLOAT_MAX __DBL_MAX__

typedef struct __attribute__((objc_boxable)) CGPoint {
  CGFloat x, y;
} CGPoint, NSPoint;

typedef struct __attribute__((objc_boxable)) CGSize {
  CGFloat width, height;
} CGSize, NSSize;

typedef struct __attribute__((objc_boxable)) CGRect {
  CGPoint origin;
  CGSize size;
} CGRect, NSRect;

NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y) {
  NSPoint point = {x, y};
  return point;
}
NS_INLINE NSSize NSMakeSize(CGFloat width, CGFloat height) {
  NSSize size = {width, height};
  return size;
}
NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
  NSRect rect = {{x, y}, {width, height}};
  return rect;
}
__attribute__((unused)) static const NSPoint NSZeroPoint = {0, 0};
__attribute__((unused)) static const NSSize NSZeroSize = {0, 0};
__attribute__((unused)) static const NSRect NSZeroRect = {{0, 0}, {0, 0}};

NS_INLINE BOOL NSEqualPoints(NSPoint a, NSPoint b) { return a.x == b.x && a.y == b.y; }
NS_INLINE BOOL NSEqualSizes(NSSize a, NSSize b) {
  return a.width == b.width && a.height == b.height;
}
NS_INLINE BOOL NSEqualRects(NSRect a, NSRect b) {
  return NSEqualPoints(a.origin, b.origin) && NSEqualSizes(a.size, b.size);
}

#define CGPointZero NSZeroPoint
#define CGSizeZero NSZeroSize
#define CGRectZero NSZeroRect
#define CGPointEqualToPoint NSEqualPoints
#define CGSizeEqualToSize NSEqualSizes
#define CGPointMake NSMakePoint
#define CGSizeMake NSMakeSize
#define CGRectMake NSMakeRect

FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint aPoint);
FOUNDATION_EXPORT NSString *NSStringFromSize(NSSize aSize);
FOUNDATION_EXPORT NSString *NSStringFromRect(NSRect aRect);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
@property(readonly) NSPoint pointValue;
@property(readonly) NSSize sizeValue;
@property(readonly) NSRect rectValue;
@end

NS_ASSUME_NONNULL_END

#endif
