#include "rewrite.h"

#include "command.h"

#include <string.h>

static bool asks_for_rewrite(const arguments_t *given) {
  for (size_t i = 0; i < given->count && strcmp(given->items[i], "--") != 0; i++) {
    if (strcmp(given->items[i], "-rewrite-objc") == 0)
      return true;
    if (takes_value(given->items[i]))
      i++;
  }
  return false;
}

// Tutorials pass these to find a Mac's headers, or to get __weak past Apple's rewriter.
static bool chooses_apple_platform(const char *option, const char *value) {
  const char *root = after_prefix(option, "-isysroot");
  if (root) {
    // A folder with glibc's headers is this program's own, and no Apple SDK.
    return !exists(format("%s/usr/include/features.h", value ? value : root));
  }
  return strcmp(option, "-arch") == 0 || after_prefix(option, "-fobjc-runtime=") ||
         (after_prefix(option, "-m") && strstr(option, "-version-min="));
}

// As on a Mac, a C file with blocks and a header can be rewritten too.
static void append_input(arguments_t *list, const char *path, bool hasLanguage) {
  static const char *const languages[][2] = {{".c", "objective-c"},
                                             {".h", "objective-c"},
                                             {".cc", "objective-c++"},
                                             {".cpp", "objective-c++"}};
  const char *extension = strrchr(path, '.'), *language = "none";
  for (size_t i = 0; extension && i < sizeof languages / sizeof *languages; i++)
    if (strcmp(extension, languages[i][0]) == 0)
      language = languages[i][1];
  if (!hasLanguage)
    append(list, "-x", language);
  append(list, path[0] == '-' && path[1] ? format("./%s", path) : path);
}

arguments_t spell_out_rewrite(const arguments_t *given, const char *prefix) {
  if (!asks_for_rewrite(given))
    return *given;

  arguments_t list = {0};
  const char *output = NULL;
  size_t inputs = 0;
  bool hasLanguage = false, onlyInputs = false;
  for (size_t i = 0; i < given->count; i++) {
    const char *argument = given->items[i], *value = NULL;
    if (onlyInputs || argument[0] != '-' || !argument[1]) {
      append_input(&list, argument, hasLanguage);
      inputs++;
      continue;
    }
    if (takes_value(argument) && !(value = given->items[++i]))
      fail("argument to '%s' is missing", argument);
    hasLanguage |= after_prefix(argument, "-x") || after_prefix(argument, "-ObjC");
    if (strcmp(argument, "--") == 0)
      onlyInputs = true;
    else if (after_prefix(argument, "-o") || strcmp(argument, "--output") == 0)
      output = value ? value : argument + 2;
    else if (after_prefix(argument, "--output="))
      output = after_prefix(argument, "--output=");
    else if (strcmp(argument, "-rewrite-objc") != 0 && !chooses_apple_platform(argument, value))
      append(&list, argument, value);
  }
  if (output && inputs > 1)
    fail("-rewrite-objc writes one listing for each file, so -o needs a single file");

  append(&list, format("-fplugin=%s/lib/orchard/OrchardRewriter.so", prefix), "-Qunused-arguments",
         "-fsyntax-only", "-Xclang", "-emit-llvm-only");
  // The rewriter reads plain, unoptimized IR, and needs its lines, columns and names.
  append(&list, "-O0", "-fno-lto", "-fno-sanitize=all", "-g", "-gcolumn-info",
         "-fno-discard-value-names");
  // A precompiled header may have been made with the flags that those override.
  append(&list, "-Xclang", "-fno-validate-pch");
  if (output)
    append(&list, "-Xclang", "-o", "-Xclang", output);
  return list;
}
