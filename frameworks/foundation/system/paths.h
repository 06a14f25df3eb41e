// Where things are on this machine, for the classes that must find files.
#ifndef ORCHARD_FOUNDATION_PATHS_H
#define ORCHARD_FOUNDATION_PATHS_H

#include <Foundation/NSString.h>

#include <dlfcn.h>

// One of glibc's functions that load shared libraries, or NULL in a static program. Calling it by
// name would make the linker warn about every static program.
#define DYNAMIC_ONLY(function) ((__typeof__(function) *)dlsym(RTLD_DEFAULT, #function))

// A name from the kernel. One that is not UTF-8 is read as Latin-1.
NSString *paths_string(const char *name);

// The absolute path with no symbolic link in it, or nil if there is no such file.
NSString *paths_real(NSString *path);

// The folder that an XDG variable names, or else `standard` in the home folder.
NSString *paths_xdgFolder(const char *variable, NSString *standard);

// Whether a folder of this name is one that a Mac shows as a single file.
bool paths_isPackage(NSString *path);

// These give nil or -1 for an account that does not exist.
NSString *paths_nameOfUser(unsigned user);
NSString *paths_nameOfGroup(unsigned group);
long paths_userNamed(NSString *name);
long paths_groupNamed(NSString *name);

#endif
