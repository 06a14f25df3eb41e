// The plain values of UIKit, which need no screen and which models often hold. orchard-test's
// stand-in for that framework includes this.
#ifndef ORCHARD_XCTEST_UIKIT_VALUES_H
#define ORCHARD_XCTEST_UIKIT_VALUES_H

#include <Foundation/NSGeometry.h>
#include <Foundation/NSIndexPath.h>

NS_ASSUME_NONNULL_BEGIN

typedef struct CG_BOXABLE UIEdgeInsets {
  CGFloat top, left, bottom, right;
} UIEdgeInsets;

typedef struct CG_BOXABLE UIOffset {
  CGFloat horizontal, vertical;
} UIOffset;

__attribute__((unused)) static const UIEdgeInsets UIEdgeInsetsZero = {0, 0, 0, 0};
__attribute__((unused)) static const UIOffset UIOffsetZero = {0, 0};

NS_INLINE UIEdgeInsets UIEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right) {
  UIEdgeInsets insets = {top, left, bottom, right};
  return insets;
}
NS_INLINE UIOffset UIOffsetMake(CGFloat horizontal, CGFloat vertical) {
  UIOffset offset = {horizontal, vertical};
  return offset;
}
NS_INLINE BOOL UIEdgeInsetsEqualToEdgeInsets(UIEdgeInsets a, UIEdgeInsets b) {
  return a.top == b.top && a.left == b.left && a.bottom == b.bottom && a.right == b.right;
}
NS_INLINE BOOL UIOffsetEqualToOffset(UIOffset a, UIOffset b) {
  return a.horizontal == b.horizontal && a.vertical == b.vertical;
}

NS_INLINE NSString *NSStringFromCGPoint(CGPoint point) { return NSStringFromPoint(point); }
NS_INLINE NSString *NSStringFromCGSize(CGSize size) { return NSStringFromSize(size); }
NS_INLINE NSString *NSStringFromCGRect(CGRect rect) { return NSStringFromRect(rect); }
NS_INLINE CGPoint CGPointFromString(NSString *string) { return NSPointFromString(string); }
NS_INLINE CGSize CGSizeFromString(NSString *string) { return NSSizeFromString(string); }
NS_INLINE CGRect CGRectFromString(NSString *string) { return NSRectFromString(string); }

@interface NSValue (NSValueUIGeometryExtensions)
+ (NSValue *)valueWithCGPoint:(CGPoint)point;
+ (NSValue *)valueWithCGVector:(CGVector)vector;
+ (NSValue *)valueWithCGSize:(CGSize)size;
+ (NSValue *)valueWithCGRect:(CGRect)rect;
+ (NSValue *)valueWithCGAffineTransform:(CGAffineTransform)transform;
+ (NSValue *)valueWithUIEdgeInsets:(UIEdgeInsets)insets;
+ (NSValue *)valueWithUIOffset:(UIOffset)offset;
@property(readonly) CGPoint CGPointValue;
@property(readonly) CGVector CGVectorValue;
@property(readonly) CGSize CGSizeValue;
@property(readonly) CGRect CGRectValue;
@property(readonly) CGAffineTransform CGAffineTransformValue;
@property(readonly) UIEdgeInsets UIEdgeInsetsValue;
@property(readonly) UIOffset UIOffsetValue;
@end

@interface NSIndexPath (UIKitAdditions)
+ (instancetype)indexPathForRow:(NSInteger)row inSection:(NSInteger)section;
+ (instancetype)indexPathForItem:(NSInteger)item inSection:(NSInteger)section;
@property(readonly) NSInteger section, row, item;
@end

NS_ASSUME_NONNULL_END

#endif
