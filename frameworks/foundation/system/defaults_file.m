#include "system/defaults_file.h"

#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSFileManager.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSPropertyList.h>

#include <dispatch/dispatch.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Every domain in use, by its path. @synchronized on the class guards these two.
static NSMutableDictionary<NSString *, _NSDefaultsFile *> *files;
static pid_t savingProcess;

// A forked child leaves its parent's changes, and perhaps its held locks, alone.
static void saveAtExit(void) {
  if (getpid() == savingProcess)
    [_NSDefaultsFile saveAll];
}

// As on a Mac, a domain's name may be the path of its file.
static NSString *pathOfDomain(NSString *name) {
  if ([name hasPrefix:@"/"])
    return [name hasSuffix:@".plist"] ? name : [name stringByAppendingString:@".plist"];
  NSString *file = [name stringByReplacingOccurrencesOfString:@"/" withString:@":"];
  return [paths_xdgFolder("XDG_CONFIG_HOME", @".config")
      stringByAppendingFormat:@"/orchard/defaults/%@.plist", file];
}

@implementation _NSDefaultsFile {
  NSString *_path;
  // @synchronized on the object guards the rest.
  NSDictionary *_saved;
  struct stat _savedStatus; // tells whether another program has replaced the file since
  bool _unreadable;
  NSMutableDictionary *_changes; // NSNull for a removed key
  bool _saveIsQueued;
}

+ (instancetype)fileForDomain:(NSString *)name {
  NSString *path = pathOfDomain(name);
  @synchronized(self) {
    if (!files) {
      files = [NSMutableDictionary new];
      savingProcess = getpid();
      atexit(saveAtExit);
    }
    if (!files[path]) {
      _NSDefaultsFile *file = files[path] = [[self new] autorelease];
      file->_path = [path copy];
      file->_changes = [NSMutableDictionary new];
    }
    return files[path];
  }
}

static void refresh(_NSDefaultsFile *self, bool always) {
  struct stat now = {0}, *was = &self->_savedStatus;
  bool exists = stat(file_name(self->_path), &now) == 0;
  if (!always && now.st_ino == was->st_ino && now.st_size == was->st_size &&
      !memcmp(&now.st_ctim, &was->st_ctim, sizeof now.st_ctim))
    return;
  *was = now;
  NSData *data = exists ? [NSData dataWithContentsOfFile:self->_path] : nil;
  id saved = data ? [NSPropertyListSerialization propertyListWithData:data
                                                              options:0
                                                               format:NULL
                                                                error:NULL]
                  : nil;
  self->_unreadable = exists && now.st_size && ![saved isKindOfClass:NSDictionary.class];
  if (self->_unreadable && !always)
    NSLog(@"The defaults in %@ cannot be read as a property list", self->_path);
  [self->_saved autorelease];
  self->_saved = self->_unreadable ? nil : [saved retain];
}

static NSDictionary *merged(_NSDefaultsFile *self) {
  NSMutableDictionary *contents =
      [NSMutableDictionary dictionaryWithDictionary:self->_saved ?: @{}];
  for (NSString *key in self->_changes)
    contents[key] = self->_changes[key] == NSNull.null ? nil : self->_changes[key];
  return contents;
}

// The folder is locked. A file that could not be read is kept under another name.
static BOOL replaceFile(_NSDefaultsFile *self, NSError **error) {
  refresh(self, true);
  if (self->_unreadable) {
    NSString *aside = [self->_path stringByAppendingFormat:@".unreadable-%08x", arc4random()];
    if (![NSFileManager.defaultManager moveItemAtPath:self->_path toPath:aside error:error])
      return NO;
    NSLog(@"The unreadable defaults in %@ were moved to %@", self->_path, aside);
  }
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:merged(self)
                                                            format:NSPropertyListBinaryFormat_v1_0
                                                           options:0
                                                             error:error];
  if (![data writeToFile:self->_path options:NSDataWritingAtomic error:error])
    return NO;
  [self->_changes removeAllObjects];
  refresh(self, true);
  return YES;
}

static BOOL save(_NSDefaultsFile *self) {
  @autoreleasepool {
    @synchronized(self) {
      self->_saveIsQueued = false;
      if (!self->_changes.count)
        return YES;
      NSString *folder = self->_path.stringByDeletingLastPathComponent;
      NSError *error = nil;
      if ([NSFileManager.defaultManager createDirectoryAtPath:folder
                                  withIntermediateDirectories:YES
                                                   attributes:@{
                                                     NSFilePosixPermissions : @0700
                                                   }
                                                        error:&error]) {
        int lock = open(file_name(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        TEMP_FAILURE_RETRY(flock(lock, LOCK_EX));
        replaceFile(self, &error);
        flock(lock, LOCK_UN); // closing is not enough if a child has the descriptor
        close(lock);
      }
      if (error)
        NSLog(@"The defaults could not be saved in %@: %@", self->_path,
              error.localizedDescription);
      return !error;
    }
  }
}

+ (BOOL)saveAll {
  @autoreleasepool {
    NSArray *all;
    @synchronized(self) {
      all = files.allValues;
    }
    BOOL saved = YES;
    for (_NSDefaultsFile *file in all)
      saved &= save(file);
    return saved;
  }
}

- (NSDictionary *)contents {
  @synchronized(self) {
    refresh(self, false);
    return merged(self);
  }
}

- (id)objectForKey:(NSString *)key {
  @synchronized(self) {
    refresh(self, false);
    id value = _changes[key] ?: _saved[key];
    return value == NSNull.null ? nil : [[value retain] autorelease];
  }
}

- (void)setObject:(id)value forKey:(NSString *)key {
  @synchronized(self) {
    _changes[key] = value ?: NSNull.null;
    if (_saveIsQueued)
      return;
    _saveIsQueued = true;
  }
  // The short wait lets a burst of changes share one write.
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 10 * NSEC_PER_MSEC),
                 dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
                   save(self);
                 });
}

@end
