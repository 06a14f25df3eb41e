// Character sets are values, and mutable ones combine.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {

    NSMutableCharacterSet *set = [NSMutableCharacterSet decimalDigitCharacterSet];
    [set formIntersectionWithCharacterSet:[NSCharacterSet
                                              characterSetWithRange:NSMakeRange(0, 128)]];
    [set addCharactersInString:@"😄"];
    [set removeCharactersInRange:NSMakeRange('2', 8)];
    NSCharacterSet *same = [NSCharacterSet characterSetWithCharactersInString:@"😄10"];
    EXPECT([set isEqual:same] && set.hash == same.hash && ![set isEqual:same.invertedSet]);
    EXPECT([NSCharacterSet.decimalDigitCharacterSet characterIsMember:'5']);
    EXPECT([set hasMemberInPlane:1] && ![set hasMemberInPlane:2] &&
           set.bitmapRepresentation.length == 16385);
    EXPECT([same
        isEqual:[NSCharacterSet characterSetWithBitmapRepresentation:set.bitmapRepresentation]]);
    NSCharacterSet *snapshot = [set copy];
    [set invert];
    EXPECT([snapshot isEqual:same] && [set isEqual:same.invertedSet] &&
           [set characterIsMember:'a']);
    EXPECT([NSCharacterSet.alphanumericCharacterSet
        isSupersetOfSet:NSCharacterSet.letterCharacterSet]);
    EXPECT([NSCharacterSet.whitespaceCharacterSet characterIsMember:0x200b]);
    EXPECT_RAISES(NSInvalidArgumentException, "immutable", [(id)same invert]);
  }
  return failures;
}
