#include "command.h"
#include "frameworks.h"
#include "linker_options.h"

#include <string.h>

// `words` has a space on each side of every word.
static bool is_one_of(const char *word, const char *words) {
  return strstr(words, format(" %s ", word)) != NULL;
}

bool takes_value(const char *option) {
  return after_prefix(option, "-Xarch_") ||
         is_one_of(
             option,
             " -o -x -B -D -F -I -L -T -U -e -l -u -z -MF -MJ -MQ -MT -Xanalyzer"
             " -Xassembler -Xclang -Xlinker -Xpreprocessor -arch -cxx-isystem"
             " -dependency-file -dumpdir -force_load -framework -idirafter -iframework -imacros"
             " -include -include-pch -iprefix -iquote -isysroot -isystem"
             " -isystem-after -ivfsoverlay -iwithprefix -iwithprefixbefore"
             " -iwithsysroot -mllvm -resource-dir -rpath -serialize-diagnostics"
             " -target -weak_framework -working-directory --config --include"
             " --language --output --param --serialize-diagnostics --sysroot ");
}

bool is_cross(const command_t *command) {
  return command->target && !after_prefix(command->target, HOST_ARCH);
}

static bool is_header(const char *path, const char *language) {
  if (strcmp(language, "none") != 0)
    return strstr(language, "-header") != NULL;
  const char *extension = strrchr(path, '.');
  return extension && is_one_of(extension, " .h .hh .hpp .hxx .H ");
}

static void set_sanitizers(command_t *command, const char *list, bool enabled) {
  const char *names = format(",%s,", list);
  bool all = !enabled && strstr(names, ",all,");
  if (all || strstr(names, ",address,"))
    command->addressSanitizer = enabled;
  if (all || strstr(names, ",thread,"))
    command->threadSanitizer = enabled;
  if (all || strstr(names, ",hwaddress,"))
    command->hardwareAddressSanitizer = enabled;
  if (all || strstr(names, ",memory,"))
    command->memorySanitizer = enabled;
}

// Notes an option that goes on to clang. `value` is null unless the option takes the next argument.
static void note_option(command_t *command, const char *option, const char *value) {
  const char *rest;
  if (is_one_of(option, " -c -S -E -M -MM -fsyntax-only -emit-ast --analyze --precompile"
                        " --compile --assemble --preprocess --emit-static-lib "))
    command->stopsBeforeLink = true;
  else if (strcmp(option, "-r") == 0)
    command->isPartialLink = true;
  else if (is_one_of(option, " -static --static -static-pie "))
    command->isStatic = true;
  else if (strcmp(option, "-flto") == 0 || after_prefix(option, "-flto="))
    command->lto = true;
  else if (strcmp(option, "-fno-lto") == 0)
    command->lto = false;
  else if (strcmp(option, "-fplugin-arg-orchard-no-merge-categories") == 0)
    command->keepsCategories = true;
  else if (strcmp(option, "-target") == 0)
    command->target = value;
  else if ((rest = after_prefix(option, "--target=")))
    command->target = rest;
  else if ((rest = after_prefix(option, "-fuse-ld=")) ||
           (rest = after_prefix(option, "--ld-path=")))
    command->linker = rest;
  else if ((rest = after_prefix(option, "-fsanitize=")))
    set_sanitizers(command, rest, true);
  else if ((rest = after_prefix(option, "-fno-sanitize=")))
    set_sanitizers(command, rest, false);
  else if (after_prefix(option, "--sysroot"))
    command->hasSysroot = true;
  else if (after_prefix(option, "-L"))
    append(&command->libraryFolders, value ? value : option + 2);
  else if (after_prefix(option, "-l"))
    command->hasLinkerInput = true;
}

static bool is_for_linker(const char *option, const char *value, const char *word) {
  return strcmp(option, "-Xlinker") == 0 && strcmp(value, word) == 0;
}

// Returns whether the option is one that the wrapper answers itself.
static bool take_option(command_t *command, const char *option, const char *value) {
  if (is_one_of(option, " -framework -weak_framework ")) {
    require_framework(command, value);
  } else if (strcmp(option, "--no-foundation") == 0) {
    command->omitsFoundation = true;
  } else if (strcmp(option, "-ObjC") == 0) {
    // To clang it means that every source is Objective-C, so a mere link would warn of it.
    append(&command->arguments, "--start-no-unused-arguments", option, "--end-no-unused-arguments");
    command->loadsAllObjC = true;
  } else if (is_for_linker(option, value, "-ObjC")) {
    command->loadsAllObjC = true;
  } else if (strcmp(option, "-all_load") == 0 || is_for_linker(option, value, "-all_load")) {
    command->loadsAllMembers = true;
  } else {
    // On Linux these name GCC's runtime and a blocks runtime that knows no objects.
    const char *library = strcmp(option, "-l") == 0 ? value : after_prefix(option, "-l");
    return strcmp(option, "-fobjc-link-runtime") == 0 ||
           (library && is_one_of(library, " objc BlocksRuntime "));
  }
  return true;
}

command_t parse_command(const arguments_t *given) {
  const arguments_t spelledOut = spell_out_linker_options(given), *arguments = &spelledOut;
  command_t command = {0};
  const char *language = "none";
  bool onlyInputs = false;
  for (size_t i = 0; i < arguments->count; i++) {
    const char *argument = arguments->items[i];
    bool looksLikeOption = argument[0] == '-' && argument[1];
    if (onlyInputs || !looksLikeOption) {
      command.hasLinkerInput |= !is_header(argument, language);
      append(&command.arguments, looksLikeOption ? format("./%s", argument) : argument);
      continue;
    }
    if (strcmp(argument, "--") == 0) {
      onlyInputs = true; // and is dropped, because the link flags come after the inputs
      continue;
    }

    const char *value = NULL;
    if (takes_value(argument) && !(value = arguments->items[++i]))
      fail("argument to '%s' is missing", argument);
    if (take_option(&command, argument, value))
      continue;
    if (after_prefix(argument, "-x"))
      language = value ? value : argument + 2;
    note_option(&command, argument, value);
    append(&command.arguments, argument, value);
  }
  if (command.needsFoundation && command.omitsFoundation)
    fail("-framework Foundation contradicts --no-foundation");
  return command;
}
