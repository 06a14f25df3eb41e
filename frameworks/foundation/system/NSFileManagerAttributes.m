// A file's attributes under their two sets of names: the file manager's, and a URL's resource keys.
#include "support/raise.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSFileManager.h>

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

NSFileAttributeKey const NSFileType = @"NSFileType";
NSFileAttributeKey const NSFileSize = @"NSFileSize";
NSFileAttributeKey const NSFileModificationDate = @"NSFileModificationDate";
NSFileAttributeKey const NSFileCreationDate = @"NSFileCreationDate";
NSFileAttributeKey const NSFileReferenceCount = @"NSFileReferenceCount";
NSFileAttributeKey const NSFileDeviceIdentifier = @"NSFileDeviceIdentifier";
NSFileAttributeKey const NSFileOwnerAccountName = @"NSFileOwnerAccountName";
NSFileAttributeKey const NSFileGroupOwnerAccountName = @"NSFileGroupOwnerAccountName";
NSFileAttributeKey const NSFileOwnerAccountID = @"NSFileOwnerAccountID";
NSFileAttributeKey const NSFileGroupOwnerAccountID = @"NSFileGroupOwnerAccountID";
NSFileAttributeKey const NSFilePosixPermissions = @"NSFilePosixPermissions";
NSFileAttributeKey const NSFileSystemNumber = @"NSFileSystemNumber";
NSFileAttributeKey const NSFileSystemFileNumber = @"NSFileSystemFileNumber";
NSFileAttributeKey const NSFileExtensionHidden = @"NSFileExtensionHidden";
NSFileAttributeKey const NSFileSystemSize = @"NSFileSystemSize";
NSFileAttributeKey const NSFileSystemFreeSize = @"NSFileSystemFreeSize";
NSFileAttributeKey const NSFileSystemNodes = @"NSFileSystemNodes";
NSFileAttributeKey const NSFileSystemFreeNodes = @"NSFileSystemFreeNodes";

NSFileAttributeType const NSFileTypeDirectory = @"NSFileTypeDirectory";
NSFileAttributeType const NSFileTypeRegular = @"NSFileTypeRegular";
NSFileAttributeType const NSFileTypeSymbolicLink = @"NSFileTypeSymbolicLink";
NSFileAttributeType const NSFileTypeSocket = @"NSFileTypeSocket";
NSFileAttributeType const NSFileTypeCharacterSpecial = @"NSFileTypeCharacterSpecial";
NSFileAttributeType const NSFileTypeBlockSpecial = @"NSFileTypeBlockSpecial";
NSFileAttributeType const NSFileTypeUnknown = @"NSFileTypeUnknown";

NSURLResourceKey const NSURLNameKey = @"NSURLNameKey";
NSURLResourceKey const NSURLLocalizedNameKey = @"NSURLLocalizedNameKey";
NSURLResourceKey const NSURLPathKey = @"_NSURLPathKey";
NSURLResourceKey const NSURLParentDirectoryURLKey = @"NSURLParentDirectoryURLKey";
NSURLResourceKey const NSURLIsRegularFileKey = @"NSURLIsRegularFileKey";
NSURLResourceKey const NSURLIsDirectoryKey = @"NSURLIsDirectoryKey";
NSURLResourceKey const NSURLIsSymbolicLinkKey = @"NSURLIsSymbolicLinkKey";
NSURLResourceKey const NSURLIsPackageKey = @"NSURLIsPackageKey";
NSURLResourceKey const NSURLIsHiddenKey = @"NSURLIsHiddenKey";
NSURLResourceKey const NSURLIsReadableKey = @"NSURLIsReadableKey";
NSURLResourceKey const NSURLIsWritableKey = @"NSURLIsWritableKey";
NSURLResourceKey const NSURLIsExecutableKey = @"NSURLIsExecutableKey";
NSURLResourceKey const NSURLCreationDateKey = @"NSURLCreationDateKey";
NSURLResourceKey const NSURLContentAccessDateKey = @"NSURLContentAccessDateKey";
NSURLResourceKey const NSURLContentModificationDateKey = @"NSURLContentModificationDateKey";
NSURLResourceKey const NSURLAttributeModificationDateKey = @"NSURLAttributeModificationDateKey";
NSURLResourceKey const NSURLLinkCountKey = @"NSURLLinkCountKey";
NSURLResourceKey const NSURLFileSizeKey = @"NSURLFileSizeKey";
NSURLResourceKey const NSURLFileAllocatedSizeKey = @"NSURLFileAllocatedSizeKey";
NSURLResourceKey const NSURLTotalFileSizeKey = @"NSURLTotalFileSizeKey";
NSURLResourceKey const NSURLTotalFileAllocatedSizeKey = @"NSURLTotalFileAllocatedSizeKey";
NSURLResourceKey const NSURLFileResourceTypeKey = @"NSURLFileResourceTypeKey";

NSURLFileResourceType const NSURLFileResourceTypeNamedPipe = @"NSURLFileResourceTypeNamedPipe";
NSURLFileResourceType const NSURLFileResourceTypeCharacterSpecial =
    @"NSURLFileResourceTypeCharacterSpecial";
NSURLFileResourceType const NSURLFileResourceTypeDirectory = @"NSURLFileResourceTypeDirectory";
NSURLFileResourceType const NSURLFileResourceTypeBlockSpecial =
    @"NSURLFileResourceTypeBlockSpecial";
NSURLFileResourceType const NSURLFileResourceTypeRegular = @"NSURLFileResourceTypeRegular";
NSURLFileResourceType const NSURLFileResourceTypeSymbolicLink =
    @"NSURLFileResourceTypeSymbolicLink";
NSURLFileResourceType const NSURLFileResourceTypeSocket = @"NSURLFileResourceTypeSocket";
NSURLFileResourceType const NSURLFileResourceTypeUnknown = @"NSURLFileResourceTypeUnknown";

static bool readStatus(NSString *path, struct statx *status, NSError **error) {
  return !statx(AT_FDCWD, file_name(path), AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS | STATX_BTIME,
                status) ||
         file_fail(error, errno, path, FILE_READING);
}

static NSDate *dateOf(struct statx_timestamp time) {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:time.tv_sec - NSTimeIntervalSince1970 +
                                                        time.tv_nsec / 1e9];
}

// A file is no younger than its last change, which is all that some file systems record.
static NSDate *creationDate(const struct statx *status) {
  NSDate *changed = dateOf(status->stx_mtime);
  return status->stx_mask & STATX_BTIME ? [changed earlierDate:dateOf(status->stx_btime)] : changed;
}

static NSString *typeOf(mode_t mode, bool forURL) {
  switch (mode & S_IFMT) {
  case S_IFDIR:
    return forURL ? NSURLFileResourceTypeDirectory : NSFileTypeDirectory;
  case S_IFREG:
    return forURL ? NSURLFileResourceTypeRegular : NSFileTypeRegular;
  case S_IFLNK:
    return forURL ? NSURLFileResourceTypeSymbolicLink : NSFileTypeSymbolicLink;
  case S_IFSOCK:
    return forURL ? NSURLFileResourceTypeSocket : NSFileTypeSocket;
  case S_IFCHR:
    return forURL ? NSURLFileResourceTypeCharacterSpecial : NSFileTypeCharacterSpecial;
  case S_IFBLK:
    return forURL ? NSURLFileResourceTypeBlockSpecial : NSFileTypeBlockSpecial;
  default:
    return forURL ? NSURLFileResourceTypeNamedPipe : NSFileTypeUnknown;
  }
}

// Gives an errno value, or 0.
static int setOwner(const char *name, NSDictionary *attributes) {
  NSString *userName = attributes.fileOwnerAccountName,
           *groupName = attributes.fileGroupOwnerAccountName;
  NSNumber *user = attributes.fileOwnerAccountID ?: userName ? @(paths_userNamed(userName)) : nil;
  NSNumber *group = attributes.fileGroupOwnerAccountID
                        ?: groupName ? @(paths_groupNamed(groupName))
                                     : nil;
  if (user.longValue < 0 || group.longValue < 0)
    return EINVAL;
  return (user || group) && chown(name, user ? user.intValue : -1, group ? group.intValue : -1)
             ? errno
             : 0;
}

@implementation NSFileManager (NSFileAttributes)

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
  struct statx status;
  if (!readStatus(path, &status, error))
    return nil;
  NSMutableDictionary *attributes = [NSMutableDictionary dictionary];
  attributes[NSFileType] = typeOf(status.stx_mode, false);
  attributes[NSFileSize] = @(status.stx_size);
  attributes[NSFileModificationDate] = dateOf(status.stx_mtime);
  attributes[NSFileCreationDate] = creationDate(&status);
  attributes[NSFileReferenceCount] = @(status.stx_nlink);
  attributes[NSFilePosixPermissions] = @(status.stx_mode & 07777);
  attributes[NSFileOwnerAccountID] = @(status.stx_uid);
  attributes[NSFileGroupOwnerAccountID] = @(status.stx_gid);
  attributes[NSFileOwnerAccountName] = paths_nameOfUser(status.stx_uid);
  attributes[NSFileGroupOwnerAccountName] = paths_nameOfGroup(status.stx_gid);
  attributes[NSFileSystemNumber] = @(makedev(status.stx_dev_major, status.stx_dev_minor));
  attributes[NSFileSystemFileNumber] = @(status.stx_ino);
  attributes[NSFileExtensionHidden] = @NO;
  if (S_ISCHR(status.stx_mode) || S_ISBLK(status.stx_mode))
    attributes[NSFileDeviceIdentifier] = @(makedev(status.stx_rdev_major, status.stx_rdev_minor));
  return attributes;
}

- (NSDictionary *)attributesOfFileSystemForPath:(NSString *)path error:(NSError **)error {
  struct statvfs system;
  struct stat status;
  if (statvfs(file_name(path), &system) || stat(file_name(path), &status)) {
    file_fail(error, errno, path, FILE_READING);
    return nil;
  }
  return @{
    NSFileSystemSize : @(system.f_blocks * system.f_frsize),
    NSFileSystemFreeSize : @(system.f_bavail * system.f_frsize),
    NSFileSystemNodes : @(system.f_files),
    NSFileSystemFreeNodes : @(system.f_ffree),
    NSFileSystemNumber : @(status.st_dev)
  };
}

- (BOOL)setAttributes:(NSDictionary *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error {
  const char *name = file_name(path);
  NSDate *changed = attributes.fileModificationDate;
  // Linux cannot set a creation date by itself.
  int number = attributes.fileCreationDate && !changed ? ENOTSUP : setOwner(name, attributes);
  if (!number && attributes[NSFilePosixPermissions] && chmod(name, attributes.filePosixPermissions))
    number = errno;
  if (!number && changed) {
    double time = fmax(-1e17, fmin(changed.timeIntervalSinceReferenceDate, 1e17)),
           seconds = floor(time);
    struct timespec times[] = {
        {0, UTIME_OMIT},
        {seconds + NSTimeIntervalSince1970, fmin(round((time - seconds) * 1e9), 999999999)}};
    number = utimensat(AT_FDCWD, name, times, 0) ? errno : 0;
  }
  return !number || file_fail(error, number, path, FILE_WRITING);
}

@end

@implementation NSDictionary (NSFileAttributes)
// clang-format off
- (unsigned long long)fileSize { return [self[NSFileSize] unsignedLongLongValue]; }
- (NSDate *)fileModificationDate { return self[NSFileModificationDate]; }
- (NSDate *)fileCreationDate { return self[NSFileCreationDate]; }
- (NSString *)fileType { return self[NSFileType]; }
- (NSUInteger)filePosixPermissions { return [self[NSFilePosixPermissions] unsignedIntegerValue]; }
- (NSString *)fileOwnerAccountName { return self[NSFileOwnerAccountName]; }
- (NSString *)fileGroupOwnerAccountName { return self[NSFileGroupOwnerAccountName]; }
- (NSNumber *)fileOwnerAccountID { return self[NSFileOwnerAccountID]; }
- (NSNumber *)fileGroupOwnerAccountID { return self[NSFileGroupOwnerAccountID]; }
- (NSInteger)fileSystemNumber { return [self[NSFileSystemNumber] integerValue]; }
- (NSUInteger)fileSystemFileNumber { return [self[NSFileSystemFileNumber] unsignedIntegerValue]; }
- (BOOL)fileExtensionHidden { return [self[NSFileExtensionHidden] boolValue]; }
// clang-format on
@end

static NSNumber *boolean(bool value) { return value ? @YES : @NO; }

static id resourceValue(NSURL *url, const struct statx *status, NSURLResourceKey key) {
  NSString *path = url.path;
  mode_t mode = status->stx_mode;
#define ANSWER(name, value)                                                                        \
  if ([key isEqual:NSURL##name##Key])                                                              \
  return value
  ANSWER(Name, path.lastPathComponent);
  ANSWER(LocalizedName, path.lastPathComponent);
  ANSWER(Path, path);
  ANSWER(ParentDirectoryURL, [path isEqual:@"/"] ? nil : url.URLByDeletingLastPathComponent);
  ANSWER(IsRegularFile, boolean(S_ISREG(mode)));
  ANSWER(IsDirectory, boolean(S_ISDIR(mode)));
  ANSWER(IsSymbolicLink, boolean(S_ISLNK(mode)));
  ANSWER(IsPackage, boolean(S_ISDIR(mode) && paths_isPackage(path)));
  ANSWER(IsHidden, boolean([path.lastPathComponent hasPrefix:@"."]));
  ANSWER(IsReadable, boolean(!access(file_name(path), R_OK)));
  ANSWER(IsWritable, boolean(!access(file_name(path), W_OK)));
  ANSWER(IsExecutable, boolean(!access(file_name(path), X_OK)));
  ANSWER(CreationDate, creationDate(status));
  ANSWER(ContentAccessDate, dateOf(status->stx_atime));
  ANSWER(ContentModificationDate, dateOf(status->stx_mtime));
  ANSWER(AttributeModificationDate, dateOf(status->stx_ctime));
  ANSWER(LinkCount, @(status->stx_nlink));
  ANSWER(FileResourceType, typeOf(mode, true));
  if (S_ISDIR(mode))
    return nil;
  ANSWER(FileSize, @(status->stx_size));
  ANSWER(TotalFileSize, @(status->stx_size));
  ANSWER(FileAllocatedSize, @(status->stx_blocks * 512));
  ANSWER(TotalFileAllocatedSize, @(status->stx_blocks * 512));
#undef ANSWER
  return nil;
}

@implementation NSURL (NSURLResourceValues)

- (NSDictionary *)resourceValuesForKeys:(NSArray<NSURLResourceKey> *)keys error:(NSError **)error {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  struct statx status;
  if (!self.fileURL)
    return values;
  if (!readStatus(self.path, &status, error))
    return nil;
  for (NSURLResourceKey key in keys)
    values[key] = resourceValue(self, &status, key);
  return values;
}

- (BOOL)getResourceValue:(out id *)value forKey:(NSURLResourceKey)key error:(out NSError **)error {
  NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
  *value = values[key];
  return values != nil;
}

@end
