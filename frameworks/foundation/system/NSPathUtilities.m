#include "support/memory.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSPathUtilities.h>

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

NSString *paths_string(const char *name) {
  return [NSString stringWithUTF8String:name]
             ?: [NSString stringWithCString:name encoding:NSISOLatin1StringEncoding];
}

NSString *paths_real(NSString *path) {
  AUTO_FREE char *real = realpath(file_name(path), NULL);
  return real ? paths_string(real) : nil;
}

static NSString *absolutePathIn(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && *value == '/' ? paths_string(value) : nil;
}

NSString *paths_xdgFolder(const char *variable, NSString *standard) {
  return absolutePathIn(variable) ?: [NSHomeDirectory() stringByAppendingPathComponent:standard];
}

bool paths_isPackage(NSString *path) {
  return [@[
    @"app", @"appex", @"bundle", @"kext", @"playground", @"plugin", @"rtfd", @"xcodeproj",
    @"xctest", @"xcworkspace"
  ] containsObject:path.pathExtension];
}

// Calls one of getpwuid_r's family. A static program has none of them, and reads the accounts' file
// until `matches` holds. The record lasts as long as the autorelease pool, or is NULL.
#define LOOK_UP(type, function, readNext, key, matches)                                            \
  ({                                                                                               \
    __typeof__(function) *ask = DYNAMIC_ONLY(function);                                            \
    FILE *file = ask ? NULL : fopen("/etc/" #type, "re");                                          \
    struct type *found = NULL;                                                                     \
    for (size_t size = 2048, status = ERANGE; status == ERANGE && (ask || file); size *= 2) {      \
      struct type *record = [NSMutableData dataWithLength:sizeof *record + size].mutableBytes;     \
      char *text = (char *)(record + 1);                                                           \
      do                                                                                           \
        status = ask ? ask(key, record, text, size, &found)                                        \
                     : readNext(file, record, text, size, &found);                                 \
      while (!ask && !status && !(matches));                                                       \
    }                                                                                              \
    if (file)                                                                                      \
      fclose(file);                                                                                \
    found;                                                                                         \
  })

static const struct passwd *userNumbered(uid_t user) {
  return LOOK_UP(passwd, getpwuid_r, fgetpwent_r, user, found->pw_uid == user);
}

static const struct passwd *userNamed(NSString *name) {
  const char *key = file_name(name);
  return LOOK_UP(passwd, getpwnam_r, fgetpwent_r, key, !strcmp(found->pw_name, key));
}

NSString *paths_nameOfUser(unsigned user) {
  const struct passwd *account = userNumbered(user);
  return account ? paths_string(account->pw_name) : nil;
}

NSString *paths_nameOfGroup(unsigned group) {
  const struct group *account =
      LOOK_UP(group, getgrgid_r, fgetgrent_r, group, found->gr_gid == group);
  return account ? paths_string(account->gr_name) : nil;
}

long paths_userNamed(NSString *name) {
  const struct passwd *account = userNamed(name);
  return account ? (long)account->pw_uid : -1;
}

long paths_groupNamed(NSString *name) {
  const char *key = file_name(name);
  const struct group *account =
      LOOK_UP(group, getgrnam_r, fgetgrent_r, key, !strcmp(found->gr_name, key));
  return account ? (long)account->gr_gid : -1;
}

NSString *NSUserName(void) { return paths_nameOfUser(geteuid()) ?: @""; }

NSString *NSFullUserName(void) {
  const struct passwd *account = userNumbered(geteuid());
  return account && account->pw_gecos
             ? [paths_string(account->pw_gecos) componentsSeparatedByString:@","][0] : @"";
}

NSString *NSHomeDirectory(void) {
  NSString *home = absolutePathIn("CFFIXED_USER_HOME") ?: absolutePathIn("HOME");
  const struct passwd *account = home ? NULL : userNumbered(geteuid());
  home = home ?: account ? paths_string(account->pw_dir) : @"/var/empty";
  return [home stringByAppendingPathComponent:@""];
}

NSString *NSHomeDirectoryForUser(NSString *userName) {
  if (!userName.length || [userName isEqual:NSUserName()])
    return NSHomeDirectory();
  const struct passwd *account = userNamed(userName);
  return account ? paths_string(account->pw_dir) : nil;
}

NSString *NSTemporaryDirectory(void) {
  NSString *folder = absolutePathIn("TMPDIR") ?: @"/tmp/";
  return [folder hasSuffix:@"/"] ? folder : [folder stringByAppendingString:@"/"];
}

NSString *NSOpenStepRootDirectory(void) { return @"/"; }

static NSString *userFolder(NSSearchPathDirectory directory) {
  static NSString *const inHome[] = {
      [NSApplicationDirectory] = @"Applications",
      [NSDemoApplicationDirectory] = @"Applications/Demos",
      [NSDeveloperApplicationDirectory] = @"Developer/Applications",
      [NSAdminApplicationDirectory] = @"Applications/Utilities",
      [NSLibraryDirectory] = @"Library",
      [NSDeveloperDirectory] = @"Developer",
      [NSDocumentationDirectory] = @"Library/Documentation",
      [NSDocumentDirectory] = @"Documents",
      [NSAutosavedInformationDirectory] = @"Library/Autosave Information",
      [NSDesktopDirectory] = @"Desktop",
      [NSDownloadsDirectory] = @"Downloads",
      [NSInputMethodsDirectory] = @"Library/Input Methods",
      [NSMoviesDirectory] = @"Videos",
      [NSMusicDirectory] = @"Music",
      [NSPicturesDirectory] = @"Pictures",
      [NSSharedPublicDirectory] = @"Public",
      [NSPreferencePanesDirectory] = @"Library/PreferencePanes",
      [NSAllApplicationsDirectory] = @"Applications",
      [NSAllLibrariesDirectory] = @"Library",
      [NSTrashDirectory] = @".Trash",
  };
  if (directory == NSCachesDirectory)
    return paths_xdgFolder("XDG_CACHE_HOME", @".cache");
  if (directory == NSApplicationSupportDirectory)
    return paths_xdgFolder("XDG_DATA_HOME", @".local/share");
  NSString *name = directory <= NSTrashDirectory ? inHome[directory] : nil;
  return name ? [NSHomeDirectory() stringByAppendingPathComponent:name] : nil;
}

static NSString *localFolder(NSSearchPathDirectory directory) {
  switch (directory) {
  case NSUserDirectory:
    return @"/home";
  case NSCachesDirectory:
    return @"/var/cache";
  case NSApplicationSupportDirectory:
    return @"/usr/local/share";
  case NSLibraryDirectory:
  case NSAllLibrariesDirectory:
    return @"/usr/local/lib";
  case NSApplicationDirectory:
  case NSAllApplicationsDirectory:
    return @"/opt";
  default:
    return nil;
  }
}

NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                                         NSSearchPathDomainMask domainMask,
                                                         BOOL expandTilde) {
  NSMutableArray *folders = [NSMutableArray array];
  NSString *user = domainMask & NSUserDomainMask ? userFolder(directory) : nil;
  NSString *home = [NSHomeDirectory() stringByAppendingString:@"/"];
  if (!expandTilde && [user hasPrefix:home])
    user = [@"~/" stringByAppendingString:[user substringFromIndex:home.length]];
  if (user)
    [folders addObject:user];
  if (domainMask & NSLocalDomainMask && localFolder(directory))
    [folders addObject:localFolder(directory)];
  return folders;
}

@implementation NSArray (NSArrayPathExtensions)

- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)filterTypes {
  NSMutableArray *matches = [NSMutableArray array];
  for (NSString *path in self)
    if ([filterTypes containsObject:path.pathExtension])
      [matches addObject:path];
  return matches;
}

@end
