// Core Graphics' rectangles may be negative or null, and Foundation's are then empty.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
// REQUIRES: O0
#import "expect.h"

#define EXPECT_RECT(expected, ...) EXPECT_TEXT(expected, NSStringFromRect(__VA_ARGS__))

int main(void) {
  @autoreleasepool {
    EXPECT(strcmp(@encode(NSRect), "{CGRect={CGPoint=dd}{CGSize=dd}}") == 0);
    CGRect square = CGRectMake(0, 0, 4, 4), flipped = CGRectMake(6, 6, -4, -4),
           far = CGRectMake(9, 9, 1, 1);
    EXPECT_RECT("{{2, 2}, {2, 2}}", CGRectIntersection(square, flipped));
    EXPECT_RECT("{{0, 0}, {6, 6}}", CGRectUnion(square, flipped));
    EXPECT_RECT("{{0, 0}, {4, 4}}", NSUnionRect(square, flipped));
    EXPECT_RECT("{{0, 0}, {0, 0}}", NSIntersectionRect(square, far));
    EXPECT(CGRectIsNull(CGRectIntersection(square, far)) &&
           CGRectIsNull(CGRectInset(square, 3, 0)));
    EXPECT(!CGRectIntersectsRect(square, CGRectOffset(square, 4, 0)) &&
           !CGRectContainsPoint(square, CGPointMake(4, 0)));
    EXPECT_RECT("{{0, -2}, {2, 3}}", CGRectIntegral(CGRectMake(0.5, -1.5, 1, 2)));
    CGRect slice, rest;
    CGRectDivide(square, &slice, &rest, 1, CGRectMaxYEdge);
    EXPECT_RECT("{{0, 3}, {4, 1}}", slice);
    EXPECT_RECT("{{0, 0}, {4, 3}}", rest);
    EXPECT_RECT("{{-1.5, 200}, {0.25, 0}}", NSRectFromString(@"{{-1.5, 2e2} - {.25}}"));

    CGAffineTransform transform =
        CGAffineTransformScale(CGAffineTransformMakeTranslation(1, 2), 2, 4);
    EXPECT_RECT("{{1, 2}, {8, 16}}", CGRectApplyAffineTransform(square, transform));
    EXPECT(CGAffineTransformIsIdentity(
        CGAffineTransformConcat(transform, CGAffineTransformInvert(transform))));
    EXPECT(@(NSEdgeInsetsMake(1, 2, 3, 4)).edgeInsetsValue.bottom == 3);
  }
  return failures;
}
