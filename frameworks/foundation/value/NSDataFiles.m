// Data to and from files. An atomic write fills a new file beside the old one, waits until it is on
// the disk, and renames it, so that a crash at any moment leaves one of the two whole.
#include "support/memory.h"
#include "support/raise.h"
#include "value/file.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURL.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// The write functions give an errno value, or 0.
static int writeAndClose(int descriptor, NSData *data, bool flush) {
  bool written = file_write(descriptor, data.bytes, data.length) && (!flush || !fsync(descriptor));
  int number = written ? 0 : errno;
  return close(descriptor) && written ? errno : number;
}

static int writeInPlace(NSData *data, const char *name, int flags) {
  int descriptor = TEMP_FAILURE_RETRY(open(name, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
  return descriptor < 0 ? errno : writeAndClose(descriptor, data, false);
}

static int writeAtomically(NSData *data, const char *name) {
  struct stat old;
  bool replaces = stat(name, &old) == 0;
  if (replaces && S_ISDIR(old.st_mode))
    return EISDIR;
  if (replaces && !S_ISREG(old.st_mode)) // a device or a pipe, which a rename would destroy
    return writeInPlace(data, name, 0);

  const char *slash = strrchr(name, '/');
  int folderLength = slash ? slash + 1 - name : 0, descriptor;
  char temporary[PATH_MAX];
  do {
    if (snprintf(temporary, PATH_MAX, "%.*s.dat%08x", folderLength, name, arc4random()) >= PATH_MAX)
      return ENAMETOOLONG;
    descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
  } while (descriptor < 0 && errno == EEXIST);
  if (descriptor < 0)
    return errno;
  if (replaces) {
    // Only root may give a file away, and some file systems have no modes. Neither stops the write.
    (void)!fchown(descriptor, old.st_uid, old.st_gid);
    fchmod(descriptor, old.st_mode & 0777);
  }
  int number = writeAndClose(descriptor, data, true);
  if (!number && rename(temporary, name))
    number = errno;
  if (number)
    unlink(temporary);
  return number;
}

static NSData *mapFile(int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) || !S_ISREG(status.st_mode) || !status.st_size)
    return nil;
  void *mapped = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (mapped == MAP_FAILED)
    return nil;
  return [[[NSData alloc] initWithBytesNoCopy:mapped
                                       length:status.st_size
                                  deallocator:^(void *bytes, NSUInteger length) {
                                    munmap(bytes, length);
                                  }] autorelease];
}

static NSData *readFile(NSString *path, NSDataReadingOptions options, NSError **error) {
  int descriptor = TEMP_FAILURE_RETRY(open(file_name(path), O_RDONLY | O_CLOEXEC));
  NSData *data = nil;
  if (descriptor >= 0 && options & (NSDataReadingMappedIfSafe | NSDataReadingMappedAlways))
    data = mapFile(descriptor);
  if (descriptor >= 0 && !data)
    data = file_read(descriptor, SIZE_MAX);
  if (!data)
    file_fail(error, errno, path, FILE_READING);
  if (descriptor >= 0)
    close(descriptor);
  return data;
}

// A URL such as "data:text/plain;base64,aGk=" holds its own contents (RFC 2397). Nil for any other.
static NSData *contentsOfDataURL(NSURL *url) {
  if (![url.scheme.lowercaseString isEqual:@"data"])
    return nil;
  NSString *text = [url.absoluteString componentsSeparatedByString:@"#"].firstObject;
  NSRange comma = [text rangeOfString:@","];
  if (!comma.length)
    return nil;
  NSData *bytes = [[[text substringFromIndex:NSMaxRange(comma)]
      stringByReplacingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding]
      dataUsingEncoding:NSISOLatin1StringEncoding];
  if (!bytes || ![[text substringToIndex:comma.location].lowercaseString hasSuffix:@";base64"])
    return bytes;
  return [[[NSData alloc] initWithBase64EncodedData:bytes
                                            options:NSDataBase64DecodingIgnoreUnknownCharacters]
      autorelease];
}

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
  return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
  return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  return [[[self alloc] initWithContentsOfURL:url options:options error:error] autorelease];
}

+ (id)dataWithContentsOfMappedFile:(NSString *)path {
  return [[[self alloc] initWithContentsOfMappedFile:path] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  return [self initWithContentsOfFile:path ?: @"" options:0 error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return url ? [self initWithContentsOfURL:url options:0 error:NULL]
             : [self initWithContentsOfFile:@""];
}

- (id)initWithContentsOfMappedFile:(NSString *)path {
  return [self initWithContentsOfFile:path ?: @"" options:NSDataReadingMappedIfSafe error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  if (!path) {
    [self autorelease];
    RAISE_INVALID(@"nil file argument");
  }
  NSData *contents = readFile(path, options, error);
  if (contents && contents.class != self.class)
    return [self initWithData:contents];
  [self release];
  return [contents retain];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  NSData *contents = contentsOfDataURL(url);
  if (contents)
    return [self initWithData:contents];
  NSString *path = file_pathOfURL(url, FILE_READING, error);
  if (path)
    return [self initWithContentsOfFile:path options:options error:error];
  [self autorelease];
  if (!url)
    RAISE_INVALID(@"nil URL argument");
  return nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)useAuxiliaryFile {
  return [self writeToFile:path options:useAuxiliaryFile ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url options:atomically ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
  bool atomic = options & NSDataWritingAtomic,
       exclusive = options & NSDataWritingWithoutOverwriting;
  if (atomic && exclusive)
    RAISE_INVALID(@"NSDataWritingWithoutOverwriting is not supported with NSDataWritingAtomic");
  const char *name = file_name(path);
  int number = !*name   ? ENOENT
               : atomic ? writeAtomically(self, name)
                        : writeInPlace(self, name, exclusive ? O_EXCL : O_TRUNC);
  return !number || file_fail(error, number, path, FILE_WRITING);
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
  NSString *path = file_pathOfURL(url, FILE_WRITING, error);
  return path && [self writeToFile:path options:options error:error];
}

@end
