// Strings are read from and written to files, and paths are resolved against them.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t
// RUN: rm -rf %t.d && mkdir %t.d && env HOME=%t.d %run %t %t.d
#import "expect.h"

int main(int argc, char **argv) {
  @autoreleasepool {

    NSString *folder = @(argv[1]).stringByResolvingSymlinksInPath;
    NSString *path = [folder stringByAppendingPathComponent:@"é 1.txt"];
    NSURL *url = [NSURL fileURLWithPath:path];
    NSError *error;
    NSStringEncoding used;
    EXPECT([@"é\r\n" writeToURL:url atomically:YES encoding:NSUTF16StringEncoding error:&error]);
    EXPECT_TEXT("é\r\n", [NSString stringWithContentsOfFile:path usedEncoding:&used error:&error]);
    EXPECT(used == NSUTF16StringEncoding);
    EXPECT(![NSString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:&error]);
    EXPECT(error.code == NSFileReadInapplicableStringEncodingError);
    EXPECT(![@"é" writeToFile:path atomically:NO encoding:NSASCIIStringEncoding error:&error]);
    EXPECT(error.code == NSFileWriteInapplicableStringEncodingError);
    EXPECT_TEXT("é\r\n", [NSString stringWithContentsOfFile:path]);
    EXPECT(![NSString stringWithContentsOfFile:@"/no/such"
                                      encoding:NSUTF8StringEncoding
                                         error:&error]);
    EXPECT(error.code == NSFileReadNoSuchFileError);

    NSString *link = [folder stringByAppendingPathComponent:@"link"];
    EXPECT(symlink(path.fileSystemRepresentation, link.fileSystemRepresentation) == 0);
    EXPECT([link.stringByResolvingSymlinksInPath isEqual:path]);
    EXPECT_TEXT("~/a", @"~/a/".stringByExpandingTildeInPath.stringByAbbreviatingWithTildeInPath);
    EXPECT([@"~/a".stringByExpandingTildeInPath hasPrefix:@"/"]);
    NSString *completed;
    EXPECT([[link substringToIndex:link.length - 2] completePathIntoString:&completed
                                                             caseSensitive:YES
                                                          matchesIntoArray:NULL
                                                               filterTypes:nil] == 1);
    EXPECT([completed isEqual:link]);
    EXPECT([NSURL fileURLWithPath:folder].hasDirectoryPath && !url.hasDirectoryPath);
    EXPECT([url checkResourceIsReachableAndReturnError:NULL]);
  }
  return failures;
}
