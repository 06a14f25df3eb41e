// Errors, strings and files. The wrapper ends in an exec, so it frees nothing.
#ifndef ORCHARD_WRAPPER_SUPPORT_H
#define ORCHARD_WRAPPER_SUPPORT_H

#include <stdbool.h>
#include <stdio.h>

__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *message, ...);
__attribute__((format(printf, 1, 2))) char *format(const char *text, ...);
void *copy_of(const void *bytes, size_t size);
// What follows `prefix` in `text`, or null if `text` does not start with it.
const char *after_prefix(const char *text, const char *prefix);

bool exists(const char *path);
// "." for a path without a slash.
const char *folder_of(const char *path);

typedef struct bytes_t {
  const char *data;
  size_t size;
} bytes_t;

// Empty if the file cannot be read, which is the linker's to report.
bytes_t map_file(const char *path);
void unmap_file(bytes_t file);

// A file in memory, which needs no cleaning up. Clang and the linker inherit its descriptor, so
// they can open it by the path that temporary_path gives once it is written.
FILE *open_temporary_file(void);
const char *temporary_path(FILE *file);

#endif
