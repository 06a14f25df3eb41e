#include "string/concrete.h"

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
    if (unit != '/' || !buffer->length || buffer->units[buffer->length - 1] != '/')
      buffer_appendPoint(buffer, unit);
  }
}

static size_t startOfName(text_t path) {
  size_t start = path.length;
  while (start > 0 && text_at(path, start - 1) != '/')
    start--;
  return start;
}

// The index of the dot, or the length without one. A name's first character begins no extension.
static size_t startOfExtension(text_t path) {
  for (size_t name = startOfName(path), i = path.length; i > name + 1; i--)
    if (text_at(path, i - 1) == '.')
      return i - 1;
  return path.length;
}

@implementation NSString (NSStringPaths)

- (NSString *)lastPathComponent {
  text_t path = withoutFinalSlashes(text_of(self));
  return string_with(text_slice(path, path.length > 1 ? startOfName(path) : 0, path.length));
}

- (NSString *)pathExtension {
  text_t path = withoutFinalSlashes(text_of(self));
  return string_with(text_slice(path, MIN(startOfExtension(path) + 1, path.length), path.length));
}

- (NSString *)stringByDeletingLastPathComponent {
  text_t path = withoutFinalSlashes(text_of(self));
  AUTO_BUFFER buffer = {0};
  appendTidied(&buffer, text_slice(path, 0, startOfName(path)));
  return string_with(withoutFinalSlashes(buffer_text(&buffer)));
}

- (NSString *)stringByDeletingPathExtension {
  text_t path = withoutFinalSlashes(text_of(self));
  return string_with(text_slice(path, 0, startOfExtension(path)));
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
  AUTO_BUFFER buffer = {0};
  appendTidied(&buffer, text_of(self));
  appendTidied(&buffer, text_ascii("/", self.length ? 1 : 0));
  appendTidied(&buffer, text_of(component));
  return string_with(withoutFinalSlashes(buffer_text(&buffer)));
}

@end
