// Linker scripts that stand in for a library. A libNAME.so or libNAME.a may be a text file such as
// `GROUP(libone.a -ltwo)`, and the linker then reads the files that it names.
#ifndef ORCHARD_WRAPPER_SCRIPTS_H
#define ORCHARD_WRAPPER_SCRIPTS_H

#include "arguments.h"

// The words in the file's INPUT and GROUP commands, each a path or -lNAME. Those in AS_NEEDED are
// left out. There are none if the file is no such script.
arguments_t script_inputs(const char *path);

#endif
