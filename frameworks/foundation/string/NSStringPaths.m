// Strings as paths. Most methods work on the text alone.
#include "string/concrete.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSPathUtilities.h>
#include <dirent.h>
#include <sys/stat.h>

// The root keeps its slash.
static text_t withoutFinalSlashes(text_t path) {
  while (path.length > 1 && text_at(path, path.length - 1) == '/')
    path.length--;
  return path;
}

// Appends `path` with each run of slashes made one.
static void appendTidied(text_buffer_t *buffer, text_t path) {
  for (size_t i = 0; i < path.length; i++) {
    unichar unit = text_at(path, i);
    if (unit != '/' || !buffer->length || text_at(buffer_text(buffer), buffer->length - 1) != '/')
      buffer_appendPoint(buffer, unit);
  }
}

static size_t startOfName(text_t path) {
  size_t start = path.length;
  while (start > 0 && text_at(path, start - 1) != '/')
    start--;
  return start;
}

// The index of the dot, or the length without one. The dots that begin a name begin no extension,
// and an extension has no space.
static size_t startOfExtension(text_t path) {
  size_t name = startOfName(path);
  bool onlyDots = true;
  for (size_t i = name; i < path.length; i++)
    onlyDots &= text_at(path, i) == '.';
  for (size_t i = path.length; !onlyDots && i > name + 1 && text_at(path, i - 1) != ' '; i--)
    if (text_at(path, i - 1) == '.')
      return i - 1;
  return path.length;
}

static NSString *tidied(NSString *path) { return [path stringByAppendingPathComponent:@""]; }

static NSString *resolved(NSString *path) {
  AUTO_FREE char *real = realpath(string_asName(path) ?: "", NULL);
  return real ? [NSString stringWithUTF8String:real] : nil;
}

// Drops each ".", and in an absolute path each ".." with what it cancels. After a symbolic link,
// or for all of them if `resolves`, that means asking the file system.
static NSString *standardized(NSString *original, bool resolves) {
  NSString *path = original.stringByExpandingTildeInPath;
  bool absolute = [path hasPrefix:@"/"];
  NSMutableArray<NSString *> *kept = [NSMutableArray array];
  for (NSString *name in path.pathComponents) {
    bool up = absolute && [name isEqual:@".."];
    if (up) {
      struct stat status;
      NSString *folder = [NSString pathWithComponents:kept];
      if (lstat(string_asName(folder) ?: "", &status) == 0 && S_ISLNK(status.st_mode))
        [kept setArray:(resolved(folder) ?: folder).pathComponents];
      if (kept.count > 1)
        [kept removeLastObject];
    } else if (![name isEqual:@"."]) {
      [kept addObject:name];
    }
  }
  NSString *result = kept.count || path.length == 0 ? [NSString pathWithComponents:kept] : @".";
  return (resolves && absolute ? resolved(result) : nil) ?: result;
}

static void closeFolder(DIR **folder) {
  if (*folder)
    closedir(*folder);
}

@implementation NSString (NSStringPaths)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
  STACK_BUFFER(buffer);
  for (NSString *component in components) {
    TEXT(text, component);
    appendTidied(&buffer, text_ascii("/", buffer.length ? 1 : 0));
    appendTidied(&buffer, text);
  }
  return string_with(withoutFinalSlashes(buffer_text(&buffer)));
}

// A slash at either end is a component of its own.
- (NSArray<NSString *> *)pathComponents {
  NSMutableArray *components = [NSMutableArray array];
  if ([self hasPrefix:@"/"])
    [components addObject:@"/"];
  TEXT(path, self);
  for (size_t begin = 0, end = 0; begin < path.length; begin = ++end) {
    while (end < path.length && text_at(path, end) != '/')
      end++;
    if (end > begin)
      [components addObject:string_with(text_slice(path, begin, end))];
  }
  if (path.length > 1 && [self hasSuffix:@"/"])
    [components addObject:@"/"];
  return components;
}

- (BOOL)isAbsolutePath {
  return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent {
  TEXT(text, self);
  text_t path = withoutFinalSlashes(text);
  return string_with(text_slice(path, path.length > 1 ? startOfName(path) : 0, path.length));
}

- (NSString *)pathExtension {
  TEXT(text, self);
  text_t path = withoutFinalSlashes(text);
  return string_with(
      text_slice(path, MIN(startOfExtension(path) + 1, (size_t)path.length), path.length));
}

- (NSString *)stringByDeletingLastPathComponent {
  TEXT(text, self);
  text_t path = withoutFinalSlashes(text);
  STACK_BUFFER(buffer);
  appendTidied(&buffer, text_slice(path, 0, startOfName(path)));
  return string_with(withoutFinalSlashes(buffer_text(&buffer)));
}

- (NSString *)stringByDeletingPathExtension {
  TEXT(text, self);
  text_t path = withoutFinalSlashes(text);
  return string_with(text_slice(path, 0, startOfExtension(path)));
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
  return [NSString pathWithComponents:@[ self, component ?: @"" ]];
}

// A path with no name, or an extension that could not be read back, leaves the path as it is.
- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
  REQUIRE(extension);
  TEXT(text, self);
  text_t path = withoutFinalSlashes(text);
  if (startOfName(path) == path.length || [extension hasPrefix:@"/"])
    return [[self copy] autorelease];
  return extension.length ? [NSString stringWithFormat:@"%@.%@", string_with(path), extension]
                          : string_with(path);
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
  NSMutableArray *results = [NSMutableArray array];
  for (NSString *path in paths)
    [results addObject:[self stringByAppendingPathComponent:path]];
  return results;
}

// Linux compares names byte for byte, so they are not decomposed as on a Mac.
- (const char *)fileSystemRepresentation {
  if (self.length == 0)
    RAISE_INVALID(@"Cannot form file system representation of empty string");
  const char *bytes = string_asName(self);
  if (!bytes)
    raiseInMethod(self, _cmd, NSCharacterConversionException, @"conversion failed for %@", self);
  return bytes;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)limit {
  return self.length && string_asName(self) &&
         [self getCString:buffer maxLength:limit encoding:NSUTF8StringEncoding];
}

// ---- Paths that depend on the machine ----

- (NSString *)stringByAbbreviatingWithTildeInPath {
  NSString *path = tidied(self);
  NSString *home = tidied(NSHomeDirectory());
  if (home.length < 2 ||
      !([path isEqual:home] || [path hasPrefix:[home stringByAppendingString:@"/"]]))
    return path;
  return [@"~" stringByAppendingString:[path substringFromIndex:home.length]];
}

- (NSString *)stringByExpandingTildeInPath {
  if (![self hasPrefix:@"~"])
    return tidied(self);
  NSUInteger slash = MIN([self rangeOfString:@"/" options:NSLiteralSearch].location, self.length);
  NSString *home =
      slash == 1 ? NSHomeDirectory()
                 : NSHomeDirectoryForUser([self substringWithRange:NSMakeRange(1, slash - 1)]);
  return [home stringByAppendingPathComponent:[self substringFromIndex:slash]] ?: tidied(self);
}

- (NSString *)stringByStandardizingPath {
  return standardized(self, false);
}

- (NSString *)stringByResolvingSymlinksInPath {
  return standardized(self, true);
}

- (NSUInteger)completePathIntoString:(NSString **)completed
                       caseSensitive:(BOOL)exact
                    matchesIntoArray:(NSArray<NSString *> **)found
                         filterTypes:(NSArray<NSString *> *)extensions {
  TEXT(path, self);
  NSString *folder = [self substringToIndex:startOfName(path)];
  NSString *prefix = [self substringFromIndex:startOfName(path)];
  NSStringCompareOptions options = exact ? 0 : NSCaseInsensitiveSearch;
  __attribute__((cleanup(closeFolder))) DIR *entries =
      path.length
          ? opendir(string_asName(folder.length ? folder.stringByExpandingTildeInPath : @".") ?: "")
          : NULL;
  NSMutableArray<NSString *> *matches = [NSMutableArray array];
  NSString *common = nil;
  for (struct dirent *entry; entries && (entry = readdir(entries));) {
    NSString *name = [NSString stringWithUTF8String:entry->d_name];
    if (!name || [name isEqual:@"."] || [name isEqual:@".."] ||
        (extensions && ![extensions containsObject:name.pathExtension]) ||
        (prefix.length && ![name rangeOfString:prefix options:options | NSAnchoredSearch].length))
      continue;
    NSString *match = [folder stringByAppendingString:name];
    [matches addObject:match];
    struct stat status;
    if (fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode))
      match = [match stringByAppendingString:@"/"];
    common = common ? [common commonPrefixWithString:match options:options] : match;
  }
  if (completed && common)
    *completed = common;
  if (found)
    *found = [matches sortedArrayUsingSelector:@selector(compare:)];
  return matches.count;
}

@end
