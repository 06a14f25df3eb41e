// Foundation's rectangles. Unlike Core Graphics', one with a negative size is empty, and an empty
// result is NSZeroRect.
#include "string/concrete.h"
#include <Foundation/NSGeometry.h>
#include <stdlib.h>
#include <string.h>

const NSEdgeInsets NSEdgeInsetsZero = {0, 0, 0, 0};

BOOL NSEdgeInsetsEqual(NSEdgeInsets aInsets, NSEdgeInsets bInsets) {
  return aInsets.top == bInsets.top && aInsets.left == bInsets.left &&
         aInsets.bottom == bInsets.bottom && aInsets.right == bInsets.right;
}

BOOL NSIsEmptyRect(NSRect aRect) { return !(NSWidth(aRect) > 0 && NSHeight(aRect) > 0); }

BOOL NSPointInRect(NSPoint aPoint, NSRect aRect) { return NSMouseInRect(aPoint, aRect, YES); }

BOOL NSMouseInRect(NSPoint aPoint, NSRect aRect, BOOL flipped) {
  if (aPoint.x < NSMinX(aRect) || aPoint.x >= NSMaxX(aRect))
    return NO;
  return flipped ? aPoint.y >= NSMinY(aRect) && aPoint.y < NSMaxY(aRect)
                 : aPoint.y > NSMinY(aRect) && aPoint.y <= NSMaxY(aRect);
}

BOOL NSContainsRect(NSRect aRect, NSRect bRect) {
  return !NSIsEmptyRect(aRect) && !NSIsEmptyRect(bRect) && CGRectContainsRect(aRect, bRect);
}

BOOL NSIntersectsRect(NSRect aRect, NSRect bRect) {
  return !NSIsEmptyRect(aRect) && !NSIsEmptyRect(bRect) && CGRectIntersectsRect(aRect, bRect);
}

NSRect NSOffsetRect(NSRect aRect, CGFloat dX, CGFloat dY) {
  return NSMakeRect(NSMinX(aRect) + dX, NSMinY(aRect) + dY, NSWidth(aRect), NSHeight(aRect));
}

NSRect NSInsetRect(NSRect aRect, CGFloat dX, CGFloat dY) {
  return NSMakeRect(NSMinX(aRect) + dX, NSMinY(aRect) + dY, NSWidth(aRect) - 2 * dX,
                    NSHeight(aRect) - 2 * dY);
}

NSRect NSIntegralRect(NSRect aRect) {
  return NSIsEmptyRect(aRect) ? NSZeroRect : CGRectIntegral(aRect);
}

NSRect NSUnionRect(NSRect aRect, NSRect bRect) {
  if (NSIsEmptyRect(aRect))
    return NSIsEmptyRect(bRect) ? NSZeroRect : bRect;
  return NSIsEmptyRect(bRect) ? aRect : CGRectUnion(aRect, bRect);
}

NSRect NSIntersectionRect(NSRect aRect, NSRect bRect) {
  return NSIntersectsRect(aRect, bRect) ? CGRectIntersection(aRect, bRect) : NSZeroRect;
}

void NSDivideRect(NSRect inRect, NSRect *slice, NSRect *rem, CGFloat amount, NSRectEdge edge) {
  CGRectDivide(NSIsEmptyRect(inRect) ? NSZeroRect : inRect, slice, rem, amount, (CGRectEdge)edge);
}

// The first numbers in a string, whatever is around them. Those that are missing are zero.
static void scanNumbers(NSString *string, CGFloat *numbers, size_t count) {
  const char *text = string.UTF8String ?: "";
  for (size_t i = 0; i < count; i++) {
    char *end = NULL;
    numbers[i] = 0;
    for (; !end && (text += strcspn(text, "0123456789-."), *text); text = end ?: text + 1) {
      numbers[i] = strtod_l(text, &end, cLocale());
      end = end == text ? NULL : end;
    }
  }
}

NSPoint NSPointFromString(NSString *aString) { return NSRectFromString(aString).origin; }

NSSize NSSizeFromString(NSString *aString) {
  NSPoint point = NSPointFromString(aString);
  return NSMakeSize(point.x, point.y);
}

NSRect NSRectFromString(NSString *aString) {
  CGFloat numbers[4];
  scanNumbers(aString, numbers, 4);
  return NSMakeRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}
