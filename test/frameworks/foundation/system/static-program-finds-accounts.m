// A static program finds accounts too, and glibc has nothing to warn of about them.
// REQUIRES: O0
// RUN: %objc -static %s -o %t 2>%t.log && not grep -e getpw -e getgr %t.log && %run %t
// RUN: %objc %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSDictionary *root = [NSFileManager.defaultManager attributesOfItemAtPath:@"/" error:NULL];
    EXPECT(root.fileOwnerAccountName.length && root.fileGroupOwnerAccountName.length);
    EXPECT(NSHomeDirectoryForUser(@"root") != nil);
    EXPECT(NSHomeDirectoryForUser(@"no such user") == nil);
  }
  return failures;
}
