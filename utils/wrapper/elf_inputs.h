// What the wrapper needs to know of a linker input's ELF contents. A file that cannot be read, or
// is not ELF, is left for the linker to report.
#ifndef ORCHARD_WRAPPER_ELF_INPUTS_H
#define ORCHARD_WRAPPER_ELF_INPUTS_H

#include "arguments.h"

typedef struct shared_library_t {
  bool hasObjC;        // a class or a category, which can be used with no symbol
  arguments_t needed;  // the names of the libraries that it loads
  arguments_t folders; // where it says to look for them
} shared_library_t;

// All zeros if the file is no shared library.
shared_library_t read_shared_library(const char *path);

// Selectors, protocols and block helpers are hidden symbols in COMDAT groups, of which the linker
// keeps one copy. GNU `objcopy --localize-hidden` makes the symbols local but leaves the groups, so
// the linker would throw away the only copy that the object can reach. For such an object or
// archive, this returns a temporary copy whose groups are all kept; otherwise it returns `path`.
const char *with_localized_groups_kept(const char *path);

#endif
