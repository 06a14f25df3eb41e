// orchard-clang and orchard-clang++: the clang that the plugin was built for, with Orchard's
// compile flags before the user's arguments and its link flags after them. `-###` shows the result.
#include "command.h"
#include "inputs.h"
#include "link.h"
#include "rewrite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The folder that holds bin/, lib/ and include/, wherever it has been moved.
static const char *find_prefix(void) {
  char *path = realpath("/proc/self/exe", NULL);
  if (!path)
    fail("cannot find its own file through /proc/self/exe: %s", strerror(errno));
  *strrchr(path, '/') = '\0';
  char *bin = strrchr(path, '/');
  if (bin)
    *bin = '\0';
  return path;
}

static void append_compile_flags(arguments_t *list, const command_t *command, const char *prefix) {
  const char *plugin = format("%s/lib/OrchardPlugin.so", prefix);
  // Under -save-temps, code generation is a step of its own, which loads only pass plugins.
  append(list, "--start-no-unused-arguments", format("-fplugin=%s", plugin),
         format("-fpass-plugin=%s", plugin), OBJC_RUNTIME, "-fblocks", "-isystem",
         format("%s/include", prefix));
  if (!command->omitsFoundation)
    append(list, "-isystem", format("%s/include/orchard-foundation", prefix));
  // The plugin applies the rest of a Mac's defaults. It starts too late for these flags, and under
  // -E, where the macros matter too, not at all.
  append(list, "-fsigned-char", "-fmax-type-align=16", "-imacros",
         format("%s/lib/orchard/mac-macros.h", prefix));
  // Debian 12's valgrind gives up on a program with clang's DWARF 5.
  append(list, "-fdebug-default-version=4", "--end-no-unused-arguments");
}

int main(int argc, char **argv) {
  arguments_t given = {0};
  bool hasResponseFile = false;
  for (int i = 1; i < argc; i++)
    hasResponseFile |= append_expanded(&given, argv[i]);

  arguments_t list = {0};
  append(&list, CLANG);
  if (given.count > 0 && after_prefix(given.items[0], "-cc1")) {
    append_all(&list, given.items);
  } else {
    const char *prefix = find_prefix();
    given = spell_out_rewrite(&given, prefix);
    command_t command = parse_command(&given);
    append_compile_flags(&list, &command, prefix);
    if (!command.hasLinkerInput || command.stopsBeforeLink)
      append_all(&list, command.arguments.items);
    else if (command.isPartialLink) // the libraries are for the link that takes its output
      append_user_arguments(&list, &command);
    else
      append_link(&list, &command, prefix);
  }

  // Arguments that came in a response file may be too long for a command line.
  if (hasResponseFile)
    execl(CLANG, CLANG, as_response_file(list.items + 1), NULL);
  else
    execv(CLANG, (char *const *)list.items);
  fail("cannot run %s: %s", CLANG, strerror(errno));
}
