// Python's plistlib reads what we write, and we read what it writes.
// RUN: rm -rf %t.dir && mkdir %t.dir && %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && cd %t.dir && %run %t write
// RUN: python3 %S/Inputs/rewrite_plists.py %t.dir && %run %t
#import "expect.h"

int main(int argc, char **argv) {
  @autoreleasepool {
    NSMutableArray *many = [NSMutableArray array];
    for (int i = 0; i < 300; i++)
      [many addObject:@(i)];
    NSDictionary *plist = @{
      @"text" : @[ @"", @"a<&>", @"é😀" ],
      @"numbers" : @[ @0, @300, @-1, @(ULLONG_MAX), @(LLONG_MIN), @0.1, @YES ],
      @"date" : [NSDate dateWithTimeIntervalSinceReferenceDate:86400],
      @"data" : [NSMutableData dataWithLength:100],
      @"empty" : @{},
      @"many" : many
    };
    if (argc > 1) {
      EXPECT([plist writeToFile:@"xml" atomically:YES]);
      EXPECT([[NSPropertyListSerialization dataWithPropertyList:plist
                                                         format:NSPropertyListBinaryFormat_v1_0
                                                        options:0
                                                          error:NULL] writeToFile:@"binary"
                                                                       atomically:NO]);
      EXPECT(![@[ NSNull.null ] writeToFile:@"xml" atomically:YES]);
    }
    EXPECT([[NSDictionary dictionaryWithContentsOfFile:@"xml"] isEqual:plist]);
    EXPECT([[NSDictionary dictionaryWithContentsOfFile:@"binary"] isEqual:plist]);
    EXPECT(![NSArray arrayWithContentsOfFile:@"xml"]);
  }
  return failures;
}
