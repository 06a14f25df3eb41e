// Every encoding that Core Foundation lists has a name, and can carry a digit there and back.
// REQUIRES: O0
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSMutableSet *names = [NSMutableSet set];
    for (const CFStringEncoding *listed = CFStringGetListOfAvailableEncodings();
         *listed != kCFStringEncodingInvalidId; listed++) {
      NSStringEncoding encoding = CFStringConvertEncodingToNSStringEncoding(*listed);
      [names addObject:(__bridge NSString *)CFStringGetNameOfEncoding(*listed)];
      EXPECT_TEXT("1", [[NSString alloc] initWithData:[@"1" dataUsingEncoding:encoding]
                                             encoding:encoding]);
    }
    EXPECT([names containsObject:@"Korean (ISO 2022-KR)"] && ![names containsObject:@""]);
  }
  return failures;
}
