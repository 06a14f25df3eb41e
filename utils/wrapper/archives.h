// -ObjC. A linker takes a member from an archive only for a symbol that it defines, and a category
// defines none. Apple's linker, given -ObjC, also takes each member that has a class or a category.
// ELF linkers can take only all members or those needed, so the wrapper picks them.
#ifndef ORCHARD_WRAPPER_ARCHIVES_H
#define ORCHARD_WRAPPER_ARCHIVES_H

#include "arguments.h"

bool is_archive(const char *path);
// Appends what makes the linker take the archive's members with a class or a category.
void append_objc_members(arguments_t *list, const char *path);

#endif
