// Copying and moving never overwrite, removing follows no link, and an atomic write keeps the mode.
// RUN: rm -rf %t.dir && mkdir %t.dir && %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && cd %t.dir && %run %t
#import "expect.h"

#import "../archive/Inputs/bytes.h"

int main(void) {
  @autoreleasepool {
    NSFileManager *files = NSFileManager.defaultManager;
    NSError *error;
    EXPECT([files createDirectoryAtPath:@"a/é b/c"
            withIntermediateDirectories:YES
                             attributes:nil
                                  error:NULL]);
    EXPECT([files createFileAtPath:@"a/é b/f"
                          contents:BYTES("old")
                        attributes:@{
                          NSFilePosixPermissions : @0640
                        }]);
    EXPECT([BYTES("newer") writeToFile:@"a/é b/f" atomically:YES]);
    NSDictionary *attributes = [files attributesOfItemAtPath:@"a/é b/f" error:NULL];
    EXPECT(attributes.fileSize == 5 && attributes.filePosixPermissions == 0640);
    EXPECT([files createSymbolicLinkAtPath:@"a/link" withDestinationPath:@"../a" error:NULL]);

    EXPECT([files copyItemAtPath:@"a" toPath:@"b" error:NULL] && [files contentsEqualAtPath:@"a"
                                                                                    andPath:@"b"]);
    EXPECT_LIST("link|é b|é b/c|é b/f", [files subpathsAtPath:@"b"]);
    EXPECT(![files moveItemAtPath:@"a" toPath:@"b" error:&error] &&
           error.code == NSFileWriteFileExistsError);
    EXPECT(![files copyItemAtPath:@"b" toPath:@"b/inside" error:NULL]);
    EXPECT([files removeItemAtPath:@"b/link/" error:NULL] && [files removeItemAtPath:@"b"
                                                                               error:NULL]);
    EXPECT(![files removeItemAtPath:@"b" error:&error] && error.code == NSFileNoSuchFileError);
    EXPECT(![files removeItemAtPath:@"" error:NULL]);
    EXPECT(![NSData dataWithContentsOfFile:@"b" options:0 error:&error] &&
           error.code == NSFileReadNoSuchFileError);

    NSDirectoryEnumerator *walk = [files enumeratorAtPath:@"."];
    NSMutableArray *seen = [NSMutableArray array];
    for (NSString *path in walk) {
      [seen addObject:path];
      if (walk.level == 2)
        [walk skipDescendants];
    }
    EXPECT_LIST("a|a/link|a/é b", seen);

    EXPECT([BYTES("third") writeToFile:@"new" atomically:NO]);
    EXPECT([files replaceItemAtURL:[NSURL fileURLWithPath:@"a/é b/f"]
                     withItemAtURL:[NSURL fileURLWithPath:@"new"]
                    backupItemName:nil
                           options:0
                  resultingItemURL:NULL
                             error:NULL]);
    EXPECT_TEXT("third", textOf([files contentsAtPath:@"a/é b/f"]));
    EXPECT_LIST("a", [files contentsOfDirectoryAtPath:@"." error:NULL]);

    NSFileManager *old = NSFileManager.defaultManager;
    EXPECT([old createSymbolicLinkAtPath:@"here" pathContent:@"."]);
    EXPECT([[old fileAttributesAtPath:@"here"
                         traverseLink:YES].fileType isEqual:NSFileTypeDirectory]);
    EXPECT([[old fileAttributesAtPath:@"here"
                         traverseLink:NO].fileType isEqual:NSFileTypeSymbolicLink]);
  }
  return failures;
}
