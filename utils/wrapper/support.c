#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void fail(const char *message, ...) {
  va_list values;
  va_start(values, message);
  fprintf(stderr, "%s: error: ", program_invocation_short_name);
  vfprintf(stderr, message, values);
  fputc('\n', stderr);
  va_end(values);
  exit(1);
}

char *format(const char *text, ...) {
  va_list values;
  va_start(values, text);
  char *result;
  if (vasprintf(&result, text, values) < 0)
    fail("out of memory");
  va_end(values);
  return result;
}

void *copy_of(const void *bytes, size_t size) {
  void *copy = malloc(size);
  if (!copy)
    fail("out of memory");
  return memcpy(copy, bytes, size);
}

const char *after_prefix(const char *text, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool exists(const char *path) { return access(path, F_OK) == 0; }

const char *folder_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? format("%.*s", (int)(slash - path), path) : ".";
}

bytes_t map_file(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return (bytes_t){0};
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return (bytes_t){0};
  const char *data = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  close(descriptor);
  return data == MAP_FAILED ? (bytes_t){0} : (bytes_t){data, status.st_size};
}

void unmap_file(bytes_t file) { munmap((void *)file.data, file.size); }

FILE *open_temporary_file(void) {
  int descriptor = memfd_create("orchard-clang", 0);
  FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
  if (!file)
    fail("cannot make a temporary file: %s", strerror(errno));
  return file;
}

const char *temporary_path(FILE *file) {
  if (fflush(file) != 0 || ferror(file))
    fail("cannot write a temporary file: %s", strerror(errno));
  return format("/proc/self/fd/%d", fileno(file));
}
