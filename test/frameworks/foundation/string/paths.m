// Paths are taken apart and put together as text.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    NSArray *paths = @[ @"/a//b.tar.gz", @"a/b.c/", @"/a", @"/", @".rc", @"" ];
    EXPECT_LIST("b.tar.gz|b.c|a|/|.rc|", [paths valueForKey:@"lastPathComponent"]);
    EXPECT_LIST("gz|c||||", [paths valueForKey:@"pathExtension"]);
    EXPECT_LIST("/a|a|/|/||", [paths valueForKey:@"stringByDeletingLastPathComponent"]);
    EXPECT_LIST("/a//b.tar|a/b|/a|/|.rc|", [paths valueForKey:@"stringByDeletingPathExtension"]);
    EXPECT_TEXT("/a/b", [@"/a/" stringByAppendingPathComponent:@"/b/"]);
    EXPECT_TEXT("b", [@"" stringByAppendingPathComponent:@"b"]);

    EXPECT_TEXT("..", @"..".stringByDeletingPathExtension);
    EXPECT_LIST("/|a|b|/", @"/a//b/".pathComponents);
    EXPECT_TEXT("/a/b", [NSString pathWithComponents:@"/a//b/".pathComponents]);
    EXPECT_TEXT("/tmp.tiff", [@"/tmp/" stringByAppendingPathExtension:@"tiff"]);
    EXPECT_TEXT("/no/c", @"/.//no/such/../c/".stringByStandardizingPath);
    EXPECT_TEXT("a/../c", @"./a/../c".stringByStandardizingPath);
  }
  return failures;
}
