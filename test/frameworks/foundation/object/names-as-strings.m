// Selectors, classes and protocols go to strings and back.
// REQUIRES: O0
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

@protocol Named
@end
@interface Thing : NSObject <Named>
@end
@implementation Thing
@end

int main(void) {
  @autoreleasepool {
    EXPECT_TEXT("a:b:", NSStringFromSelector(NSSelectorFromString(@"a:b:")));
    EXPECT_TEXT("Thing", NSStringFromClass(NSClassFromString(@"Thing")));
    EXPECT_TEXT("Named", NSStringFromProtocol(NSProtocolFromString(@"Named")));
    EXPECT(!NSStringFromClass(Nil));
    EXPECT(!NSClassFromString(@"Absent") && !NSClassFromString(@"Thing\0x"));
  }
  return failures;
}
