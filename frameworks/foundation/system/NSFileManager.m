// Single files and folders. Whole trees, attributes and listings have files of their own.
#include "support/memory.h"
#include "support/raise.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSFileManager.h>

#include <dispatch/dispatch.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static BOOL allows(NSString *path, int mode) { return access(file_name(path), mode) == 0; }

static NSURL *folderURL(NSString *path) {
  return path ? [NSURL fileURLWithPath:path isDirectory:YES] : nil;
}

static bool haveEqualBytes(NSString *path1, NSString *path2) {
  int first = open(file_name(path1), O_RDONLY | O_CLOEXEC);
  int second = open(file_name(path2), O_RDONLY | O_CLOEXEC);
  bool equal = true;
  for (bool more = true; equal && more;) {
    @autoreleasepool {
      NSData *piece = file_read(first, 1 << 18);
      equal = [piece isEqual:file_read(second, 1 << 18)];
      more = piece.length;
    }
  }
  close(first);
  close(second);
  return equal;
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
  static NSFileManager *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [NSFileManager new];
  });
  return shared;
}

- (NSString *)currentDirectoryPath {
  AUTO_FREE char *path = getcwd(NULL, 0);
  return path ? paths_string(path) : @"";
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
  return chdir(file_name(path)) == 0;
}

- (NSURL *)homeDirectoryForCurrentUser {
  return folderURL(NSHomeDirectory());
}

- (NSURL *)temporaryDirectory {
  return folderURL(NSTemporaryDirectory());
}

- (NSURL *)homeDirectoryForUser:(NSString *)userName {
  return folderURL(NSHomeDirectoryForUser(userName));
}

- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domainMask {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in NSSearchPathForDirectoriesInDomains(directory, domainMask, YES))
    [urls addObject:folderURL(path)];
  return urls;
}

// A new folder from which a rename can reach `url`.
static NSURL *makeReplacementFolder(NSURL *url, NSError **error) {
  NSString *parent = NSTemporaryDirectory(), *beside = url.path.stringByDeletingLastPathComponent;
  struct stat temporary, target;
  if (!stat(file_name(beside), &target) &&
      (stat(file_name(parent), &temporary) || target.st_dev != temporary.st_dev))
    parent = beside;
  AUTO_FREE char *name = strdup(file_name([parent stringByAppendingPathComponent:@"NSIRD_XXXXXX"]));
  if (mkdtemp(name))
    return folderURL(paths_string(name));
  file_fail(error, errno, parent, FILE_WRITING);
  return nil;
}

- (NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)url
                    create:(BOOL)shouldCreate
                     error:(NSError **)error {
  if (directory == NSItemReplacementDirectory)
    return makeReplacementFolder(url, error);
  NSURL *folder = [self URLsForDirectory:directory inDomains:domain].firstObject;
  if (!folder)
    file_fail(error, ENOENT, nil, FILE_WRITING);
  else if (shouldCreate && ![self createDirectoryAtURL:folder
                               withIntermediateDirectories:YES
                                                attributes:nil
                                                     error:error])
    return nil;
  return folder;
}

- (BOOL)fileExistsAtPath:(NSString *)path {
  return [self fileExistsAtPath:path isDirectory:NULL];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
  struct stat status;
  if (stat(file_name(path), &status))
    return NO;
  if (isDirectory)
    *isDirectory = S_ISDIR(status.st_mode);
  return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
  return allows(path, R_OK);
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
  return allows(path, W_OK);
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
  return allows(path, X_OK);
}

- (BOOL)isDeletableFileAtPath:(NSString *)path {
  NSString *parent = path.stringByDeletingLastPathComponent;
  parent = parent.length ? parent : @".";
  struct stat folder, item;
  if (!path || !allows(parent, W_OK | X_OK) || stat(file_name(parent), &folder))
    return NO;
  // In a sticky folder, such as /tmp, only an owner may delete.
  uid_t user = geteuid();
  return !(folder.st_mode & S_ISVTX) || !user || user == folder.st_uid ||
         lstat(file_name(path), &item) || user == item.st_uid;
}

- (NSData *)contentsAtPath:(NSString *)path {
  return [NSData dataWithContentsOfFile:path];
}

- (BOOL)contentsEqualAtPath:(NSString *)path1 andPath:(NSString *)path2 {
  struct stat first, second;
  if (lstat(file_name(path1), &first) || lstat(file_name(path2), &second) ||
      (first.st_mode ^ second.st_mode) & S_IFMT)
    return NO;
  if (first.st_dev == second.st_dev && first.st_ino == second.st_ino)
    return YES;
  if (S_ISREG(first.st_mode))
    return first.st_size == second.st_size && haveEqualBytes(path1, path2);
  if (S_ISLNK(first.st_mode))
    return [[self destinationOfSymbolicLinkAtPath:path1 error:NULL]
        isEqual:[self destinationOfSymbolicLinkAtPath:path2 error:NULL]];
  if (!S_ISDIR(first.st_mode))
    return first.st_rdev && first.st_rdev == second.st_rdev;
  NSArray *names = [self contentsOfDirectoryAtPath:path1 error:NULL];
  for (NSString *name in names)
    if (![self contentsEqualAtPath:[path1 stringByAppendingPathComponent:name]
                           andPath:[path2 stringByAppendingPathComponent:name]])
      return NO;
  return [names isEqual:[self contentsOfDirectoryAtPath:path2 error:NULL]];
}

- (NSString *)displayNameAtPath:(NSString *)path {
  return path.lastPathComponent;
}

- (const char *)fileSystemRepresentationWithPath:(NSString *)path {
  const char *name = file_name(path);
  if (!*name)
    RAISE_INVALID(@"%@", path.length ? @"conversion failed" : @"nil or empty path argument");
  return name;
}

- (NSString *)stringWithFileSystemRepresentation:(const char *)str length:(NSUInteger)len {
  AUTO_FREE char *name = strndup(str, len);
  return paths_string(name);
}

- (BOOL)createFileAtPath:(NSString *)path contents:(NSData *)data attributes:(NSDictionary *)attr {
  // A file that is meant to be private must be so before it has contents. An atomic write keeps the
  // mode of the file that it replaces.
  NSNumber *mode = attr[NSFilePosixPermissions];
  if (mode && mknod(file_name(path), S_IFREG | 0600, 0) && errno == EEXIST) {
    struct stat old;
    if (!lstat(file_name(path), &old) && S_ISREG(old.st_mode))
      chmod(file_name(path), old.st_mode & mode.unsignedIntValue);
  }
  return [data ?: [NSData data] writeToFile:path atomically:YES] &&
         (!attr || [self setAttributes:attr ofItemAtPath:path error:NULL]);
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  mode_t mode = attributes[NSFilePosixPermissions] ? attributes.filePosixPermissions : 0777;
  int number = mkdir(file_name(path), mode) ? errno : 0;
  NSString *parent = path.stringByDeletingLastPathComponent;
  if (number == ENOENT && createIntermediates && parent.length && parent.length < path.length) {
    if (![self createDirectoryAtPath:parent
            withIntermediateDirectories:YES
                             attributes:attributes
                                  error:error])
      return NO;
    number = mkdir(file_name(path), mode) ? errno : 0;
  }
  BOOL isFolder = NO;
  if (number && createIntermediates && [self fileExistsAtPath:path isDirectory:&isFolder] &&
      isFolder)
    return YES;
  if (number)
    return file_fail(error, number, path, FILE_WRITING);
  return !attributes || [self setAttributes:attributes ofItemAtPath:path error:error];
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  NSString *path = file_pathOfURL(url, FILE_WRITING, error);
  return path && [self createDirectoryAtPath:path
                     withIntermediateDirectories:createIntermediates
                                      attributes:attributes
                                           error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destPath
                           error:(NSError **)error {
  return !symlink(file_name(destPath), file_name(path)) ||
         file_fail(error, errno, path, FILE_WRITING);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destURL
                          error:(NSError **)error {
  NSString *path = file_pathOfURL(url, FILE_WRITING, error);
  NSString *destination = destURL.scheme ? file_pathOfURL(destURL, FILE_WRITING, error) : destURL.path ?: @"";
  return path && destination &&
         [self createSymbolicLinkAtPath:path withDestinationPath:destination error:error];
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
  char destination[PATH_MAX];
  ssize_t length = readlink(file_name(path), destination, sizeof destination);
  if (length >= 0)
    return [self stringWithFileSystemRepresentation:destination length:length];
  file_fail(error, errno, path, FILE_READING);
  return nil;
}

@end

@implementation NSFileManager (NSDeprecatedFileMethods)

- (NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)traverses {
  AUTO_FREE char *target = traverses ? realpath(file_name(path), NULL) : NULL;
  if (traverses && !target)
    return nil;
  return [self attributesOfItemAtPath:target ? paths_string(target) : path error:NULL];
}

- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path {
  return [self setAttributes:attributes ofItemAtPath:path error:NULL];
}

- (NSDictionary *)fileSystemAttributesAtPath:(NSString *)path {
  return [self attributesOfFileSystemForPath:path error:NULL];
}

- (NSArray *)directoryContentsAtPath:(NSString *)path {
  return [self contentsOfDirectoryAtPath:path error:NULL];
}

- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(NSDictionary *)attributes {
  return [self createDirectoryAtPath:path
         withIntermediateDirectories:NO
                          attributes:attributes
                               error:NULL];
}

- (NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path {
  return [self destinationOfSymbolicLinkAtPath:path error:NULL];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)destination {
  return [self createSymbolicLinkAtPath:path withDestinationPath:destination error:NULL];
}

@end
