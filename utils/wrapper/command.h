// What the user's command line asks of clang, as far as the wrapper needs to know.
#ifndef ORCHARD_WRAPPER_COMMAND_H
#define ORCHARD_WRAPPER_COMMAND_H

#include "arguments.h"

typedef struct command_t {
  arguments_t arguments; // for clang: the user's, without those that the wrapper answers
  arguments_t libraryFolders;
  const char *target;   // null for this machine
  const char *linker;   // as given to -fuse-ld= or --ld-path=; null for clang's default
  bool stopsBeforeLink; // -c, -E and the like
  bool isPartialLink;   // -r
  bool hasLinkerInput;  // anything but a header to precompile
  bool isStatic;
  bool hasSysroot;
  bool lto;
  bool keepsCategories; // merging them is all that the link-time pass does
  bool addressSanitizer;
  bool threadSanitizer;
  bool hardwareAddressSanitizer;
  bool memorySanitizer;
  bool loadsAllObjC;    // -ObjC
  bool loadsAllMembers; // -all_load
  bool needsFoundation; // -framework Foundation
  bool needsXCTest;     // -framework XCTest
  bool omitsFoundation; // --no-foundation
} command_t;

command_t parse_command(const arguments_t *given);

bool is_cross(const command_t *command);

// Whether the argument after this one is its value, and so neither an option nor an input.
bool takes_value(const char *option);

#endif
