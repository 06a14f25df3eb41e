// File URLs, and changing the path of any URL.
#include "string/concrete.h"
#include "support/memory.h"
#include "support/raise.h"
#include "text/url.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool isDirectory(NSString *path) {
  struct stat status;
  const char *name = string_asName(path);
  return name && stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

static NSString *withFinalSlash(NSString *path) {
  return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

static NSString *withoutFinalSlashes(NSString *path) {
  NSUInteger length = path.length;
  while (length > 1 && [path characterAtIndex:length - 1] == '/')
    length--;
  return [path substringToIndex:length];
}

static NSURL *workingDirectory(void) {
  AUTO_FREE char *path = getcwd(NULL, 0);
  return path ? [NSURL fileURLWithFileSystemRepresentation:path isDirectory:YES relativeToURL:nil]
              : nil;
}

// `change` is given the path as it is written in the URL.
static NSURL *changingPath(NSURL *original, NSString * (^change)(NSString *path)) {
  url_t url = url_split(original.relativeString);
  if (url_isOpaque(&url))
    return original;
  NSString *path = change(url.part[URL_PATH]);
  if (!path)
    return nil;
  bool needsRoot = url_hasAuthority(&url) && path.length && ![path hasPrefix:@"/"];
  url.part[URL_PATH] = needsRoot ? [@"/" stringByAppendingString:path] : path;
  return [NSURL URLWithString:url_join(&url) relativeToURL:original.baseURL];
}

// Changes the last name in the path, and keeps the slash after it.
static NSURL *changingName(NSURL *url, NSString * (^change)(NSString *name)) {
  return changingPath(url, ^(NSString *path) {
    NSString *trimmed = withoutFinalSlashes(path);
    NSString *name = trimmed.lastPathComponent;
    if (name.length == 0 || [name isEqual:@"/"])
      return path;
    NSRange range = {trimmed.length - name.length, name.length};
    return [path stringByReplacingCharactersInRange:range withString:change(name)];
  });
}

@implementation NSURL (NSURLPathUtilities)

+ (NSURL *)fileURLWithPath:(NSString *)path {
  return [[[self alloc] initFileURLWithPath:path] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)directory {
  return [[[self alloc] initFileURLWithPath:path isDirectory:directory] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
  return [[[self alloc] initFileURLWithPath:path relativeToURL:base] autorelease];
}

+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)directory
             relativeToURL:(NSURL *)base {
  return [[[self alloc] initFileURLWithPath:path isDirectory:directory
                              relativeToURL:base] autorelease];
}

+ (NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components {
  NSString *path = [NSString pathWithComponents:components];
  return
      [self fileURLWithPath:[components.lastObject hasSuffix:@"/"] ? withFinalSlash(path) : path];
}

+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)directory
                                 relativeToURL:(NSURL *)base {
  return [[[self alloc] initFileURLWithFileSystemRepresentation:path
                                                    isDirectory:directory
                                                  relativeToURL:base] autorelease];
}

- (instancetype)initFileURLWithPath:(NSString *)path {
  return [self initFileURLWithPath:path relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)directory {
  return [self initFileURLWithPath:path isDirectory:directory relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
  NSString *whole = base && path.length && ![path hasPrefix:@"/"]
                        ? [NSURL fileURLWithPath:path isDirectory:NO relativeToURL:base].path
                        : path;
  return [self initFileURLWithPath:path
                       isDirectory:[path hasSuffix:@"/"] || isDirectory(whole)
                     relativeToURL:base];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)directory
                      relativeToURL:(NSURL *)base {
  if (!path) {
    [self autorelease];
    RAISE_INVALID(@"nil string parameter");
  }
  NSString *encoded =
      url_encode(directory ? withFinalSlash(path) : withoutFinalSlashes(path), URL_PATH, ";");
  if (!encoded || path.length == 0) {
    [self release];
    return nil;
  }
  if ([path hasPrefix:@"/"])
    return [self initWithString:[@"file://" stringByAppendingString:encoded] relativeToURL:nil];
  return [self initWithString:encoded relativeToURL:base ?: workingDirectory()];
}

- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)directory
                                          relativeToURL:(NSURL *)base {
  return [self initFileURLWithPath:[NSString stringWithUTF8String:path] ?: @""
                       isDirectory:directory
                     relativeToURL:base];
}

// ---- Files ----

- (const char *)fileSystemRepresentation {
  return self.path.fileSystemRepresentation;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)limit {
  return [self.path getFileSystemRepresentation:buffer maxLength:limit];
}

- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error {
  NSInteger code = NSFileReadUnsupportedSchemeError;
  if (self.fileURL) {
    struct stat status;
    if (lstat(string_asName(self.path) ?: "", &status) == 0)
      return YES;
    code = errno == EACCES                       ? NSFileReadNoPermissionError
           : errno == ENOENT || errno == ENOTDIR ? NSFileReadNoSuchFileError
                                                 : NSFileReadUnknownError;
  }
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:@{NSURLErrorKey : self}];
  return NO;
}

// Linux has no URLs that name a file by its identity.
- (BOOL)isFileReferenceURL {
  return NO;
}

- (NSURL *)filePathURL {
  return self.fileURL ? self : nil;
}

- (NSURL *)URLByStandardizingPath {
  NSString *path = self.fileURL ? self.path.stringByStandardizingPath : nil;
  return path ? [NSURL fileURLWithPath:path isDirectory:self.hasDirectoryPath] : self;
}

- (NSURL *)URLByResolvingSymlinksInPath {
  NSString *path = self.fileURL ? self.path.stringByResolvingSymlinksInPath : nil;
  return path ? [NSURL fileURLWithPath:path isDirectory:self.hasDirectoryPath || isDirectory(path)]
              : self;
}

// ---- Paths ----

// An escaped slash does not divide components.
- (NSArray<NSString *> *)pathComponents {
  if (!self.path)
    return nil;
  NSMutableArray *components = [NSMutableArray array];
  for (NSString *name in withoutFinalSlashes(url_split(self.absoluteString).part[URL_PATH])
           .pathComponents)
    [components addObject:name.stringByRemovingPercentEncoding ?: name];
  return components;
}

- (NSString *)lastPathComponent {
  return self.pathComponents.lastObject ?: self.path;
}

- (NSString *)pathExtension {
  return self.path.pathExtension;
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
  NSURL *url = [self URLByAppendingPathComponent:component isDirectory:NO];
  return url.fileURL && isDirectory(url.path)
             ? [self URLByAppendingPathComponent:component isDirectory:YES]
             : url;
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)directory {
  if (!component)
    RAISE_INVALID(@"component, components, or pathExtension cannot be nil.");
  return changingPath(self, ^NSString *(NSString *path) {
    NSString *added = url_encode(
        [component hasPrefix:@"/"] ? component : [@"/" stringByAppendingString:component], URL_PATH,
        ";");
    if (!added)
      return nil;
    bool needsSlash = path.length ? ![path hasSuffix:@"/"] : [component hasPrefix:@"/"];
    NSString *joined = [path stringByAppendingString:[added substringFromIndex:!needsSlash]];
    return directory ? withFinalSlash(joined) : joined;
  });
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension {
  if (!extension)
    RAISE_INVALID(@"component, components, or pathExtension cannot be nil.");
  NSString *encoded = url_encode(extension, URL_PATH, ";/");
  return encoded.length == 0 ? self : changingName(self, ^(NSString *name) {
    return [NSString stringWithFormat:@"%@.%@", name, encoded];
  });
}

- (NSURL *)URLByDeletingPathExtension {
  return changingName(self, ^(NSString *name) {
    return name.pathExtension.length ? name.stringByDeletingPathExtension : name;
  });
}

// Where there is no name to delete, the path goes up by "..".
- (NSURL *)URLByDeletingLastPathComponent {
  return changingPath(self, ^(NSString *path) {
    NSString *trimmed = withoutFinalSlashes(path);
    NSString *name = trimmed.lastPathComponent;
    if (name.length == 0)
      return path;
    if ([name isEqual:@"/"] || [name isEqual:@".."])
      return [withFinalSlash(trimmed) stringByAppendingString:@"../"];
    NSString *folder = [trimmed substringToIndex:trimmed.length - name.length];
    return [name isEqual:@"."] ? [folder stringByAppendingString:@"../"]
           : folder.length     ? folder
                               : @"./";
  });
}

@end
