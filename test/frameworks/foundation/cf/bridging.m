// Core Foundation's objects are Foundation's, and ARC knows who owns them.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSString *literal = (NSString *)CFSTR("fig");
    EXPECT([literal isEqual:@"fig"] && (id)kCFNull == [NSNull null] &&
           (id)kCFBooleanTrue == (id) @YES);
    EXPECT(CFGetTypeID((__bridge CFTypeRef) @YES) == CFBooleanGetTypeID() &&
           CFGetTypeID((__bridge CFTypeRef) @1) == CFNumberGetTypeID());
    EXPECT(CFGetTypeID((__bridge CFTypeRef) @[]) == CFArrayGetTypeID() &&
           [(NSNumber *)kCFNumberPositiveInfinity isEqual:@(INFINITY)]);
    EXPECT_TEXT("fig", (__bridge id)CFArrayGetValueAtIndex((__bridge CFArrayRef) @[ literal ], 0));

    // A key that cannot be copied is retained.
    __weak id weakKey;
    @autoreleasepool {
      id key = [NSObject new];
      weakKey = key;
      NSMutableDictionary *map = CFBridgingRelease(CFDictionaryCreateMutable(
          NULL, 0, &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks));
      CFDictionarySetValue((__bridge CFMutableDictionaryRef)map, (__bridge void *)key,
                           CFSTR("value"));
      map[@"other"] = @2;
      EXPECT([map[key] isEqual:@"value"] && map.allKeys.count == 2);
      NSMutableDictionary *fixed =
          CFBridgingRelease(CFDictionaryCreateCopy(NULL, (__bridge CFDictionaryRef)map));
      EXPECT([fixed isEqual:map]);
      EXPECT_RAISES(NSInternalInconsistencyException, "immutable", [fixed removeAllObjects]);
    }
    EXPECT(!weakKey);

    EXPECT_TEXT("a%20b%26%C3%A9/",
                CFBridgingRelease(CFURLCreateStringByAddingPercentEscapes(
                    NULL, CFSTR("a b&é/"), NULL, CFSTR("&"), kCFStringEncodingUTF8)));
    NSError *error = CFBridgingRelease(CFErrorCreate(NULL, kCFErrorDomainPOSIX, 2, NULL));
    EXPECT([error.domain isEqual:NSPOSIXErrorDomain] && error.code == 2);
  }
  return failures;
}
