#import "support/support.h"

#include <fnmatch.h>
#include <sys/stat.h>

BOOL exists(NSString *path) { return [[NSFileManager defaultManager] fileExistsAtPath:path]; }

BOOL isFolder(NSString *path) {
  BOOL folder = NO;
  return [[NSFileManager defaultManager] fileExistsAtPath:path isDirectory:&folder] && folder;
}

Strings *pathsInFolder(NSString *folder) {
  MutableStrings *paths = [NSMutableArray array];
  for (NSString *name in [[NSFileManager defaultManager] contentsOfDirectoryAtPath:folder
                                                                             error:NULL])
    if (![name hasPrefix:@"."])
      [paths addObject:[folder stringByAppendingPathComponent:name]];
  return [paths sortedArrayUsingSelector:@selector(compare:)];
}

// The comparison also overlooks how an accented letter is composed, as a Mac's file system does.
static NSString *asOnDisk(NSString *path) {
  if (exists(path))
    return path;
  NSString *folder = asOnDisk(path.stringByDeletingLastPathComponent),
           *name = path.lastPathComponent;
  for (NSString *other in pathsInFolder(folder))
    if ([other.lastPathComponent caseInsensitiveCompare:name] == NSOrderedSame)
      return other;
  return [folder stringByAppendingPathComponent:name];
}

NSString *resolvePath(NSString *folder, NSString *path) {
  MutableStrings *parts = [NSMutableArray array];
  NSString *whole = [path hasPrefix:@"/"] ? path : formatted(@"%@/%@", folder, path);
  if (whole.length >= PATH_MAX || strlen(whole.UTF8String ?: "") < whole.length)
    fail(@"'%@…' is too long for a path, or is not text",
         [whole substringToIndex:MIN(whole.length, 200U)]);
  for (NSString *part in [whole componentsSeparatedByString:@"/"]) {
    if ([part isEqual:@".."] && parts.count)
      [parts removeLastObject];
    else if (part.length && ![part isEqual:@"."] && ![part isEqual:@".."])
      [parts addObject:part];
  }
  return asOnDisk([@"/" stringByAppendingString:[parts componentsJoinedByString:@"/"]]);
}

NSString *shortPath(NSString *path) {
  NSString *here =
      [[NSFileManager defaultManager].currentDirectoryPath stringByAppendingString:@"/"];
  return oneLine([path hasPrefix:here] ? [path substringFromIndex:here.length] : path);
}

NSString *safeName(NSString *name) {
  name = [oneLine(name) stringByReplacingOccurrencesOfString:@"/" withString:@"_"];
  return name.length && ![name hasPrefix:@"."] ? name : [@"_" stringByAppendingString:name];
}

BOOL matchesPattern(NSString *pattern, NSString *text) {
  return [pattern isEqual:text] || fnmatch(pattern.UTF8String, text.UTF8String, 0) == 0;
}

NSString *readText(NSString *path) {
  NSString *text = [NSString stringWithContentsOfFile:path usedEncoding:NULL error:NULL]
                       ?: [NSString stringWithContentsOfFile:path
                                                    encoding:NSISOLatin1StringEncoding
                                                       error:NULL];
  text = [text stringByReplacingOccurrencesOfString:@"\r\n" withString:@"\n"];
  return [text stringByReplacingOccurrencesOfString:@"\r" withString:@"\n"];
}

void makeFolder(NSString *path) {
  NSError *error;
  if (![[NSFileManager defaultManager] createDirectoryAtPath:path
                                 withIntermediateDirectories:YES
                                                  attributes:nil
                                                       error:&error])
    fail(@"cannot make the folder %@: %@", path,
         [error.userInfo[NSUnderlyingErrorKey] ?: error localizedDescription]);
}

void writeIfChanged(NSString *path, NSData *contents) {
  struct stat status;
  if (stat(path.fileSystemRepresentation, &status) == 0 && S_ISREG(status.st_mode) &&
      [contents isEqual:[NSData dataWithContentsOfFile:path]])
    return;
  makeFolder(path.stringByDeletingLastPathComponent);
  NSError *error;
  if (![contents writeToFile:path options:0 error:&error])
    fail(@"cannot write %@: %@", path, error.localizedDescription);
}

void writeTextIfChanged(NSString *path, NSString *text) {
  writeIfChanged(path, [text dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES]);
}

void linkFile(NSString *link, NSString *target) {
  NSFileManager *files = [NSFileManager defaultManager];
  if ([[files destinationOfSymbolicLinkAtPath:link error:NULL] isEqual:target])
    return;
  makeFolder(link.stringByDeletingLastPathComponent);
  unlink(link.fileSystemRepresentation);
  if (symlink(target.fileSystemRepresentation, link.fileSystemRepresentation) != 0)
    fail(@"cannot make the link %@: %s", link, strerror(errno));
}
