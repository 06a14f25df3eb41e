// The user's part of the link line. An ELF linker takes only what a symbol leads to, and no symbol
// leads to a category. So the wrapper follows the linker's options to the file that each input
// means, and sees to it that the classes and categories which a Mac would link are linked.
#ifndef ORCHARD_WRAPPER_INPUTS_H
#define ORCHARD_WRAPPER_INPUTS_H

#include "command.h"

void append_user_arguments(arguments_t *list, const command_t *command);

#endif
