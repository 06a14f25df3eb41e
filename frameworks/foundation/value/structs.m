// Ranges, points, sizes and rectangles: as strings, and in NSValue.
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSGeometry.h>
#include <Foundation/NSRange.h>
#include <stdlib.h>

NSRange NSUnionRange(NSRange a, NSRange b) {
  NSUInteger location = MIN(a.location, b.location);
  return NSMakeRange(location, MAX(NSMaxRange(a), NSMaxRange(b)) - location);
}

NSRange NSIntersectionRange(NSRange a, NSRange b) {
  NSUInteger location = MAX(a.location, b.location);
  NSUInteger end = MIN(NSMaxRange(a), NSMaxRange(b));
  return location < end ? NSMakeRange(location, end - location) : NSMakeRange(0, 0);
}

NSString *NSStringFromRange(NSRange range) {
  return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

// The first two numbers, whatever is around them.
NSRange NSRangeFromString(NSString *string) {
  NSCharacterSet *others = [NSCharacterSet characterSetWithRange:NSMakeRange('0', 10)].invertedSet;
  NSUInteger numbers[2] = {0, 0};
  size_t count = 0;
  for (NSString *digits in [string componentsSeparatedByCharactersInSet:others])
    if (digits.length && count < 2)
      numbers[count++] = strtoul(digits.UTF8String, NULL, 10);
  return NSMakeRange(numbers[0], numbers[1]);
}

NSString *NSStringFromPoint(NSPoint point) {
  return [NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y];
}

NSString *NSStringFromSize(NSSize size) {
  return NSStringFromPoint(NSMakePoint(size.width, size.height));
}

NSString *NSStringFromRect(NSRect rect) {
  return [NSString
      stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}

// clang-format off
#define BOXING_METHODS(Name, getter)                                                               \
  + (NSValue *)valueWith##Name:(NS##Name)value {                                                   \
    return [self valueWithBytes:&value objCType:@encode(NS##Name)];                                \
  }                                                                                                \
  - (NS##Name)getter {                                                                             \
    NS##Name value;                                                                                \
    [self getValue:&value size:sizeof value];                                                      \
    return value;                                                                                  \
  }
// clang-format on

@implementation NSValue (NSValueRangeExtensions)
BOXING_METHODS(Range, rangeValue)
@end

@implementation NSValue (NSValueGeometryExtensions)
BOXING_METHODS(Point, pointValue)
BOXING_METHODS(Size, sizeValue)
BOXING_METHODS(Rect, rectValue)
BOXING_METHODS(EdgeInsets, edgeInsetsValue)
@end
