// Darwin's extended attributes, as those that Linux lets a file's owner set: user.NAME.
#include <linux/limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

#define OVERLOAD __attribute__((overloadable))

static const char prefix[] = "user.";

typedef struct name_t {
  char text[sizeof prefix + XATTR_MAXNAMELEN];
} name_t;

// Sets errno if the arguments are not valid.
static bool translate(name_t *full, const char *name, __uint32_t position) {
  if (position || !*name || strlen(name) > XATTR_MAXNAMELEN) {
    errno = position || !*name ? EINVAL : ENAMETOOLONG;
    return false;
  }
  snprintf(full->text, sizeof full->text, "%s%s", prefix, name);
  return true;
}

OVERLOAD ssize_t getxattr(const char *path, const char *name, void *value, size_t size,
                          __uint32_t position, int options) {
  name_t full;
  if (!translate(&full, name, position))
    return -1;
  return options & XATTR_NOFOLLOW ? lgetxattr(path, full.text, value, value ? size : 0)
                                  : getxattr(path, full.text, value, value ? size : 0);
}

OVERLOAD ssize_t fgetxattr(int file, const char *name, void *value, size_t size,
                           __uint32_t position, int options __unused) {
  name_t full;
  return translate(&full, name, position) ? fgetxattr(file, full.text, value, value ? size : 0)
                                          : -1;
}

OVERLOAD int setxattr(const char *path, const char *name, const void *value, size_t size,
                      __uint32_t position, int options) {
  name_t full;
  if (!translate(&full, name, position))
    return -1;
  return options & XATTR_NOFOLLOW
             ? lsetxattr(path, full.text, value, size, options & ~XATTR_NOFOLLOW)
             : setxattr(path, full.text, value, size, options);
}

OVERLOAD int fsetxattr(int file, const char *name, const void *value, size_t size,
                       __uint32_t position, int options) {
  name_t full;
  return translate(&full, name, position) ? fsetxattr(file, full.text, value, size, options) : -1;
}

OVERLOAD int removexattr(const char *path, const char *name, int options) {
  name_t full;
  if (!translate(&full, name, 0))
    return -1;
  return options & XATTR_NOFOLLOW ? lremovexattr(path, full.text) : removexattr(path, full.text);
}

OVERLOAD int fremovexattr(int file, const char *name, int options __unused) {
  name_t full;
  return translate(&full, name, 0) ? fremovexattr(file, full.text) : -1;
}

// With no buffer, it only measures.
static ssize_t listNames(char *buffer, size_t size, ssize_t (^listAll)(char *all)) {
  char *all = malloc(XATTR_LIST_MAX);
  ssize_t end = all ? listAll(all) : -1;
  size_t length = 0;
  for (ssize_t at = 0, step; at < end; at += step) {
    step = (ssize_t)strlen(all + at) + 1;
    if (strncmp(all + at, prefix, strlen(prefix)) == 0) {
      memmove(all + length, all + at + strlen(prefix), step - strlen(prefix));
      length += step - strlen(prefix);
    }
  }
  bool overflows = buffer && size && length > size;
  if (end >= 0 && buffer && size && !overflows)
    memcpy(buffer, all, length);
  free(all);
  if (overflows)
    errno = ERANGE;
  return end < 0 || overflows ? -1 : (ssize_t)length;
}

OVERLOAD ssize_t listxattr(const char *path, char *buffer, size_t size, int options) {
  return listNames(buffer, size, ^(char *all) {
    return options & XATTR_NOFOLLOW ? llistxattr(path, all, XATTR_LIST_MAX)
                                    : listxattr(path, all, XATTR_LIST_MAX);
  });
}

OVERLOAD ssize_t flistxattr(int file, char *buffer, size_t size, int options __unused) {
  return listNames(buffer, size, ^(char *all) {
    return flistxattr(file, all, XATTR_LIST_MAX);
  });
}
