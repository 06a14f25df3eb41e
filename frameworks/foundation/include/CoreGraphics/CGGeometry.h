// Points, sizes and rectangles as plain values. A null rectangle is the result that has no place,
// such as the intersection of two that do not meet.
#ifndef ORCHARD_COREGRAPHICS_CGGEOMETRY_H
#define ORCHARD_COREGRAPHICS_CGGEOMETRY_H

#include <CoreGraphics/CGBase.h>

typedef struct CG_BOXABLE CGPoint {
  CGFloat x, y;
} CGPoint;

typedef struct CG_BOXABLE CGSize {
  CGFloat width, height;
} CGSize;

#define CGVECTOR_DEFINED 1
typedef struct CG_BOXABLE CGVector {
  CGFloat dx, dy;
} CGVector;

typedef struct CG_BOXABLE CGRect {
  CGPoint origin;
  CGSize size;
} CGRect;

typedef CF_ENUM(uint32_t, CGRectEdge) {
  CGRectMinXEdge,
  CGRectMinYEdge,
  CGRectMaxXEdge,
  CGRectMaxYEdge,
};

CG_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y) {
  CGPoint point = {x, y};
  return point;
}
CG_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height) {
  CGSize size = {width, height};
  return size;
}
CG_INLINE CGVector CGVectorMake(CGFloat dx, CGFloat dy) {
  CGVector vector = {dx, dy};
  return vector;
}
CG_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
  CGRect rect = {{x, y}, {width, height}};
  return rect;
}
CG_INLINE bool CGPointEqualToPoint(CGPoint point1, CGPoint point2) {
  return point1.x == point2.x && point1.y == point2.y;
}
CG_INLINE bool CGSizeEqualToSize(CGSize size1, CGSize size2) {
  return size1.width == size2.width && size1.height == size2.height;
}

CG_EXTERN const CGPoint CGPointZero;
CG_EXTERN const CGSize CGSizeZero;
CG_EXTERN const CGRect CGRectZero;
CG_EXTERN const CGRect CGRectNull;
CG_EXTERN const CGRect CGRectInfinite;
CG_EXTERN CGFloat CGRectGetMinX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMinY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxY(CGRect rect);
CG_EXTERN CGFloat CGRectGetWidth(CGRect rect);
CG_EXTERN CGFloat CGRectGetHeight(CGRect rect);
CG_EXTERN bool CGRectIsNull(CGRect rect);
CG_EXTERN bool CGRectIsInfinite(CGRect rect);
CG_EXTERN bool CGRectIsEmpty(CGRect rect);
CG_EXTERN bool CGRectEqualToRect(CGRect rect1, CGRect rect2);
CG_EXTERN bool CGRectContainsPoint(CGRect rect, CGPoint point);
CG_EXTERN bool CGRectContainsRect(CGRect rect1, CGRect rect2);
CG_EXTERN bool CGRectIntersectsRect(CGRect rect1, CGRect rect2);
CG_EXTERN CGRect CGRectStandardize(CGRect rect);
CG_EXTERN CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy);
CG_EXTERN CGRect CGRectIntegral(CGRect rect);
CG_EXTERN CGRect CGRectUnion(CGRect r1, CGRect r2);
CG_EXTERN CGRect CGRectIntersection(CGRect r1, CGRect r2);
CG_EXTERN void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount,
                            CGRectEdge edge);

#endif
