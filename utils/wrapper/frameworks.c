#include "frameworks.h"

#include <string.h>

void require_framework(command_t *command, const char *name) {
  if (strcmp(name, "XCTest") == 0 || strcmp(name, "SenTestingKit") == 0)
    command->needsXCTest = true;
  else if (strcmp(name, "Foundation") != 0 && strcmp(name, "CoreFoundation") != 0 &&
           strcmp(name, "CoreGraphics") != 0)
    fail("framework '%s' is not available: Orchard has Foundation, CoreFoundation, XCTest and the "
         "geometry of CoreGraphics",
         name);
  command->needsFoundation = true;
}

static void append_framework(arguments_t *list, const command_t *command, const char *folder,
                             const char *name, bool isRequired) {
  append(list, isRequired ? "-Wl,--no-as-needed" : "-Wl,--as-needed");
  append_for_linker(list,
                    format("%s/liborchard-%s.%s", folder, name, command->isStatic ? "a" : "so"));
}

void append_frameworks(arguments_t *list, const command_t *command, const char *folder) {
  append_for_linker(list, format("%s/liborchard-xctest-main.a", folder));
  append_framework(list, command, folder, "xctest", command->needsXCTest);
  append_framework(list, command, folder, "foundation", command->needsFoundation);
  append_framework(list, command, folder, "dispatch", false);
  append_framework(list, command, folder, "darwin", false);
  if (!command->isStatic)
    return;
  append_for_linker(list, format("-L%s", folder));
  char dependencies[] = STATIC_DEPENDENCIES;
  for (char *rest = dependencies; rest;)
    append(list, format("%s", strsep(&rest, " ")));
}
