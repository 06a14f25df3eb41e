#include "scripts.h"

#include <string.h>

// Takes the next word or parenthesis. Returns null after the last.
static const char *next_token(const char **cursor) {
  const char *start = *cursor + strspn(*cursor, " \t\r\n,;");
  while (after_prefix(start, "/*")) {
    const char *end = strstr(start + 2, "*/");
    start = end ? end + 2 + strspn(end + 2, " \t\r\n,;") : "";
  }
  if (!*start)
    return NULL;
  bool isQuoted = *start == '"';
  start += isQuoted;
  size_t length = isQuoted ? strcspn(start, "\"") : strcspn(start, " \t\r\n,;()") ?: 1;
  *cursor = start + length + (isQuoted && start[length]);
  return format("%.*s", (int)length, start);
}

// An object, an archive or a shared library has a zero byte near its start, and a script has none.
static const char *read_text(const char *path) {
  bytes_t file = map_file(path);
  bool isText = file.size && !memchr(file.data, '\0', file.size);
  const char *text = isText ? format("%.*s", (int)file.size, file.data) : "";
  unmap_file(file);
  return text;
}

arguments_t script_inputs(const char *path) {
  arguments_t inputs = {0};
  const char *cursor = read_text(path), *command = "";
  int depth = 0;
  for (const char *token; (token = next_token(&cursor));) {
    bool listsInputs = strcmp(command, "INPUT") == 0 || strcmp(command, "GROUP") == 0;
    if (strcmp(token, "(") == 0)
      depth++;
    else if (strcmp(token, ")") == 0)
      depth--;
    else if (depth == 0)
      command = token;
    else if (depth == 1 && listsInputs && strcmp(token, "AS_NEEDED") != 0)
      append(&inputs, token);
  }
  return inputs;
}
