// Copying, linking, moving and removing trees. Each walk uses the kernel's own names, so a file
// whose name is not UTF-8 is handled like any other. The delegate may skip an item or forgive an
// error.
#include "support/memory.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/NSFileManager.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <objc/message.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum verb_t { COPY, LINK, MOVE, REMOVE } verb_t;

typedef struct job_t {
  verb_t verb;
  NSFileManager *manager;
  id delegate;
  NSError *error; // retained, as it outlives the pool of the item that failed
} job_t;

// Sends the delegate "fileManager:should<Verb>ItemAt..." or, with an error, "fileManager:
// shouldProceedAfterError:<verbing>ItemAt...", in the form for URLs if it has that, else for paths.
static bool ask(const job_t *job, NSError *error, const char *from, const char *to) {
  static const char *const verbs[] = {"Copy", "Link", "Move", "Remove"};
  static const char *const gerunds[] = {"copying", "linking", "moving", "removing"};
  for (int urls = 1; job->delegate && urls >= 0; urls--) {
    char name[96];
    snprintf(name, sizeof name, "fileManager:should%s%sItemAt%s:%s",
             error ? "ProceedAfterError:" : "", (error ? gerunds : verbs)[job->verb],
             urls ? "URL" : "Path",
             !to    ? ""
             : urls ? "toURL:"
                    : "toPath:");
    SEL question = sel_registerName(name);
    if (![job->delegate respondsToSelector:question])
      continue;
    id source = paths_string(from), target = to ? paths_string(to) : nil;
    if (urls) {
      source = [NSURL fileURLWithPath:source];
      target = to ? [NSURL fileURLWithPath:target] : nil;
    }
    BOOL (*send)(id, SEL, id, id, id, id) = (void *)objc_msgSend; // spare arguments do no harm
    return error ? send(job->delegate, question, job->manager, error, source, target)
                 : send(job->delegate, question, job->manager, source, target, nil);
  }
  return !error;
}

// Whether the job goes on after a step that ended with the errno value `number`.
static bool check(job_t *job, int number, file_access_t access, const char *from, const char *to) {
  if (!number)
    return true;
  NSError *error;
  file_fail(&error, number, paths_string(from), access);
  if (to) {
    NSMutableDictionary *details = [NSMutableDictionary dictionaryWithDictionary:error.userInfo];
    details[@"NSSourceFilePathErrorKey"] = paths_string(from);
    details[@"NSDestinationFilePath"] = paths_string(to);
    error = [NSError errorWithDomain:error.domain code:error.code userInfo:details];
  }
  if (ask(job, error, from, to))
    return true;
  job->error = [error retain];
  return false;
}

static const char *join(const char *folder, const char *name) {
  NSMutableData *path = [NSMutableData dataWithLength:strlen(folder) + strlen(name) + 2];
  snprintf(path.mutableBytes, path.length, "%s/%s", folder, name);
  return path.bytes;
}

static void closeListing(DIR **listing) {
  if (*listing)
    closedir(*listing);
}

// Calls `visit` for each item in the folder `name` of `parent`, until it returns false.
static bool forEachItem(job_t *job, int parent, const char *name, const char *from, const char *to,
                        bool (^visit)(int folder, const char *item)) {
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  __attribute__((cleanup(closeListing))) DIR *listing = folder < 0 ? NULL : fdopendir(folder);
  for (struct dirent *item; listing && (errno = 0, item = readdir(listing));) {
    @autoreleasepool {
      if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0 &&
          !visit(folder, item->d_name))
        return false;
    }
  }
  return check(job, errno, to ? FILE_READING : FILE_WRITING, from, to);
}

// Works from the parent's descriptor, so that a folder which is swapped for a link meanwhile cannot
// lead out of the tree. Sets `*kept` if the delegate saved something, which then keeps its parents.
static bool removeTree(job_t *job, int parent, const char *name, const char *path, bool *kept) {
  if (!ask(job, nil, path, NULL))
    return *kept = true;
  int number = unlinkat(parent, name, 0) ? errno : 0;
  if (number == EISDIR && unlinkat(parent, name, AT_REMOVEDIR) == 0)
    return true;
  if (number == EISDIR && (number = errno) == ENOTEMPTY) {
    __block bool keptInside = false;
    if (!forEachItem(job, parent, name, path, NULL, ^(int folder, const char *item) {
          return removeTree(job, folder, item, join(path, item), &keptInside);
        }))
      return false;
    if (keptInside)
      return *kept = true;
    number = unlinkat(parent, name, AT_REMOVEDIR) ? errno : 0;
  }
  *kept |= number != 0;
  return check(job, number, FILE_WRITING, path, NULL);
}

static void discard(const char *path) {
  job_t job = {REMOVE, nil, nil, nil};
  bool kept = false;
  removeTree(&job, AT_FDCWD, path, path, &kept);
  [job.error release];
}

// The copy functions give an errno value, or 0.
static int copyBytes(int source, const char *to) {
  int target = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (target < 0)
    return errno;
  enum { PIECE = 1 << 17 };
  AUTO_FREE char *buffer = allocateArray(PIECE, 1);
  ssize_t count;
  while ((count = TEMP_FAILURE_RETRY(read(source, buffer, PIECE))) > 0 &&
         file_write(target, buffer, count))
    ;
  int number = count ? errno : 0;
  if (close(target) && !number)
    number = errno;
  if (number)
    unlink(to);
  return number;
}

static int copyLeaf(const char *from, const char *to, const struct stat *status,
                    file_access_t *access) {
  if (S_ISLNK(status->st_mode)) {
    char destination[PATH_MAX + 1] = "";
    return readlink(from, destination, PATH_MAX) < 0 || symlink(destination, to) ? errno : 0;
  }
  if (!S_ISREG(status->st_mode))
    return mknod(to, status->st_mode, status->st_rdev) ? errno : 0;
  int source = open(from, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  if (source < 0) {
    *access = FILE_READING;
    return errno;
  }
  int number = copyBytes(source, to);
  close(source);
  return number;
}

// `root` is the first folder that the job made. Meeting it again means a copy into itself.
static bool copyTree(job_t *job, const char *from, const char *to, struct stat *root) {
  if (!ask(job, nil, from, to))
    return true;
  struct stat status;
  if (lstat(from, &status))
    return check(job, errno, FILE_READING, from, to);
  if (S_ISDIR(status.st_mode)) {
    if (status.st_ino == root->st_ino && status.st_dev == root->st_dev)
      return check(job, EINVAL, FILE_WRITING, from, to);
    if (mkdir(to, 0700) || (!root->st_ino && stat(to, root)))
      return check(job, errno, FILE_WRITING, from, to);
    if (!forEachItem(job, AT_FDCWD, from, from, to, ^(int folder __unused, const char *item) {
          return copyTree(job, join(from, item), join(to, item), root);
        }))
      return false;
  } else if (job->verb == LINK) {
    return check(job, link(from, to) ? errno : 0, FILE_WRITING, from, to);
  } else {
    file_access_t access = FILE_WRITING;
    int number = copyLeaf(from, to, &status, &access);
    if (number)
      return check(job, number, access, from, to);
  }
  // The copy has a new owner, who must not inherit set-user-ID.
  if (!S_ISLNK(status.st_mode))
    chmod(to, status.st_mode & (S_ISDIR(status.st_mode) ? 07777 : 0777));
  utimensat(AT_FDCWD, to, (struct timespec[]){status.st_atim, status.st_mtim}, AT_SYMLINK_NOFOLLOW);
  return true;
}

static int renameToNewName(const char *from, const char *to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
    return 0;
  if (errno != EINVAL) // which is how a file system such as NFS refuses the flag
    return errno;
  struct stat status;
  return !lstat(to, &status) ? EEXIST : rename(from, to) ? errno : 0;
}

static bool moveTree(job_t *job, const char *from, const char *to) {
  if (!ask(job, nil, from, to))
    return true;
  int number = renameToNewName(from, to);
  if (number != EXDEV)
    return check(job, number, FILE_WRITING, from, to);

  // To another file system. The original goes only when all of it has been copied.
  job_t step = {COPY, nil, nil, nil};
  struct stat root = {0};
  bool kept = false, copied = copyTree(&step, from, to, &root);
  if (!copied && root.st_ino)
    discard(to);
  if (copied && removeTree(&step, AT_FDCWD, from, from, &kept))
    return true;
  job->error = step.error;
  return ask(job, step.error, from, to);
}

static BOOL perform(NSFileManager *manager, verb_t verb, NSString *source, NSString *target,
                    NSError **error) {
  job_t job = {verb, manager, manager.delegate, nil};
  const char *from = file_name(source), *to = file_name(target);
  struct stat root = {0};
  bool kept = false;
  bool done = verb == REMOVE ? removeTree(&job, AT_FDCWD, from, from, &kept)
              : verb == MOVE ? moveTree(&job, from, to)
                             : copyTree(&job, from, to, &root);
  [job.error autorelease];
  if (!done && error)
    *error = job.error;
  return done;
}

// Whether both are file URLs.
static bool pathsOf(NSURL *source, NSURL *target, NSError **error) {
  return file_pathOfURL(source, FILE_READING, error) && file_pathOfURL(target, FILE_WRITING, error);
}

// Puts `new` at `old` in one step, and leaves what was there at `new`.
static int exchange(const char *new, const char *old) {
  if (renameat2(AT_FDCWD, new, AT_FDCWD, old, RENAME_EXCHANGE) == 0)
    return 0;
  if (errno != EINVAL)
    return errno;
  // Some file systems cannot, and take three steps.
  const char *aside = file_name([paths_string(old) stringByAppendingFormat:@".%08x", arc4random()]);
  if (rename(old, aside))
    return errno;
  int number = rename(new, old) ? errno : 0;
  rename(aside, number ? old : new);
  return number;
}

@implementation NSFileManager (NSFileOperations)

- (BOOL)copyItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath error:(NSError **)error {
  return perform(self, COPY, srcPath, dstPath, error);
}

- (BOOL)moveItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath error:(NSError **)error {
  return perform(self, MOVE, srcPath, dstPath, error);
}

- (BOOL)linkItemAtPath:(NSString *)srcPath toPath:(NSString *)dstPath error:(NSError **)error {
  return perform(self, LINK, srcPath, dstPath, error);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
  // With a slash at its end, a link would stand for the folder that it points to.
  return perform(self, REMOVE, [path stringByAppendingPathComponent:@""], nil, error);
}

- (BOOL)copyItemAtURL:(NSURL *)srcURL toURL:(NSURL *)dstURL error:(NSError **)error {
  return pathsOf(srcURL, dstURL, error) && [self copyItemAtPath:srcURL.path
                                                         toPath:dstURL.path
                                                          error:error];
}

- (BOOL)moveItemAtURL:(NSURL *)srcURL toURL:(NSURL *)dstURL error:(NSError **)error {
  return pathsOf(srcURL, dstURL, error) && [self moveItemAtPath:srcURL.path
                                                         toPath:dstURL.path
                                                          error:error];
}

- (BOOL)linkItemAtURL:(NSURL *)srcURL toURL:(NSURL *)dstURL error:(NSError **)error {
  return pathsOf(srcURL, dstURL, error) && [self linkItemAtPath:srcURL.path
                                                         toPath:dstURL.path
                                                          error:error];
}

- (BOOL)removeItemAtURL:(NSURL *)URL error:(NSError **)error {
  return file_pathOfURL(URL, FILE_WRITING, error) && [self removeItemAtPath:URL.path error:error];
}

- (BOOL)replaceItemAtURL:(NSURL *)originalItemURL
           withItemAtURL:(NSURL *)newItemURL
          backupItemName:(NSString *)backupItemName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)resultingURL
                   error:(NSError **)error {
  if (!pathsOf(newItemURL, originalItemURL, error))
    return NO;
  NSString *original = originalItemURL.path;
  const char *old = file_name(original), *new = file_name(newItemURL.path);
  struct stat was, is;
  if (lstat(new, &is))
    return file_fail(error, errno, newItemURL.path, FILE_WRITING);
  if (lstat(old, &was)) {
    if (rename(new, old))
      return file_fail(error, errno, original, FILE_WRITING);
  } else if (was.st_ino != is.st_ino || was.st_dev != is.st_dev) {
    if (!(options & NSFileManagerItemReplacementUsingNewMetadataOnly) && !S_ISLNK(is.st_mode) &&
        !((was.st_mode ^ is.st_mode) & S_IFMT))
      chmod(new, was.st_mode & 0777);
    int number = exchange(new, old);
    if (number)
      return file_fail(error, number, original, FILE_WRITING);
    NSString *backup = [original.stringByDeletingLastPathComponent
        stringByAppendingPathComponent:backupItemName ?: @""];
    if (!backupItemName || !(options & NSFileManagerItemReplacementWithoutDeletingBackupItem))
      discard(new);
    else if ([backup isEqual:original] ? (errno = EEXIST) : rename(new, file_name(backup)))
      return file_fail(error, errno, backup, FILE_WRITING);
  }
  if (resultingURL)
    *resultingURL = originalItemURL;
  return YES;
}

@end
