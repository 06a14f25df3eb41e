#include "inputs.h"
#include "archives.h"
#include "elf_inputs.h"
#include "linker_options.h"
#include "scripts.h"

#include <stdlib.h>
#include <string.h>

// What the linker's options say of the inputs that follow them.
typedef struct linker_state_t {
  bool onlyStatic, wholeArchive, asNeeded;
  struct linker_state_t *pushed;
} linker_state_t;

typedef struct walk_t {
  const command_t *command;
  arguments_t folders;  // that -l searches, in order
  arguments_t archives; // whose members have been linked already
  arguments_t scripts;  // that have been followed
  linker_state_t state;
} walk_t;

static void follow_option(linker_state_t *state, const char *word) {
#define IS(name) is_linker_option(word, name)
  if (IS("Bstatic") || IS("static") || IS("dn") || IS("non_shared"))
    state->onlyStatic = true;
  else if (IS("Bdynamic") || IS("dy") || IS("call_shared"))
    state->onlyStatic = false;
  else if (IS("whole-archive") || IS("no-whole-archive"))
    state->wholeArchive = IS("whole-archive");
  else if (IS("as-needed") || IS("no-as-needed"))
    state->asNeeded = IS("as-needed");
  else if (IS("push-state"))
    state->pushed = copy_of(state, sizeof *state);
  else if (IS("pop-state") && state->pushed)
    *state = *state->pushed;
  else if (IS("unique"))
    fail("the linker's --unique would split the lists of classes and categories, and lose most of "
         "them; remove it, or name the sections with --unique=");
#undef IS
}

// In the order of clang's link line: the driver's -L, the system's folders, LIBRARY_PATH, the
// linker's own -L, and last what the linker has built in.
static arguments_t library_folders(const command_t *command) {
  arguments_t folders = {0};
  append_all(&folders, command->libraryFolders.items);
  bool isNative = !is_cross(command) && !command->hasSysroot;
  if (isNative) {
    append(&folders, "/usr/lib/" HOST_ARCH "-linux-gnu", "/usr/lib64", "/usr/lib");
    char *rest = format("%s", getenv("LIBRARY_PATH") ?: "");
    for (const char *folder; (folder = strtok_r(rest, ":", &rest));)
      append(&folders, folder);
  }
  const char *const *items = command->arguments.items;
  for (size_t i = 1; i < command->arguments.count; i++) {
    if (strcmp(items[i - 1], "-Xlinker") != 0)
      continue;
    if (is_linker_option(items[i], "L") || is_linker_option(items[i], "library-path"))
      append(&folders, items[i + 2]);
    else
      append(&folders, after_prefix(items[i], "-L") ?: after_prefix(items[i], "--library-path="));
  }
  if (isNative)
    append(&folders, "/usr/local/lib/" HOST_ARCH "-linux-gnu", "/usr/local/lib");
  return folders;
}

// The file that -lNAME means, or null if it is in none of the folders.
static const char *find_library(const walk_t *walk, const char *name) {
  for (size_t i = 0; i < walk->folders.count; i++) {
    const char *folder = walk->folders.items[i];
    const char *shared = format("%s/lib%s.so", folder, name);
    if (!walk->state.onlyStatic && exists(shared))
      return shared;
    const char *path =
        name[0] == ':' ? format("%s/%s", folder, name + 1) : format("%s/lib%s.a", folder, name);
    if (exists(path))
      return path;
  }
  return NULL;
}

// Build systems repeat an archive to resolve cycles, but its members can be linked only once.
static bool is_first_mention(arguments_t *seen, const char *path) {
  const char *real = realpath(path, NULL);
  for (size_t i = 0; real && i < seen->count; i++)
    if (strcmp(seen->items[i], real) == 0)
      return false;
  append(seen, real);
  return true;
}

// Linux build files name these for what liborchard provides. They would take its place.
static bool is_other_runtime(const char *path) {
  return after_prefix(basename(path), "libBlocksRuntime.") ||
         (after_prefix(path, "/usr/") && after_prefix(basename(path), "libobjc."));
}

// The file of that name in the first of these folders to have one, or null.
static const char *find_file(const arguments_t *folders, const char *name) {
  for (size_t i = 0; name[0] != '/' && i < folders->count; i++)
    if (exists(format("%s/%s", folders->items[i], name)))
      return format("%s/%s", folders->items[i], name);
  return exists(name) ? name : NULL;
}

// Whether loading this library loads a class or a category: its own, or those of one that it needs.
static bool loads_objc(const walk_t *walk, const char *path, arguments_t *seen) {
  if (!path || after_prefix(basename(path), "liborchard") || !is_first_mention(seen, path))
    return false;
  shared_library_t library = read_shared_library(path);
  append(&library.folders, folder_of(path));
  append_all(&library.folders, walk->folders.items);
  for (size_t i = 0; !library.hasObjC && i < library.needed.count; i++)
    library.hasObjC = loads_objc(walk, find_file(&library.folders, library.needed.items[i]), seen);
  return library.hasObjC;
}

static bool must_stay_needed(const walk_t *walk, const char *path) {
  return walk->state.asNeeded && loads_objc(walk, path, &(arguments_t){0});
}

static void append_kept(arguments_t *list, walk_t *walk, const char *path, const char *file);

static void append_kept_from_script(arguments_t *list, walk_t *walk, const char *path) {
  arguments_t inputs = script_inputs(path), folders = {0};
  if (!inputs.count || !is_first_mention(&walk->scripts, path))
    return;
  append(&folders, folder_of(path), ".");
  append_all(&folders, walk->folders.items);
  for (size_t i = 0; i < inputs.count; i++) {
    const char *name = after_prefix(inputs.items[i], "-l");
    const char *input = name ? find_library(walk, name) : find_file(&folders, inputs.items[i]);
    if (!input)
      continue;
    append_kept(list, walk, input, input);
    if (must_stay_needed(walk, input))
      append(list, "-Wl,--push-state,--no-as-needed", "-Xlinker", name ? inputs.items[i] : input,
             "-Wl,--pop-state");
  }
}

// Appends what a Mac would link of an archive or a script, although no symbol leads to it. The
// linker reads `file` for the one at `path`.
static void append_kept(arguments_t *list, walk_t *walk, const char *path, const char *file) {
  if (is_archive(path)) {
    bool isNew = is_first_mention(&walk->archives, path) && !walk->state.wholeArchive;
    if (isNew && walk->command->loadsAllMembers)
      append(list, "-Wl,--push-state,--whole-archive", "-Xlinker", file, "-Wl,--pop-state");
    else if (isNew && walk->command->loadsAllObjC)
      append_objc_members(list, file);
  } else if (walk->state.asNeeded || walk->command->loadsAllMembers ||
             walk->command->loadsAllObjC) {
    append_kept_from_script(list, walk, path);
  }
}

// `argument` and `value` are how the user named the file at `path`.
static void append_input(arguments_t *list, walk_t *walk, const char *path, const char *argument,
                         const char *value) {
  if (is_other_runtime(path))
    return;
  const char *file = with_localized_groups_kept(path);
  append_kept(list, walk, path, file);
  bool staysNeeded = must_stay_needed(walk, path);
  if (staysNeeded)
    append(list, "-Wl,--push-state,--no-as-needed");
  if (file == path)
    append(list, argument, value);
  else
    append_for_linker(list, file);
  if (staysNeeded)
    append(list, "-Wl,--pop-state");
}

void append_user_arguments(arguments_t *list, const command_t *command) {
  walk_t walk = {command, library_folders(command),
                 .state.onlyStatic = command->isStatic || command->isPartialLink};
  const char *const *items = command->arguments.items;
  for (size_t i = 0; i < command->arguments.count; i++) {
    const char *argument = items[i], *path = NULL;
    const char *value = takes_value(argument) ? items[++i] : NULL;
    if (argument[0] != '-') {
      path = argument;
    } else if (after_prefix(argument, "-l")) {
      path = find_library(&walk, value ? value : argument + 2);
    } else if (strcmp(argument, "-Xlinker") == 0) {
      if (linker_takes_value(value)) {
        append(list, argument, value);
        value = items[i += 2];
      } else if (value[0] == '-') {
        follow_option(&walk.state, value);
      } else {
        path = value;
      }
    }
    if (path)
      append_input(list, &walk, path, argument, value);
    else
      append(list, argument, value);
  }
}
