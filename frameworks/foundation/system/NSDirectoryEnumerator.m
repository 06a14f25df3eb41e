// Listing folders. An enumerator keeps a stack with the remaining names of each folder that it is
// in, and enters a folder only when the next item is asked for, so that it can still be skipped.
// Names are sorted, so a listing is the same on every file system.
#include "support/memory.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSFileManager.h>

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef BOOL (^error_handler_t)(NSString *path, NSError *error);

static int isItem(const struct dirent *entry) {
  return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int compareNames(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

static NSArray<NSString *> *namesIn(NSString *folder, NSError **error) {
  AUTO_FREE struct dirent **entries = NULL;
  int count = scandir(file_name(folder), &entries, isItem, compareNames);
  if (count < 0) {
    file_fail(error, errno, folder, FILE_READING);
    return nil;
  }
  NSMutableArray *names = [NSMutableArray arrayWithCapacity:count];
  for (int i = 0; i < count; i++) {
    [names addObject:paths_string(entries[i]->d_name)];
    free(entries[i]);
  }
  return names;
}

@implementation NSDirectoryEnumerator {
  NSString *_root;
  NSURL *_rootURL; // nil if the items are given as relative paths
  NSDirectoryEnumerationOptions _options;
  error_handler_t _handler;
  NSMutableArray<NSEnumerator *> *_stack;
  NSMutableArray<NSString *> *_components; // of the current item's path below the root
  bool _enterCurrent, _currentIsFolder, _postOrder;
}

static NSDirectoryEnumerator *enumerate(NSString *root, NSURL *url,
                                        NSDirectoryEnumerationOptions options,
                                        error_handler_t handler) {
  NSDirectoryEnumerator *self = [[NSDirectoryEnumerator new] autorelease];
  self->_root = [root copy];
  self->_rootURL = [url retain];
  self->_options = options;
  self->_handler = [handler copy];
  self->_stack = [NSMutableArray new];
  self->_components = [NSMutableArray new];
  self->_enterCurrent = true;
  return self;
}

- (void)dealloc {
  [_root release];
  [_rootURL release];
  [_handler release];
  [_stack release];
  [_components release];
  [super dealloc];
}

static NSString *currentPath(NSDirectoryEnumerator *self) {
  return [self->_root
      stringByAppendingPathComponent:[self->_components componentsJoinedByString:@"/"]];
}

static id currentItem(NSDirectoryEnumerator *self) {
  NSString *relative = [self->_components componentsJoinedByString:@"/"];
  if (!self->_rootURL)
    return relative;
  if (!(self->_options & NSDirectoryEnumerationProducesRelativePathURLs))
    return [NSURL fileURLWithPath:currentPath(self) isDirectory:self->_currentIsFolder];
  return [NSURL fileURLWithPath:relative
                    isDirectory:self->_currentIsFolder
                  relativeToURL:[NSURL fileURLWithPath:self->_root isDirectory:YES]];
}

static void enter(NSDirectoryEnumerator *self) {
  NSError *error;
  NSArray *names = namesIn(currentPath(self), &error);
  if (names || !self->_handler || self->_handler(currentPath(self), error))
    [self->_stack addObject:(names ?: @[]).objectEnumerator];
  else
    [self->_stack removeAllObjects];
}

- (id)nextObject {
  if (_enterCurrent)
    enter(self);
  _enterCurrent = _postOrder = false;
  while (_stack.count) {
    if (_components.count == _stack.count)
      [_components removeLastObject];
    NSString *name = [_stack.lastObject nextObject];
    if (!name) {
      [_stack removeLastObject];
      if (!_stack.count || !(_options & NSDirectoryEnumerationIncludesDirectoriesPostOrder))
        continue;
      _currentIsFolder = _postOrder = true;
      return currentItem(self);
    }
    if (_options & NSDirectoryEnumerationSkipsHiddenFiles && [name hasPrefix:@"."])
      continue;
    [_components addObject:name];
    struct stat status;
    _currentIsFolder = !lstat(file_name(currentPath(self)), &status) && S_ISDIR(status.st_mode);
    _enterCurrent =
        _currentIsFolder && !(_options & NSDirectoryEnumerationSkipsSubdirectoryDescendants) &&
        !(_options & NSDirectoryEnumerationSkipsPackageDescendants && paths_isPackage(name));
    return currentItem(self);
  }
  return nil;
}

// One at a time, since a loop's body asks about the current item.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  state->mutationsPtr = state->extra;
  state->itemsPtr = buffer;
  return (buffer[0] = [self nextObject]) != nil;
}

- (NSDictionary *)fileAttributes {
  return _components.count
             ? [NSFileManager.defaultManager attributesOfItemAtPath:currentPath(self) error:NULL]
             : nil;
}

- (NSDictionary *)directoryAttributes {
  return [NSFileManager.defaultManager attributesOfItemAtPath:_root error:NULL];
}

- (BOOL)isEnumeratingDirectoryPostOrder {
  return _postOrder;
}

- (NSUInteger)level {
  return _components.count;
}

- (void)skipDescendants {
  if (_components.count)
    _enterCurrent = false;
}

- (void)skipDescendents {
  [self skipDescendants];
}

@end

// Every item, or nil at the first error.
static NSArray *allItems(NSString *path, NSURL *url, NSDirectoryEnumerationOptions options,
                         NSError **error) {
  __block NSError *failure = nil;
  NSArray *items =
      enumerate(path ?: @"", url, options, ^BOOL(NSString *folder __unused, NSError *cause) {
        failure = [cause retain];
        return NO;
      }).allObjects;
  [failure autorelease];
  if (failure && error)
    *error = failure;
  return failure ? nil : items;
}

@implementation NSFileManager (NSDirectoryContents)

- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  return namesIn(path, error);
}

- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray<NSURLResourceKey> *)keys
                                       options:(NSDirectoryEnumerationOptions)mask
                                         error:(NSError **)error {
  NSString *path = file_pathOfURL(url, FILE_READING, error);
  return path
             ? allItems(path, url, mask | NSDirectoryEnumerationSkipsSubdirectoryDescendants, error)
             : nil;
}

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
  return allItems(path, nil, 0, error);
}

- (NSArray<NSString *> *)subpathsAtPath:(NSString *)path {
  return namesIn(path, NULL) ? [self enumeratorAtPath:path].allObjects : nil;
}

- (NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path {
  return path ? enumerate(path, nil, 0, nil) : nil;
}

- (NSDirectoryEnumerator<NSURL *> *)enumeratorAtURL:(NSURL *)url
                         includingPropertiesForKeys:(NSArray<NSURLResourceKey> *)keys
                                            options:(NSDirectoryEnumerationOptions)mask
                                       errorHandler:(BOOL (^)(NSURL *, NSError *))handler {
  if (!url.fileURL)
    return nil;
  return enumerate(url.path, url, mask, ^BOOL(NSString *path, NSError *error) {
    return !handler || handler([NSURL fileURLWithPath:path], error);
  });
}

@end
