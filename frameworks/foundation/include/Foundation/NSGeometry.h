// Points, sizes and rectangles as plain values: the structs that programs most often box and pass.
#ifndef ORCHARD_FOUNDATION_NSGEOMETRY_H
#define ORCHARD_FOUNDATION_NSGEOMETRY_H

#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGGeometry.h>
#include <Foundation/NSCoder.h>
#include <Foundation/NSValue.h>

NS_ASSUME_NONNULL_BEGIN

typedef CGPoint NSPoint, *NSPointPointer, *NSPointArray;
typedef CGSize NSSize, *NSSizePointer, *NSSizeArray;
typedef CGRect NSRect, *NSRectPointer, *NSRectArray;
#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1

typedef NS_ENUM(NSUInteger, NSRectEdge) {
  NSRectEdgeMinX,
  NSRectEdgeMinY,
  NSRectEdgeMaxX,
  NSRectEdgeMaxY,
  NSMinXEdge = NSRectEdgeMinX,
  NSMinYEdge = NSRectEdgeMinY,
  NSMaxXEdge = NSRectEdgeMaxX,
  NSMaxYEdge = NSRectEdgeMaxY,
};

typedef struct CG_BOXABLE NSEdgeInsets {
  CGFloat top, left, bottom, right;
} NSEdgeInsets;

NS_INLINE NSEdgeInsets NSEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right) {
  NSEdgeInsets insets = {top, left, bottom, right};
  return insets;
}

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

NS_INLINE CGFloat NSMinX(NSRect aRect) { return aRect.origin.x; }
NS_INLINE CGFloat NSMidX(NSRect aRect) { return aRect.origin.x + aRect.size.width / 2; }
NS_INLINE CGFloat NSMaxX(NSRect aRect) { return aRect.origin.x + aRect.size.width; }
NS_INLINE CGFloat NSWidth(NSRect aRect) { return aRect.size.width; }
NS_INLINE CGFloat NSMinY(NSRect aRect) { return aRect.origin.y; }
NS_INLINE CGFloat NSMidY(NSRect aRect) { return aRect.origin.y + aRect.size.height / 2; }
NS_INLINE CGFloat NSMaxY(NSRect aRect) { return aRect.origin.y + aRect.size.height; }
NS_INLINE CGFloat NSHeight(NSRect aRect) { return aRect.size.height; }

NS_INLINE NSPoint NSPointFromCGPoint(CGPoint value) { return value; }
NS_INLINE CGPoint NSPointToCGPoint(NSPoint value) { return value; }
NS_INLINE NSSize NSSizeFromCGSize(CGSize value) { return value; }
NS_INLINE CGSize NSSizeToCGSize(NSSize value) { return value; }
NS_INLINE NSRect NSRectFromCGRect(CGRect value) { return value; }
NS_INLINE CGRect NSRectToCGRect(NSRect value) { return value; }

FOUNDATION_EXPORT const NSEdgeInsets NSEdgeInsetsZero;
FOUNDATION_EXPORT BOOL NSEdgeInsetsEqual(NSEdgeInsets aInsets, NSEdgeInsets bInsets);
FOUNDATION_EXPORT BOOL NSIsEmptyRect(NSRect aRect);
FOUNDATION_EXPORT BOOL NSPointInRect(NSPoint aPoint, NSRect aRect);
FOUNDATION_EXPORT BOOL NSMouseInRect(NSPoint aPoint, NSRect aRect, BOOL flipped);
FOUNDATION_EXPORT BOOL NSContainsRect(NSRect aRect, NSRect bRect);
FOUNDATION_EXPORT BOOL NSIntersectsRect(NSRect aRect, NSRect bRect);
FOUNDATION_EXPORT NSRect NSOffsetRect(NSRect aRect, CGFloat dX, CGFloat dY);
FOUNDATION_EXPORT NSRect NSInsetRect(NSRect aRect, CGFloat dX, CGFloat dY);
FOUNDATION_EXPORT NSRect NSIntegralRect(NSRect aRect);
FOUNDATION_EXPORT NSRect NSUnionRect(NSRect aRect, NSRect bRect);
FOUNDATION_EXPORT NSRect NSIntersectionRect(NSRect aRect, NSRect bRect);
FOUNDATION_EXPORT void NSDivideRect(NSRect inRect, NSRect *slice, NSRect *rem, CGFloat amount,
                                    NSRectEdge edge);
FOUNDATION_EXPORT NSPoint NSPointFromString(NSString *aString);
FOUNDATION_EXPORT NSSize NSSizeFromString(NSString *aString);
FOUNDATION_EXPORT NSRect NSRectFromString(NSString *aString);

FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint aPoint);
FOUNDATION_EXPORT NSString *NSStringFromSize(NSSize aSize);
FOUNDATION_EXPORT NSString *NSStringFromRect(NSRect aRect);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)insets;
@property(readonly) NSEdgeInsets edgeInsetsValue;
@property(readonly) NSPoint pointValue;
@property(readonly) NSSize sizeValue;
@property(readonly) NSRect rectValue;
@end

@interface NSCoder (NSGeometryKeyedCoding)
- (void)encodePoint:(NSPoint)point forKey:(NSString *)key;
- (void)encodeSize:(NSSize)size forKey:(NSString *)key;
- (void)encodeRect:(NSRect)rect forKey:(NSString *)key;
- (NSPoint)decodePointForKey:(NSString *)key;
- (NSSize)decodeSizeForKey:(NSString *)key;
- (NSRect)decodeRectForKey:(NSString *)key;
@end

NS_ASSUME_NONNULL_END

#endif
