// On a Mac, /tmp, /var and /etc are links into /private, and tests sometimes spell that out. This
// library makes such a path lead to the same folder here. orchard-test links it into the tests of a
// project that mentions one, where its functions take the place of libc's.
#undef _FORTIFY_SOURCE // which would define some of them in libc's headers

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <unistd.h>

#define EXPORT __attribute__((visibility("default")))

// volatile, because libc declares that no path is null and yet fails cleanly on one.
static const char *mapped(const char *volatile path) {
  const size_t length = strlen("/private");
  if (!path || strncmp(path, "/private", length) != 0)
    return path;
  const char *rest = path + length;
  if (!*rest || !strcmp(rest, "/"))
    return "/";
  for (const char *const *folder = (const char *[]){"/tmp", "/var", "/etc", NULL}; *folder;
       folder++)
    if (!strncmp(rest, *folder, strlen(*folder)) && strchr("/", rest[strlen(*folder)]))
      return rest;
  return path;
}

#define LIBC(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))
#define FORWARD(result, name, parameters, ...)                                                     \
  EXPORT result name parameters { return LIBC(name)(__VA_ARGS__); }

// The mode is there only when a file may be made.
#define FORWARD_OPEN(name, parameters, ...)                                                        \
  EXPORT int name parameters {                                                                     \
    va_list rest;                                                                                  \
    va_start(rest, flags);                                                                         \
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;  \
    va_end(rest);                                                                                  \
    return LIBC(name)(__VA_ARGS__, flags, mode);                                                   \
  }

// These fill in the end of the caller's own string.
#define FORWARD_TEMPLATE(name, parameters, ...)                                                    \
  FORWARD(int, name, parameters, (char *)mapped(path) __VA_OPT__(, ) __VA_ARGS__)

typedef const char *path_t;

// clang-format off
FORWARD_OPEN(open, (path_t path, int flags, ...), mapped(path))
FORWARD_OPEN(open64, (path_t path, int flags, ...), mapped(path))
FORWARD_OPEN(openat, (int at, path_t path, int flags, ...), at, mapped(path))
FORWARD_OPEN(openat64, (int at, path_t path, int flags, ...), at, mapped(path))
FORWARD(int, creat, (path_t path, mode_t mode), mapped(path), mode)
FORWARD(FILE *, fopen, (path_t path, const char *mode), mapped(path), mode)
FORWARD(FILE *, fopen64, (path_t path, const char *mode), mapped(path), mode)
FORWARD(FILE *, freopen, (path_t path, const char *mode, FILE *file), mapped(path), mode, file)
FORWARD(DIR *, opendir, (path_t path), mapped(path))
FORWARD_TEMPLATE(mkstemp, (char *path))
FORWARD_TEMPLATE(mkstemps, (char *path, int suffix), suffix)
FORWARD_TEMPLATE(mkostemp, (char *path, int flags), flags)

FORWARD(int, access, (path_t path, int mode), mapped(path), mode)
FORWARD(int, faccessat, (int at, path_t path, int mode, int flags), at, mapped(path), mode, flags)
FORWARD(int, stat, (path_t path, struct stat *out), mapped(path), out)
FORWARD(int, stat64, (path_t path, struct stat64 *out), mapped(path), out)
FORWARD(int, lstat, (path_t path, struct stat *out), mapped(path), out)
FORWARD(int, lstat64, (path_t path, struct stat64 *out), mapped(path), out)
FORWARD(int, fstatat, (int at, path_t path, struct stat *out, int flags), at, mapped(path), out, flags)
FORWARD(int, statx, (int at, path_t path, int flags, unsigned mask, struct statx *out), at, mapped(path), flags, mask, out)
FORWARD(int, statvfs, (path_t path, struct statvfs *out), mapped(path), out)
FORWARD(ssize_t, readlink, (path_t path, char *out, size_t size), mapped(path), out, size)
FORWARD(char *, realpath, (path_t path, char *out), mapped(path), out)

FORWARD(int, chdir, (path_t path), mapped(path))
FORWARD(int, mkdir, (path_t path, mode_t mode), mapped(path), mode)
FORWARD(int, mkfifo, (path_t path, mode_t mode), mapped(path), mode)
FORWARD(int, rmdir, (path_t path), mapped(path))
FORWARD(int, remove, (path_t path), mapped(path))
FORWARD(int, unlink, (path_t path), mapped(path))
FORWARD(int, unlinkat, (int at, path_t path, int flags), at, mapped(path), flags)
FORWARD(int, link, (path_t from, path_t to), mapped(from), mapped(to))
FORWARD(int, symlink, (path_t from, path_t to), mapped(from), mapped(to))
FORWARD(int, rename, (path_t from, path_t to), mapped(from), mapped(to))
FORWARD(int, renameat2, (int at, path_t from, int into, path_t to, unsigned flags), at, mapped(from), into, mapped(to), flags)
FORWARD(int, truncate, (path_t path, off_t length), mapped(path), length)
FORWARD(int, chmod, (path_t path, mode_t mode), mapped(path), mode)
FORWARD(int, chown, (path_t path, uid_t user, gid_t group), mapped(path), user, group)
FORWARD(int, lchown, (path_t path, uid_t user, gid_t group), mapped(path), user, group)
FORWARD(int, utimes, (path_t path, const struct timeval times[2]), mapped(path), times)
FORWARD(int, utimensat, (int at, path_t path, const struct timespec times[2], int flags), at, mapped(path), times, flags)
// clang-format on

EXPORT char *mkdtemp(char *path) { return LIBC(mkdtemp)((char *)mapped(path)) ? path : NULL; }
