// The frameworks that Orchard has, and their part of the link line.
#ifndef ORCHARD_WRAPPER_FRAMEWORKS_H
#define ORCHARD_WRAPPER_FRAMEWORKS_H

#include "command.h"

// For `-framework NAME`. Fails if there is no such framework.
void require_framework(command_t *command, const char *name);

// A framework is loaded if the command requires it or the program uses it. `folder` holds them.
void append_frameworks(arguments_t *list, const command_t *command, const char *folder);

#endif
