// URL components encode each part as it needs.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {

    NSURLComponents *parts = [NSURLComponents componentsWithString:@"http://h?a=1&b&c=%26"];
    EXPECT_LIST("a|b|c", [parts.queryItems valueForKey:@"name"]);
    EXPECT(!parts.queryItems[1].value && [parts.queryItems[2].value isEqual:@"&"]);
    parts.user = @"m@e";
    parts.port = @8;
    parts.path = @"/é";
    parts.queryItems = @[ [NSURLQueryItem queryItemWithName:@"k=" value:@"a+b &"] ];
    EXPECT_TEXT("http://m%40e@h:8/%C3%A9?k%3D=a+b%20%26", parts.URL);
    EXPECT([parts isEqual:[parts copy]] && NSEqualRanges(parts.rangeOfHost, NSMakeRange(13, 1)));
    parts.path = @"relative";
    EXPECT(!parts.URL && ![NSURLComponents componentsWithString:@"http://h:x"]);
    EXPECT_RAISES(NSInvalidArgumentException, "invalid characters",
                  parts.percentEncodedQuery = @" ");
  }
  return failures;
}
