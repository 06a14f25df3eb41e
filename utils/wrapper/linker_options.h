// The words that -Wl, and -Xlinker pass to the linker. They can name libraries and files, and a
// Mac's build passes options there that only Apple's linker knows.
#ifndef ORCHARD_WRAPPER_LINKER_OPTIONS_H
#define ORCHARD_WRAPPER_LINKER_OPTIONS_H

#include "arguments.h"

// The same command with one spelling for each thing. Libraries and frameworks become the driver's
// -lNAME and -framework NAME, -force_load becomes its ELF equivalent, and every other word of the
// linker's follows a -Xlinker of its own.
arguments_t spell_out_linker_options(const arguments_t *given);

// Whether `word` is the linker's option `name`, which may have one dash or two.
bool is_linker_option(const char *word, const char *name);
// Whether the linker takes the word after this one as its value, and so not as an input.
bool linker_takes_value(const char *word);

#endif
