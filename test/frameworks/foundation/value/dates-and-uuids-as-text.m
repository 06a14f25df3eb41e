// Dates, UUIDs and type codes have the text that they have on a Mac.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    EXPECT_TEXT("1970-01-01 00:00:00 +0000", [NSDate dateWithTimeIntervalSince1970:0]);
    EXPECT_TEXT("0001-01-01 00:00:00 +0000", NSDate.distantPast);
    EXPECT_TEXT("4001-01-01 00:00:00 +0000", NSDate.distantFuture);
    NSUUID *uuid = [NSUUID UUID];
    EXPECT([uuid isEqual:[[NSUUID alloc] initWithUUIDString:uuid.UUIDString.lowercaseString]]);
    EXPECT([uuid.UUIDString characterAtIndex:14] == '4' &&
           ![[NSUUID alloc] initWithUUIDString:@"1-2"]);
    EXPECT_TEXT("'fmdb'", NSFileTypeForHFSTypeCode(0x666d6462));
    EXPECT(NSHFSTypeCodeFromFileType(@"'fmdb'") == 0x666d6462);
  }
  return failures;
}
