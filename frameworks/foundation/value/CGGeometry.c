// Core Graphics' rectangles. A size may be negative, so most functions standardize first.
#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGGeometry.h>
#include <math.h>

const CGPoint CGPointZero = {0, 0};
const CGSize CGSizeZero = {0, 0};
const CGRect CGRectZero = {{0, 0}, {0, 0}};
const CGRect CGRectNull = {{INFINITY, INFINITY}, {0, 0}};
const CGRect CGRectInfinite = {{-CGFLOAT_MAX / 2, -CGFLOAT_MAX / 2}, {CGFLOAT_MAX, CGFLOAT_MAX}};
const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

static CGRect fromEdges(CGFloat minX, CGFloat minY, CGFloat maxX, CGFloat maxY) {
  return CGRectMake(minX, minY, maxX - minX, maxY - minY);
}

CGFloat CGRectGetMinX(CGRect rect) { return rect.origin.x + fmin(rect.size.width, 0); }
CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }
CGFloat CGRectGetMaxX(CGRect rect) { return rect.origin.x + fmax(rect.size.width, 0); }
CGFloat CGRectGetMinY(CGRect rect) { return rect.origin.y + fmin(rect.size.height, 0); }
CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }
CGFloat CGRectGetMaxY(CGRect rect) { return rect.origin.y + fmax(rect.size.height, 0); }
CGFloat CGRectGetWidth(CGRect rect) { return fabs(rect.size.width); }
CGFloat CGRectGetHeight(CGRect rect) { return fabs(rect.size.height); }

bool CGRectIsNull(CGRect rect) { return rect.origin.x == INFINITY || rect.origin.y == INFINITY; }
bool CGRectIsInfinite(CGRect rect) { return CGRectEqualToRect(rect, CGRectInfinite); }
bool CGRectIsEmpty(CGRect rect) {
  return CGRectIsNull(rect) || rect.size.width == 0 || rect.size.height == 0;
}

bool CGRectEqualToRect(CGRect rect1, CGRect rect2) {
  rect1 = CGRectStandardize(rect1);
  rect2 = CGRectStandardize(rect2);
  return CGPointEqualToPoint(rect1.origin, rect2.origin) &&
         CGSizeEqualToSize(rect1.size, rect2.size);
}

bool CGRectContainsPoint(CGRect rect, CGPoint point) {
  return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
         point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

bool CGRectContainsRect(CGRect rect1, CGRect rect2) {
  return CGRectIsNull(rect2) || (CGRectGetMinX(rect1) <= CGRectGetMinX(rect2) &&
                                 CGRectGetMaxX(rect1) >= CGRectGetMaxX(rect2) &&
                                 CGRectGetMinY(rect1) <= CGRectGetMinY(rect2) &&
                                 CGRectGetMaxY(rect1) >= CGRectGetMaxY(rect2));
}

// Two spans that only touch do not overlap, but one of no length overlaps a span that it lies in.
static bool overlap(CGFloat min1, CGFloat max1, CGFloat min2, CGFloat max2) {
  return min1 == min2 || (min1 < min2 ? min2 < max1 : min1 < max2);
}

bool CGRectIntersectsRect(CGRect rect1, CGRect rect2) {
  return !CGRectIsNull(rect1) && !CGRectIsNull(rect2) &&
         overlap(CGRectGetMinX(rect1), CGRectGetMaxX(rect1), CGRectGetMinX(rect2),
                 CGRectGetMaxX(rect2)) &&
         overlap(CGRectGetMinY(rect1), CGRectGetMaxY(rect1), CGRectGetMinY(rect2),
                 CGRectGetMaxY(rect2));
}

CGRect CGRectStandardize(CGRect rect) {
  return CGRectIsNull(rect) ? CGRectNull
                            : CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect),
                                         CGRectGetWidth(rect), CGRectGetHeight(rect));
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
  if (CGRectIsNull(rect))
    return rect;
  rect = CGRectOffset(rect, dx, dy);
  rect.size = CGSizeMake(rect.size.width - 2 * dx, rect.size.height - 2 * dy);
  return rect.size.width < 0 || rect.size.height < 0 ? CGRectNull : rect;
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) {
  if (CGRectIsNull(rect))
    return rect;
  rect = CGRectStandardize(rect);
  rect.origin = CGPointMake(rect.origin.x + dx, rect.origin.y + dy);
  return rect;
}

CGRect CGRectIntegral(CGRect rect) {
  if (CGRectIsNull(rect))
    return rect;
  return fromEdges(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)),
                   ceil(CGRectGetMaxX(rect)), ceil(CGRectGetMaxY(rect)));
}

CGRect CGRectUnion(CGRect r1, CGRect r2) {
  if (CGRectIsNull(r1) || CGRectIsNull(r2))
    return CGRectIsNull(r1) ? r2 : r1;
  return fromEdges(
      fmin(CGRectGetMinX(r1), CGRectGetMinX(r2)), fmin(CGRectGetMinY(r1), CGRectGetMinY(r2)),
      fmax(CGRectGetMaxX(r1), CGRectGetMaxX(r2)), fmax(CGRectGetMaxY(r1), CGRectGetMaxY(r2)));
}

CGRect CGRectIntersection(CGRect r1, CGRect r2) {
  if (CGRectIsNull(r1) || CGRectIsNull(r2))
    return CGRectNull;
  CGRect common = fromEdges(
      fmax(CGRectGetMinX(r1), CGRectGetMinX(r2)), fmax(CGRectGetMinY(r1), CGRectGetMinY(r2)),
      fmin(CGRectGetMaxX(r1), CGRectGetMaxX(r2)), fmin(CGRectGetMaxY(r1), CGRectGetMaxY(r2)));
  return common.size.width < 0 || common.size.height < 0 ? CGRectNull : common;
}

void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount, CGRectEdge edge) {
  CGRect low = CGRectStandardize(rect), high = low;
  bool across = edge == CGRectMinXEdge || edge == CGRectMaxXEdge;
  bool fromLow = edge == CGRectMinXEdge || edge == CGRectMinYEdge;
  CGFloat whole = across ? low.size.width : low.size.height;
  CGFloat taken = fmin(fmax(amount, 0), whole);
  CGFloat lowLength = fromLow ? taken : whole - taken;
  *(across ? &low.size.width : &low.size.height) = lowLength;
  *(across ? &high.size.width : &high.size.height) = fromLow ? whole - taken : taken;
  *(across ? &high.origin.x : &high.origin.y) += lowLength;
  if (slice)
    *slice = fromLow ? low : high;
  if (remainder)
    *remainder = fromLow ? high : low;
}

// ---- Affine transforms ----

CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx,
                                        CGFloat ty) {
  return (CGAffineTransform){a, b, c, d, tx, ty};
}

CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty) {
  return CGAffineTransformMake(1, 0, 0, 1, tx, ty);
}

CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy) {
  return CGAffineTransformMake(sx, 0, 0, sy, 0, 0);
}

CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle) {
  return CGAffineTransformMake(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0);
}

CGAffineTransform CGAffineTransformConcat(CGAffineTransform t1, CGAffineTransform t2) {
  CGSize first = CGSizeApplyAffineTransform(CGSizeMake(t1.a, t1.b), t2);
  CGSize second = CGSizeApplyAffineTransform(CGSizeMake(t1.c, t1.d), t2);
  CGPoint moved = CGPointApplyAffineTransform(CGPointMake(t1.tx, t1.ty), t2);
  return CGAffineTransformMake(first.width, first.height, second.width, second.height, moved.x,
                               moved.y);
}

CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty) {
  return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), t);
}

CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy) {
  return CGAffineTransformConcat(CGAffineTransformMakeScale(sx, sy), t);
}

CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle) {
  return CGAffineTransformConcat(CGAffineTransformMakeRotation(angle), t);
}

// A transform that has no inverse is returned as it is.
CGAffineTransform CGAffineTransformInvert(CGAffineTransform t) {
  CGFloat determinant = t.a * t.d - t.b * t.c;
  if (determinant == 0)
    return t;
  return CGAffineTransformMake(t.d / determinant, -t.b / determinant, -t.c / determinant,
                               t.a / determinant, (t.c * t.ty - t.d * t.tx) / determinant,
                               (t.b * t.tx - t.a * t.ty) / determinant);
}

bool CGAffineTransformEqualToTransform(CGAffineTransform t1, CGAffineTransform t2) {
  return t1.a == t2.a && t1.b == t2.b && t1.c == t2.c && t1.d == t2.d && t1.tx == t2.tx &&
         t1.ty == t2.ty;
}

bool CGAffineTransformIsIdentity(CGAffineTransform t) {
  return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity);
}

CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t) {
  return CGSizeMake(t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height);
}

CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t) {
  CGSize turned = CGSizeApplyAffineTransform(CGSizeMake(point.x, point.y), t);
  return CGPointMake(turned.width + t.tx, turned.height + t.ty);
}

CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t) {
  CGRect bounds = CGRectNull;
  for (int i = 0; i < 4 && !CGRectIsNull(rect); i++) {
    CGPoint corner = {i & 1 ? CGRectGetMaxX(rect) : CGRectGetMinX(rect),
                      i & 2 ? CGRectGetMaxY(rect) : CGRectGetMinY(rect)};
    bounds = CGRectUnion(bounds, (CGRect){CGPointApplyAffineTransform(corner, t), CGSizeZero});
  }
  return bounds;
}
